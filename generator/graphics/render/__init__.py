"""A display list to PDF, SVG or pixels."""

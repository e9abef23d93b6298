"""The Cards view: each set as a table."""

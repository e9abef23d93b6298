"""The template language, and its sandbox."""

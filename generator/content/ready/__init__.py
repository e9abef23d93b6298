"""Cards that are already made: a folder of pictures, or a PDF."""

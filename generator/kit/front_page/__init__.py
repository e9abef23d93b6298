"""`index.html`, which says what to print and how to make it."""

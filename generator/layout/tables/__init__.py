"""A small table on a face: reading its cells, and drawing them."""

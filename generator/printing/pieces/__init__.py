"""Faces to things to cut out: flats, tiles and boxes; and the print checks."""

"""Photographs and SVG files, as things to draw."""

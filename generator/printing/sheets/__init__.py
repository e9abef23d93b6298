"""Sizes to placements, and placements to pages with their marks."""

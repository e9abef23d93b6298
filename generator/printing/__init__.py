"""Faces to pieces, and pieces to sheets."""

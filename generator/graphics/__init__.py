"""Drawings, type and pictures, and rendering them. Nothing here knows what a game is."""

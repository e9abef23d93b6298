"""Inventing a game that one player couldn't tell from the real one, from their view alone."""

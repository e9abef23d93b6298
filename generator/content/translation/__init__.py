"""A game in another language: its file and columns, laid over the game as written."""

"""The game's model, in which each value knows its file and line."""

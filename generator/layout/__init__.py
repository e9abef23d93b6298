"""The layout language: a layout and an item to a face."""

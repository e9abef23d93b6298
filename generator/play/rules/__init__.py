"""The rules language: `play` in a game's YAML. It is read once, compiled for each number of players, and then run."""

"""Where a game's files are written."""

from pathlib import Path


def game_folder(output: Path, game: Path, language: str | None) -> Path:
    """A translation has a folder inside the game's, which is laid out alike."""
    return output / game.name / language if language else output / game.name

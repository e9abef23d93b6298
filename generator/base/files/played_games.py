"""The files in which people's games are kept. They lie among a game's own, and are no part of it."""

from pathlib import Path

FOLDER = "played-games"
RESULT_ENDING, RULES_ENDING = ".played.json", ".played.zip"


def is_played_game(path: Path) -> bool:
    """By its ending, since a designer may keep files of their own in a folder of that name."""
    return path.name.endswith((RESULT_ENDING, RULES_ENDING))


def is_touched_by_keeping(path: Path) -> bool:
    """With the folder itself, and the hidden file that each is first written to."""
    return is_played_game(path) or path.name == FOLDER or (path.parent.name == FOLDER and path.name.startswith("."))

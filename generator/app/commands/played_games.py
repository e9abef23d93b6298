"""Where the games that people have played are kept, and what they show."""

from pathlib import Path
from typing import Any

from generator.base.files.played_games import FOLDER
from generator.base.resources import is_installed
from generator.play.loading import Loaded
from generator.play.saved_games import rules_of
from generator.playtest.people.beside_bots import people_shown
from generator.playtest.people.results import read_results


def results_folder(game: Path) -> Path:
    """Beside the record of what was printed."""
    return Path.cwd().resolve() / f"{game.name}.{FOLDER}" if is_installed(game) else game / FOLDER


def peoples_games(loaded: Loaded) -> dict[str, Any]:
    shelf = read_results(results_folder(loaded.game.folder.root))
    return people_shown(shelf, rules_of(loaded.original or loaded) if shelf.results else {})

"""`replay`: one game, told in full."""

from collections.abc import Iterator
from pathlib import Path

from generator.play.loading import Loaded
from generator.play.playing import play_of
from generator.play.playout import Match, tell_game, told
from generator.play.saved_games import play_saved


def replay(loaded: Loaded, match: Match, number: int) -> Iterator[str]:
    return tell_game(play_of(loaded), loaded.setup, match, number)


def replay_saved(loaded: Loaded, path: Path) -> Iterator[str]:
    saved, events, decisions, result = play_saved(loaded, path)
    seating = [name or "a person" for name in saved.seats]
    return told(
        play_of(loaded), loaded.setup, f"A saved game, with seed {saved.seed}", seating, events, decisions, result
    )

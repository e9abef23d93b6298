"""`replay`: one game, told in full."""

from collections.abc import Iterator

from generator.pipeline.loading import Loaded
from generator.pipeline.playing import play_of
from generator.play.playout import Match, tell_game


def replay(loaded: Loaded, match: Match, number: int) -> Iterator[str]:
    return tell_game(play_of(loaded), loaded.setup, match, number)

"""Any game can be copied by dealing it again from its seed, and making the same decisions."""

from typing import Any, NamedTuple

from generator.play.chance import Chance
from generator.play.protocol import Play, State


class Transcript(NamedTuple):
    """All that it takes to have a game again, given its setup."""

    players: int
    seed: str
    actions: tuple[str, ...] = ()
    """Every decision so far, even one that had no alternative."""
    has_luck_apart: bool = False
    """People may act at once in it. See `Chance.apart`."""


def copy_game(play: Play[Any], setup: Any, transcript: Transcript, log: list[Any] | None = None) -> State:
    """The very same game, with its true secrets and the luck that is still to come. Never show it to a bot."""
    return _played(play, setup, transcript, Chance(transcript.seed, transcript.has_luck_apart), log)


def imagine_game(play: Play[Any], setup: Any, transcript: Transcript, player: int, luck: str) -> State:
    """A game that this player couldn't tell from the real one. Its secrets and its future come from `luck` alone."""
    chance = Chance(transcript.seed, transcript.has_luck_apart)
    state: Any = _played(play, setup, transcript, chance, None)
    chance.reseed(luck)
    state.redeal(player, chance)
    imagined: State = state
    return imagined


def can_redeal(play: Play[Any], setup: Any, players: int) -> bool:
    return hasattr(copy_game(play, setup, Transcript(players, "")), "redeal")


def _played(play: Play[Any], setup: Any, transcript: Transcript, chance: Chance, log: list[Any] | None) -> State:
    state = play.start(setup, transcript.players, chance, log)
    for action in transcript.actions:
        state.apply(action)
    return state

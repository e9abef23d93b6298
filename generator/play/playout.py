"""Bots play games. Each game's luck comes from the seed and its own number, so they can be played in any order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.diagnostics import COMMAND_LINE, Unusable, choices
from generator.play.chance import Chance
from generator.play.protocol import Play, Result

MOST_DECISIONS = 100_000
"""A game that needs more counts as stalled, whatever its own rules say."""


@dataclass(frozen=True)
class Match:
    """Who plays a run of games, and with what luck."""

    players: int
    bots: tuple[str, ...]
    seed: int

    @classmethod
    def of(cls, play: Play[Any], players: int, bots: Sequence[str] = (), seed: int = 1) -> "Match":
        for name in bots:
            if name not in play.all_bots:
                raise Unusable(
                    "unknown-bot", COMMAND_LINE, f"There is no bot called '{name}'.", choices(name, play.all_bots)
                )
        return cls(players, tuple(bots or play.bots or play.all_bots), seed)

    def seating(self, number: int) -> tuple[str, ...]:
        """The bots move round one seat with each game. Games are numbered from 1."""
        return tuple(self.bots[(seat + number - 1) % len(self.bots)] for seat in range(self.players))


class Outcome(NamedTuple):
    number: int
    seating: tuple[str, ...]
    result: Result
    decisions: int


def play_game(
    play: Play[Any],
    setup: Any,
    match: Match,
    number: int,
    events: list[Any] | None = None,
    decisions: list[tuple[int, str]] | None = None,
) -> Outcome:
    """Give it lists to keep the game's events and decisions in."""
    seating, seed, makers = match.seating(number), f"{match.seed}/{number}", play.all_bots
    # A bot has luck of its own, which tells it nothing of the shuffles.
    bots = [makers[name](setup, Chance(f"{seed}/{seat}")) for seat, name in enumerate(seating)]
    state = play.start(setup, match.players, Chance(seed), events)
    for made in range(MOST_DECISIONS):
        if state.over:
            return Outcome(number, seating, state.result(), made)
        player, actions = state.player, state.actions
        action = actions[0] if len(actions) == 1 else bots[player](state.view(player), actions)
        if decisions is not None:
            decisions.append((player, action))
        state.apply(action)
    return Outcome(number, seating, Result(stalled=True), MOST_DECISIONS)


def tell_game(play: Play[Any], setup: Any, match: Match, number: int) -> Iterator[str]:
    events: list[Any] = []
    decisions: list[tuple[int, str]] = []
    outcome = play_game(play, setup, match, number, events, decisions)
    seats = ", ".join(f"player {seat} is {name}" for seat, name in enumerate(outcome.seating, 1))
    yield f"Seed {match.seed}, game {number}: {seats}."
    yield ""
    if play.tell:
        yield from play.tell(setup, events)
    else:
        yield from (f"Player {player + 1}: {action}" for player, action in decisions)
    yield ""
    winners = ", ".join(f"player {seat + 1} ({outcome.seating[seat]})" for seat in outcome.result.winners)
    yield "The game stalled." if outcome.result.stalled else f"Won by {winners or 'nobody'}."

"""Bots play games. Each game's luck comes from the seed and its own number, so they can be played in any order."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.play.chance import Chance
from generator.play.choices import Trial, options_taken
from generator.play.copying import Transcript
from generator.play.protocol import Bot, Play, Result
from generator.play.search import SEARCH, search_bot

MOST_DECISIONS = 100_000
"""A game that needs more counts as stalled, whatever its own rules say."""


@dataclass(frozen=True)
class Match:
    """Who plays a run of games, and with what luck."""

    players: int
    bots: tuple[str, ...]
    seed: int
    trial: Trial | None = None

    @classmethod
    def of(cls, play: Play[Any], players: int, bots: Sequence[str] = (), seed: int = 1) -> "Match":
        """With no bots named, it has those of `check`."""
        return cls(players, tuple(bots) or play.check_mix, seed)

    def seating(self, number: int) -> tuple[str, ...]:
        """The bots move round one seat with each game. Games are numbered from 1."""
        return tuple(self.bots[(seat + number - 1) % len(self.bots)] for seat in range(self.players))

    def tested_seat(self, number: int) -> int:
        """Whom a trial binds. Each bot has its turn in each seat."""
        return (number - 1) // len(self.bots) % self.players


class Outcome(NamedTuple):
    number: int
    seating: tuple[str, ...]
    result: Result
    decisions: int
    taken: Collection[tuple[str, str, int]] = ()
    """Each choice and option that was taken, and by whom."""
    tested_seat: int = 0


def make_bot(play: Play[Any], setup: Any, name: str, seat: int, seed: str, so_far: Callable[[], Transcript]) -> Bot:
    """The bot for one seat of the game with this seed. `so_far` gives that game as it stands."""
    # A bot has luck of its own, which tells it nothing of the shuffles.
    chance = Chance(f"{seed}/{seat}")
    if name == SEARCH and name not in play.bots:
        return search_bot(play, setup, chance, seat, so_far)
    return play.all_bots[name](setup, chance)


def play_game(
    play: Play[Any],
    setup: Any,
    match: Match,
    number: int,
    events: list[Any] | None = None,
    decisions: list[tuple[int, str]] | None = None,
) -> Outcome:
    """Give it lists to keep the game's events and decisions in."""
    seating, seed, tested = match.seating(number), f"{match.seed}/{number}", match.tested_seat(number)
    made = [] if decisions is None else decisions

    def so_far() -> Transcript:
        return Transcript(match.players, seed, tuple(action for _, action in made))

    bots = [make_bot(play, setup, name, seat, seed, so_far) for seat, name in enumerate(seating)]
    offered = play.choices(setup) if play.choices else ()
    if match.trial:
        bots[tested] = match.trial.binding(bots[tested], offered, tested, made, Chance(f"{seed}/trial"))
    state = play.start(setup, match.players, Chance(seed), events)
    for _ in range(MOST_DECISIONS):
        if state.over:
            break
        player, actions = state.player, state.actions
        if len(actions) == 1:
            action = actions[0]
        else:
            action = bots[player](None if seating[player] == "random" else state.view(player), actions)
        made.append((player, action))
        state.apply(action)
    result = state.result() if state.over else Result(stalled=True)
    return Outcome(number, seating, result, len(made), options_taken(offered, made), tested)


def tell_game(play: Play[Any], setup: Any, match: Match, number: int) -> Iterator[str]:
    events: list[Any] = []
    decisions: list[tuple[int, str]] = []
    outcome = play_game(play, setup, match, number, events, decisions)
    return told(play, setup, f"Seed {match.seed}, game {number}", outcome.seating, events, decisions, outcome.result)


def told(
    play: Play[Any],
    setup: Any,
    heading: str,
    seating: Sequence[str],
    events: Sequence[Any],
    decisions: Sequence[tuple[int, str]],
    result: Result,
) -> Iterator[str]:
    seats = ", ".join(f"player {seat} is {name}" for seat, name in enumerate(seating, 1))
    yield f"{heading}: {seats}."
    yield ""
    if play.tell:
        yield from play.tell(setup, events)
    else:
        yield from (f"Player {player + 1}: {action}" for player, action in decisions)
    yield ""
    winners = ", ".join(f"player {seat + 1} ({seating[seat]})" for seat in result.winners)
    yield "The game stalled." if result.stalled else f"Won by {winners or 'nobody'}."

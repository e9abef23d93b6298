"""A worked example as plain values, and the table at one moment of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from generator.play.engine.examples import Fault, PlayedExample
from generator.play.rules.running.events import Event
from generator.play.rules.running.state import Playing, Program

Written: TypeAlias = str | int | Sequence[str | int]
Path: TypeAlias = tuple[str | int, ...]

ENDING = "ending"


@dataclass(frozen=True, kw_only=True)
class Example:
    id: str
    title: str
    players: int
    starts_from: str = ""
    """The first words of a step, or ENDING. Without it, the first turn or decision."""
    start: Mapping[str, Written] = field(default_factory=dict)
    """By nouns such as "deck" and "player 1's hand"."""
    rolls: Sequence[str | int] = ()
    decisions: Sequence[str] = ()
    """One action each, which may follow "player 2: "."""
    expect: Mapping[str, Written] = field(default_factory=dict)


class Position(NamedTuple):
    program: Program
    piles: tuple[tuple[int, ...], ...]
    """As `Table.piles`: each card's kind, from the bottom up."""
    counters: tuple[Any, ...]
    turn: int
    still_in: tuple[int, ...]
    winners: tuple[int, ...] | None
    scores: tuple[Any, ...]
    named_piles: frozenset[int] = frozenset()
    named_counters: frozenset[int] = frozenset()
    """Those that the example speaks of."""


Played: TypeAlias = PlayedExample[Position, Event]


class Illegal(Exception):
    """The example can't go on as it is written."""

    def __init__(self, path: Path, message: str) -> None:
        super().__init__(message)
        self.fault = Fault(path, message)


def position_of(state: Playing) -> Position:
    piles = tuple(tuple(state.table.kind_of[card] for card in pile) for pile in state.piles)
    turn = state.turn.player if state.turn else state.you
    return Position(state.program, piles, tuple(state.counters), turn, state.still_in, state.winners, state.scores)

"""What happens in a game, and what one player saw of it. All that anyone knows follows from these.

| `what` | Is | With |
|---|---|---|
| turn | `player`'s turn starts | `value`: its number |
| move | Cards go from one pile to another | `cards`, `source`, `target`; `value`: whether they go under it |
| shuffle, sort | A pile is put in another order | `target`; `value`: how many cards, from the bottom |
| show, look | Cards are shown to the players in `value`, or looked at by `player` | `cards`, `source` |
| choose | `player` decides | `value`: the Action, or None if it is secret; and for a card `cards`, `source` |
| count | A counter changes, or a pawn moves | `target`; `value`: (before, after), or None if it is secret |
| roll | Dice are rolled | `value`: the faces |
| do | A card's effect starts | `cards`; `value`: the column |
| announce, cancel, say | As in the rules | `value`: the words |
| give turn, skip, knock out, bring back | As in the rules | `value`: the players |
| miss | A turn is skipped | `value`: the player, in a tuple |
| reverse | The order of turns is reversed | |
| fault | The rules go wrong | `value`: the Fault, or None if it is secret |
| end | The game is over | `value`: the winners |
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from generator.base.diagnostics import Place
from generator.play.rules.running.table import NOBODY, Table

Record: TypeAlias = tuple[str, int, int, Sequence[int], Sequence[int] | int, int, int, Any, int]
"""An Event with nothing hidden. `cards` is followed by who knows each or all, and `value` by who knows that.

It is a bare tuple, since a game makes hundreds.
"""


class Event(NamedTuple):
    what: str
    step: int
    """The number of the Step that caused it."""
    player: int
    """Who did it, or NOBODY if the rules name no one."""
    cards: tuple[int | None, ...]
    """Each card's kind, or None for one that wasn't seen."""
    source: int
    target: int
    value: Any


class Fault(NamedTuple):
    code: str
    place: Place
    message: str
    hint: str = ""
    is_fatal: bool = False


class Halt(Exception):
    """The game can't go on."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault._replace(is_fatal=True)


def as_seen(record: Record, table: Table, player: int) -> Event:
    """For NOBODY, with every secret."""
    what, step, actor, cards, known, source, target, value, told = record
    bit, kind_of = -1 if player == NOBODY else 1 << player, table.kind_of
    known = [known] * len(cards) if isinstance(known, int) else known
    kinds = [kind_of[card] if player == NOBODY or by & bit else None for card, by in zip(cards, known, strict=True)]
    if len(kinds) > 1 and table.piles[source].spec.order == "none":
        kinds = in_no_order(kinds)
    return Event(what, step, actor, tuple(kinds), source, target, value if player == NOBODY or told & bit else None)


def in_no_order(kinds: Sequence[int | None]) -> list[int | None]:
    """The order of a hand would tell when each card was drawn."""
    known = sorted([kind for kind in kinds if kind is not None])
    return [*known, *[None] * (len(kinds) - len(known))]

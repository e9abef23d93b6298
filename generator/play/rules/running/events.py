"""What happens in a game, and what one player saw of it. All that anyone knows follows from these.

| `what` | Is | With |
|---|---|---|
| turn | `player`'s turn starts | `value`: its number |
| move | Cards go from one pile to another | `cards`, `source`, `target`; `value`: whether they go under it |
| shuffle, sort | A pile is put in another order | `target`; `value`: how many cards, from the bottom |
| show, look | Cards are shown to the players in `value`, or looked at by `player` | `cards`, `source` |
| choose | `player` decides | `value`: the Action, or None if it is secret; and for a card `cards`, `source` |
| count | A counter changes, or a pawn moves | `target`; `value`: (before, after) |
| roll | Dice are rolled | `value`: the faces |
| do | A card's effect starts | `cards`; `value`: the column |
| announce, cancel, say | As in the rules | `value`: the words |
| give turn, skip, knock out, bring back | As in the rules | `value`: the players |
| miss | A turn is skipped | `value`: the player, in a tuple |
| reverse | The order of turns is reversed | |
| fault | The rules go wrong | `value`: the Fault |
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


def is_noticed(record: Record, player: int) -> bool:
    """Others don't even know when a secret counter changes, or they could tell which way an `if` went."""
    return player == NOBODY or record[0] not in ("count", "fault") or bool(record[8] >> player & 1)


def as_seen(record: Record, table: Table, player: int) -> Event:
    """For NOBODY, with every secret."""
    what, step, actor, cards, known, source, target, value, told = record
    bit, kind_of = 1 << player if player != NOBODY else -1, table.kind_of
    kinds: tuple[int | None, ...]
    if not cards:
        kinds = ()
    elif len(cards) == 1:
        by = known if isinstance(known, int) else known[0]
        kinds = (kind_of[cards[0]] if bit < 0 or by & bit else None,)
    else:
        each = zip(cards, [known] * len(cards) if isinstance(known, int) else known, strict=True)
        several = [kind_of[card] if bit < 0 or by & bit else None for card, by in each]
        kinds = tuple(in_no_order(several) if table.has_no_order[source] else several)
    # A bot reads millions of these, and Event() takes twice as long.
    return tuple.__new__(Event, (what, step, actor, kinds, source, target, value if bit < 0 or told & bit else None))


def in_no_order(kinds: Sequence[int | None]) -> list[int | None]:
    """The order of a hand would tell when each card was drawn."""
    known = sorted([kind for kind in kinds if kind is not None])
    return [*known, *[None] * (len(kinds) - len(known))]

"""All that one player may know. It follows from who can see each pile and who saw each event, and nothing else."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.play.rules.running.actions import Action
from generator.play.rules.running.events import Event, in_no_order
from generator.play.rules.running.tabletop import Tabletop

Piles = tuple[tuple[int | None, ...], ...]


class View(NamedTuple):
    seat: int
    players: int
    piles: Piles
    """As `Table.piles`. Each card's kind from the bottom up, or None for one that isn't known."""
    counters: tuple[Any, ...]
    """As `Table.counters`. One that can't be seen is None."""
    turn: int
    """Whose it is, or NOBODY."""
    turns: int
    direction: int
    still_in: tuple[int, ...]
    skips: tuple[int, ...]
    asking: int
    """The number of the Step at which this player must decide, or 0."""
    actions: Sequence[Action]
    account: Sequence[Event]


def view_of(tabletop: Tabletop, player: int) -> tuple[Piles, tuple[Any, ...]]:
    table, noticed, bit = tabletop.table, tabletop.noticed, 1 << player
    kind_of, piles = table.kind_of, list[tuple[int | None, ...]]()
    for (spec, _, viewers), cards in zip(table.piles, tabletop.piles, strict=True):
        if not cards:
            piles.append(())
        elif viewers & bit:
            seen = [kind_of[card] for card in cards]
            piles.append(tuple(sorted(seen) if spec.order == "none" else seen))
        elif noticed:
            kinds = [kind_of[card] if noticed.get(card, 0) & bit else None for card in cards]
            piles.append(tuple(in_no_order(kinds) if spec.order == "none" else kinds))
        else:
            piles.append((None,) * len(cards))
    counters = zip(table.counters, tabletop.counters, strict=True)
    return tuple(piles), tuple([value if spot.viewers & bit else None for spot, value in counters])

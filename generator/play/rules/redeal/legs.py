"""The parts of a flow.

A mix is a shuffle or a hidden pick, after which the player can't say which card is which. A leg is one card's way
from one mix to the next.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(eq=False, slots=True)
class Leg:
    mix: int | None
    """The one that it comes out of, or None if it was there from the start."""
    kind: int | None = None
    """If it was seen."""
    touched: int = -1
    """The last event that it was part of."""


Pile = tuple[Leg | None, ...]
"""From the bottom up, with None for a gap in a row."""


@dataclass
class Mix:
    before: Sequence[Leg]
    after: list[Leg] = field(default_factory=list)


def see(legs: Sequence[Leg], kinds: Sequence[int | None]) -> None:
    for leg, kind in zip(legs, kinds, strict=False):
        if leg.kind is None:
            leg.kind = kind


def could_be(legs: Sequence[Leg], kinds: Sequence[int | None]) -> bool:
    return all(kind is None or leg.kind in (None, kind) for leg, kind in zip(legs, kinds, strict=True))


def matched(legs: Sequence[Leg], kinds: Sequence[int | None]) -> list[Leg]:
    """For each kind, a leg that is known to be of it, where there is one."""
    found: list[Leg] = []
    for kind in kinds:
        if kind is not None:
            found += [leg for leg in legs if leg.kind == kind and leg not in found][:1]
    return found

"""The actions for a set of cards, a few cards at a time. A whole hand seldom comes again, but its parts do."""

from collections.abc import Sequence
from typing import TypeAlias

from generator.play.rules.running.actions import Action
from generator.play.rules.running.bits import members

_IN_A_BATCH = 8


class _Names(dict[int, tuple[Action, ...]]):
    """The actions for any cards of one batch, by their bits."""

    def __init__(self, by_card: Sequence[Action]) -> None:
        self._by_card = by_card

    def __missing__(self, bits: int) -> tuple[Action, ...]:
        found = tuple(dict.fromkeys(self._by_card[card] for card in members(bits)))
        if len(self) < 2**_IN_A_BATCH:  # Many copies make a long batch, whose sets are too many to keep.
            self[bits] = found
        return found


Batch: TypeAlias = tuple[int, int, _Names]
"""Its first card, the cards before that as bits, and its actions."""


def in_batches(by_card: Sequence[Action]) -> list[Batch]:
    """Each card's batch. The copies of a card stay together, since they are one action."""
    batches: list[Batch] = []
    for end in range(1, len(by_card) + 1):
        first = len(batches)
        if end == len(by_card) or (end - first >= _IN_A_BATCH and by_card[end] is not by_card[end - 1]):
            batches += [(first, (1 << first) - 1, _Names(by_card[first:end]))] * (end - first)
    return batches

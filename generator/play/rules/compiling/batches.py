"""The actions for a set of cards, a few cards at a time. A whole hand seldom comes again, but its parts do."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeAlias

from generator.play.rules.running.actions import Action
from generator.play.rules.running.bits import members

_IN_A_BATCH = 8
Batch: TypeAlias = tuple[int, int, Callable[[int], tuple[Action, ...]]]
"""Its first card; the cards before that, as bits; and the actions for any of its own."""


def _batch(first: int, by_card: Sequence[Action]) -> Batch:
    # Many copies make a long batch, whose sets are too many to keep.
    @lru_cache(maxsize=None if len(by_card) <= _IN_A_BATCH else 2**_IN_A_BATCH)
    def actions(bits: int) -> tuple[Action, ...]:
        return tuple(dict.fromkeys([by_card[card] for card in members(bits)]))

    return first, (1 << first) - 1, actions


def in_batches(by_card: Sequence[Action]) -> list[Batch]:
    """Each card's batch. The copies of a card stay together, since they are one action."""
    batches: list[Batch] = []
    for end in range(1, len(by_card) + 1):
        first = len(batches)
        if end == len(by_card) or (end - first >= _IN_A_BATCH and by_card[end] is not by_card[end - 1]):
            batches += [_batch(first, by_card[first:end])] * (end - first)
    return batches

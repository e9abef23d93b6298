"""What the players of some decisions see, as arrays. It all comes from Views and Memories, so it holds no secret.

A *heap* is some piles taken together, as they stand to the player: a pile of the table's, one of their own, one of
the player whom they are dealing with, the average of their rivals', all their own, and all that is unseen.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from generator.play.expert.memory import Asked
from generator.play.expert.outline import Outline, entries
from generator.play.expert.traits import Floats, Ints, Traits, floats
from generator.play.rules.running.table import NOBODY, Table
from generator.play.rules.running.view import View


class Sight(NamedTuple):
    """Each array has a row for each decision."""

    seats: Ints
    others: Ints
    """Whom the player is dealing with."""
    heaps: Floats
    """How many of each kind each is likely to hold."""
    ends: Ints
    """The kinds of the card in hand, of each pawn's space, and at the top and the bottom of each stack."""
    meant: Floats
    """The kinds that each word or list speaks of: the player's own, and then the other's."""
    worded: Floats
    """What those words and lists hold."""
    players: Floats
    """By player: their numbers, the sums of their piles, and more about them."""


class Looking:
    def __init__(self, table: Table, traits: Traits, outline: Outline) -> None:
        self._table, self._traits, self._words = table, traits, outline.words
        self._seats = seats = range(table.players)
        piles, counters = table.rules.piles.values(), table.rules.counters.values()
        self._shared = [table.pile_at[pile.name][0] for pile in piles if pile.each == "table"]
        self._owned = self._by_seat([table.pile_at[pile.name] for pile in piles if pile.each != "table"])
        self._heaps = np.array([[self._heaps_of(seat, other) for other in seats] for seat in seats], np.float32)
        self._stacks = [[self._stacks_of(seat, other) for other in seats] for seat in seats]
        numbers = [table.counter_at[each.name] for each in counters if each.holds == "number"]
        self._numbers = self._by_seat(numbers).T.ravel().tolist()
        self.numbers, self.compared = len(numbers), len(numbers) + len(self._owned) * traits.sums
        """How many of the first of a player's figures are counters, and how many can be compared."""
        self.worded = [table.counter_at[each.name] for each in counters if each.holds in ("word", "list")]
        self._each_worded = [(number, at) for number, at in enumerate(self.worded) if at[0] != at[-1]]
        self.pawns = [(table.counter_at[each.name], each) for each in counters if each.track]
        self._read = lru_cache(maxsize=4096)(self._reading)

    def _by_seat(self, spots: Sequence[Sequence[int]]) -> Ints:
        return np.array([at[:-1] for at in spots], np.intp).reshape(-1, self._table.players)

    def _heaps_of(self, seat: int, other: int) -> Floats:
        piles, table = np.eye(len(self._table.piles), dtype=np.float32), self._table
        rivals = [each for each in self._seats if table.team_of[each] != table.team_of[seat]]
        friends = [each for each in table.teammates(seat) if each != seat]
        groups = [[seat], *[[other]] * (table.players > 1), *[rivals] * (table.players > 2)]
        groups += [friends] * bool(table.rules.teams)
        heaps = [piles[pile] for pile in self._shared]
        heaps += [piles[owned[group]].sum(0) / max(len(group), 1) for group in groups for owned in self._owned]
        heaps += [piles[self._owned[:, seat]].sum(0)] * (len(self._owned) > 1)
        return np.array(heaps, np.float32).reshape(-1, len(piles))

    def _stacks_of(self, seat: int, other: int) -> list[int]:
        piles = [*self._shared, *self._owned[:, seat], *self._owned[:, other]]
        return [int(pile) for pile in piles if self._table.piles[pile].spec.order == "stack"]

    def _other(self, asked: Asked) -> int:
        """Whoever was chosen, or has the turn, or plays next."""
        view = asked.view
        for other in (asked.memory.subject, view.turn):
            if other not in (NOBODY, view.seat):
                return other
        return (view.seat + view.direction) % self._table.players

    def at(self, decisions: Sequence[Asked]) -> Sight:
        seats, others = [asked.view.seat for asked in decisions], [self._other(asked) for asked in decisions]
        cards, unseen = self.cards(decisions)
        heaps = np.concatenate([self._heaps[seats, others] @ cards, unseen[:, None]], axis=1)
        meant, worded = self._said(decisions, others)
        ends, players = self._ends(decisions, others), self._players(decisions, cards, meant)
        return Sight(np.array(seats), np.array(others), heaps, ends, meant, worded, players)

    def cards(self, decisions: Sequence[Asked]) -> tuple[Floats, Floats]:
        """How many of each kind are likely to be in each pile, and how many are unseen."""
        kinds, piles = self._traits.kinds, [pile for asked in decisions for pile in asked.view.piles]
        flat = [kinds if kind is None else kind for kind in chain.from_iterable(piles)]
        at = np.repeat(np.arange(len(piles)) * (kinds + 1), [*map(len, piles)]) + np.array(flat, np.intp)
        seen = np.bincount(at, minlength=len(piles) * (kinds + 1)).astype(np.float32)
        seen = seen.reshape(len(decisions), -1, kinds + 1)
        known, hidden = seen[:, :, :kinds], seen[:, :, kinds:]
        unseen = self._traits.copies - known.sum(1)
        likely = unseen[:, None]
        if decisions[0].memory.odds is not None:
            odds = np.array([asked.memory.odds for asked in decisions], np.float32)
            likely = (np.maximum(odds - known, 0) + 1e-4) * (likely > 0)
        return known + likely * (hidden / np.maximum(likely.sum(2, keepdims=True), 1e-9)), unseen

    def _reading(self, number: int, value: Any) -> tuple[Floats, Floats]:
        values = entries(value)
        counts = [values.count(word) for word in self._words[number]]
        numbers = [each for each in values if not isinstance(each, str)] or [0]
        summary = len(values), len(set(values)), sum(numbers), min(numbers), max(numbers), numbers[-1]
        return self._traits.with_value(values), floats([*counts, *summary, max(counts, default=0)])

    def _said(self, decisions: Sequence[Asked], others: list[int]) -> tuple[Floats, Floats]:
        size, read = len(decisions), []
        for (view, _, _), other in zip(decisions, others, strict=True):
            read += [self._read(number, view.counters[at[view.seat]]) for number, at in enumerate(self.worded)]
            read += [self._read(number, view.counters[at[other]]) for number, at in self._each_worded]
        meant = np.array([kinds for kinds, _ in read], np.float32).reshape(size, len(read) // size, self._traits.kinds)
        return meant, np.concatenate([floats([]), *(held for _, held in read)]).reshape(size, -1)

    def _ends(self, decisions: Sequence[Asked], others: list[int]) -> Ints:
        found = []
        for (view, memory, _), other in zip(decisions, others, strict=True):
            ends = [memory.card, *self.spaces(view, 0)] if self.pawns else [memory.card]
            for pile in self._stacks[view.seat][other]:
                ends += (cards[-1], cards[0]) if (cards := view.piles[pile]) else (None, None)
            found.append([-1 if kind is None else kind for kind in ends])
        return np.array(found, np.intp)

    def spaces(self, view: View, ahead: int) -> list[int]:
        """The kind of the space so far ahead of each of the player's pawns."""
        found = []
        for at, spec in self.pawns:
            spaces, space = self._table.tracks[spec.track], (view.counters[at[view.seat]] or 0) - 1 + ahead
            space = space % len(spaces) if spec.loops else max(0, min(space, len(spaces) - 1))
            found.append(self._table.kind_of[spaces[int(space)]])
        return found

    def _players(self, decisions: Sequence[Asked], cards: Floats, meant: Floats) -> Floats:
        size, seats, views = len(decisions), self._seats, [asked.view for asked in decisions]
        numbers = floats([[view.counters[at] or 0 for at in self._numbers] for view in views])
        playing = floats([_playing(view.still_in, view.skips, len(seats)) for view in views])
        lists = [at[seat] for seat in seats for _, at in self._each_worded]
        lengths = floats([[len(view.counters[at] or ()) for at in lists] for view in views])
        piles = cards[:, self._owned.T]
        held, sums = piles @ self._traits.of_kind[:-1], self._traits.sums
        # The sum of squares tells how alike a pile's cards are, or how sure the player is of them.
        parts = [numbers, held[..., :sums], held[..., sums:], playing, lengths, (piles * piles).sum(3)]
        parts.append(piles @ meant[:, : len(self.worded)].transpose(0, 2, 1)[:, None])
        return np.concatenate([part.reshape(size, len(seats), -1) for part in parts], axis=2)


@lru_cache(maxsize=1024)
def _playing(still_in: tuple[int, ...], skips: tuple[int, ...], players: int) -> Floats:
    return floats([(seat in still_in, seat in skips) for seat in range(players)])

"""Decisions as arrays, many at a time. Every number comes from a View and a Memory, so none holds a secret.

A *heap* is some piles taken together, as they stand to the player: a pile of the table's, one of their own, one of
the player whom they are dealing with, the average of their rivals', all their own, and all that is unseen.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.play.expert.memory import Memory
from generator.play.expert.traits import Floats, Traits
from generator.play.rules.running.actions import Action
from generator.play.rules.running.state import Program
from generator.play.rules.running.table import NOBODY
from generator.play.rules.running.view import View

Ints = NDArray[np.intp]
MOST_OWN_WEIGHTS = 256


class Asked(NamedTuple):
    view: View
    memory: Memory
    actions: Sequence[Action]


class Batch(NamedTuple):
    states: Floats
    """A row for each decision."""
    actions: Floats
    """A row for each action of each."""
    counts: Ints
    """How many actions each decision has."""


def label_of(action: Action) -> tuple[Any, ...]:
    """What an action is, apart from the card, player or number that it is about."""
    return action.step, action.option, action.value if isinstance(action.value, str) else ""


class Features:
    def __init__(self, program: Program, labels: Sequence[tuple[Any, ...]]) -> None:
        """`labels` are those of the actions that it should tell apart."""
        self._table = table = program.table
        self._traits = traits = Traits(table)
        self._labels = {tuple(label): number for number, label in enumerate(labels)}
        self._label_rows = _one_hot(len(labels))
        self._kind_rows = np.hstack([traits.of_kind, _one_hot(traits.kinds)[:, :MOST_OWN_WEIGHTS]])
        self._seats = seats = range(table.players)
        piles = table.rules.piles.values()
        self._shared = [table.pile_at[pile.name][0] for pile in piles if pile.each == "table"]
        self._owned = np.array([table.pile_at[p.name][:-1] for p in piles if p.each != "table"], np.intp)
        self._owned = self._owned.reshape(-1, table.players)
        self._heaps = np.array([[self._heaps_of(seat, other) for other in seats] for seat in seats], np.float32)
        self._with_ends = [[self._ordered(seat, other) for other in seats] for seat in seats]
        counters = table.rules.counters.values()
        self._numbers = np.array([table.counter_at[c.name][:-1] for c in counters if c.holds == "number"], np.intp)
        self._numbers = self._numbers.reshape(-1, table.players)
        self._worded = [table.counter_at[c.name] for c in counters if c.holds in ("word", "list")]
        self._naming = [table.counter_at[c.name] for c in counters if c.holds == "player"]
        self._pawns = [(table.counter_at[c.name], c) for c in counters if c.track]
        teams = np.array(table.team_of[:-1])
        self._is_rival = (teams[:, None] != teams[None, :]).astype(np.float32)
        self._kinds_of = lru_cache(maxsize=4096)(self._kinds_meant)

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

    def _ordered(self, seat: int, other: int) -> list[int]:
        piles = [*self._shared, *self._owned[:, seat], *self._owned[:, other]]
        return [int(pile) for pile in piles if self._table.piles[pile].spec.order == "stack"]

    def _kinds_meant(self, value: Any) -> Floats:
        return self._traits.with_value(value if isinstance(value, tuple) else [value])

    def _other(self, asked: Asked) -> int:
        """Whom the player is dealing with: whoever was chosen, or has the turn, or plays next."""
        view = asked.view
        for other in (asked.memory.subject, view.turn):
            if other not in (NOBODY, view.seat):
                return other
        return (view.seat + view.direction) % self._table.players

    def batch(self, decisions: Sequence[Asked]) -> Batch:
        traits, size, rows = self._traits, len(decisions), np.arange(len(decisions))
        seats, others = np.array([each.view.seat for each in decisions]), np.array([*map(self._other, decisions)])
        cards, unseen = self._cards(decisions)
        heaps = np.concatenate([self._heaps[seats, others] @ cards, unseen[:, None]], axis=1)
        ends = self._ends(decisions, others.tolist())
        meant = np.array(
            [[self._kinds_of(each.view.counters[at[each.view.seat]]) for at in self._worded] for each in decisions],
            np.float32,
        ).reshape(size, len(self._worded), traits.kinds)
        players = self._players(decisions, cards, meant)
        scores = self._scores(players)
        rivals = self._is_rival[seats][:, :, None]
        best_rival = np.where(rivals > 0, scores, -1e9).max(1).clip(-1e8) * (rivals.sum(1) > 0)
        worst_rival = np.where(rivals > 0, scores, 1e9).min(1) * (rivals.sum(1) > 0)
        own = scores[rows, seats]
        states = [
            heaps @ traits.of_kind[:-1],
            heaps @ meant.transpose(0, 2, 1),
            meant @ traits.of_kind[:-1],
            traits.of_kind[ends],
            own,
            scores[rows, others, : len(self._numbers)],
            own - best_rival,
            own - worst_rival,
            np.sign(own - best_rival),
            self._course(decisions),
            self._label_rows[
                [[self._label(a) for a in (e.actions[0], e.memory.own, e.memory.others)] for e in decisions]
            ],
        ]
        counts = np.array([len(each.actions) for each in decisions])
        actions = self._actions(decisions, np.repeat(rows, counts), heaps, ends, meant, players, seats)
        return Batch(_side_by_side(states, size), actions, counts)

    def _cards(self, decisions: Sequence[Asked]) -> tuple[Floats, Floats]:
        """How many of each kind are likely to be in each pile, and how many are unseen."""
        kinds, piles = self._traits.kinds, len(self._table.piles)
        sizes = [len(pile) for each in decisions for pile in each.view.piles]
        flat = [kinds if kind is None else kind for each in decisions for pile in each.view.piles for kind in pile]
        at = np.repeat(np.arange(len(sizes)) * (kinds + 1), sizes) + np.array(flat, np.intp)
        seen = np.bincount(at, minlength=len(sizes) * (kinds + 1)).astype(np.float32).reshape(-1, piles, kinds + 1)
        known, hidden = seen[:, :, :kinds], seen[:, :, kinds:]
        unseen = self._traits.copies - known.sum(1)
        likely = unseen[:, None]
        if decisions[0].memory.odds is not None:
            odds = np.array([each.memory.odds for each in decisions], np.float32)
            likely = ((odds - known).clip(0) + 1e-4) * (likely > 0)
        return known + likely * (hidden / likely.sum(2, keepdims=True).clip(1e-9)), unseen

    def _ends(self, decisions: Sequence[Asked], others: list[int]) -> Ints:
        """The kinds at the top and the bottom of each stack, the card in hand, and the space of each pawn."""
        found = []
        for (view, memory, _), other in zip(decisions, others, strict=True):
            ends = [memory.card, *(self._space(view, at, spec, 0) for at, spec in self._pawns)]
            for pile in self._with_ends[view.seat][other]:
                ends += (cards[-1], cards[0]) if (cards := view.piles[pile]) else (None, None)
            found.append([-1 if kind is None else kind for kind in ends])
        return np.array(found, np.intp)

    def _space(self, view: View, at: Sequence[int], spec: Any, ahead: int) -> int:
        spaces = self._table.tracks[spec.track]
        space = view.counters[at[view.seat]] - 1 + ahead
        return self._table.kind_of[spaces[space % len(spaces) if spec.loops else max(0, min(space, len(spaces) - 1))]]

    def _players(self, decisions: Sequence[Asked], cards: Floats, meant: Floats) -> Floats:
        """By decision and player: their counters, whether they are in, and what each of their piles holds."""
        size, seats = len(decisions), self._seats
        numbers = self._numbers.T.tolist()
        own = [
            [
                [view.counters[at] or 0 for at in numbers[seat]] + [seat in view.still_in, seat in view.skips]
                for seat in seats
            ]
            for view, _, _ in decisions
        ]
        piles = cards[:, self._owned.T]
        held = [piles @ self._traits.of_kind[:-1], piles @ meant.transpose(0, 2, 1)[:, None]]
        return np.concatenate([np.array(own, np.float32), *(each.reshape(size, len(seats), -1) for each in held)], 2)

    def _scores(self, players: Floats) -> Floats:
        """What players might be compared by: their counters, and the counts and sums of their piles."""
        first, traits = len(self._numbers) + 2, self._traits.of_kind.shape[1]
        sums = [first + pile * traits + trait for pile in range(len(self._owned)) for trait in range(self._traits.sums)]
        return players[:, :, [*range(len(self._numbers)), *sums]]

    def _course(self, decisions: Sequence[Asked]) -> Floats:
        rows, players = [], self._table.players
        for view, memory, actions in decisions:
            rolled = [face for face in memory.rolled if not isinstance(face, str | None)] or [0]
            rows.append(
                [
                    *(view.turns, view.turns % players, view.turn == view.seat, len(view.still_in), len(actions)),
                    *(sum(rolled), min(rolled), max(rolled), _number(memory.own), _number(memory.others)),
                    *(view.counters[at[view.seat]] == view.seat for at in self._naming),
                    *(len(view.counters[at[view.seat]] or ()) for at in self._worded),
                ]
            )
        return np.array(rows, np.float32)

    def _label(self, action: Action | None) -> int:
        return -1 if action is None else self._labels.get(label_of(action), -1)

    def _actions(
        self,
        decisions: Sequence[Asked],
        of: Ints,
        heaps: Floats,
        ends: Ints,
        meant: Floats,
        players: Floats,
        seats: Ints,
    ) -> Floats:
        traits, actions = self._traits, [action for each in decisions for action in each.actions]
        kinds = np.array([action.value if action.sort == "card" else -1 for action in actions])
        whom = np.array([action.value if action.sort == "player" else -1 for action in actions])
        relations, heaps, is_player = traits.relations[kinds], heaps[of], (whom >= 0)[:, None]
        matching = np.zeros((len(actions), heaps.shape[1]), np.float32)
        landing = np.full((len(actions), len(self._pawns)), -1)
        for at, action in enumerate(actions):
            if action.sort == "value":
                matching[at] = heaps[at] @ self._kinds_of(action.value)
            if self._pawns and action.sort == "value":
                view = decisions[of[at]].view
                landing[at] = [self._space(view, where, spec, int(_number(action))) for where, spec in self._pawns]
        distance = (whom - seats[of]) % self._table.players
        rows = np.arange(len(actions))
        parts = [
            self._label_rows[[self._label(action) for action in actions]],
            self._kind_rows[kinds],
            heaps @ relations[:, :-1],
            relations[rows[:, None], ends[of]],
            np.pad(meant, ((0, 0), (0, 0), (0, 1)))[of, :, kinds],
            np.array([_number(action) for action in actions], np.float32),
            matching,
            self._kind_rows[landing],
            players[of, whom] * is_player,
            np.stack([distance, distance == 0, distance == 1, self._is_rival[seats[of], whom]], axis=1) * is_player,
        ]
        return _side_by_side(parts, len(actions))


def _number(action: Action | None) -> float:
    return action.value if action and action.sort == "value" and not isinstance(action.value, str) else 0


def _one_hot(count: int) -> Floats:
    """With a last row of zeros, for none of them."""
    return np.eye(count + 1, count, dtype=np.float32)


def _side_by_side(parts: Sequence[Any], rows: int) -> Floats:
    return np.concatenate([part.reshape(rows, part.size // rows) for part in parts], axis=1, dtype=np.float32)

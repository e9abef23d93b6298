"""Decisions as rows of numbers, many at a time: a row for each position, and one for each of its actions."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from generator.play.expert.foresight import Foresight
from generator.play.expert.memory import Asked
from generator.play.expert.outline import Outline, entries, label_of
from generator.play.expert.sights import Looking, Sight
from generator.play.expert.traits import Floats, Ints, Traits, floats
from generator.play.rules.running.actions import Action
from generator.play.rules.running.state import Program

__all__ = ["Asked", "Batch", "Features"]

MOST_OWN_WEIGHTS, MOST_HABITS = 256, 12
SMALL_NUMBERS = 13
"""Each number below this has weights of its own, as a kind of card does."""


class Batch(NamedTuple):
    states: Floats
    """A row for each decision."""
    actions: Floats
    """A row for each action of each."""
    counts: Ints
    """How many actions each decision has."""


class Features:
    def __init__(self, program: Program, outline: Outline) -> None:
        self._table = table = program.table
        self.traits = traits = Traits(table)
        self._looking, self.foresight = Looking(table, traits, outline), Foresight(program, outline)
        self._labels = {tuple(label): number for number, label in enumerate(outline.labels)}
        self._label_rows, self._small_rows = _one_hot(len(self._labels)), _one_hot(SMALL_NUMBERS)
        self._options = list(dict.fromkeys(label[:2] for label in self._labels))[:MOST_HABITS]
        own_weights = np.eye(traits.kinds + 1, min(traits.kinds, MOST_OWN_WEIGHTS), dtype=np.float32)
        self._kind_rows = np.hstack([traits.of_kind, own_weights[[*traits.twins, -1]]])
        self._naming = [table.counter_at[each.name] for each in table.rules.counters.values() if each.holds == "player"]
        teams = np.array(table.team_of[:-1])
        self._is_rival = teams[:, None] != teams[None, :]
        self._kinds_of = lru_cache(maxsize=4096)(lambda value: traits.with_value([value]))
        words = {step.word for step in table.rules.every_step.values()}
        self._has_cards = "choose cards" in words or bool(table.rules.triggers)
        self._has_others = bool(words & {"choose", "choose number", "choose value", "choose player"})
        # If alike seats were told apart, each would learn its own game, and the luckier would seem to have the edge.
        said = {word for step in table.rules.every_step.values() for word in step.said}
        self._knows_its_seat = "once" not in said or "turn" in said or "turns" in words

    def batch(self, decisions: Sequence[Asked]) -> Batch:
        sight, counts = self._looking.at(decisions), np.array([len(asked.actions) for asked in decisions])
        reckoned, foreseen = self.foresight.rows(decisions)
        of = np.repeat(np.arange(len(decisions)), counts)
        actions = [action for asked in decisions for action in asked.actions]
        parts = [self._label_rows[[self._label(action) for action in actions]], foreseen]
        if self._has_cards:
            parts += self._of_cards(actions, of, sight)
        if self._has_others:
            parts += self._of_players(actions, of, sight) + self._of_values(decisions, actions, of, sight)
        states = _side_by_side([*self._of_positions(decisions, sight), reckoned], len(decisions))
        return Batch(states, _side_by_side(parts, len(actions)), counts)

    def _label(self, action: Action | None) -> int:
        return -1 if action is None else self._labels.get(label_of(action), -1)

    def _of_positions(self, decisions: Sequence[Asked], sight: Sight) -> list[Floats]:
        of_kind, rows = self.traits.of_kind, np.arange(len(decisions))
        scores, rivals = sight.players[:, :, : self._looking.compared], self._is_rival[sight.seats][:, :, None]
        own, has_rivals = scores[rows, sight.seats], rivals.any(1)
        over_best = own - np.where(rivals, scores, -1e9).max(1) * has_rivals
        over_worst = own - np.where(rivals, scores, 1e9).min(1) * has_rivals
        labels = [
            (self._label(a[0]), self._label(memory.own), self._label(memory.others)) for _, memory, a in decisions
        ]
        habits = floats([[asked.memory.habits.get(option, 0) for option in self._options] for asked in decisions])
        return [
            sight.heaps @ of_kind[:-1],
            sight.heaps @ sight.meant.transpose(0, 2, 1),
            (sight.heaps * sight.heaps).sum(2),
            sight.meant @ of_kind[:-1],
            sight.worded,
            of_kind[sight.ends],
            own,
            scores[rows, sight.others, : self._looking.numbers],
            over_best,
            over_worst,
            np.sign(over_best.round(3)),  # Sums of the same cards differ in their last bits.
            floats([self._course(asked) for asked in decisions]),
            self._label_rows[np.array(labels)],
            (habits + 1) / (habits.sum(1, keepdims=True) + habits.shape[1]),
        ]

    def _course(self, asked: Asked) -> list[Any]:
        view, memory, _ = asked
        return [
            view.seat * self._knows_its_seat,
            *(view.turns, view.turns % view.players, view.turn == view.seat, len(view.still_in)),
            *(len(view.actions), memory.choices, *memory.rolled, _number(memory.own), _number(memory.others)),
            *[view.counters[at[view.seat]] == view.seat for at in self._naming],
        ]

    def _of_cards(self, actions: Sequence[Action], of: Ints, sight: Sight) -> list[Floats]:
        kinds = np.array([action.value if action.sort == "card" else -1 for action in actions])
        relations = self.traits.relations
        return [
            self._kind_rows[kinds],
            sight.heaps[of] @ relations[kinds, :-1] if relations.size else floats([]),
            relations[kinds[:, None], sight.ends[of]],
            sight.meant[of, :, kinds] * (kinds >= 0)[:, None],
        ]

    def _of_players(self, actions: Sequence[Action], of: Ints, sight: Sight) -> list[Floats]:
        whom = np.array([action.value if action.sort == "player" else -1 for action in actions])
        seats, is_player = sight.seats[of], (whom >= 0)[:, None]
        distance = (whom - seats) % self._table.players
        placed = np.stack([distance, distance == 0, distance == 1, self._is_rival[seats, whom]], axis=1)
        return [sight.players[of, whom] * is_player, placed * is_player]

    def _of_values(self, decisions: Sequence[Asked], actions: Sequence[Action], of: Ints, sight: Sight) -> list[Floats]:
        looking, size = self._looking, len(actions)
        numbers, is_value = floats([*map(_number, actions)]), np.array([action.sort == "value" for action in actions])
        kinds = np.zeros((size, self.traits.kinds, 1), np.float32)
        landing = np.full((size, len(looking.pawns)), -1)
        listed = np.zeros((size, len(looking.worded)), np.float32)
        for at in np.flatnonzero(is_value).tolist():
            value, view = actions[at].value, decisions[of[at]].view
            kinds[at, :, 0] = self._kinds_of(value)
            if looking.worded:
                listed[at] = [entries(view.counters[spot[view.seat]]).count(value) for spot in looking.worded]
            if looking.pawns:
                landing[at] = looking.spaces(view, int(numbers[at]))
        starts = np.searchsorted(of, np.arange(len(decisions)))
        least = np.minimum.reduceat(np.where(is_value, numbers, np.inf), starts)[of]
        most = np.maximum.reduceat(np.where(is_value, numbers, -np.inf), starts)[of]
        is_small = is_value & (numbers >= 0) & (numbers < SMALL_NUMBERS)
        return [
            numbers,
            *(np.where(is_value, each, 0) for each in (numbers - least, numbers == least, numbers == most)),
            self._small_rows[np.where(is_small, numbers, -1).astype(np.intp)],
            listed,
            sight.heaps[of] @ kinds,
            sight.meant[of] @ kinds,
            self._kind_rows[landing],
        ]


def _number(action: Action | None) -> float:
    return action.value if action and action.sort == "value" and not isinstance(action.value, str) else 0


def _one_hot(count: int) -> Floats:
    """With a last row of zeros, for none of them."""
    return np.eye(count + 1, count, dtype=np.float32)


def _side_by_side(parts: Sequence[Any], rows: int) -> Floats:
    return np.concatenate([part.reshape(rows, part.size // rows) for part in parts], axis=1, dtype=np.float32)

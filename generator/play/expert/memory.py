"""What one seat makes of its account of the game: where the hidden cards are likely to be, and what just happened."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

import numpy as np

from generator.play.expert.traits import Floats
from generator.play.rules.running.actions import Action
from generator.play.rules.running.events import Event
from generator.play.rules.running.state import Program
from generator.play.rules.running.table import NOBODY
from generator.play.rules.running.view import View

_CERTAIN = 0.999


class Memory:
    def __init__(self, seat: int, hidden: Sequence[bool], start: Floats | None, names: Mapping[int, str]) -> None:
        """With no `start` it keeps no odds, as in a game where a card that has been seen never goes out of sight."""
        self._seat, self._hidden, self._read = seat, hidden, 0
        self._names = names
        self.odds = None if start is None else start.copy()
        """How many of each kind there are likely to be in each pile that this seat can't see."""
        self.subject = NOBODY
        """The player who was last chosen in this turn."""
        self.card: int | None = None
        """The kind that this seat last chose or had its effect done, in this turn."""
        self.rolled: tuple[float, float, float] = (0, 0, 0)
        """The total of the last dice, the least and the greatest."""
        self.choices = 0
        """How many it has made in this turn."""
        self.habits: dict[tuple[int, int], int] = {}
        """How often it has seen the others take each option of each step."""
        self.named: dict[str, tuple[str, Any]] = {}
        """What it last saw each name given to, after the sort of thing that was."""
        self.own: Any = None
        self.others: Any = None
        """The last Action of its own in this turn, and the last that it saw anyone else take."""

    def copy(self) -> "Memory":
        twin = copy(self)
        twin.habits = self.habits.copy()
        twin.named, twin.odds = self.named.copy(), None if self.odds is None else self.odds.copy()
        return twin

    def catch_up(self, view: View) -> None:
        odds = self.odds
        for event in view.account[self._read :]:
            what = event.what
            if what == "move":
                if odds is not None:
                    self._moved(odds, event)
                if event.step in self._names:
                    self.named[self._names[event.step]] = "card", event.cards[0]
            elif what == "choose":
                self._chosen(event)
            elif what == "turn":
                self.subject, self.card, self.own, self.choices = NOBODY, None, None, 0
            elif what == "roll":
                self._rolled(event)
            elif what == "do":
                self.card = event.cards[0]
            elif odds is not None and what in ("show", "look") and self._hidden[event.source]:
                self._taken_out(odds, event.source, event.cards)
                self._put_in(odds, event.source, event.cards)
        self._read = len(view.account)

    def _rolled(self, event: Event) -> None:
        faces = list(event.value or ())
        numbers = [face for face in faces if isinstance(face, int | float)] or [0]
        self.rolled = sum(numbers), min(numbers), max(numbers)
        if event.step in self._names:
            self.named[self._names[event.step]] = "value", faces[0] if len(faces) == 1 else sum(numbers)

    def _chosen(self, event: Event) -> None:
        if (action := event.value) is None:
            return
        if event.step in self._names:
            self.named[self._names[event.step]] = action.sort, action.value
        if action.sort == "player":
            self.subject = action.value if action.value != self._seat else event.player
        if event.player != self._seat:
            self.others, option = action, (action.step, action.option)
            self.habits[option] = self.habits.get(option, 0) + 1
            return
        self.own, self.choices = action, self.choices + 1
        if action.sort == "card":
            self.card = action.value

    def _moved(self, odds: Floats, event: Event) -> None:
        source, target, cards = event.source, event.target, event.cards
        unknown = cards.count(None)
        if unknown < len(cards):
            if self._hidden[source]:
                self._taken_out(odds, source, cards)
            if self._hidden[target]:
                self._put_in(odds, target, cards)
        if unknown:
            here, there = odds[source], odds[target]
            share = here * (unknown / max(sum(here.tolist()), unknown))
            here -= share
            there += share

    def _put_in(self, odds: Floats, pile: int, cards: Sequence[int | None]) -> None:
        for kind in cards:
            if kind is not None:
                odds[pile, kind] += 1

    def _taken_out(self, odds: Floats, pile: int, cards: Sequence[int | None]) -> None:
        """A card that turns up here changes places with what was thought to be here, so every total holds."""
        for kind in cards:
            if kind is None:
                continue
            had = odds.item(pile, kind)
            odds[pile, kind] = max(had - 1, 0)
            if had < _CERTAIN:
                elsewhere, here = odds[:, kind], odds[pile]
                elsewhere = elsewhere * min(1, (1 - had) / max(sum(elsewhere.tolist()), 1e-6))
                displaced = here * min(1, (1 - had) / max(sum(here.tolist()), 1e-6))
                odds += elsewhere[:, None] * (displaced / (1 - had))
                odds[:, kind] -= elsewhere
                odds[pile] -= displaced


class Asked(NamedTuple):
    """One decision, with a memory that has caught up with its view."""

    view: View
    memory: Memory
    actions: Sequence[Action]


class Memories:
    """Makes a Memory for any seat of one game."""

    def __init__(self, program: Program, keeps_odds: bool) -> None:
        table = program.table
        self._hidden = [[not viewers >> seat & 1 for viewers in table.viewers] for seat in range(table.players)]
        self._names = {number: step.name for number, step in table.rules.every_step.items() if step.name}
        start = np.zeros((len(table.piles), len(table.rules.kinds)), np.float32)
        for pile, cards in enumerate(program.piles):
            np.add.at(start[pile], [table.kind_of[card] for card in cards], 1)
        self._starts = [
            start * np.array(hidden, np.float32)[:, None] if keeps_odds else None for hidden in self._hidden
        ]

    def new(self, seat: int) -> Memory:
        return Memory(seat, self._hidden[seat], self._starts[seat], self._names)

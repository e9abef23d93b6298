"""What one seat makes of its account of the game: where the hidden cards are likely to be, and what just happened."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from generator.play.expert.traits import Floats
from generator.play.rules.running.events import Event
from generator.play.rules.running.state import Program
from generator.play.rules.running.table import NOBODY
from generator.play.rules.running.view import View

_CERTAIN = 0.999


class Memory:
    def __init__(self, seat: int, hidden: Sequence[bool], start: Floats | None) -> None:
        """With no `start` it keeps no odds, as in a game where a card that has been seen never goes out of sight."""
        self._seat, self._hidden, self._read = seat, hidden, 0
        self.odds = None if start is None else start.copy()
        """How many of each kind there are likely to be in each pile that this seat can't see."""
        self.subject = NOBODY
        """The player who was last chosen in this turn."""
        self.card: int | None = None
        """The kind that this seat last chose or had its effect done, in this turn."""
        self.rolled: Sequence[Any] = ()
        self.own: Any = None
        self.others: Any = None
        """The last Action of its own in this turn, and the last that it saw anyone else take."""

    def catch_up(self, view: View) -> None:
        for event in view.account[self._read :]:
            what = event.what
            if what == "turn":
                self.subject, self.card, self.own = NOBODY, None, None
            elif what == "choose":
                self._chosen(event)
            elif what == "roll":
                self.rolled = event.value
            elif what == "do":
                self.card = event.cards[0]
            elif self.odds is None:
                continue
            elif what == "move":
                self._moved(self.odds, event)
            elif what in ("show", "look") and self._hidden[event.source]:
                self._taken_out(self.odds, event.source, event.cards)
                self._put_in(self.odds, event.source, event.cards)
        self._read = len(view.account)

    def _chosen(self, event: Event) -> None:
        if (action := event.value) is None:
            return
        if action.sort == "player":
            self.subject = action.value if action.value != self._seat else event.player
        if event.player != self._seat:
            self.others = action
            return
        self.own = action
        if action.sort == "card":
            self.card = action.value

    def _moved(self, odds: Floats, event: Event) -> None:
        source, target, cards = event.source, event.target, event.cards
        if self._hidden[source]:
            self._taken_out(odds, source, cards)
        if self._hidden[target]:
            self._put_in(odds, target, cards)
        if unknown := cards.count(None):
            share = odds[source] * min(1, unknown / max(odds[source].sum(), 1e-6))
            odds[source] -= share
            odds[target] += share

    def _put_in(self, odds: Floats, pile: int, cards: Sequence[int | None]) -> None:
        for kind in cards:
            if kind is not None:
                odds[pile, kind] += 1

    def _taken_out(self, odds: Floats, pile: int, cards: Sequence[int | None]) -> None:
        """A card that turns up here changes places with what was thought to be here, so every total holds."""
        for kind in cards:
            if kind is None:
                continue
            had = float(odds[pile, kind])
            odds[pile, kind] = max(had - 1, 0)
            if had < _CERTAIN:
                elsewhere, here = odds[:, kind], odds[pile]
                elsewhere = elsewhere * min(1, (1 - had) / max(elsewhere.sum(), 1e-6))
                displaced = here * min(1, (1 - had) / max(here.sum(), 1e-6))
                odds += elsewhere[:, None] * (displaced / (1 - had))
                odds[:, kind] -= elsewhere
                odds[pile] -= displaced


class Memories:
    """Makes a Memory for any seat of one game."""

    def __init__(self, program: Program, keeps_odds: bool) -> None:
        table = program.table
        self._hidden = [[not viewers >> seat & 1 for viewers in table.viewers] for seat in range(table.players)]
        start = np.zeros((len(table.piles), len(table.rules.kinds)), np.float32)
        for pile, cards in enumerate(program.piles):
            np.add.at(start[pile], [table.kind_of[card] for card in cards], 1)
        self._starts = [
            start * np.array(hidden, np.float32)[:, None] if keeps_odds else None for hidden in self._hidden
        ]

    def new(self, seat: int) -> Memory:
        return Memory(seat, self._hidden[seat], self._starts[seat])

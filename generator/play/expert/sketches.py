"""A mock-up of the table, laid out from one View, on which to work out the rules' formulas and try actions.

Cards that the seat can't see are filled in blindly, so a sketch holds no secret.
"""

from collections.abc import Sequence
from typing import Any

from generator.play.chance import Stacked
from generator.play.expert.reckonings import Reckoning, reckonings
from generator.play.rules.running.state import Playing, Program
from generator.play.rules.running.table import NO_CARD, NOBODY
from generator.play.rules.running.view import View


class Sketcher:
    def __init__(self, program: Program) -> None:
        self._program, self._table = program, program.table
        self.game = Playing(program, Stacked())
        self.score, self.formulas = reckonings(self._table)
        self._copies: list[list[int]] = [[] for _ in self._table.rules.kinds]
        for card in sorted(card for pile in program.piles for card in pile):
            self._copies[self._table.kind_of[card]].append(card)
        self._laid: tuple[Any, ...] = ()
        self.ops = self.parts = self.cards = self.resets = 0
        """How much it has done, for `costs.py`."""

    def lay_out(self, view: View, is_backwards: bool = False) -> None:
        """`is_backwards` fills in the unseen cards another way."""
        game, spare = self.game, [cards[:] for cards in self._copies]
        piles = [[NO_CARD if kind is None else spare[kind].pop() for kind in pile] for pile in view.piles]
        unseen = [card for cards in spare for card in cards][:: -1 if is_backwards else 1]
        noticed, bit = {}, 1 << view.seat
        for pile, viewers in zip(piles, self._table.viewers, strict=True):
            if not viewers & bit:
                noticed.update({card: bit for card in pile if card != NO_CARD})
                pile[:] = [unseen.pop() if card == NO_CARD else card for card in pile]
        game.lay_out(piles)
        starts = self._program.counters
        counters = [starts[at] if value is None else value for at, value in enumerate(view.counters)]
        self._laid = view, game.piles, game.bits, game.where, game.owners, counters, noticed
        self.cards += len(game.where) + 4 * len(piles) + len(counters)
        self.reset()

    def reset(self) -> None:
        game, (view, piles, bits, where, owners, counters, noticed) = self.game, self._laid
        game.piles, game.bits, game.where, game.owners = [pile[:] for pile in piles], bits[:], where[:], owners[:]
        game.counters, game.noticed, game.gaps, game.records = counters[:], noticed.copy(), {}, []
        game.you = game.actor = view.seat
        game.next_up = view.seat if view.turn == NOBODY else view.turn
        game.turns, game.direction, game.still_in, game.skips = view.turns, view.direction, view.still_in, view.skips
        game.stack = game.together = game.winners = None
        game.work, game.faults, game.measured, game.over, game.is_cancelled = 0, (), (), False, False
        self.resets += 1

    def worked_out(self, formula: Reckoning | None, seat: int) -> float:
        if formula is None:
            return 0
        self.parts += formula.size
        return formula.on(self.game, seat)

    def standing(self, seat: int) -> list[float]:
        """Every counter, the size of every pile, and then how this seat has done."""
        game = self.game
        won = 0 if game.winners is None else 1 if seat in game.winners else -1
        counters = [value if isinstance(value, int | float) else len(value or ()) for value in game.counters]
        fate = self.worked_out(self.score, seat), won, seat in game.still_in, len(game.still_in)
        return [*counters, *map(len, game.piles), *fate]

    def card(self, kind: int | None) -> int:
        copies: Sequence[int] = () if kind is None else self._copies[kind]
        return copies[-1] if copies else NO_CARD

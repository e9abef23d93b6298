"""A mock-up of the table, laid out from one View, on which to work out the rules' formulas and try actions.

Cards that the seat can't see are filled in blindly, so a sketch holds no secret.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from generator.play.chance import Stacked
from generator.play.expert.memory import Asked
from generator.play.expert.reckonings import Reckoning, reckonings
from generator.play.rules.compiling.code import PLAIN, Sort
from generator.play.rules.compiling.scope import Slots
from generator.play.rules.running.actions import Action
from generator.play.rules.running.state import PAUSE, Playing, Program
from generator.play.rules.running.table import NO_CARD, NOBODY
from generator.play.rules.running.view import View

MOST_OPS, MOST_ANSWERS = 150, 3
_LOOPS = ("repeat", "each", "for", "turns")
_STOPS = ("roll", "turns", "end turn", "stop turns", "stop repeating")


class Sketcher:
    def __init__(self, program: Program) -> None:
        self._program, self._table = program, program.table
        self._game = Playing(program, Stacked())
        self.score, self.formulas = reckonings(self._table)
        self._copies: list[list[int]] = [[] for _ in self._table.rules.kinds]
        for card in sorted(card for pile in program.piles for card in pile):
            self._copies[self._table.kind_of[card]].append(card)
        self._barriers = cache(self._barriers_after)
        self._laid: tuple[Any, ...] = ()
        self.ops = self.parts = self.lays = self.resets = 0
        """How much it has done, for `costs.py`."""

    def lay_out(self, view: View, is_backwards: bool = False) -> None:
        """`is_backwards` fills in the unseen cards another way."""
        game, spare = self._game, [cards[:] for cards in self._copies]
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
        self.lays += 1
        self._reset()

    def _reset(self) -> None:
        game, (view, piles, bits, where, owners, counters, noticed) = self._game, self._laid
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
        return formula.on(self._game, seat)

    def standing(self, seat: int) -> list[float]:
        """Every counter, the size of every pile, and then how this seat has done."""
        game = self._game
        won = 0 if game.winners is None else 1 if seat in game.winners else -1
        counters = [value if isinstance(value, int | float) else len(value or ()) for value in game.counters]
        fate = self.worked_out(self.score, seat), won, seat in game.still_in, len(game.still_in)
        return [*counters, *map(len, game.piles), *fate]

    def outcomes(self, asked: Asked) -> list[list[float]]:
        """The standing soon after each action, on the table as it was last laid out."""
        game, (start, slots) = self._game, self._table.asks[asked.view.asking]
        names, this_card, found = self._names(asked, slots), self._card(asked.memory.card), []
        game.names, game.this_card, game.actions = names, this_card, ()
        self._carry_on(start, None, asked.view)
        offered, names, actions = game.offered, game.names, {action: action for action in game.actions}
        for action in asked.actions:
            self._reset()
            if action in actions:
                game.names, game.offered, game.this_card = names[:], offered, this_card
                self._carry_on(start + 1, actions[action], asked.view)
            found.append(self.standing(asked.view.seat))
        return found

    def _carry_on(self, at: int, answer: Action | None, view: View) -> None:
        """Until luck or another player has a say. At further choices of its own it takes the first option."""
        game, code, steps = self._game, self._program.code, self._program.steps
        barriers, answers, game.answer = self._barriers(view.asking), 1, answer
        # A step may need a name that the seat never saw given. The sketch then ends there, however the step fails.
        with suppress(Exception):
            for _ in range(MOST_OPS):
                step = steps[at]
                if at in barriers or (barriers and step is None and game.stack is None):
                    break
                if step and step.word == "end game":
                    barriers = frozenset()
                self.ops += 1
                at = code[at](game) or at + 1
                if at == PAUSE:
                    if not answer or game.over or game.together or game.player != view.seat or answers == MOST_ANSWERS:
                        break
                    at, game.answer, answers = game.resume, game.actions[0], answers + 1
        self.ops += game.work // 4

    def _barriers_after(self, asking: int) -> frozenset[int]:
        """The instructions at which a sketch stops: those of the loops round this choice, among others."""
        steps = self._table.rules.every_step.values()
        stops = {step for step in steps if step.word in _STOPS}
        stops |= {step for step in steps if step.word in _LOOPS and any(each.number == asking for each in step.walk())}
        return frozenset([0, *(at for at, step in enumerate(self._program.steps) if step in stops)])

    def _names(self, asked: Asked, slots: Slots) -> list[Any]:
        names = list(slots.blank)
        for name, (slot, sort) in slots.named.items():
            was, value = asked.memory.named.get(name, ("", None))
            if (was, sort) == ("card", Sort.CARD):
                names[slot] = self._card(value)
            elif (was, sort) == ("player", Sort.PLAYER) or (was == "value" and sort in PLAIN):
                names[slot] = value
        return names

    def _card(self, kind: int | None) -> int:
        copies: Sequence[int] = () if kind is None else self._copies[kind]
        return copies[-1] if copies else NO_CARD

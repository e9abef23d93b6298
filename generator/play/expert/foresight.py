"""Features from sketches: what the rules' formulas come to, and what each action would change."""

from collections.abc import Sequence

import numpy as np

from generator.play.expert.lookahead import Lookahead
from generator.play.expert.memory import Asked
from generator.play.expert.outline import Outline
from generator.play.expert.sketches import Sketcher
from generator.play.expert.traits import Floats, floats
from generator.play.rules.running.state import Program

SCORES = -1
"""Among an Outline's formulas, everyone's score."""
_FATES = 4


class Foresight:
    def __init__(self, program: Program, outline: Outline) -> None:
        self._table, self.sketcher = program.table, Sketcher(program)
        # An expert may be tried on a version of its game with fewer formulas.
        self._formulas = [number for number in outline.formulas if number < len(self.sketcher.formulas)]
        self._sketched, self._searched = frozenset(outline.sketched), frozenset(outline.searched)
        self._lookahead, self._lines = Lookahead(program, self.sketcher), bool(self._sketched) + bool(self._searched)
        self._from_seat = np.array([self._as_they_stand_to(seat) for seat in range(self._table.players)])
        numbers = [spot.spec.holds == "number" for spot in self._table.counters]
        is_weighty = floats([*numbers, *[False] * len(self._table.piles), *[True] * _FATES])
        self.weighty = np.array([False, False, *(is_weighty @ self._from_seat[0] > 0)])
        """Which of a line's figures are about numbers and fates. The sizes of piles vary mostly with refills."""
        self._width = len(self._formulas) + (SCORES in self._formulas)

    def _as_they_stand_to(self, seat: int) -> Floats:
        """Turns a standing into the seat's own counters and piles, and the averages of its rivals'."""
        table = self._table
        rivals = [other for other in range(table.players) if table.team_of[other] != table.team_of[seat]]
        spots = [at for name, at in table.counter_at.items() if table.rules.counters[name].holds != "player"]
        spots += [[len(table.counters) + pile for pile in at] for at in table.pile_at.values()]
        each = np.eye(len(table.counters) + len(table.piles) + _FATES, dtype=np.float32)
        rows = [each[at[seat]] for at in spots]
        rows += [each[[at[other] for other in rivals]].mean(0) for at in spots if rivals and at[0] != at[-1]]
        return np.array([*rows, *each[-_FATES:]]).T

    def rows(self, decisions: Sequence[Asked], is_backwards: bool = False) -> tuple[Floats, Floats]:
        """A row for each decision, and one for each action."""
        counts = [len(asked.actions) for asked in decisions]
        states = np.zeros((len(decisions), self._width), np.float32)
        actions = np.zeros((sum(counts), self._lines, self._from_seat.shape[2] + 2), np.float32)
        sketcher, first = self.sketcher, 0
        for at, asked in enumerate(decisions):
            view = asked.view
            if self._formulas or view.asking in self._sketched:
                sketcher.lay_out(view, is_backwards)
                states[at] = self._reckoned(view.seat)
            if view.asking in self._sketched:
                now = floats(sketcher.standing(view.seat))
                then = floats(self._lookahead.outcomes(asked, view.asking in self._searched))[:, : self._lines]
                own, scores = actions[first : first + counts[at]], then[:, :, -_FATES]
                own[:, :, 2:] = (then - now) @ self._from_seat[view.seat]
                own[:, :, 0], own[:, :, 1] = scores == scores.max(0), scores == scores.min(0)
            first += counts[at]
        return states, actions.reshape(first, actions.size // first)

    def _reckoned(self, seat: int) -> list[float]:
        """The scores come last: the seat's own, and its lead over the highest of its rivals'."""
        sketcher, team_of = self.sketcher, self._table.team_of
        row = [sketcher.worked_out(sketcher.formulas[number], seat) for number in self._formulas if number != SCORES]
        if SCORES in self._formulas:
            own = sketcher.worked_out(sketcher.score, seat)
            rivals = [other for other in range(self._table.players) if team_of[other] != team_of[seat]]
            row += own, own - max((sketcher.worked_out(sketcher.score, other) for other in rivals), default=0)
        return row

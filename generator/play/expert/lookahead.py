"""Tries each action on a sketch, and goes on until luck or a rival has a say."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from generator.play.expert.memory import Asked
from generator.play.expert.sketches import Sketcher
from generator.play.rules.compiling.code import PLAIN, Sort
from generator.play.rules.compiling.scope import Slots
from generator.play.rules.running.actions import Action
from generator.play.rules.running.state import PAUSE, Frame, Program
from generator.play.rules.running.table import NO_CARD

MOST_OPS, MOST_FURTHER_CHOICES, WIDEST, MOST_LINES = 150, 2, 4, 9
_LOOPS = ("repeat", "each", "for", "turns")
_STOPS = ("roll", "turns", "end turn", "stop turns", "stop repeating")

Standing = list[float]


class _Setting(NamedTuple):
    """Where in the rules a choice is made."""

    start: int
    slots: Slots
    stack: Frame | None
    """What its verb goes back to, so far as that can only be one place."""
    barriers: frozenset[int]
    """The instructions at which to stop: those of the loops round the choice, among others."""


class Lookahead:
    def __init__(self, program: Program, sketcher: Sketcher) -> None:
        self._program, self._table, self._sketcher = program, program.table, sketcher
        self._setting = cache(self._setting_of)
        winner = self._table.rules.winner
        self._sign = -1 if winner and winner.op == "with" and winner.parts[1].op != "highest" else 1

    def outcomes(self, asked: Asked, is_searching: bool) -> list[tuple[Standing, Standing]]:
        """For each action, the standing if its side's further choices are the first on offer, and if the best."""
        sketcher, game, seat = self._sketcher, self._sketcher.game, asked.view.seat
        setting, this_card = self._setting(asked.view.asking), sketcher.card(asked.memory.card)
        game.names, game.this_card, game.actions = self._names(asked, setting.slots), this_card, ()
        self._carry_on(setting, None, seat, ())
        on_offer: Sequence[Action] = game.actions
        offered, names, actions = game.offered, game.names, {action: action for action in on_offer}
        found = []
        for action in asked.actions:
            standings, lines = list[Standing](), [tuple[int, ...]()]
            while lines and len(standings) < (MOST_LINES if is_searching else 1):
                sketcher.reset()
                line, widths = lines.pop(0), list[int]()
                if action in actions:
                    game.names, game.offered, game.this_card = names[:], offered, this_card
                    widths = self._carry_on(setting, actions[action], seat, line)
                standings.append(sketcher.standing(seat))
                for depth in range(len(line), len(widths)):
                    lines += [(*line, *[0] * (depth - len(line)), other) for other in range(1, widths[depth])]
            found.append((standings[0], max(standings, key=self._worth)))
        return found

    def _worth(self, standing: Standing) -> tuple[float, ...]:
        score, won, is_in, _ = standing[-4:]
        return won, is_in, self._sign * score

    def _carry_on(self, setting: _Setting, answer: Action | None, seat: int, line: Sequence[int]) -> list[int]:
        """With no answer it only asks. `line` has the options to take further on. Gives how many each choice had."""
        game, code, steps, team_of = self._sketcher.game, self._program.code, self._program.steps, self._table.team_of
        at, barriers, widths = setting.start + (answer is not None), setting.barriers, list[int]()
        game.answer, game.stack, ops = answer, setting.stack, 0
        # A step may need a name that the seat never saw given. The line then ends there, however the step fails.
        with suppress(Exception):
            while (ops := ops + 1) < MOST_OPS and at not in barriers:
                if (step := steps[at]) is None and barriers and game.stack is None:
                    break
                if step and step.word == "end game":
                    barriers = frozenset()
                if (at := code[at](game) or at + 1) != PAUSE:
                    continue
                is_ours = not (game.over or game.together) and team_of[game.player] == team_of[seat]
                if answer is None or not is_ours or len(widths) == MOST_FURTHER_CHOICES:
                    break
                at, game.answer = game.resume, game.actions[line[len(widths)] if len(widths) < len(line) else 0]
                widths.append(min(len(game.actions), WIDEST))
        self._sketcher.ops += ops + game.work // 4
        return widths

    def _setting_of(self, asking: int) -> _Setting:
        rules, entries, calls = self._table.rules, self._table.entries, [asking]
        steps = rules.every_step.values()
        verbs = {each.number: name for name, verb in rules.verbs.items() for top in verb.steps for each in top.walk()}
        while verb := verbs.get(calls[-1]):
            callers = [step.number for step in steps if step.word == "verb" and step.label == verb]
            if len(callers) != 1 or callers[0] in calls or callers[0] not in entries:
                break
            calls += callers
        stack = None
        for depth, call in enumerate(reversed(calls[1:]), 1):
            at, slots = entries[call]
            stack = Frame(at + 1, tuple(slots.blank), NO_CARD, stack, depth)
        stops = {step for step in steps if step.word in _STOPS}
        stops |= {step for step in steps if step.word in _LOOPS and any(each.number in calls for each in step.walk())}
        barriers = frozenset([0, *(at for at, step in enumerate(self._program.steps) if step in stops)])
        return _Setting(*entries[asking], stack, barriers)

    def _names(self, asked: Asked, slots: Slots) -> list[Any]:
        names = list(slots.blank)
        for name, (slot, sort) in slots.named.items():
            was, value = asked.memory.named.get(name, ("", None))
            if (was, sort) == ("card", Sort.CARD):
                names[slot] = self._sketcher.card(value)
            elif (was, sort) == ("player", Sort.PLAYER) or (was == "value" and sort in PLAIN):
                names[slot] = value
        return names

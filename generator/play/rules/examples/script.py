"""Following an example's decisions and rolls, and knowing where to stop."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from generator.base.diagnostics import listing
from generator.play.rules.checking.written import goes_round
from generator.play.rules.compiling.code import shown
from generator.play.rules.examples.example import Example, Illegal
from generator.play.rules.examples.nouns import folded, plain_value, suggestion
from generator.play.rules.examples.rehearsal import Loaded, Stop
from generator.play.rules.model import Step
from generator.play.rules.reading.words import name_key
from generator.play.rules.running.actions import Action
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NOBODY

_WHOSE = re.compile(r"player (\d{1,6}) ?: ?(.*)")


class _Decision(NamedTuple):
    line: int
    player: int
    words: str


def _decision(line: int, typed: str) -> _Decision:
    whose = _WHOSE.fullmatch(folded(typed))
    return _Decision(line, int(whose[1]) - 1, whose[2]) if whose else _Decision(line, NOBODY, folded(typed))


class Script:
    """Once all that is written has been used, play goes on to the end of that turn or round, or to the next choice."""

    def __init__(self, state: Playing, example: Example) -> None:
        self._state, self._steps = state, state.program.steps
        self._decisions = [_decision(line, typed) for line, typed in enumerate(example.decisions)]
        self._rolls = list(enumerate(example.rolls))
        self._at, self._beats = 0, 0
        """A beat is a turn or a decision."""
        self._beats_at_pass: dict[Step, int] = {}
        self._phase: Step | None = None
        self._last_phase: Step | None = None
        """The step that is giving out turns; and the one that was, when the last thing written was used."""
        self._last_whole_turn: Playing | None = None

    def follow(self) -> Playing:
        """A later turn that comes to a choice or a roll is left out."""
        state = self._state
        state.watch, state.chance = self._watch, Loaded(self._face)
        with suppress(Stop):
            if not state.over:
                state.run()
            while not state.over:
                action = self._next_action()
                self._beats += 1
                state.apply(action)
        if state.is_stalled:
            raise Illegal((), state.faults[-1].message)
        if self._decisions:
            line, _, words = self._decisions[0]
            raise Illegal(("decisions", line), f"Nothing is left to decide, so '{words}' can't be chosen.")
        if self._rolls:
            raise Illegal(("rolls", self._rolls[0][0]), f"The game is over before {self._rolls[0][1]} is rolled.")
        return state if state.over else self._last_whole_turn or state

    @property
    def _is_used_up(self) -> bool:
        return not (self._decisions or self._rolls)

    def _watch(self, state: Playing, at: int) -> None:
        last, self._at, step = self._at, at, self._steps[at]
        if at == last + 1 and self._begins_afresh(last) and self._is_used_up:
            self._last_whole_turn = state.copy(state.chance)
            if (begun := self._steps[last]) and begun.word != "each":
                raise Stop
        if not state.turn:
            self._last_whole_turn = None
        if step and goes_round(step) and not state.turn:
            self._phase = step
            self._last_phase = self._last_phase or step
        if step and step.word == "roll" and not self._rolls:
            if self._decisions or not self._has_begun():
                raise Illegal(("rolls",), "A die is rolled here. Add what it shows to `rolls`.")
            raise Stop

    def _has_begun(self) -> bool:
        return any(record[0] != "turn" for record in self._state.records)

    def _begins_afresh(self, at: int) -> bool:
        """Whether the instruction that was just carried out began another turn, or another round."""
        state, step, beats = self._state, self._steps[at], self._beats
        if step and at in state.program.turn_starts:
            self._beats += 1
            return beats > 0 and not (state.turn and state.turn.outer)
        if not step or step.word != "repeat" or state.turn:
            return False
        is_entered = self._steps[at - 1] is not step
        earlier, self._beats_at_pass[step] = self._beats_at_pass.get(step, 0), beats
        return not is_entered and beats > earlier

    def _face(self, faces: Sequence[Any]) -> Any:
        step = self._steps[self._at]
        if not (step and step.word == "roll"):
            return faces[0]
        if not self._rolls:
            raise Illegal(("rolls",), "More dice are rolled here. Add what each shows to `rolls`.")
        (line, typed), self._last_phase = self._rolls.pop(0), self._phase
        for face in faces:
            if (
                folded(typed) == folded(shown(face) or "blank")
                or plain_value(self._state.table.rules, str(typed)) == face
            ):
                return face
        allowed = listing(dict.fromkeys(shown(face) or "blank" for face in faces), 20)
        raise Illegal(("rolls", line), f"This die can't show {typed}. Write each die by itself, from: {allowed}.")

    def _next_action(self) -> Action:
        state, written = self._state, self._written()
        only = state.actions[0] if len(state.actions) == 1 else None
        if only is not None and only.sort == "pass" and state.must_ask:
            return only  # They have no reaction, and are asked only so that nobody can tell.
        if written and (action := self._meant(written.words)) is not None:
            self._decisions.remove(written)
            self._last_phase = self._phase
            return action
        is_half_answered = bool(state.together and state.together.answered)
        if only is not None and (not self._is_used_up or self._phase is self._last_phase or is_half_answered):
            return only
        if self._is_used_up and not is_half_answered:
            raise Stop
        raise self._refusal(written)

    def _written(self) -> _Decision | None:
        """Where players act at once, each one's decisions may be written together."""
        for each in self._decisions:
            if each.player in (NOBODY, self._state.player):
                return each
            if not self._state.together:
                break
        return None

    def _meant(self, words: str) -> Action | None:
        actions, kinds = self._state.actions, self._state.table.rules.kinds

        def printed(action: Action) -> str:
            return f"{action.purpose} {kinds[action.value].name}" if action.sort == "card" else action

        for is_meant in (
            lambda action: folded(action) == words,
            lambda action: name_key(words) in (name_key(folded(action)), name_key(folded(printed(action)))),
        ):
            if len(found := list(filter(is_meant, actions))) == 1:
                return found[0]
        return None

    def _refusal(self, written: _Decision | None) -> Illegal:
        state = self._state
        player, allowed = f"Player {state.player + 1}", listing((f"'{each}'" for each in state.actions), 20)
        if written is None:
            path = ("decisions", self._decisions[0].line) if self._decisions else ("decisions",)
            return Illegal(path, f"{player} has a decision to make first. The rules allow: {allowed}.")
        guess = suggestion(written.words, {folded(each): each for each in state.actions})
        sentences = [f"{player} can't choose '{written.words}' here.", guess, f"The rules allow: {allowed}."]
        return Illegal(("decisions", written.line), " ".join(filter(None, sentences)))

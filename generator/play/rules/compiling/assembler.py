"""Steps to one list of instructions."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeAlias

from generator.base.diagnostics import Report
from generator.play.rules.compiling.code import Code, Run, Sort, as_cards
from generator.play.rules.compiling.scope import Scope, Slots
from generator.play.rules.model import Step
from generator.play.rules.running.state import PAUSE, Op, Playing

Compiler: TypeAlias = Callable[["Assembler", Step], None]


class Label:
    """A place in the instructions, which may not be known until later ones are written."""

    __slots__ = ("at",)
    at: int


@dataclass
class Routine:
    """A verb or an effect."""

    steps: Sequence[Step]
    slots: Slots
    entry: Label = field(default_factory=Label)

    @cached_property
    def cost(self) -> int:
        return 1 + sum(map(cost_of, self.steps))


class Assembler:
    def __init__(
        self, scope: Scope, compilers: Mapping[str, Compiler], card_words: Sequence[str], report: Report
    ) -> None:
        self.scope, self.table, self.rules, self.report = scope, scope.table, scope.table.rules, report
        self.card_words, self._compilers = card_words, compilers
        self.code: list[Op] = [lambda s: PAUSE]  # Nothing may jump to 0, which would read as "go on".
        self.steps: list[Step | None] = [None]
        self.turn_starts: set[int] = set()
        self.measures: dict[str, bool] = {}
        """Whether each is a share."""
        self.routines: dict[Any, Routine] = {}
        self.ending = Label()
        self.loop: tuple[Label, int] | None = None
        """Where `stop repeating` goes, and the slot that says who was acting there."""
        self.most_turns = 0
        self._step: Step | None = None

    def emit(self, op: Op) -> None:
        self.code.append(op)
        self.steps.append(self._step)

    def mark(self, label: Label | None = None) -> Label:
        label = label or Label()
        label.at = len(self.code)
        return label

    def jump(self, label: Label) -> None:
        self.emit(lambda s: label.at)

    def block(self, steps: Iterable[Step]) -> None:
        for step in steps:
            with self.report.catching(step.place), self.at(step):
                self._compilers[step.word](self, step)

    @contextmanager
    def at(self, step: Step) -> Iterator[None]:
        outer = self._step, self.scope, self.loop
        self._step, self.scope = step, replace(self.scope, step=step.number)
        try:
            yield
        finally:
            self._step, self.scope, self.loop = outer

    def part(self, step: Step, blank: str) -> Code:
        return self.scope.code(step.parts[blank])

    def slot(self, sort: Sort = Sort.BLANK) -> int:
        return self.scope.slots.new(sort)

    def name(self, step: Step, sort: Sort) -> int:
        return self.scope.slots.name(step.name, sort) if step.name else self.slot(sort)

    def routine(self, key: Any, steps: Sequence[Step], blanks: Iterable[tuple[str, Sort]] = ()) -> Routine:
        """It is compiled after the main steps, once for each key. Its blanks have its first slots."""
        if key not in self.routines:
            routine = self.routines[key] = Routine(steps, Slots())
            for name, sort in blanks:
                routine.slots.name(name, sort)
        return self.routines[key]


def taken(code: Code) -> Run:
    """Its cards, as a list of their own, for a step to act on or to name."""
    cards, yours = as_cards(code).run, code.yours
    if yours:
        return lambda s: tuple(s.piles[yours[s.you]])
    if code.is_face_up or not code.searched:
        return lambda s: tuple(cards(s))

    def picked(s: Playing) -> tuple[int, ...]:
        found = tuple(cards(s))
        for searched in code.searched if s.noticed else ():  # Whether or not any was found, or that would show.
            s.pick_out(searched(s))
        return found

    return picked


def cost_of(step: Step) -> int:
    """The work that one pass through it counts as."""
    return sum(1 for _ in step.walk())

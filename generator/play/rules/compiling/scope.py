"""What the names in a formula mean where it stands."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from types import SimpleNamespace
from typing import Any

from generator.base import limits
from generator.base.diagnostics import OverLimit
from generator.play.rules.compiling.code import BY_CARD, BY_GAME, FIXED, Code, Sort, empty
from generator.play.rules.model import Formula
from generator.play.rules.running.table import NO_CARD, Table

_LARGE = 1_000  # In parts.


@dataclass
class Slots:
    """The names of the main steps, or of one verb or effect. Each has a slot in `Playing.names`."""

    blank: list[Any] = field(default_factory=list)
    named: dict[str, tuple[int, Sort]] = field(default_factory=dict)

    def new(self, sort: Sort = Sort.BLANK) -> int:
        self.blank.append(empty(sort))
        return len(self.blank) - 1

    def name(self, name: str, sort: Sort) -> int:
        """A name that is given again keeps its slot, so that both sides of an `if` can give it."""
        slot, known = self.named.get(name, (-1, None))
        numbers = (Sort.NUMBER, Sort.TRUTH)
        if known is not sort and not (known in numbers and sort in numbers):
            slot = self.new(sort)
        self.named[name] = slot, sort
        return slot


def in_slot(slot: int, sort: Sort, formula: Formula) -> Code:
    return Code(
        sort, lambda s: s.names[slot], BY_GAME, formula, slot=slot, may_be_blank=sort in (Sort.NUMBER, Sort.BLANK)
    )


def _charged(code: Code, work: int) -> Code:
    """A short name may stand for an enormous sum."""
    run, place = code.run, code.formula.place

    def charged(s: Any) -> Any:
        s.spend(work, place)
        return run(s)

    return replace(code, run=charged)


@dataclass(frozen=True)
class Scope:
    table: Table
    slots: Slots
    compiler: Callable[[Formula, "Scope"], Code]
    """Formulas hold formulas of every kind, so each kind's file reaches the others through this."""
    parts_made: list[int] = field(default_factory=lambda: [0])
    has_card: bool = False
    """There is a card in question, whose fields go by their bare names."""
    given: dict[str, Code] = field(default_factory=dict)
    """`you`, `them`, `it` and `group` where they have a meaning of their own here, and a formula's blanks."""
    inside: tuple[str, ...] = ()
    """The named formulas that this is part of."""
    step: int = 0

    def giving(self, **names: Code) -> "Scope":
        return replace(self, given=self.given | names)

    def with_card(self) -> "Scope":
        return replace(self, has_card=True)

    def code(self, formula: Formula) -> Code:
        """Whatever can be worked out now is."""
        self.parts_made[0] += 1
        if self.parts_made[0] > limits.COMPILED_PARTS:
            message = (
                f"With their formulas written out, the rules are over the limit of {limits.COMPILED_PARTS:,} parts."
            )
            raise OverLimit(formula.place, message)
        before = self.parts_made[0]
        code = replace(self.compiler(formula, self), formula=formula)
        if (size := self.parts_made[0] - before) > _LARGE and code.depends & BY_GAME and formula.op in ("name", "call"):
            return _charged(code, size // 10)
        if code.depends == FIXED:
            value = code.fixed
            return replace(code, run=lambda s: value, may_be_blank=value is None)
        if code.depends != BY_CARD or code.by_card:
            return code
        self.parts_made[0] += len(self.table.cards) // 50
        trial: Any = SimpleNamespace()
        by_card = [code.run(trial) for trial.card in (*self.table.cards, NO_CARD)]
        self.table.card_tables.append(by_card)
        return replace(code, run=lambda s: by_card[s.card], by_card=by_card)

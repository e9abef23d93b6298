"""What learning costs, in units of about a microsecond. It is counted and never timed, so that figures repeat.

The prices were fitted to the times that `tests/benchmarks/expert.py` prints.
"""

from collections import Counter
from functools import cache

from generator.play.expert.sketches import Sketcher
from generator.play.rules.model import Formula
from generator.play.rules.running.state import Program

PRICES: dict[str, float] = {
    "game": 19,
    "record": 1.0,
    "engine work": 0.08,
    "formula part": 0.08,
    "event seen": 0.4,
    "event weighed": 2.6,
    "decision": 9,
    "card in view": 0.06,
    "batch": 450,
    "feature made": 0.002,
    "feature used": 0.018,
    "weight": 0.02,
    "action": 5,
    "sketched card": 0.15,
    "sketch": 3,
    "sketched op": 1.1,
    "sketched part": 0.13,
}


class Bill:
    def __init__(self, so_far: dict[str, float] | None = None) -> None:
        self.counts = dict.fromkeys(PRICES, 0.0) | (so_far or {})

    def add_sketches(self, sketcher: Sketcher) -> None:
        """Those since it was last charged for."""
        done = sketcher.cards, sketcher.resets, sketcher.ops, sketcher.parts
        for item, count in zip(("sketched card", "sketch", "sketched op", "sketched part"), done, strict=True):
            self.counts[item] += count
        sketcher.cards = sketcher.resets = sketcher.ops = sketcher.parts = 0

    @property
    def total(self) -> float:
        return sum(PRICES[item] * count for item, count in self.counts.items())


def parts_by_op(program: Program) -> list[float]:
    """How large each instruction's formulas are, with the named ones written out."""
    formulas = program.table.rules.formulas

    @cache
    def named(name: str) -> int:
        return size(formulas[name].formula, name)

    def size(formula: Formula, inside: str = "") -> int:
        names = [part.value if part.op in ("name", "call") else "" for part in formula.walk()]
        return sum(named(name) if name in formulas and name != inside else 1 for name in names)

    ops = Counter(program.steps)
    return [sum(map(size, step.parts.values())) / ops[step] if step else 0 for step in program.steps]

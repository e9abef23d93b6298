"""What learning costs, in units of about a microsecond. It is counted and never timed, so that figures repeat.

The prices were fitted to the times that `tests/benchmarks/expert.py` prints.
"""

from collections import Counter
from functools import cache

from generator.play.rules.model import Formula
from generator.play.rules.running.state import Program

PRICES = {
    "game": 30.0,
    "record": 2.0,
    "engine work": 0.1,
    "formula part": 0.2,
    "event seen": 1.2,
    "event weighed": 1.5,
    "decision": 25.0,
    "card in view": 0.15,
    "batch": 400.0,
    "feature made": 0.005,
    "feature used": 0.03,
    "action": 2.0,
    "sketched card": 0.5,
    "sketch": 8.0,
    "sketched op": 1.5,
    "sketched part": 0.4,
}


class Bill:
    def __init__(self) -> None:
        self.counts = dict.fromkeys(PRICES, 0.0)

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

"""Which steps find their cards by what is on them, and not by where they lie."""

from functools import lru_cache

from generator.play.rules.model import Formula, Rules

_SEARCHES = ("where", "with", "random")


@lru_cache(maxsize=8)
def searching_steps(rules: Rules) -> frozenset[int]:
    """Such as `move the card in the deck where ...`, or a step that uses the name of such a card."""
    named = [(name, body) for name, (_, body) in rules.formulas.items()]
    named += [(step.name, step.parts["value"]) for step in rules.every_step.values() if step.word == "let"]
    named += [(step.name, step.parts["what"]) for step in rules.every_step.values() if "what" in step.parts]
    names: set[str] = set()
    while more := {name for name, formula in named if name and _searches(formula, names)} - names:
        names |= more
    return frozenset(
        number
        for number, step in rules.every_step.items()
        if any(_searches(step.parts[blank], names) for blank in ("source", "what", "other") if blank in step.parts)
    )


def _searches(formula: Formula, names: set[str]) -> bool:
    if formula.op in ("one", "end"):
        return _searches(formula.parts[0], names)
    return formula.op in _SEARCHES or (formula.op in ("name", "call") and formula.value in names)

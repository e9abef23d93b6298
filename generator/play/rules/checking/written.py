"""Ways through the rules as they were written."""

from collections.abc import Iterable, Iterator

from generator.play.rules.model import Formula, Rules, Step


def is_choice(step: Step) -> bool:
    return step.word.startswith("choose") or step.word == "may"


def is_name(formula: Formula, *names: str) -> bool:
    return formula.op == "name" and formula.value in names


def gives_turns(step: Step) -> bool:
    return step.word == "turns" or (step.word == "each" and "turn" in step.said)


def goes_round(step: Step) -> bool:
    """In turns, or with all acting at once."""
    return gives_turns(step) or (step.word == "each" and "once" in step.said)


def effect_steps(rules: Rules) -> list[Step]:
    return [step for steps in rules.effects.values() for step in steps]


def steps_within(steps: Iterable[Step], rules: Rules) -> list[Step]:
    """With those of the verbs that they use."""
    found = [each for step in steps for each in step.walk()]
    verbs = set()
    for step in found:
        if step.word == "verb" and step.label not in verbs:
            verbs.add(step.label)
            found += [each for inner in rules.verbs[step.label].steps for each in inner.walk()]
    return found


def parts_within(formulas: Iterable[Formula], rules: Rules) -> list[Formula]:
    """With those of the named formulas that they use."""
    found = [part for formula in formulas for part in formula.walk()]
    named = set()
    for part in found:
        if part.op in ("name", "call") and part.value in rules.formulas and part.value not in named:
            named.add(part.value)
            found += rules.formulas[part.value].formula.walk()
    return found


def formulas_of(steps: Iterable[Step]) -> Iterator[Formula]:
    return (formula for step in steps for formula in step.parts.values())


def formulas_of_the_table(rules: Rules) -> Iterator[Formula]:
    """Those that players go by, outside the steps."""
    bounds = [formula for each in rules.counters.values() for formula in (each.starts_at, each.min, each.max)]
    conditions = [condition for pile in rules.piles.values() for _, condition in pile.starts_with]
    return filter(None, [rules.winner, *bounds, *conditions])


def names_in(formulas: Iterable[Formula], rules: Rules) -> set[str]:
    return {part.value for part in parts_within(formulas, rules) if part.op in ("name", "call")}


def conditions_of(choice: Step) -> list[Formula]:
    """All that a thing must meet to be offered."""
    found = [each.parts["condition"] for each in choice.body if each.word == "where"]
    found += filter(None, [choice.parts.get("filter")])
    source = choice.parts["source"]
    while source.op == "where":
        source, condition = source.parts
        found.append(condition)
    return [part for condition in found for part in each_demand(condition)]


def each_demand(condition: Formula) -> list[Formula]:
    """`a and b` makes two."""
    if condition.op != "and":
        return [condition]
    return [demand for part in condition.parts for demand in each_demand(part)]

"""One thing that a decision offers: cards, players, values, or a named option."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Problem
from generator.play.rules.compiling.assembler import Assembler
from generator.play.rules.compiling.code import (
    BY_CARD,
    BY_GAME,
    FIXED,
    Code,
    Run,
    Sort,
    as_number,
    as_truth,
    shown,
    wrong,
)
from generator.play.rules.compiling.selections import Scan, entry_sort
from generator.play.rules.model import Formula, Step
from generator.play.rules.reading.habits import SOME_CARDS
from generator.play.rules.running.actions import Action, action
from generator.play.rules.running.bits import bits_of
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NOWHERE

FILTERS = ("where", "if you can")


@dataclass
class Offer:
    actions: Callable[[Playing], tuple[Sequence[Action], Any]]
    """With whatever `take` needs to be given back."""
    take: Callable[[Playing, Action, Any], Any]
    """Records the answer, and gives the value that was chosen."""
    sort: Sort = Sort.BLANK


def _record(s: Playing, answer: Action, told: int = -1) -> None:
    s.records.append(("choose", answer.step, s.you, (), (), NOWHERE, NOWHERE, answer, told))


def named_option(text: str, step: Step, option: int, holds: Run | None = None, is_pass: bool = False) -> Offer:
    only = (action(text, "pass" if is_pass else "option", None, text, step.number, option),)
    return Offer(lambda s: (only if holds is None or holds(s) else (), None), lambda s, answer, _: _record(s, answer))


def narrowing(step: Step, scan: Scan, slot: int, conditions: list[Formula]) -> tuple[list[tuple[bool, Code]], bool]:
    """Each condition, with whether it must hold, and those that must come first. Also whether any reads a card."""
    filters = [(True, each) for each in (*conditions, *filter(None, [step.parts.get("filter")]))]
    filters += [(each.word == "where", each.parts["condition"]) for each in step.body if each.word in FILTERS]
    codes = []
    for is_firm, formula in sorted(filters, key=lambda each: not each[0]):
        code = as_truth(scan.scope.code(formula))
        if any(part.op == "name" and part.value == step.name for part in formula.walk()):
            code = _by_name(code, slot, scan)
        codes.append((is_firm, code))
    return codes, any(code.depends & BY_CARD for _, code in codes)


def _by_name(condition: Code, slot: int, scan: Scan) -> Code:
    """In its own filters, what is being chosen already has its name."""
    holds, is_card = condition.run, scan.things.sort is Sort.CARDS

    def run(s: Playing) -> Any:
        s.names[slot] = s.card if is_card else s.names[scan.slot]
        return holds(s)

    return Code(Sort.TRUTH, run, BY_CARD | BY_GAME, condition.formula)


def without_conditions(formula: Formula) -> tuple[Formula, list[Formula]]:
    conditions: list[Formula] = []
    while formula.op == "where":
        formula, conditions = formula.parts[0], [formula.parts[1], *conditions]
    return formula, conditions


def other_offer(asm: Assembler, step: Step, option: int) -> tuple[Offer, int]:
    """A player, a number or a value. Also gives the slot of its name."""
    things, conditions, field = _things(asm, step)
    scan, purpose = Scan.of(things, asm.scope), step.label or "choose"
    is_player = scan.things.sort is Sort.PLAYERS
    sort = Sort.PLAYER if is_player else entry_sort(things)
    if field:
        scan = scan._replace(scope=scan.scope.giving(**{field: scan.scope.given["it"]}))
    slot = asm.name(step, sort)
    found = scan.things.run
    keeps = [(is_firm, scan.keep(code)) for is_firm, code in narrowing(step, scan, slot, conditions)[0]]

    @cache
    def offered(value: Any) -> Action:
        text = f"player {value + 1}" if is_player else shown(value)
        return action(f"{purpose} {text}", "player" if is_player else "value", value, purpose, step.number, option)

    def actions(s: Playing) -> tuple[Sequence[Action], Any]:
        values = found(s)
        for is_firm, keep in keeps:
            values = keep(s, values) or (() if is_firm else values)
        if len(values) > limits.OPTIONS:
            message = f"This has more than the limit of {limits.OPTIONS:,} things to choose from."
            raise s.halt("over-limit", step.place, message, "Offer fewer.")
        s.work += len(values)
        values = sorted(values) if is_player else [each for each in values if isinstance(each, str | int | float)]
        return list(dict.fromkeys(map(offered, values))), None

    def take(s: Playing, answer: Action, _: Any) -> Any:
        _record(s, answer, bits_of([s.you]) if "secretly" in step.said else -1)
        return answer.value

    return Offer(actions, take, sort), slot


def _things(asm: Assembler, step: Step) -> tuple[Code, list[Formula], str]:
    """What there is to choose from, any conditions on it, and the field whose value is being chosen."""
    if step.word == "choose number":
        low, high = as_number(asm.part(step, "low")), as_number(asm.part(step, "high"))

        def numbers(s: Playing) -> range:
            first = -int(-low.run(s) // 1)
            return range(first, min(int(high.run(s) // 1), first + limits.OPTIONS) + 1)

        return Code(Sort.LIST, numbers, BY_GAME, low.formula, [((0,), step.place, "")]), [], ""
    written = step.parts.get("source") or step.parts["what"]
    formula, conditions = without_conditions(written.parts[0] if written.op == "one" else written)
    if step.word == "choose" and formula.op == "name" and formula.value in asm.rules.field_names:
        if among := step.parts.get("among"):
            among, more = without_conditions(among)
            different = among._replace(op="call", parts=(among, formula), value="different")
            return asm.scope.code(different), [*conditions, *more], formula.value
        values = tuple(dict.fromkeys(each for each in asm.table.field(formula.value) if each is not None))
        return Code(Sort.LIST, lambda s: values, FIXED, formula), conditions, formula.value
    things = asm.scope.code(formula)
    if "among" in step.parts:
        raise wrong(things, "a column of the cards", "Write it like `choose a suit from your hand`.")
    if things.sort in (Sort.CARD, Sort.CARDS, Sort.PILE):
        message = "To choose cards, say how many, and from where."
        raise Problem("bad-step", step.place, message, f"Write `choose a card from {formula.text}`.")
    if things.sort is Sort.NUMBER and "cards" in step.label.split():  # choose 1 to 3 cards
        raise Problem("bad-step", step.place, "This must say exactly how many cards, or `up to` how many.", SOME_CARDS)
    if things.sort not in (Sort.PLAYERS, Sort.PLAYER, Sort.LIST):
        raise wrong(things, "players or a list", "Write it like `choose a rival`, or `choose a value from [1, 2, 5]`.")
    return things, conditions, ""

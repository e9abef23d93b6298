"""The functions: count, sum, max and the rest."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from generator.base.diagnostics import Problem
from generator.play.rules.compiling.code import (
    BY_GAME,
    FIXED,
    OF_CARDS,
    PLAIN,
    Code,
    Sort,
    always_holding,
    as_cards,
    as_number,
    as_truth,
    require_numbers,
    wrong,
)
from generator.play.rules.compiling.nouns import named_formula
from generator.play.rules.compiling.operators import common_sort
from generator.play.rules.compiling.scope import Scope
from generator.play.rules.compiling.selections import Scan, those_where
from generator.play.rules.model import Formula
from generator.play.rules.running.state import Playing

EXAMPLES = {
    "count": 'count(your hand, suit == "hearts")',
    "sum": "sum(your hand, value)",
    "max": "max(your hand, value)",
    "min": "min(your coins, 3)",
    "any": 'any(your hand, name == "Crown")',
    "all": "all(players, their score > 0)",
    "different": "different(your hand, suit)",
    "groups": "groups(your hand, rank)",
    "runs": "runs(your hand, rank)",
    "if": "if(your score > 9, 2, 1)",
    "abs": "abs(your score - 21)",
    "round": "round(your coins / 3)",
}
_HOW_MANY = {"count": (1, 2), "sum": (1, 2), "any": (1, 2), "if": (3, 3), "abs": (1, 1), "round": (1, 1)}
_HOW_MANY |= {"max": (1, 20), "min": (1, 20)}
_OF_NUMBERS: dict[str, Callable[..., float]] = {
    "abs": abs,
    "round": lambda n: math.floor(n + 0.5),
    "max": max,
    "min": min,
}


def call(formula: Formula, scope: Scope) -> Code:
    word, parts = formula.value, formula.parts
    if word not in EXAMPLES:
        return named_formula(formula, scope, scope.given.get("them"))
    least, most = _HOW_MANY.get(word, (2, 2))
    first = scope.code(parts[0]) if least <= len(parts) <= most else None
    if first is None or (first.sort not in PLAIN and word in ("max", "min") and len(parts) > 2):
        message = f"'{word}' isn't given what it needs between its brackets."
        raise Problem("bad-formula", formula.place, message, f"Write it like `{EXAMPLES[word]}`.")
    if word == "if":
        return _if(as_truth(first), parts[1], parts[2], scope)
    if word in ("abs", "round") or (word in ("max", "min") and first.sort in PLAIN and len(parts) > 1):
        return _of_numbers(word, [as_number(code) for code in (first, *map(scope.code, parts[1:]))], formula)
    scan = Scan.of(first, scope)
    if word in ("count", "any") and len(parts) == 1:
        return _how_many(word, scan.things)
    if len(parts) == 1 and scan.things.sort is not Sort.LIST:
        message = f"'{word}' needs to be told what of each, after a comma."
        raise Problem("bad-formula", formula.place, message, f"Write it like `{EXAMPLES[word]}`.")
    inner = scan.scope.code(parts[1]) if parts[1:] else _numbers_of(scan.scope.given["it"])
    return _OVER_EACH[word](word, scan, inner)


def _numbers_of(entry: Code) -> Code:
    run = entry.run
    return Code(Sort.NUMBER, lambda s: value if isinstance(value := run(s), int | float) else 0, BY_GAME, entry.formula)


def _if(condition: Code, if_so: Formula, if_not: Formula, scope: Scope) -> Code:
    if condition.depends == FIXED:
        return scope.code(if_so if condition.fixed else if_not)
    first, second = scope.code(if_so), scope.code(if_not)
    if first.sort is not second.sort and first.sort in OF_CARDS and second.sort in OF_CARDS:
        first, second = as_cards(first), as_cards(second)
    holds, yes, no = condition.run, first.run, second.run
    code = Code(
        common_sort(first, second),
        lambda s: yes(s) if holds(s) else no(s),
        condition.depends | first.depends | second.depends,
        condition.formula,
    )
    return replace(
        code, may_be_blank=first.may_be_blank or second.may_be_blank, searched=first.searched + second.searched
    )


def _of_numbers(word: str, numbers: list[Code], formula: Formula) -> Code:
    function = _OF_NUMBERS[word]
    runs, depends = [number.run for number in numbers], FIXED
    for number in numbers:
        depends |= number.depends
    return Code(Sort.NUMBER, lambda s: function(*[run(s) for run in runs]), depends, formula)


def _how_many(word: str, code: Code) -> Code:
    things, bits, yours = code.run, code.bits, code.yours
    if word == "any":
        found = bits or things
        return Code(Sort.TRUTH, lambda s: bool(found(s)), code.depends, code.formula)
    run = (lambda s: bits(s).bit_count()) if bits else lambda s: len(things(s))
    return Code(Sort.NUMBER, (lambda s: len(s.piles[yours[s.you]])) if yours else run, code.depends, code.formula)


def _counting(word: str, scan: Scan, condition: Code) -> Code:
    yours, holding = scan.things.yours, always_holding(condition)
    if word == "any" and yours and holding is not None:
        return scan.result(Sort.TRUTH, lambda s: s.bits[yours[s.you]] & holding != 0, condition)
    if word != "all":
        return _how_many(word, those_where(scan, condition))
    things, values = scan.things.run, scan.values(as_truth(condition))
    return scan.result(Sort.TRUTH, lambda s: all(values(s, things(s))), condition)


def _total(word: str, scan: Scan, value: Code) -> Code:
    things, values = scan.things.run, scan.values(as_number(value))
    return scan.result(Sort.NUMBER, lambda s: sum(values(s, things(s))), value)


def _extreme(word: str, scan: Scan, value: Code) -> Code:
    """Of nothing, it is 0."""
    require_numbers(value)
    things, values, pick = scan.things.run, scan.values(value), max if word == "max" else min

    def run(s: Playing) -> Any:
        return pick([each for each in values(s, things(s)) if each is not None], default=0)

    return scan.result(Sort.NUMBER, run, value)


def _grouped(scan: Scan, key: Code) -> Callable[[Playing], dict[Any, list[Any]]]:
    """In the order of their keys, which says nothing of how the cards lay."""
    if key.sort not in PLAIN:
        raise wrong(key, "a word or a number")
    things, values = scan.things.run, scan.values(key)

    def run(s: Playing) -> dict[Any, list[Any]]:
        found: dict[Any, list[Any]] = {}
        for thing, value in zip(each := things(s), values(s, each), strict=True):
            if value is not None:
                found.setdefault(value, []).append(thing)
        return dict(sorted(found.items(), key=lambda pair: (isinstance(pair[0], str), pair[0])))

    return run


def _different(word: str, scan: Scan, key: Code) -> Code:
    grouped = _grouped(scan, key)
    sample = {Sort.NUMBER: 0, Sort.TRUTH: 0, Sort.WORD: ""}.get(key.sort)
    values = None if sample is None else [((sample,), key.formula.place, "")]
    return replace(scan.result(Sort.LIST, lambda s: tuple(grouped(s)), key), values=values)


def _groups(word: str, scan: Scan, key: Code) -> Code:
    if scan.things.sort not in (Sort.CARDS, Sort.LIST):
        raise wrong(scan.things, "cards or a list", f"Write it like `{EXAMPLES[word]}`.")
    grouped, sort = _grouped(scan, key), Sort.GROUPS if scan.things.sort is Sort.CARDS else Sort.LISTS
    if word == "groups":
        return scan.result(sort, lambda s: [tuple(group) for group in grouped(s).values()], key)
    require_numbers(key)
    return scan.result(sort, lambda s: [tuple(run) for run in _runs(grouped(s))], key)


def _runs(by_number: dict[float, list[int]]) -> Sequence[list[int]]:
    """Each card is in one run, and each run is as long as it can be."""
    runs = []
    for first, cards in by_number.items():
        while cards:
            run, number = [], first
            while by_number.get(number):
                run.append(by_number[number].pop())
                number += 1
            runs.append(run)
    return runs


_OVER_EACH = {
    **dict.fromkeys(("count", "any", "all"), _counting),
    **dict.fromkeys(("max", "min"), _extreme),
    **dict.fromkeys(("groups", "runs"), _groups),
    "sum": _total,
    "different": _different,
}

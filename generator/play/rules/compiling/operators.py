"""Sums, comparisons, and `and`, `or` and `not`."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Problem, choices
from generator.play.rules.compiling.code import (
    BY_CARD,
    FIXED,
    OF_CARDS,
    OF_PLAYERS,
    PLAIN,
    Code,
    Keep,
    Sort,
    always_holding,
    as_card,
    as_cards,
    as_number,
    as_player,
    as_players,
    as_truth,
    checked_in_play,
    keeper,
    require_numbers,
    shown,
    singled_out,
    sort_of,
    wrong,
)
from generator.play.rules.compiling.scope import Scope
from generator.play.rules.model import Formula
from generator.play.rules.running.bits import bits_of
from generator.play.rules.running.state import Playing

Pair = Callable[[Any, Any], Any]


def bounded(number: float) -> float:
    most = limits.LARGEST_NUMBER
    return number if -most <= number <= most else most if number > 0 else -most


def _divided(first: float, second: float) -> float:
    share = bounded(first / second) if second else 0
    return int(share) if share == int(share) else share


SUMS: dict[str, Pair] = {
    "+": operator.add,
    "-": operator.sub,
    "*": lambda first, second: bounded(first * second),
    "/": _divided,
    "//": lambda first, second: int(bounded(first // second)) if second else 0,
    "%": lambda first, second: first % second if second else 0,
}
# A blank matches nothing, and is neither more nor less than anything.
COMPARISONS: dict[str, Pair] = {
    "==": lambda first, second: first == second and first is not None,
    "!=": lambda first, second: first != second or first is None,
    "<": lambda first, second: first is not None and second is not None and first < second,
    "<=": lambda first, second: first is not None and second is not None and first <= second,
    ">": lambda first, second: first is not None and second is not None and first > second,
    ">=": lambda first, second: first is not None and second is not None and first >= second,
}
_OF_NUMBERS = dict(
    zip(COMPARISONS, (operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge), strict=True)
)


def _pair(sort: Sort, join: Pair, left: Code, right: Code, formula: Formula) -> Code:
    first, second, depends = left.run, right.run, left.depends | right.depends
    if right.depends == FIXED:
        value = right.fixed
        return Code(sort, lambda s: join(first(s), value), depends, formula)
    return Code(sort, lambda s: join(first(s), second(s)), depends, formula)


def arithmetic(formula: Formula, scope: Scope) -> Code:
    left, right = map(scope.code, formula.parts)
    for sorts, several in ((OF_CARDS, as_cards), (OF_PLAYERS, as_players)):
        if formula.op in "+-" and left.sort in sorts and right.sort in sorts:
            join = (lambda a, b: [*dict.fromkeys((*a, *b))]) if formula.op == "+" else _without
            code = _pair(several(left).sort, join, several(left), several(right), formula)
            return replace(code, searched=left.searched + right.searched)
    return _pair(Sort.NUMBER, SUMS[formula.op], as_number(left), as_number(right), formula)


def _without(these: Sequence[int], those: Sequence[int]) -> list[int]:
    unwanted = set(those)
    return [each for each in these if each not in unwanted]


def negative(formula: Formula, scope: Scope) -> Code:
    inner = as_number(scope.code(formula.parts[0]))
    return Code(Sort.NUMBER, lambda s: -inner.run(s), inner.depends, formula)


def joined(formula: Formula, scope: Scope) -> Code:
    spellings, (left, right) = scope.table.rules.spellings, map(scope.code, formula.parts)

    def join(first: Any, second: Any) -> str:
        text = (shown(first) + shown(second))[: limits.RECORDED_LENGTH]
        return spellings.get(text.casefold(), text)

    for side in (left, right):
        if side.sort not in PLAIN:
            raise wrong(side, "a word or a number")
    return _pair(Sort.WORD, join, left, right, formula)


def comparison(formula: Formula, scope: Scope) -> Code:
    left, right = map(scope.code, formula.parts)
    if left.formula.op == right.formula.op == "name" and left.formula.value == right.formula.value:
        hint = "Both mean the nearest one. To reach one further out, name it with `as`, or as a formula's blank."
        raise Problem("bad-formula", formula.place, f"This compares '{left.formula.text}' with itself.", hint)
    if formula.op not in ("==", "!="):
        left, right = checked_in_play(left), checked_in_play(right)
        require_numbers(left)
        require_numbers(right)
    elif left.sort in OF_CARDS and right.sort in OF_CARDS:
        left, right = as_card(left), as_card(right)
    elif left.sort in OF_PLAYERS and right.sort in OF_PLAYERS:
        left, right = as_player(left), as_player(right)
    else:
        _require_comparable(left, right)
        _require_comparable(right, left)
    test = COMPARISONS[formula.op]
    if not (left.may_be_blank or right.may_be_blank) and Sort.NUMBER in (left.sort, right.sort):
        test = _OF_NUMBERS[formula.op]
    return replace(_pair(Sort.TRUTH, test, left, right, formula), keep=_keep_by(test, left, right))


def _require_comparable(side: Code, other: Code) -> None:
    if side.sort not in PLAIN and side.sort is not other.sort and other.sort is not Sort.BLANK:
        raise wrong(side, other.sort.value)
    if side.sort is Sort.NUMBER and other.sort is Sort.WORD and not (side.values and other.values):
        require_numbers(other)
    if other.formula.op == "constant" and isinstance(other.fixed, str):
        _require_on_a_card(other.fixed, other.formula, side)


def _require_on_a_card(word: str, formula: Formula, field: Code) -> None:
    """A word that is nearly on a card is a slip. One that is on none may be on a card that was taken out."""
    known = [str(value) for value, _, _ in field.values or ()]
    if field.depends != FIXED and word not in known and _is_a_slip(word, known):
        message = f"No card's {field.formula.text} is '{word}'."
        raise Problem("unknown-name", formula.place, message, choices(word, dict.fromkeys(known)))


def _is_a_slip(word: str, known: list[str]) -> bool:
    return bool(get_close_matches(word.casefold(), [each.casefold() for each in known], 1, 0.8))


def _keep_by(test: Pair, left: Code, right: Code) -> Keep | None:
    """Where one side is a card's own and the other is the same for every card, that is worked out once."""
    if right.by_card and not left.depends & BY_CARD:
        return _keep_by(lambda first, second: test(second, first), right, left)
    by_card, other = left.by_card, right.run
    if not by_card or right.depends & BY_CARD or right.sort not in (*PLAIN, Sort.LIST):
        return None

    # A field has few values, and a cache with no limit is quicker.
    @lru_cache(maxsize=None if right.values and right.sort in PLAIN else 256)
    def holding(value: Any) -> int:
        return bits_of(card for card, own in enumerate(by_card[:-1]) if test(own, value))

    return lambda s, bits: bits & holding(other(s))


def among(formula: Formula, scope: Scope) -> Code:
    one, several = map(scope.code, formula.parts)
    if several.sort in OF_CARDS:
        if one.sort not in OF_CARDS:
            raise wrong(one, "a card", f"To look for a value, write `any({several.formula.text}, name == ...)`.")
        one, several = as_card(one), as_cards(several)
    elif several.sort in OF_PLAYERS:
        one, several = as_player(one), as_players(several)
    elif several.sort not in (Sort.LIST, Sort.TABLE, Sort.BLANK):
        raise wrong(several, "a list, a pile or some players")
    elif one.sort not in PLAIN:
        raise wrong(one, "a word or a number")
    for part in several.formula.parts if several.formula.op == "list" else ():
        if part.op == "constant" and isinstance(part.value, str):
            _require_on_a_card(part.value, part, one)
    test: Pair = lambda value, values: value is not None and value in (values or ())  # noqa: E731
    return replace(_pair(Sort.TRUTH, test, one, several, formula), keep=_keep_by(test, one, several))


def negation(formula: Formula, scope: Scope) -> Code:
    inner = as_truth(scope.code(formula.parts[0]))
    run, keep = inner.run, keeper(inner)
    code = Code(Sort.TRUTH, lambda s: not run(s), inner.depends, formula)
    return replace(code, keep=lambda s, bits: bits ^ keep(s, bits), singles_out=singled_out(inner))


def _singled_out_by(left: Code, right: Code) -> int:
    asking = [side for side in (left, right) if side.depends & BY_CARD]
    return singled_out(asking[0]) if len(asking) == 1 else 0


def both(formula: Formula, scope: Scope) -> Code:
    left = as_truth(scope.code(formula.parts[0]))
    if left.depends == FIXED and not left.fixed:
        return left
    right = as_truth(scope.code(formula.parts[1]))
    first, second, keep_first, keep_second = left.run, right.run, keeper(left), keeper(right)
    holding, is_for_all = always_holding(left), not right.depends & BY_CARD

    def keep(s: Playing, bits: int) -> int:
        kept = keep_first(s, bits) if holding is None else bits & holding
        if is_for_all:
            return kept if kept and second(s) else 0
        return kept and keep_second(s, kept)

    code = Code(Sort.TRUTH, lambda s: bool(first(s) and second(s)), left.depends | right.depends, formula)
    return replace(code, keep=keep, singles_out=_singled_out_by(left, right))


def either(formula: Formula, scope: Scope) -> Code:
    """`cost or 1` gives 1 for a blank."""
    left = as_truth(scope.code(formula.parts[0]))
    if left.depends == FIXED:
        return left if left.fixed else as_truth(scope.code(formula.parts[1]))
    right = as_truth(scope.code(formula.parts[1]))
    first, second, keep_first, keep_second = left.run, right.run, keeper(left), keeper(right)
    holding, is_for_all = always_holding(left), not right.depends & BY_CARD

    def keep(s: Playing, bits: int) -> int:
        kept = keep_first(s, bits) if holding is None else bits & holding
        if kept == bits or is_for_all:
            return bits if kept == bits or second(s) else kept
        return kept | keep_second(s, bits ^ kept)

    sort = common_sort(left, right) if left.sort in PLAIN and right.sort in PLAIN else Sort.TRUTH
    run = (lambda s: bool(first(s) or second(s))) if sort is Sort.TRUTH else (lambda s: first(s) or second(s))
    code = Code(sort, run, left.depends | right.depends, formula, may_be_blank=right.may_be_blank)
    return replace(code, keep=keep, singles_out=_singled_out_by(left, right))


def common_sort(first: Code, second: Code) -> Sort:
    sorts = {first.sort, second.sort}
    if len(sorts) == 1:
        return first.sort
    if not sorts <= set(PLAIN):
        raise wrong(second, first.sort.value, "Both answers must be the same sort of thing.")
    sorts -= {Sort.BLANK}
    return sorts.pop() if len(sorts) == 1 else Sort.NUMBER if sorts == {Sort.NUMBER, Sort.TRUTH} else Sort.MIXED


def lookup(formula: Formula, scope: Scope) -> Code:
    """A key such as `5+` serves every number from there up."""
    table, key = map(scope.code, formula.parts)
    if table.sort is Sort.BLANK:
        return table
    if table.sort is not Sort.TABLE or not table.values:
        raise wrong(table, "a table", "Write it with a key for each value, like {1: 1, 2: 3, 3+: 6}.")
    if key.sort not in PLAIN:
        raise wrong(key, "a word or a number")
    tables = [(each, place) for each, place, _ in table.values if each]
    values = [(value, place, f"{table.formula.text}.{name}") for each, place in tables for name, value in each.items()]

    def look_up(entries: dict[Any, Any] | None, name: Any) -> Any:
        if not entries or name in entries or not isinstance(name, int | float):
            return entries.get(name) if entries else None
        floors = [
            each for each in entries if str(each).endswith("+") and each[:-1].isdecimal() and int(each[:-1]) <= name
        ]
        return entries[max(floors, key=lambda each: int(each[:-1]))] if floors else None

    code = _pair(sort_of([value for value, _, _ in values]), look_up, table, key, formula)
    return replace(code, values=values, may_be_blank=True)


def listed(formula: Formula, scope: Scope) -> Code:
    parts = [scope.code(part) for part in formula.parts]
    depends = FIXED
    for part in parts:
        depends |= part.depends
        if part.sort not in PLAIN:
            raise wrong(part, "a word or a number", "To put cards or players together, write + between them.")
    return Code(Sort.LIST, lambda s: tuple(part.run(s) for part in parts), depends, formula)

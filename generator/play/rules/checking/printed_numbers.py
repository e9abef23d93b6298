"""A card whose printed text has a number that its effect doesn't."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from generator.base.diagnostics import Place, Report, listing
from generator.content.game import Game
from generator.content.tree import Map, Scalar, Seq, Tree
from generator.play.rules.checking.written import formulas_of, parts_within, steps_within
from generator.play.rules.compiling.operators import COMPARISONS
from generator.play.rules.model import Formula, Kind, Rules, Step

_TEXTS = ("text", "rule", "rules", "rules text", "card text", "effect text", "ability", "description")
"""The fields that say what a card does. Flavour may count what it likes."""
# "One" is more often a pronoun than a number.
_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBER = re.compile(rf"(?<![\w.])\d{{1,9}}(?:\.\d{{1,9}})?(?!\w)|\b(?:{'|'.join(_WORDS)})\b", re.IGNORECASE)
_NOT_RULES = re.compile(r"\{\{[^{}]*\}\}|\{%[^{}]*%\}|:[\w-]+:|\[[^\[\]]*\]|(?<![*\w])\*[^*\n]+\*\s*$")
"""Quoted values, icons, styles, and closing words in italics."""
_ONE_FOR_EACH = re.compile(r"\b1\b[^.;\d]{0,40}\b(?:per|for each|for every)\b", re.IGNORECASE)
"""An effect needs no number for that, so it agrees unless it has one that the text lacks."""


def check_printed_numbers(game: Game, rules: Rules, report: Report) -> None:
    effects: dict[int, list[Step]] = defaultdict(list)
    for (_, number), written in rules.effects.items():
        effects[number] += written
    as_typed = dict(_quoting(game.tree.get("sets"))) if effects else {}
    columns = {column for column, _ in rules.effects}
    about = _numbers_by_word(rules) if effects else {}
    for number, steps in effects.items():
        kind = rules.kinds[number]
        for name in _TEXTS:
            if name in columns or not isinstance(text := kind.fields.get(name), str):
                continue
            text = _NOT_RULES.sub(" ", as_typed.get(kind.places[name], text)).replace(kind.name, " ")
            if not (printed := _NUMBER.findall(text)):
                continue
            own = set(_own_numbers(kind, about))
            known = {*_numbers_of(steps, kind, rules), *own}
            if _ONE_FOR_EACH.search(text) and known <= {0, 1, *map(_worth, printed), *own}:
                known.add(1)
            if strays := [each for each in dict.fromkeys(printed) if _worth(each) not in known]:
                does = "; ".join(step.text for step in steps)
                message = f"The {name} of '{kind.name}' says {listing(strays)}, and its effect doesn't: `{does}`."
                hint = "Make them agree. To give the number once, put it in a column, and quote that in both."
                report.warning("text-differs", kind.places[name], message, hint)


def _worth(printed: str) -> float:
    return float(printed) if printed[0].isdecimal() else _WORDS.index(printed.casefold()) + 2


def _quoting(tree: Tree | None) -> Iterator[tuple[Place, str]]:
    """The texts that quote something, as they were typed."""
    if isinstance(tree, Scalar) and "{" in tree:
        yield tree.place, str(tree)
    for each in tree.values() if isinstance(tree, Map) else tree if isinstance(tree, Seq) else ():
        yield from _quoting(each)


def _numbers_in(value: Any) -> Iterator[float]:
    if isinstance(value, dict):
        value = (*value, *value.values())
    if isinstance(value, tuple):
        yield from (number for each in value for number in _numbers_in(each))
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield abs(value)


def _written(parts: list[Formula], rules: Rules) -> Iterator[float]:
    for part in parts:
        if part.op in ("constant", "figure"):
            yield from _numbers_in(rules.figures[part.value].value if part.op == "figure" else part.value)


def _numbers_of(effect: list[Step], kind: Kind, rules: Rules) -> Iterator[float]:
    steps = steps_within(effect, rules)
    parts = parts_within(formulas_of(steps), rules)
    yield from _written(parts, rules)
    for part in parts:
        if part.op == "name":
            yield from _numbers_in(kind.fields.get(part.value))
        if part.op in COMPARISONS:  # "3 or more" may be written > 2.
            yield from (number + by for number in _written(list(part.parts), rules) for by in (-1, 1))
        elif part.op in ("end", "one", "random") or (part.op == "call" and part.value in ("count", "sum")):
            yield 1
    yield from (times for times in Counter(step.text for step in steps).values() if times > 1)
    for step in steps:
        if step.word not in ("verb", "if", "each", "for", "may") and not {"count", "value"} & set(step.parts):
            yield 1  # "A card", "a die" or "your next turn".
        if step.word == "roll":
            yield from _numbers_in(rules.dice[step.parts["die"].value] if "die" in step.parts else (1, 2, 3, 4, 5, 6))


def _numbers_by_word(rules: Rules) -> dict[str, set[float]]:
    """The numbers of the steps and formulas that single a card out, as by its name."""
    groups = [[*formulas_of(step.walk())] for step in rules.every_step.values() if step.word == "if"]
    groups += [[formula] for formula in formulas_of(rules.every_step.values())]
    groups += [[named.formula] for named in rules.formulas.values()]
    found: dict[str, set[float]] = defaultdict(set)
    for formulas in groups:
        words = [part.value for part in formulas[0].walk() if part.op == "constant" and isinstance(part.value, str)]
        for word in words:
            found[word].update(_written([part for formula in formulas for part in formula.walk()], rules))
    return found


def _own_numbers(kind: Kind, about: dict[str, set[float]]) -> Iterator[float]:
    """Its price is no part of what it does, and so excuses nothing."""
    for name, value in kind.fields.items():
        if name not in ("copies", "cost", "price", "min players"):
            yield from about.get(value, ()) if isinstance(value, str) else _numbers_in(value)

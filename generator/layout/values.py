"""An element's values on one face: its keys, whether it is shown, and what it repeats over."""

from collections.abc import Iterator, Mapping
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Problem
from generator.content.quoting.bilingual import Bilingual, for_players
from generator.content.quoting.sandbox import is_given
from generator.content.quoting.templates import Expression
from generator.layout.drawn import Drawn
from generator.layout.elements import Condition, Element, Quote
from generator.layout.face_names import FaceNames
from generator.layout.keys import KEYS
from generator.layout.memo import remembered

Keys = dict[str, Any]

# With one of these left out, all else still lies where it should.
_ONLY_PAINT = ("colour", "fill", "stroke", "opacity", "shadow", "glow", "tint", "fade")


@remembered
def quoted_value(quote: Quote, names: FaceNames) -> Any:
    """None when it comes out blank."""
    if isinstance(quote.template, Expression):
        value = quote.template.value(names)
        return value if is_given(value) else None
    text = quote.template.render(names)
    if isinstance(text, Bilingual):  # Only words are translated, and not the name of a picture or a colour.
        text = for_players(text) if quote.key is KEYS["text"] or quote.key is KEYS["table"] else text.original
    return quote.key.parse(text) if text.strip() else None


@remembered
def _worked_out(expression: Expression, names: FaceNames) -> Any:
    return expression.value(names)


def _value(drawn: Drawn, condition: Condition, names: FaceNames) -> Any:
    """Blank, if it is at fault."""
    try:
        return _worked_out(condition.expression, names)
    except Problem as problem:
        drawn.fault(problem, condition.place)
        return ""


def is_shown(drawn: Drawn, element: Element, names: FaceNames) -> bool:
    return element.when is None or bool(_value(drawn, element.when, names))


def keys_of(drawn: Drawn, element: Element, names: FaceNames) -> Keys:
    return filled_in(drawn, element.fixed, element.quoted, names)


def filled_in(drawn: Drawn, known: Keys, quotes: Mapping[str, Quote], names: FaceNames) -> Keys:
    """Without those that are at fault."""
    keys, is_in_doubt = known.copy(), False
    for name, quote in quotes.items():
        try:
            value = quoted_value(quote, names)
        except Problem as problem:
            drawn.fault(problem, quote.place, quote.template.names)
            is_in_doubt |= name.partition(".")[0] not in _ONLY_PAINT
            continue
        if value is not None or name in ("fill", "stroke"):
            keys[name] = value
    drawn.is_in_doubt |= is_in_doubt
    return keys


def repeats(drawn: Drawn, element: Element, names: FaceNames) -> Iterator[tuple[int, int, FaceNames]]:
    """Each that is shown: its index, how many there are, and the names that it reads."""
    assert element.repeat
    variable, source = element.repeat
    entries = _value(drawn, source, names)
    if isinstance(entries, int | float) and entries == entries:  # `float` can make a NaN of a cell.
        entries = range(1, int(max(0, min(entries, limits.ELEMENTS_ON_A_FACE + 1))) + 1)
    elif isinstance(entries, str) and not entries:
        entries = ()
    elif not isinstance(entries, list | tuple | range | Mapping):
        hint = "Give a number or a list. `split` makes a list from text, as in `tags | split`."
        problem = Problem("bad-value", None, f"'{entries}' can't be repeated over.", hint)
        drawn.fault(problem, source.place, source.expression.names)
        return
    drawn.spend(len(entries))
    for index, entry in enumerate(entries):
        loop = {"index": index + 1, "length": len(entries), "first": index == 0, "last": index == len(entries) - 1}
        inner = names.extended({variable: entry, "loop": loop})
        if is_shown(drawn, element, inner):
            yield index, len(entries), inner

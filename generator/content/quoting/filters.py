"""The filters that templates may use. Jinja's others are left out, since several can build text of any length."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import Any

from jinja2 import Undefined
from jinja2.filters import FILTERS as JINJA_FILTERS

from generator.base import limits
from generator.base.colours import darker, lighter, readable
from generator.base.diagnostics import OverLimit
from generator.base.language.phrasebook import spoken
from generator.content.quoting.bilingual import Bilingual, as_original, as_shown
from generator.content.quoting.counting import in_a_list, noun, ordinal, plural, words
from generator.content.quoting.lookups import lookup, split
from generator.content.quoting.values import not_blank, printed

_FROM_JINJA = "abs first float int last list map max min reject rejectattr reverse select selectattr sort string unique"
_CHANGING_TEXT = ("capitalize", "lower", "title", "trim", "upper")


def _within_limit(characters: int) -> None:
    if characters > limits.TEMPLATE_STEPS:
        raise OverLimit(None, f"This would make text longer than the limit of {limits.TEMPLATE_STEPS:,} characters.")


def join(values: Iterable[object], between: str = ", ", last: str | None = None) -> str:
    words = [printed(value) for value in values]
    _within_limit(len(words) * len(between))
    return in_a_list(words, between, last)


def replace(value: object, old: str, new: str) -> str:
    text = printed(value)
    _within_limit(text.count(old) * len(new))
    return text.replace(old, new)


def say(sentence: object, /, **values: object) -> str:
    language, words = spoken(), {name: printed(value) for name, value in values.items()}
    _within_limit(language.pattern(printed(sentence)).count("{") * max(map(len, words.values()), default=0))
    return language.say(printed(sentence), **(words | {"count": values["count"]} if "count" in values else words))


def signed(number: float) -> str:
    return ("−" if number < 0 else "+" if number > 0 else "") + printed(abs(number))


def total(items: Iterable[Mapping[str, Any]]) -> int:
    return sum(item["copies"] for item in items)


def add_up(values: Iterable[Any], attribute: str | None = None) -> float:
    return sum((value[attribute] if attribute else value) or 0 for value in values)


def rounded(number: float, digits: int = 0) -> float:
    return round(number, max(-15, min(15, digits)))


def length(value: Any) -> int:
    """A number has the length that it prints at."""
    return len(printed(value) if isinstance(value, int | float) else value)


def lines(text: object) -> int:
    shown = printed(as_shown(text))
    return shown.count("\n") + 1 if shown else 0


def pairs(values: Mapping[str, Any]) -> list[tuple[str, Any]]:
    return list(values.items())


def default(value: object, default_value: object = "", boolean: bool = False) -> object:
    is_blank = isinstance(value, Undefined) or (isinstance(value, str) and not len(value))
    return default_value if is_blank or (boolean and not value) else value


def _needing_a_value(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def checked(*arguments: Any, **named: Any) -> Any:
        return function(*map(not_blank, arguments), **named)

    return checked


def _in_both_wordings(function: Callable[..., Any]) -> Callable[..., Any]:
    """So that `type | lower == "spell"` holds in a translation, and `type | lower` prints translated."""

    @wraps(function)
    def changed(value: Any, *arguments: Any, **named: Any) -> Any:
        if isinstance(value, Bilingual):
            return value.changed(lambda text: function(text, *arguments, **named))
        return function(value, *arguments, **named)

    return changed


FILTERS: dict[str, Callable[..., Any]] = {
    **{name: JINJA_FILTERS[name] for name in _FROM_JINJA.split()},
    **{f.__name__: f for f in (default, join, length, lines, noun, words, ordinal, say, signed, total)},
    **{f.__name__: _needing_a_value(f) for f in (lighter, darker, readable)},
    **{name: _in_both_wordings(JINJA_FILTERS[name]) for name in _CHANGING_TEXT},
    "replace": _in_both_wordings(replace),
    "items": pairs,
    "lookup": lookup,
    "split": split,
    "original": as_original,
    "plural": plural,
    "round": _needing_a_value(rounded),
    "sum": add_up,
}

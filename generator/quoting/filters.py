"""The filters that templates may use. Jinja's others are left out, since several can build text of any length."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import Any

from jinja2 import Undefined
from jinja2.filters import FILTERS as JINJA_FILTERS

from generator import limits
from generator.diagnostics import OverLimit, counted
from generator.drawing.colours import darker, lighter, readable
from generator.language.phrasebook import spoken
from generator.quoting.lookups import lookup, split
from generator.quoting.values import not_blank, printed

_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_FROM_JINJA = (
    "abs capitalize first float int last list lower map max min reject rejectattr reverse select "
    "selectattr sort string title trim unique upper"
)


def _within_limit(characters: int) -> None:
    if characters > limits.TEMPLATE_STEPS:
        raise OverLimit(None, f"This would make text longer than the limit of {limits.TEMPLATE_STEPS:,} characters.")


def join(values: Iterable[object], between: str = ", ", last: str | None = None) -> str:
    words = [printed(value) for value in values]
    _within_limit(len(words) * len(between))
    return between.join(words[:-1]) + last + words[-1] if last and len(words) > 1 else between.join(words)


def replace(value: object, old: str, new: str) -> str:
    text = printed(value)
    _within_limit(text.count(old) * len(new))
    return text.replace(old, new)


def noun(number: float, one: str, many: str = "") -> str:
    return counted(number, one, many).partition(" ")[2]


def words(number: int) -> str:
    return _WORDS[number] if isinstance(number, int) and 0 <= number < len(_WORDS) else printed(number)


def ordinal(number: int) -> str:
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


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
    return printed(text).count("\n") + 1 if printed(text) else 0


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


FILTERS: dict[str, Callable[..., Any]] = {
    **{name: JINJA_FILTERS[name] for name in _FROM_JINJA.split()},
    **{f.__name__: f for f in (default, join, length, lines, replace, noun, words, ordinal, say, signed, total)},
    **{f.__name__: _needing_a_value(f) for f in (lighter, darker, readable)},
    "items": pairs,
    "lookup": lookup,
    "split": split,
    "plural": counted,
    "round": _needing_a_value(rounded),
    "sum": add_up,
}

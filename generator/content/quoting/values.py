"""Content as templates see it: text that reads as a number compares as one, and still prints as typed."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NoReturn

from jinja2 import Undefined

from generator.base.diagnostics import Problem
from generator.content.quoting.bilingual import Bilingual, as_shown

_NUMBER = re.compile(r"[+-]?(?:[0-9０-９]{1,15}(\.[0-9]{1,15})?|(\.[0-9]{1,15}|[0-9](?:\.[0-9]+)?E[+-]0[0-9]))")


class _AsTyped:
    text: str

    def __str__(self) -> str:
        return self.text


class Whole(_AsTyped, int):
    def __eq__(self, other: object) -> bool:
        return self.text == other if isinstance(other, str) else int(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__


class Fraction(_AsTyped, float):
    def __eq__(self, other: object) -> bool:
        return self.text == other if isinstance(other, str) else float(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = float.__hash__


class Flag(str):
    """Yes, no, true or false: a condition reads its meaning, and a card prints the word."""

    def __bool__(self) -> bool:
        return self.lower() in ("yes", "true")

    def __eq__(self, other: object) -> bool:
        return bool(self) == other if isinstance(other, bool) else str.__eq__(self, other) is True

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class BlankValue(Problem):
    """A sum or a filter met a blank. The template that it was in gives the field's name."""

    def __init__(self, fields: str = "") -> None:
        hint = "Fill it in, or say what a blank stands for, like {{ cost | default(0) }}."
        super().__init__("template", None, f"This can't be worked out, since {fields or 'a value'} is blank.", hint)
        self.fields = fields


@contextmanager
def naming(owner: str) -> Iterator[None]:
    """Says whose field was blank."""
    try:
        yield
    except BlankValue as problem:
        if not owner:
            raise
        message = f"For {owner}, {problem.message[0].lower()}{problem.message[1:]}"
        raise Problem(problem.code, problem.place, message, problem.hint) from problem


class _Blank(str):
    """A field that this item lacks. It is neither more nor less than anything, since sparse columns are usual."""

    def __lt__(self, other: object) -> bool:
        return False

    __le__ = __gt__ = __ge__ = __lt__

    def _refuse(self, *_: object) -> NoReturn:
        raise BlankValue

    __abs__ = __neg__ = __pos__ = __round__ = __sub__ = __rsub__ = __mod__ = _refuse
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = _refuse

    def __add__(self, other: object) -> str:
        return other if isinstance(other, str) else self._refuse()

    __radd__ = __add__


BLANK = _Blank()


def not_blank(value: Any) -> Any:
    if value is BLANK:
        raise BlankValue
    return value


def typed(text: str) -> Any:
    """A workbook's cell may carry the `number` that its text shows."""
    if len(text) and (behind := getattr(text, "number", None)):
        number = Whole(int(float(behind))) if float(behind).is_integer() else Fraction(behind)
        number.text = str(text)
        return number
    if isinstance(text, Bilingual):
        written = typed(text.original)
        if not isinstance(written, Whole | Fraction):
            return text if len(text) or text.original else BLANK
        number = type(written)(written)
        number.text = as_shown(text)
        return number
    return text if len(text) > 32 else _typed_word(str(text))


@lru_cache(maxsize=4096)
def _typed_word(text: str) -> Any:
    if found := _NUMBER.fullmatch(text):
        number = Fraction(text) if found[1] or found[2] else Whole(text)
        number.text = text
        return number
    return Flag(text) if text.lower() in ("yes", "no", "true", "false") else text or BLANK


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


def is_one_quote(text: str) -> bool:
    """Like `{{ tags }}`, with nothing round it."""
    return bool(re.fullmatch(r"\s*\{\{((?!\{\{|\}\}).)*\}\}\s*", text, re.DOTALL))


def printed(value: object) -> str:
    """A value as it appears in text."""
    if isinstance(value, str | int):
        return str(value)
    if isinstance(value, Mapping | list | tuple):
        message = "This is a list or a group of values, not text."
        raise Problem("not-text", None, message, "Name one value inside it. Text that starts with [ or { needs quotes.")
    if type(value) is float:
        return f"{round(value, 6):.15g}"
    if value is None or isinstance(value, float | Undefined):
        return "" if value is None else str(value)
    raise Problem("not-text", None, "This is not something that can be printed.", "Is a pair of brackets missing?")

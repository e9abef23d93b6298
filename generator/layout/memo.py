"""A step of the layout language that reads the same values is worked out once, and its result shared.

Sharing is what makes a deck quick to draw, and its PDF small. It never changes what is drawn or reported.
"""

from collections.abc import Callable, Collection, Hashable, Mapping
from functools import wraps
from operator import itemgetter
from typing import Any, TypeVar, cast

from generator.base.diagnostics import Problem
from generator.content.names import field_name, tidy_name
from generator.content.quoting.bilingual import Bilingual, as_shown
from generator.content.quoting.sandbox import is_given
from generator.content.quoting.templates import Input

Step = TypeVar("Step", bound=Callable[..., Any])
Reader = Callable[["Fingerprints"], Hashable]

NOT_KNOWN = object()


class Memo(dict[Hashable, Any]):
    """For one drawing of one game: the game's own values are in no key, since they never change meanwhile."""


def remembered(step: Step) -> Step:
    """For a function of `(subject, names)` that reads only its subject's `inputs`. A Problem is never kept."""

    @wraps(step)
    def recall(subject: Any, names: Any) -> Any:
        key = step, subject, *map(names.fingerprints.__getitem__, subject.inputs)
        if (result := names.memo.get(key, NOT_KNOWN)) is NOT_KNOWN:
            result = names.memo[key] = step(subject, names)
        return result

    return cast(Step, recall)


def reader(inputs: Collection[Input]) -> Reader:
    """It gives a key that is equal on two faces only if all these read the same on both."""
    return itemgetter(*inputs) if inputs else lambda _: ()


def spelling(name: str, own: Mapping[str, Any]) -> str | None:
    """{{ Attack }} finds the column that was headed Attack."""
    known = tidy_name(name)
    return known if known in own or (known := field_name(name)) in own else None


class Fingerprints(dict[Input, Hashable]):
    """For each input, something that is equal on two faces only if it reads the same on both."""

    __slots__ = ("_memo", "_own")

    def __init__(self, own: Mapping[str, Any], memo: Memo) -> None:
        self._own, self._memo = own, memo

    def __missing__(self, wanted: Input) -> Hashable:
        value = self._own.get(wanted.name, NOT_KNOWN)
        if value is NOT_KNOWN and (known := spelling(wanted.name, self._own)) is not None:
            value = self._own[known]
        found: Hashable
        if wanted.aspect == "presence" and value is not NOT_KNOWN and not isinstance(value, Problem):
            found = is_given(value)
        elif wanted.aspect == "extent" and isinstance(value, str):
            found = len(value), value.count("\n")
        else:
            found = self.of(value)
        self[wanted] = found
        return found

    def of(self, value: object) -> Hashable:
        if type(value) is str:
            return value
        if isinstance(value, (str, int, float)):
            if isinstance(value, Bilingual):
                return as_shown(value), value.original, value.gaps
            # 1, 1.0, 01 and "1" compare as equal, and yet print or add differently. A workbook may show 1.2 as 1.
            return type(value).__name__, str(value), value
        if type(value) is dict:
            return tuple([(key, self.of(each)) for key, each in value.items()])
        same: _Same = self._memo.get(id(value)) or self._memo.setdefault(id(value), _Same(value))
        return same


class _Same:
    """Stands for one object, and keeps it alive so that its id isn't reused."""

    def __init__(self, value: object) -> None:
        self.value = value

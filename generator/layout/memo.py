"""A step of the layout language that reads the same values is worked out once, and its result shared.

Sharing is what makes a deck quick to draw, and its PDF small. It never changes what is drawn or reported.
"""

from collections.abc import Callable, Hashable, Mapping
from functools import wraps
from typing import Any, TypeVar, cast

from generator.base.diagnostics import Problem
from generator.content.quoting.bilingual import Bilingual, as_shown
from generator.content.quoting.sandbox import is_given
from generator.content.quoting.templates import Input

Step = TypeVar("Step", bound=Callable[..., Any])

_NOT_KNOWN = object()


class Memo(dict[Hashable, Any]):
    """For one drawing of one game: the game's own values are in no key, since they never change meanwhile."""


def remembered(unless: Callable[[Any], object] | None = None, reads: str = "inputs") -> Callable[[Step], Step]:
    """For a function of `(subject, names, *more)` that reads only the names in its subject's attribute `reads`.

    `unless` picks out results that belong to one item, such as those with errors. A Problem is never kept.
    """

    def wrap(step: Step) -> Step:
        @wraps(step)
        def recall(subject: Any, names: Any, *more: Hashable) -> Any:
            key = step, subject, more, *map(names.fingerprints.__getitem__, getattr(subject, reads))
            result = names.memo.get(key, _NOT_KNOWN)
            if result is _NOT_KNOWN:
                result = step(subject, names, *more)
                if not (unless and unless(result)):
                    names.memo[key] = result
            return result

        return cast(Step, recall)

    return wrap


class Fingerprints(dict[Input, Hashable]):
    """For each input, something that is equal on two faces only if it reads the same on both."""

    def __init__(self, own: Mapping[str, Any], spelling: Callable[[str], str | None]) -> None:
        self._own, self._spelling = own, spelling

    def __missing__(self, wanted: Input) -> Hashable:
        name, aspect = wanted.name, wanted.aspect
        value = self._own.get(name, _NOT_KNOWN)
        if value is _NOT_KNOWN and (known := self._spelling(name)) is not None:
            value = self._own[known]
        found: Hashable
        if value is _NOT_KNOWN:
            found = value
        elif aspect == "presence" and not isinstance(value, Problem):
            found = is_given(value)
        elif aspect == "extent" and isinstance(value, str):
            found = len(value), value.count("\n")
        else:
            found = _fingerprint(value)
        self[wanted] = found
        return found


class _Same:
    """Stands for one object, and keeps it alive so that its id isn't reused."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


def _fingerprint(value: object) -> Hashable:
    if value is None or type(value) is str:
        return value
    if isinstance(value, Bilingual):
        return as_shown(value), value.original, value.gaps
    if isinstance(value, (str, int, float)):
        # 1, 1.0, 01 and "1" compare as equal, and yet print or add differently. A workbook may show 1.2 as 1.
        return type(value).__name__, str(value), value
    return tuple([(key, _fingerprint(each)) for key, each in value.items()]) if type(value) is dict else _Same(value)

"""Text in a translation. It prints as translated and compares as written, so conditions and lookups hold."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, Self

from generator.base.language.phrasebook import Gap, Language, spoken


class _Reading(NamedTuple):
    is_original: bool = False
    counts_as_source: bool = False
    gaps: set[Gap] | None = None


_reading = ContextVar("reading", default=_Reading())  # noqa: B039


class Bilingual(str):
    original: str
    gaps: frozenset[Gap]
    """The untranslated text in it, which matters only if it comes to be printed."""

    @classmethod
    def of(cls, translated: str, original: str, gaps: frozenset[Gap] = frozenset()) -> Self:
        made = cls(as_shown(translated))
        made.original, made.gaps = as_original(original), gaps
        return made

    def __str__(self) -> str:
        reading = _reading.get()
        if reading.is_original:
            return self.original
        if reading.gaps is not None:
            reading.gaps.update(self.gaps)
        return str.__str__(self)

    def __eq__(self, other: object) -> bool:
        return bool(self) == other if isinstance(other, bool) and self._is_flag else self.original == as_original(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.original)

    def __bool__(self) -> bool:
        return self.original.lower() not in ("", "no", "false")

    def __contains__(self, part: object) -> bool:
        """A quote in either wording makes it a template."""
        return as_original(part) in self.original or (part in ("{{", "{%") and str(part) in as_shown(self))

    def __add__(self, other: str) -> str:
        return str(self) + str(other) if isinstance(other, str) else NotImplemented

    def __radd__(self, other: str) -> str:
        return other + str(self) if isinstance(other, str) else NotImplemented

    @property
    def _is_flag(self) -> bool:
        return self.original.lower() in ("yes", "no", "true", "false")

    def changed(self, change: Callable[[str], str]) -> "Bilingual":
        return Bilingual.of(change(as_shown(self)), change(self.original), self.gaps)


def as_original(value: Any) -> Any:
    return value.original if isinstance(value, Bilingual) else value


def as_shown(value: Any) -> Any:
    """Without counting as printed."""
    return str.__str__(value) if isinstance(value, Bilingual) else value


def counting_language() -> Language:
    """The one whose plurals and numbers suit the text in hand. An untranslated sentence stays in one language."""
    language = spoken()
    return language.source if language.source and _reading.get().counts_as_source else language


@contextmanager
def reading(is_original: bool = False, counts_as_source: bool = False) -> Iterator[set[Gap]]:
    """Gathers the gaps of all that is made into text meanwhile."""
    gaps: set[Gap] = set()
    token = _reading.set(_Reading(is_original, is_original or counts_as_source, gaps))
    try:
        yield gaps
    finally:
        _reading.reset(token)


@contextmanager
def printing(counts_as_source: bool = False) -> Iterator[None]:
    """What is made into text meanwhile is for players to read."""
    with reading(counts_as_source=counts_as_source) as gaps:
        yield
    if gaps:
        spoken().gaps.update(dict.fromkeys(sorted(gaps, key=lambda gap: gap.path)))


def for_players(text: str) -> str:
    with printing():
        return str(text)

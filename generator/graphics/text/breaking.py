"""Step three: a paragraph's words to lines."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import Any, Literal, NamedTuple

from generator.base.diagnostics import Problem
from generator.base.records import record
from generator.graphics.text import scripts
from generator.graphics.text.prepare import Prepared, Shaper, Typed, Word
from generator.graphics.text.shaping import has_named_symbol

_SOFT_HYPHEN, _ZERO_WIDTH_SPACE = "\xad", "\u200b"
_MOST_WORDS_ON_A_LINE = 2000
_LONG_WORD = re.compile(r"[^\W\d_]{6,}")
# Unicode would part some things that read as one: `X/X`, `+1/+1`, a range, a row of icons, and a Korean word.
_READS_AS_ONE = re.compile(rf"(?<!...)|(?<=[\w){scripts.OBJECT}])|(?=[\d+−{scripts.OBJECT}])")

# `usual` is where Unicode lets a line end, but for what reads as one. `pressed` parts that too, for text that
# would otherwise not fit. `anywhere` is only for a word that is longer than a line.
Freedom = Literal["usual", "pressed", "anywhere"]


@record
class Line:
    words: list[Word]
    width: float
    is_last: bool
    """Of its paragraph."""
    hyphen: Word | None = None
    """Its last word as it would be without the hyphen that was added."""


class Breaker(NamedTuple):
    shaper: Shaper
    freedom: Freedom = "usual"
    hyphenate: bool = False

    def lines(self, paragraph: Prepared, room: Callable[[], tuple[float, bool]]) -> Iterator[Line]:
        """`room` is asked before each line for its width, and whether something narrows it.

        A word that is too long skips a narrowed line, and overflows any other.
        """
        words, start, count = paragraph.words, 0, len(paragraph.words)
        while True:
            (ems, is_narrowed), end, width, bare = room(), start, 0.0, None
            if start < count and words[start].width <= ems:
                width, end, last = words[start].width, start + 1, min(count, start + _MOST_WORDS_ON_A_LINE)
                while end < last and (wider := width + words[end].stride) <= ems:
                    width, end = wider, end + 1
            line = words[start:end]
            if end < count:
                word, used = words[end], width + words[end].gap if line else 0
                if parts := self._divided(word, ems - used, not line and not is_narrowed):
                    head, tail, bare = parts
                    words = list(words) if words is paragraph.words else words
                    line.append(head)
                    words[end], width = tail, used + head.width
                elif not line and not is_narrowed:
                    line, width, end = [word], word.width, end + 1
            yield Line(line, width, end == count, bare)
            if (start := end) == count:
                return

    def _divided(self, word: Word, room: float, is_alone: bool) -> tuple[Word, Word, Word | None] | None:
        """The most of the word that fits, and the rest."""
        shaper, freedom, hyphenate = self
        text, is_anywhere = word.text, is_alone and freedom == "anywhere"
        key = text, is_anywhere or freedom == "pressed", shaper.language if hyphenate else None
        if (usual := shaper.break_points.get(key)) is None:
            usual = shaper.break_points[key] = _points(*key)
        if not (usual or is_anywhere) or any(has_named_symbol(each.shaped) for each in word.fragments):
            return None
        choices = [usual]
        if is_anywhere:
            choices.append(dict.fromkeys(accumulate(map(len, scripts.clusters(text)[:-1])), False))
        for hyphens in choices:
            points = sorted(hyphens)

            def head(at: int, hyphens: dict[int, bool] = hyphens) -> Word:
                return self.shaper.word(_typed(word, 0, at, "-" * hyphens[at]), word.space)

            fitting = bisect_left(points, True, key=lambda at: head(at).width > room)
            if fitting or (points and hyphens is not choices[0]):
                at = points[max(0, fitting - 1)]
                bare = self.shaper.word(_typed(word, 0, at), word.space) if hyphens[at] else None
                return head(at), self.shaper.word(_typed(word, at, len(text)), None), bare
        return None


def _points(text: str, is_pressed: bool, hyphenated_as: str | None) -> dict[int, bool]:
    """Where a line may end in a word, and whether it then takes a hyphen."""
    takes_all = is_pressed or scripts.UNSPACED.search(text)
    points = {at: False for at in scripts.break_points(text) if takes_all or not _READS_AS_ONE.match(text, at)}
    if hyphenated_as and _SOFT_HYPHEN not in text:
        patterns = hyphenator(hyphenated_as)
        for letters in _LONG_WORD.finditer(text):
            # A point with `data` changes the spelling, which we leave alone.
            points |= {letters.start() + at: True for at in patterns.positions(letters[0]) if not at.data}
    for at, character in enumerate(text, 1):
        if character in (_SOFT_HYPHEN, _ZERO_WIDTH_SPACE):
            points[at] = character == _SOFT_HYPHEN
    start, end = len(text) - len(text.lstrip("\xad\u200b")), len(text.rstrip("\xad\u200b"))
    return {at: hyphen for at, hyphen in points.items() if start < at < end}


def _typed(word: Word, start: int, end: int, added: str = "") -> Sequence[Typed]:
    """Some of a word's characters, to be shaped afresh."""
    parts, at = [], 0
    for each in word.fragments:
        lettering, font, text = each.lettering, each.font, each.text
        length = len(text) if font else 1
        if start < at + length and at < end:
            part = text[max(0, start - at) : end - at] if font else text
            parts.append((lettering, part + added * (at + length >= end and bool(font)), not font))
        at += length
    return parts


@cache
def hyphenator(language: str) -> Any:
    import pyphen

    if not (known := pyphen.language_fallback({"en": "en_GB"}.get(language, language))):
        hint = "Leave out `hyphenate`, and put soft hyphens (U+00AD) in long words instead."
        raise Problem("no-hyphenation", None, f"We have no rules for hyphenating the language '{language}'.", hint)
    return pyphen.Pyphen(lang=known, left=2, right=3)

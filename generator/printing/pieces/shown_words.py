"""Whether some words can be read on a part."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from itertools import accumulate

from generator.base.diagnostics import Problem
from generator.content.quoting.bilingual import as_shown
from generator.graphics.text.collect import Look, Markup
from generator.layout.face import Face

_LETTERS = re.compile(r"[^\W\d_]+")
_FIGURES = re.compile(r"\d+")


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).upper().casefold()


class ShownWords:
    """Letters are run together, since a word may be hyphenated, or change its style halfway."""

    def __init__(self, texts: Iterable[str], markup: Markup) -> None:
        self._text, self._markup = f" {' '.join(texts)} ", markup

    @cached_property
    def _pieces(self) -> set[str]:
        return set(self._text.split())

    @cached_property
    def _figures(self) -> set[str]:
        return set(_FIGURES.findall(_folded(self._text)))

    @cached_property
    def _letters(self) -> tuple[str, set[int]]:
        """With where each word starts and ends."""
        words = _LETTERS.findall(_folded(self._text))
        return "".join(words), set(accumulate(map(len, words), initial=0))

    @classmethod
    def on(cls, faces: Iterable[Face], markup: Markup) -> "ShownWords":
        return cls([run.text for face in faces for text in face.texts for run in text.runs], markup)

    def has(self, marked_up: str) -> bool:
        """Every word and number of it."""
        text = as_shown(marked_up)
        if f" {text} " in self._text or self._pieces.issuperset(text.split()) or self._has_plain(text):
            return True
        with suppress(Problem):  # Markup is checked only where it is printed.
            spans = self._markup.spans(text, Look())
            return self._has_plain(" ".join(span.text for span in spans if not span.is_icon))
        return False

    def _has_plain(self, text: str) -> bool:
        text = _folded(text)
        has_figures = self._figures.issuperset(_FIGURES.findall(text))
        return has_figures and all(map(self._has_word, _LETTERS.findall(text)))

    def _has_word(self, word: str) -> bool:
        """No Rat is in Operate. Scripts with no capitals may have no spaces either."""
        (letters, edges), at = self._letters, -1
        while (at := letters.find(word, at + 1)) >= 0:
            if word == word.upper() or {at, at + len(word)} <= edges:
                return True
        return False

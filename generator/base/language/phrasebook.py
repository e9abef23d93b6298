"""A kit's language. Code says a sentence in English, and a catalogue or the game's own `phrases` give it in another."""

import re
from collections.abc import Iterator, KeysView, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import NamedTuple, Protocol

import yaml

from generator.base.diagnostics import Place
from generator.base.language.codes import family, with_parents
from generator.base.resources import TEMPLATES

CATALOGUES = TEMPLATES / "languages"
PHRASES = "phrases"
PLACEHOLDER = re.compile(r"(?<!\{)\{([a-z_]+)\}")


class Say(Protocol):
    def __call__(self, sentence: str, /, **values: object) -> str: ...


class Gap(NamedTuple):
    """Text that has no translation."""

    path: tuple[str, ...]
    """Where its translation belongs, in a language's file."""
    text: str
    place: Place | None = None


def phrase_key(text: str) -> str:
    return " ".join(text.split())


@lru_cache(maxsize=8)
def catalogue(code: str) -> Mapping[str, str]:
    """Our own sentences in this language. Empty, if we ship none."""
    for name in with_parents(code):
        if (path := CATALOGUES / f"{name}.yaml").is_file():
            sentences: dict[str, str] = yaml.load(path.read_bytes(), yaml.CSafeLoader)[PHRASES]
            return sentences
    return {}


def our_sentences() -> KeysView[str]:
    """A test holds every catalogue to the sentences in the code."""
    return catalogue("de").keys()


class Language:
    def __init__(
        self, code: str = "en", phrases: Mapping[str, str] | None = None, source: "Language | None" = None
    ) -> None:
        """A translation has a `source`, which is the language that the game is written in."""
        self.code, self.source, self.is_english = code, source, family(code) == "en"
        self.phrases = phrases or {}
        self.asked: set[str] = set()
        """The game's phrases that have been looked up."""
        self.gaps: dict[Gap, None] = {}
        """What has been printed untranslated."""

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Language, (self.code, {key: str(words) for key, words in self.phrases.items()}, self.source)

    def phrase(self, text: str) -> str | None:
        """The game's own wording for this text."""
        if (words := self.phrases.get(key := phrase_key(text))) is not None:
            self.asked.add(key)
        return words

    def say(self, sentence: str, /, **values: object) -> str:
        """With each {name} filled in. Given a `count`, a bar parts the singular from the plural."""
        return self.filled(self.pattern(sentence, values.get("count")), values)

    def pattern(self, sentence: str, count: object = None) -> str:
        words = self.phrase(sentence) if self.phrases else None
        if words is None and not self.is_english and (words := catalogue(self.code).get(phrase_key(sentence))) is None:
            self.gaps[Gap((PHRASES, phrase_key(sentence)), sentence)] = None
        if not isinstance(count, int | float) or "|" not in sentence:
            return str(words or sentence)
        forms = [form.strip() for form in (words or sentence).split("|")]
        if words is None or self.is_english:
            return forms[0 if abs(count) == 1 else -1]
        from generator.base.language.grammar import plural_form

        return plural_form(self.code, count, forms)

    def filled(self, pattern: str, values: Mapping[str, object]) -> str:
        shown = {name: self.number(value) if type(value) is float else str(value) for name, value in values.items()}
        return PLACEHOLDER.sub(lambda name: shown.get(name[1], name[0]), pattern)

    def number(self, number: float) -> str:
        if self.is_english:
            return f"{number:,}" if isinstance(number, int) else f"{number:,g}"
        from generator.base.language.grammar import in_figures

        return in_figures(self.code, number)

    def heading(self, text: str) -> str:
        """For words made from a name of the game's own, such as a column's heading."""
        if self.source is None:
            return text
        words = self.phrase(text) or (self.source.is_english and catalogue(self.code).get(text))
        if not words and any(letter.isalpha() for letter in text):
            self.gaps[Gap((PHRASES, phrase_key(text)), text)] = None
        return str(words or text)


ENGLISH = Language()
_spoken: ContextVar[Language] = ContextVar("spoken", default=ENGLISH)
spoken = _spoken.get
"""The language that templates are being filled in."""


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)

"""Step two: spans to paragraphs of shaped words. Widths are in ems, so that they serve every size that is tried."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.base.diagnostics import Problem
from generator.graphics.drawing.font import Font, Shaped
from generator.graphics.text import scripts
from generator.graphics.text.collect import Look, MarkedText
from generator.graphics.text.fallback import by_font, together
from generator.graphics.text.fonts import Fonts
from generator.graphics.text.shaping import has_named_symbol, shape, spaced

ICON_EMS = 1.1
_LONGEST_WORD = 400  # A longer one is taken in parts, or dividing it would be too much work.
_NEW_LINE = re.compile("[\n\u2028\u2029]")
_NO_BREAK_SPACES = re.compile("[\xa0\u2007\u202f]")
_BEFORE_FRENCH_MARKS = r" (?=[!?:;»](?!\w))|(?<=«) "
# A word ends at a space, after a hyphen between letters, or before a Chinese or Japanese character.
_SPACES = re.compile(r"([^\S\xa0\u2007\u202f]+)")
_GAPS = re.compile(_SPACES.pattern + r"|(?<=[^\W\d]{2}-)(?=[^\W\d]{2})")
_ASIAN_GAPS = _GAPS.pattern + r"|(?<=\S)(?=[\u3041-\u30fa\u3400-\u9fff])"  # Slow to compile.


class Fragment(NamedTuple):
    """Characters in one font and look, or an icon."""

    lettering: "Lettering"
    font: Font | None
    """None for an icon."""
    text: str
    """As typed, or the icon's name."""
    shaped: Shaped
    width: float


class Word(NamedTuple):
    width: float
    gap: float
    """The width of the space before it."""
    fragments: tuple[Fragment, ...]
    space: Fragment | None
    text: str
    """As typed, with one character for each icon."""
    is_tall: bool
    """Larger type or its script may pass the usual room above and below."""

    @classmethod
    def of(cls, fragments: tuple[Fragment, ...], width: float, space: Fragment | None = None) -> "Word":
        text = "".join([each.text if each.font else scripts.OBJECT for each in fragments])
        is_tall = any(each.lettering.look.scale > 1 or each.shaped.manner for each in fragments)
        return cls(width, space.width if space else 0, fragments, space, text, is_tall)


class Lettering:
    """A look in one direction."""

    def __init__(self, look: Look, font: Font, level: int, spacing: float) -> None:
        self.look, self.font, self.level, self.spacing = look, font, level, spacing
        self.space = self.fragment(font, " ", shape(font, " "))

    def fragment(self, font: Font, text: str, shaped: Shaped) -> Fragment:
        shaped = spaced(shaped, self.spacing)
        return Fragment(self, font, text, shaped, shaped.width * self.look.scale)


class Prepared(NamedTuple):
    """A paragraph."""

    words: list[Word]
    right_to_left: bool = False
    hanging: float = 0
    """The indent of every line but the first."""
    is_resumed: bool = False
    """Its first line lies elsewhere, so every line here is indented."""


Typed = tuple[Lettering, str, bool]
"""Part of a word before it is shaped, and whether it names an icon."""


class Shaper:
    def __init__(self, fonts: Fonts, icon_shape: Callable[[str], float], language: str = "en") -> None:
        """`icon_shape` gives an icon's width over its height."""
        self.fonts, self.language, self._icon_shape = fonts, language, icon_shape
        self._is_right_to_left, self._is_french = scripts.runs_right_to_left(language), language.split("-")[0] == "fr"
        self._letterings: dict[tuple[Look, int, float], Lettering] = {}
        self._words: dict[tuple[Typed | Fragment | None, ...], Word] = {}
        self.break_points: dict[Hashable, dict[int, bool]] = {}
        """Of each word that has met the end of a line."""

    def paragraphs(self, spans: Sequence[MarkedText], spacing: float = 0, is_book: bool = False) -> list[Prepared]:
        """In a book every paragraph runs the way of the language. Elsewhere each runs the way of its own words."""
        problems: list[Problem] = []
        paragraphs = []
        for paragraph in _parted(spans):
            text = "".join([scripts.OBJECT if span.is_icon else span.text for span in paragraph])
            is_mixed = not text.isascii() and bool(scripts.RIGHT_TO_LEFT.search(text))
            right_to_left = self._is_right_to_left and (is_book or is_mixed)
            right_to_left |= is_mixed and scripts.starts_right_to_left(text) and not is_book
            levelled = _levelled(paragraph, text, right_to_left) if is_mixed or right_to_left else None
            words = self._words_of(levelled or [(span, 0) for span in paragraph], text, spacing, problems)
            paragraphs.append(Prepared(words, right_to_left))
        if problems:
            raise together(problems)
        return paragraphs

    def lettering(self, look: Look, level: int = 0, spacing: float = 0) -> Lettering:
        if (found := self._letterings.get(key := (look, level, spacing))) is None:
            font = self.fonts.font(look.font, look.bold, look.italic)
            found = self._letterings[key] = Lettering(look, font, level, spacing)
        return found

    def _words_of(
        self, spans: Iterable[tuple[MarkedText, int]], whole: str, spacing: float, problems: list[Problem]
    ) -> list[Word]:
        words: list[Word] = []
        parts: list[Typed] = []
        space: Fragment | None = None
        allowed = None if whole.isascii() or not scripts.UNSPACED.search(whole) else scripts.break_points(whole)
        gaps = _GAPS if allowed is None else re.compile(_ASIAN_GAPS)
        at = started = 0

        def end_word() -> None:
            nonlocal space
            try:
                if (word := self.word(parts, space)).fragments:
                    words.append(word)
                    space = None
            except Problem as problem:
                problems.append(problem)
            parts.clear()

        for (text, look, is_icon), level in spans:
            lettering = self.lettering(look, level, spacing)
            if self._is_french and not is_icon:
                text = re.sub(_BEFORE_FRENCH_MARKS, "\xa0", text)
            between = _SPACES if not is_icon and _names_a_symbol(lettering.font, text) else gaps
            tokens = iter([text] if is_icon else between.split(text))
            for token in tokens:
                while token:
                    if at - started >= _LONGEST_WORD and parts:
                        end_word()
                        started = at
                    part, token = (token, "") if is_icon else (token[:_LONGEST_WORD], token[_LONGEST_WORD:])
                    parts.append((lettering, part, is_icon))
                    at += 1 if is_icon else len(part)
                gap = next(tokens, "")  # None between words with no space, and blank at the span's end.
                if gap or (gap is None and (allowed is None or at in allowed or whole[at - 1] == "-")):
                    if parts:
                        end_word()
                    space, started = lettering.space if gap else space, at
                    at += len(gap or "")
        if parts:
            end_word()
        return words

    def word(self, parts: Sequence[Typed], space: Fragment | None) -> Word:
        """Each is shaped once."""
        if (word := self._words.get(key := (space, *parts))) is None:
            fragments = self.word(parts, None).fragments if space else tuple(self._fragments(parts))
            word = self._words[key] = Word.of(fragments, sum([each.width for each in fragments]), space)
        return word

    def _fragments(self, parts: Sequence[Typed]) -> Iterator[Fragment]:
        whole = "".join([scripts.OBJECT if is_icon else text for _, text, is_icon in parts])
        at, problems = 0, []
        for lettering, text, is_icon in parts:
            look = lettering.look
            if is_icon:
                width = ICON_EMS * min(3, self._icon_shape(text))
                yield Fragment(lettering, None, text, Shaped("", (), width), (width + lettering.spacing) * look.scale)
                at += 1
                continue
            try:
                stretches = by_font(self.fonts, _NO_BREAK_SPACES.sub(" ", text), look.font, look.bold, look.italic)
            except Problem as problem:
                problems.append(problem)
                continue
            for font, stretch in stretches:
                end = at + len(stretch)
                right_to_left, around = lettering.level % 2 == 1, (whole[:at], whole[end:])
                shaped = shape(font, stretch, self.language, right_to_left, around, bool(lettering.spacing))
                if shaped.glyphs:
                    yield lettering.fragment(font, whole[at:end], shaped)
                at = end
        if problems:
            raise together(problems)


def _names_a_symbol(font: Font, text: str) -> bool:
    return "-" in text and any(has_named_symbol(shape(font, word)) for word in text.split() if "-" in word)


def _parted(spans: Sequence[MarkedText]) -> list[list[MarkedText]]:
    paragraphs: list[list[MarkedText]] = [[]]
    for span in spans:
        first, *rest = _NEW_LINE.split(span.text)
        paragraphs[-1].append(span._replace(text=first) if rest else span)
        paragraphs += [[span._replace(text=text)] for text in rest]
    return paragraphs


def _levelled(spans: Sequence[MarkedText], text: str, right_to_left: bool) -> list[tuple[MarkedText, int]]:
    """The spans, parted wherever the direction changes."""
    levels, parted = iter(scripts.direction_levels(text, right_to_left)), []
    for span in spans:
        if span.is_icon:
            parted.append((span, next(levels)))
            continue
        for level, alike in groupby(zip(span.text, levels, strict=False), lambda each: each[1]):
            parted.append((span._replace(text="".join([character for character, _ in alike])), level))
    return parted

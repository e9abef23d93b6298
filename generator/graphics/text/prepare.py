"""Step two: spans to paragraphs of shaped words. Widths are in ems, so that they serve every size that is tried."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, groupby
from typing import Any, NamedTuple

from generator.base.diagnostics import Problem
from generator.base.records import record
from generator.graphics.drawing.font import Font, Shaped
from generator.graphics.text import scripts
from generator.graphics.text.collect import Look, MarkedText
from generator.graphics.text.fallback import by_font, together
from generator.graphics.text.fonts import Fonts
from generator.graphics.text.shaping import has_named_symbol, shape, spaced

ICON_EMS = 1.1
_LONGEST_WORD = 400  # A longer one is taken in parts, or dividing it would be too much work.
_NO_BREAK_SPACES = re.compile("[\xa0\u2007\u202f]")
_BEFORE_FRENCH_MARKS = r" (?=[!?:;»](?!\w))|(?<=«) "
_SPACES = re.compile(r"[^\S\xa0\u2007\u202f]")
# Between spaces, a word ends after a hyphen between letters, or before a Chinese or Japanese character.
_GAPS = re.compile(r"(?<=[^\W\d]{2}-)(?=[^\W\d]{2})")
_ASIAN_GAPS = _GAPS.pattern + r"|(?<=\S)(?=[\u3041-\u30fa\u3400-\u9fff])"  # Slow to compile.


@record
class Sort:
    """All that decides which run a fragment joins. There is one object for each."""

    lettering: "Lettering"
    font: Font | None
    space: float | None
    """Its width, if it is one."""
    is_complex: bool


@record
class Fragment:
    """Characters in one font and look, or an icon."""

    lettering: "Lettering"
    font: Font | None
    """None for an icon."""
    text: str
    """As typed, or the icon's name."""
    shaped: Shaped
    width: float
    sort: Sort


class Word:
    __slots__ = ("fragments", "gap", "is_tall", "pieces", "space", "stride", "text", "width")

    def __init__(self, fragments: tuple[Fragment, ...], width: float, space: Fragment | None = None) -> None:
        self.fragments, self.width, self.space = fragments, width, space
        self.gap = space.width if space else 0
        """The width of the space before it."""
        self.stride, self.pieces = self.gap + width, (space, *fragments) if space else fragments
        self.text = "".join([each.text if each.font else scripts.OBJECT for each in fragments])
        """As typed, with one character for each icon."""
        self.is_tall = any(each.lettering.look.scale > 1 or each.sort.is_complex for each in fragments)
        """Larger type or its script may pass the usual room above and below."""


class Lettering:
    """A look in one direction."""

    def __init__(self, shaper: "Shaper", look: Look, font: Font, level: int, spacing: float) -> None:
        self.look, self.font, self.level, self.spacing = look, font, level, spacing
        self._sorts: dict[Hashable, Sort] = {}
        self.space = self.fragment(font, " ", spaced(shape(font, " "), spacing))
        self.words = cache(lambda text: shaper.words([(self, text, False)], self.space))
        """Of whatever stands between two of its spaces."""
        self.runs: dict[tuple[Sort, ...], Any] = {}
        """How each line that starts in it has been parted."""

    def fragment(self, font: Font | None, text: str, shaped: Shaped) -> Fragment:
        key = font, shaped.width if text == " " else None, bool(font and scripts.COMPLEX.search(text))
        sort = self._sorts.get(key) or self._sorts.setdefault(key, Sort(self, *key))
        return Fragment(
            self, font, text, shaped, (shaped.width + (0 if font else self.spacing)) * self.look.scale, sort
        )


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
        self._shaped: dict[tuple[Typed, ...], tuple[Fragment, ...]] = {}
        self._unspaced: dict[tuple[Typed | Fragment | None, ...], tuple[Word, ...]] = {}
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
            words = self._words_of(levelled or [(span, 0) for span in paragraph], spacing, problems)
            paragraphs.append(Prepared(words, right_to_left))
        if problems:
            raise together(problems)
        return paragraphs

    def lettering(self, look: Look, level: int = 0, spacing: float = 0) -> Lettering:
        if (found := self._letterings.get(key := (look, level, spacing))) is None:
            font = self.fonts.font(look.font, look.bold, look.italic)
            found = self._letterings[key] = Lettering(self, look, font, level, spacing)
        return found

    def _words_of(self, spans: Iterable[tuple[MarkedText, int]], spacing: float, problems: list[Problem]) -> list[Word]:
        """Only a span's first and last words may go on in another."""
        words: list[Word] = []
        parts: list[Typed] = []
        space: Fragment | None = None
        for (text, look, is_icon), level in spans:
            lettering = self.lettering(look, level, spacing)
            if self._is_french and not is_icon:
                text = re.sub(_BEFORE_FRENCH_MARKS, "\xa0", text)
            first, *rest = [text] if is_icon else (text if text.isprintable() else _SPACES.sub(" ", text)).split(" ")
            parts.append((lettering, first, is_icon))
            if rest:
                self._add(words, parts, space, problems)
                parts, space = [(lettering, rest.pop(), False)], lettering.space
                try:
                    words += chain.from_iterable(map(lettering.words, rest))
                except Problem:  # One run finds every character that is missing.
                    for each in rest:
                        self._add(words, [(lettering, each, False)], space, problems)
        self._add(words, parts, space, problems)
        return words

    def _add(self, words: list[Word], parts: list[Typed], space: Fragment | None, problems: list[Problem]) -> None:
        try:
            if (found := self._unspaced.get(key := (space, *parts))) is None:
                found = self._unspaced[key] = self.words(parts, space)
            words += found
        except Problem as problem:
            problems.append(problem)

    def words(self, parts: Sequence[Typed], space: Fragment | None) -> tuple[Word, ...]:
        """Of what stands between two spaces."""
        words, problems = [], []
        for each in _in_words(parts):
            try:
                if (word := self.word(each, space)).fragments:
                    words.append(word)
                    space = None
            except Problem as problem:
                problems.append(problem)
        if problems:
            raise together(problems)
        return tuple(words)

    def word(self, parts: Sequence[Typed], space: Fragment | None) -> Word:
        """Each is shaped once."""
        if (word := self._words.get(key := (space, *parts))) is None:
            fragments = self._shaped.get(own := (*parts,)) or self._shaped.setdefault(own, (*self._fragments(parts),))
            word = self._words[key] = Word(fragments, sum([each.width for each in fragments]), space)
        return word

    def _fragments(self, parts: Sequence[Typed]) -> Iterator[Fragment]:
        whole = "".join([scripts.OBJECT if is_icon else text for _, text, is_icon in parts])
        at, problems = 0, []
        for lettering, text, is_icon in parts:
            look = lettering.look
            if is_icon:
                yield lettering.fragment(None, text, Shaped("", (), ICON_EMS * min(3, self._icon_shape(text))))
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
                    yield lettering.fragment(font, whole[at:end], spaced(shaped, lettering.spacing))
                at = end
        if problems:
            raise together(problems)


def _in_words(parts: Sequence[Typed]) -> Iterator[list[Typed]]:
    whole = "".join([scripts.OBJECT if is_icon else text for _, text, is_icon in parts])
    allowed = None if whole.isascii() or not scripts.UNSPACED.search(whole) else scripts.break_points(whole)
    gaps, word = _GAPS if allowed is None else re.compile(_ASIAN_GAPS), list[Typed]()
    at = started = 0
    for lettering, text, is_icon in parts:
        is_whole = is_icon or ("-" in text and has_named_symbol(shape(lettering.font, text)))
        for number, token in enumerate([text] if is_whole else gaps.split(text)):
            is_gap = number and (allowed is None or at in allowed or whole[at - 1] == "-")
            while token:
                if word and (is_gap or at - started >= _LONGEST_WORD):
                    yield word
                    word, started = [], at
                part, token = (token, "") if is_icon else (token[:_LONGEST_WORD], token[_LONGEST_WORD:])
                word.append((lettering, part, is_icon))
                at, is_gap = at + (1 if is_icon else len(part)), False
    if word:
        yield word


def _parted(spans: Sequence[MarkedText]) -> list[list[MarkedText]]:
    paragraphs: list[list[MarkedText]] = [[]]
    for span in spans:
        first, *rest = span.text.replace("\u2028", "\n").replace("\u2029", "\n").split("\n")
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

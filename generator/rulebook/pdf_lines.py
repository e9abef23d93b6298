"""Spans to lines of type, measured and kerned as the text of a card is."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from generator.drawing.geometry import Box, moved, scaled
from generator.drawing.nodes import Group, Node, Path, Text, TextRun
from generator.drawing.outline import polyline
from generator.layout.fonts_and_art import Studio
from generator.rulebook.document import BookColours, Miniature, Span, Words
from generator.rulebook.pdf_columns import Band, Link
from generator.rulebook.wording import measured
from generator.text.font import Font
from generator.text.words import ICON_EMS, Measurer, Word
from generator.units import MM_PER_POINT

SHARE = {"left": 0, "centre": 0.5, "right": 1}
_SMALL_NUMBER = re.compile(r"[0-9]{1,2}[).,]*")


class Type(NamedTuple):
    points: float = 10
    family: str = "text"
    bold: bool = False
    italic: bool = False
    colour: str = ""
    """For all of it, links and marks included. By default they differ from the text."""
    align: str = "left"
    leading: float = 1.32


class _Bit(NamedTuple):
    """Characters in one font, or a picture. Lengths are in ems."""

    gap: float
    width: float
    font: Font | None
    text: str
    span: Span


def placed(picture: Miniature, x: float, y: float, width: float) -> Node:
    return Group((picture.drawing,), scaled(width / picture.size.width).then(moved(x, y)))


def _length(bits: list[_Bit]) -> float:
    return sum([bit.gap + bit.width for bit in bits]) - bits[0].gap if bits else 0


class Typesetter:
    def __init__(self, studio: Studio, palette: BookColours) -> None:
        self._measurer, self._palette = Measurer(studio.fonts, studio.pictures), palette

    def lines(self, words: Words, width: float, style: Type) -> list[Band]:
        """No first or last line is left alone in a column."""
        lines = list(self._wrapped(words, width / (style.points * MM_PER_POINT) + 1e-6, style))
        kept = {0, len(lines) - 2} - {len(lines) - 1}
        return [self._band(line, width, style, number in kept) for number, line in enumerate(lines)]

    def extent(self, words: Words, style: Type) -> tuple[float, float]:
        """The width of the longest word, and of the whole with no wrapping."""
        em = style.points * MM_PER_POINT
        longest = max([_length(word) for word in self._words(words, style)], default=0)
        return em * longest, em * max([_length(line) for line in self._wrapped(words, 1e9, style)], default=0)

    def _words(self, words: Words, style: Type) -> Iterator[list[_Bit]]:
        """What stays together on a line. An empty one ends the line."""
        word: list[_Bit] = []
        gap, is_title = 0.0, style.family == "title"
        for span in words:
            face = style.family, (span.bold or style.bold) and not is_title, span.italic or style.italic
            space = self._measurer.fonts.font(*face).advance(" ")
            if picture := span.picture:
                if gap and word:
                    yield word
                    word = []
                word.append(_Bit(gap, ICON_EMS * min(3, picture.size.width / picture.size.height), None, "", span))
                gap = 0
                continue
            for number, text in enumerate(span.text.split("\n")):
                if number:
                    yield from (word, []) if word else ([],)
                    word = []
                gap = space if text[:1].isspace() else gap
                for index, found in enumerate(measured(self._measurer, text, *face)):
                    gap = found.space_before if index else gap
                    if word and (index or (gap and not text.startswith("\xa0"))) and not _is_numbered(word, found):
                        yield word
                        word = []
                    for font, characters, width in found.pieces:
                        word.append(_Bit(gap, width, font, characters, span))
                        gap = 0
                gap = space if text[-1:].isspace() else gap
        if word:
            yield word

    def _wrapped(self, words: Words, ems: float, style: Type) -> Iterator[list[_Bit]]:
        line: list[_Bit] = []
        used = 0.0
        for whole in self._words(words, style):
            length = _length(whole)
            for word in [whole] if length <= ems else _letters(whole):
                length = length if word is whole else word[0].width
                if not word or (line and used + word[0].gap + length > ems):
                    yield line
                    line = []
                used = used + word[0].gap + length if line else length
                line += word
        if line:
            yield line

    def _band(self, line: list[_Bit], width: float, style: Type, keep: bool) -> Band:
        em, palette = style.points * MM_PER_POINT, self._palette
        height, base = style.leading * em, (style.leading / 2 + 0.33) * em
        x = (width - _length(line) * em) * SHARE[style.align] - (line[0].gap * em if line else 0)
        nodes: list[Node] = []
        links = []
        for (link, is_mark), bits in groupby(line, lambda bit: (bit.span.link, bit.span.is_house_mark)):
            runs: list[TextRun] = []
            start = None
            for gap, ems, font, text, span in bits:
                x += gap * em
                start = x if start is None else start
                if font is None and span.picture:
                    scale = ems * em / span.picture.size.width
                    nodes.append(
                        placed(span.picture, x, base - 0.35 * em - scale * span.picture.size.height / 2, ems * em)
                    )
                elif runs and (last := runs[-1]).font is font and _follows(last, x, gap, em):
                    runs[-1] = TextRun(font, f"{last.text} {text}", last.x, base, x + ems * em - last.x)
                elif font:
                    runs.append(TextRun(font, text, x, base, ems * em))
                x += ems * em
            box = Box(start or 0, 0, x - (start or 0), height)
            colour = style.colour or (palette.strong if link or is_mark else palette.text)
            if is_mark:
                runs = [run._replace(x=run.x + 0.06 * em, y=base - 0.2 * em) for run in runs]
            nodes.append(Text(tuple(runs), 0.8 * em if is_mark else em, colour, box))
            if link:
                under = base + 0.15 * em
                nodes.append(Path(polyline((box.x, under), (x, under)), stroke=colour, width=0.04 * em))
                links.append(Link(box, link))
        return Band(height, tuple(nodes), keep=keep, links=tuple(links))


def _is_numbered(word: list[_Bit], following: Word) -> bool:
    """As in "row 5", which reads badly when a line ends between the two."""
    return word[-1].text[-1:].isalpha() and len(word) == 1 and bool(_SMALL_NUMBER.fullmatch(following.pieces[0].text))


def _follows(run: TextRun, x: float, gap: float, em: float) -> bool:
    """Whether something at x is one ordinary space after the run."""
    return gap == run.font.advance(" ") and abs(run.x + run.width + gap * em - x) < 1e-6


def _letters(word: list[_Bit]) -> Iterator[list[_Bit]]:
    """A word that is longer than a line may break anywhere."""
    for bit in word:
        if bit.font is None:
            yield [bit]
            continue
        for index, letter in enumerate(bit.text):
            yield [bit._replace(gap=0 if index else bit.gap, width=bit.font.advance(letter), text=letter)]

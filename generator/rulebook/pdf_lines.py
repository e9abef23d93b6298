"""Spans to bands of type, by the same four steps as the text of a card."""

import re
from collections.abc import Iterator
from itertools import groupby
from math import inf
from typing import NamedTuple

from generator.base.units import MM_PER_POINT
from generator.graphics.drawing.geometry import Box, box_around, moved, scaled
from generator.graphics.drawing.nodes import Group, Node, Text
from generator.graphics.text.breaking import Breaker, Line
from generator.graphics.text.collect import MarkedText
from generator.graphics.text.finalise import nodes, share_of, stretches
from generator.graphics.text.prepare import Prepared, Shaper
from generator.graphics.text.scripts import runs_right_to_left
from generator.layout.fonts_and_art import Studio
from generator.rulebook.document import BODY_POINTS, BookColours, Miniature, Span, Words
from generator.rulebook.pdf_columns import Band, Link

SHARE = {"left": 0, "centre": 0.5, "right": 1}
_CAP_EMS = 0.7
# As in "row 5", which reads badly when a line ends between the two.
_BEFORE_A_SMALL_NUMBER = re.compile(r"(?<=[^\W\d]) (?=[0-9]{1,2}[).,]*(?!\S))")


class Type(NamedTuple):
    points: float = BODY_POINTS
    family: str = "text"
    bold: bool = False
    italic: bool = False
    colour: str = ""
    """For all of it, links and marks included. By default they differ from the text."""
    align: str = "left"
    leading: float = 1.32


def _placed(picture: Miniature, x: float, y: float, width: float) -> Node:
    return Group((picture.drawing,), scaled(width / picture.size.width).then(moved(x, y)))


class Typesetter:
    """A book that runs right to left is laid out as any other, and each page is then seen in a mirror.

    So its lines and pictures are mirrored here first, each in its own place, and come out the right way round.
    """

    def __init__(self, studio: Studio, palette: BookColours) -> None:
        self._palette, self.is_mirrored = palette, runs_right_to_left(studio.language)
        self._pictures: dict[str, Miniature] = {}
        self._shaper = Shaper(studio.fonts, self._shape_of, studio.language)
        self._breaker = Breaker(self._shaper, "anywhere")

    def lines(self, words: Words, width: float, style: Type) -> list[Band]:
        """No first or last line is left alone in a column."""
        lines = list(self._broken(self._paragraphs(words, style), width / (style.points * MM_PER_POINT) + 1e-6))
        kept = {0, len(lines) - 2} - {len(lines) - 1}
        return [self._band(*each, width, style)._replace(keep=number in kept) for number, each in enumerate(lines)]

    def extent(self, words: Words, style: Type) -> tuple[float, float]:
        """The width of the longest word, and of the whole with no wrapping."""
        em, paragraphs = style.points * MM_PER_POINT, self._paragraphs(words, style)
        longest = max([word.width for each in paragraphs for word in each.words], default=0)
        return em * longest, em * max([line.width for line, _ in self._broken(paragraphs, inf)], default=0)

    def placed(self, picture: Miniature, x: float, y: float, width: float) -> Node:
        return self.facing(Band(0, (_placed(picture, x, y, width),)), 2 * x + width).nodes[0]

    def facing(self, band: Band, width: float) -> Band:
        """In a mirror, if the book runs right to left."""
        if not self.is_mirrored:
            return band
        links = [link._replace(box=link.box._replace(x=width - link.box.right)) for link in band.links]
        return band._replace(nodes=(Group(band.nodes, scaled(-1, 1, (width / 2, 0))),), links=tuple(links))

    def _paragraphs(self, words: Words, style: Type) -> list[Prepared]:
        paragraphs = self._shaper.paragraphs([self._marked(span, style) for span in words], is_book=True)
        return paragraphs if paragraphs[-1].words else paragraphs[:-1]

    def _broken(self, paragraphs: list[Prepared], ems: float) -> Iterator[tuple[Line, bool]]:
        for each in paragraphs:
            yield from ((line, each.right_to_left) for line in self._breaker.lines(each, lambda: (ems, False)))

    def _marked(self, span: Span, style: Type) -> MarkedText:
        bold = (span.bold or style.bold) and style.family != "title"
        own = span.look
        look = own._replace(
            font=own.font or style.family, bold=bold, italic=span.italic or style.italic, link=span.link
        )
        look = look._replace(scale=own.points / BODY_POINTS or own.scale, underline=own.underline or bool(span.link))
        if style.colour or span.link or span.is_house_mark:
            look = look._replace(colour=style.colour or self._palette.strong)
        if span.is_note_mark:
            look = look._replace(scale=0.7, rise=0.35, underline=False)
        if span.is_house_mark:
            look = look._replace(scale=0.8, rise=0.2)
        if span.picture:
            self._pictures[name := str(id(span.picture))] = span.picture
            return MarkedText(name, look, is_icon=True)
        return MarkedText(_BEFORE_A_SMALL_NUMBER.sub("\xa0", span.text), look)

    def _shape_of(self, name: str) -> float:
        size = self._pictures[name].size
        return size.width / size.height

    def _draw(self, name: str, area: Box, _: str) -> Node:
        return _placed(self._pictures[name], area.x, area.centre[1] - area.width / self._shape_of(name) / 2, area.width)

    def _band(self, line: Line, right_to_left: bool, width: float, style: Type) -> Band:
        em = style.points * MM_PER_POINT
        tallest = em * max([1, *(each.lettering.look.scale for word in line.words for each in word.fragments)])
        share = share_of("end" if style.align == "right" else style.align, right_to_left)
        height, x = style.leading * tallest, (width - line.width * em) * share
        parts = stretches(line, x, (style.leading / 2 + 0.33) * tallest, em, _CAP_EMS)
        links = [
            Link(box_around([each.box(em) for each in alike])._replace(y=0, height=height), address)
            for address, alike in groupby(parts, lambda each: each.look.link)
            if address
        ]
        like = Text((), em, style.colour or self._palette.text, Box(x, 0, line.width * em, height))
        return self.facing(
            Band(height, tuple(nodes(parts, like, self._draw)) if parts else (), links=tuple(links)), width
        )

"""Fitting text in a box: it wraps, then shrinks to a floor, and past that it is an error."""

import re
from collections.abc import Callable, Hashable
from functools import cache, lru_cache, partial
from math import inf
from typing import TypeVar

from generator.base.diagnostics import Place, Problem
from generator.graphics.drawing.font import Font
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Node
from generator.graphics.pictures.library import Pictures
from generator.graphics.text import scripts
from generator.graphics.text.arcs import along_arc
from generator.graphics.text.breaking import Breaker
from generator.graphics.text.collect import Look, MarkedText, Markup, Spans
from generator.graphics.text.fonts import Fonts
from generator.graphics.text.passage import Passage, Row
from generator.graphics.text.prepare import ICON_EMS, Prepared, Shaper, Word
from generator.graphics.text.style import SMALLEST_COMFORTABLE_PT, TextStyle, Typography

STEP_PT = 0.25
_PLAIN = Typography()
_REMEMBERED = 64
_BULLET = re.compile(r"[-*•–]|\d{1,2}[.)]")
_HUNG = f"(?m)^({_BULLET.pattern})\xa0"
_STRAY = "\ufeff|(?<!\\S)[\xad\u200b\u2060]+|(?<![\xad\u200b\u2060])[\xad\u200b\u2060]+(?!\\S)"

Fitted = TypeVar("Fitted")


class TextSetter:
    """The way into the four steps, for text in a box."""

    def __init__(self, fonts: Fonts, pictures: Pictures, markup: Markup, language: str) -> None:
        self.markup, self._pictures = markup, pictures
        self._shaper = Shaper(fonts, lambda name: (size := pictures.get(name).size).width / size.height, language)
        # Layout asks the same of one text many times over, while it seeks a size and a number of cards.
        self._prepared = lru_cache(_REMEMBERED)(self._prepare)
        self._setting = cache(self._new_setting)
        self._unbounded = lru_cache(_REMEMBERED)(self.largest)
        self.divide = lru_cache(_REMEMBERED)(self._divide)

    def passage(
        self, text: str | Spans, style: TextStyle, typography: Typography = _PLAIN, place: Place | None = None
    ) -> Passage:
        look, font, breaker = self._setting(style.font, style.bold, style.italic, typography.hyphenate)
        paragraphs, broken = self._prepared(
            text, look, style.size, typography.letter_spacing, typography.arc != "none", typography.bullets
        )
        return Passage(paragraphs, font, style, typography, breaker, partial(self._icon, place), broken)

    def _new_setting(self, family: str, bold: bool, italic: bool, hyphenate: bool) -> tuple[Look, Font, Breaker]:
        look = Look(family, bold, italic)
        return look, self._shaper.lettering(look).font, Breaker(self._shaper, "usual", hyphenate)

    def fit(
        self, text: str | Spans, box: Box, style: TextStyle, typography: Typography = _PLAIN, place: Place | None = None
    ) -> Node:
        if typography.arc != "none":
            if curved := self._curved(text, box, style, typography, place):
                return curved[1]
        elif found := self.largest(text, box, style, typography, place):
            return found[0].set(box, found[1], place, found[2])
        words = " ".join((text if isinstance(text, str) else "".join([span.text for span in text])).split())
        excerpt = words if len(words) <= 40 else words[:39] + "…"
        message = f"'{excerpt}' doesn't fit its box of {box.size}, even at {smallest_size(style):.3g} pt."
        hint = "Shorten the text, or give it a larger box."
        if scripts.UNPARTED.search(words) and not scripts.has_dictionary():
            hint += " To break its lines between words, and not only at spaces, run: pip install icu4py"
        raise Problem("text-overflow", None, message, hint)

    def largest(
        self, text: str | Spans, box: Box, style: TextStyle, typography: Typography, place: Place | None = None
    ) -> tuple[Passage, float, list[Row]] | None:
        """With the most points at which it fits, and its lines at that size."""
        passage = self.passage(text, style, typography, place)
        for _ in range(2):
            if found := _largest(style, typography, partial(passage.fitted, box)):
                return passage, *found
            passage = passage.breaking("pressed")
        return None

    def size_in(self, text: str | Spans, box: Box, style: TextStyle, typography: Typography) -> float:
        """The points at which `fit` would set it, or 0."""
        if typography.arc != "none":
            return curved[0] if (curved := self._curved(text, box, style, typography, None)) else 0
        return found[1] if (found := self.largest(text, box, style, typography)) else 0

    def height_in(
        self, text: str | Spans, box: Box, style: TextStyle, typography: Typography, lines: int | None = None
    ) -> float:
        """From the top of the box, and of only the first lines if a number is given.

        A word that is too wide makes it shrink, however tall it may be.
        """
        style, box = _from_the_top(style), Box(box.x, box.y, box.width, inf)
        if not (found := self._unbounded(text, box, style, typography)):
            passage, points = self.passage(text, style, typography), smallest_size(style)
            found = passage, points, passage.rows(box, points)
        return found[0].height_of(found[2][:lines], found[1])

    def _divide(
        self, text: str | Spans, box: Box, style: TextStyle, typography: Typography
    ) -> tuple[str | Spans, Spans]:
        """The lines that fit, and the rest. A word that is too wide is left for `fit` to refuse."""
        style = _from_the_top(style)
        found = self._unbounded(text, box._replace(height=inf), style, typography) if text else None
        if found is None or typography.arc != "none":
            return text, ()
        head, rest = found[0].divide(box, *found[1:])
        if typography.bullets:
            head, rest = _unhung(head), _unhung(rest)
        return (head, rest) if rest else (text, ())

    def _prepare(
        self, text: str | Spans, look: Look, points: float, spacing: float, is_curved: bool, has_bullets: bool
    ) -> tuple[list[Prepared], dict[Hashable, list[Row]]]:
        if isinstance(text, str):
            text = (text if text.isascii() else re.sub(_STRAY, "", text)).strip()
            text = self.markup.spans(text.replace("\n", " ") if is_curved else text, look)
        indent = text[0].look.resumes_at if text else None
        spans = [_sized(span, points) if span.look.points else span for span in text[indent is not None :]]
        paragraphs = self._shaper.paragraphs(spans, spacing)
        if indent is not None:
            paragraphs[0] = paragraphs[0]._replace(hanging=indent, is_resumed=True)
        return list(map(self._hung, paragraphs)) if has_bullets else paragraphs, {}

    def _curved(
        self, text: str | Spans, box: Box, style: TextStyle, typography: Typography, place: Place | None
    ) -> tuple[float, Node] | None:
        passage = self.passage(text, style, typography, place)
        return _largest(style, typography, lambda points: along_arc(passage, box, points, place))

    def _icon(self, place: Place | None, name: str, area: Box, colour: str) -> Node:
        area = area.inset(0.04 * area.height / ICON_EMS)
        return Group((self._pictures.get(name, colour).placed(area, place=place),), ink="symbol")

    def _hung(self, paragraph: Prepared) -> Prepared:
        """A paragraph that starts with a bullet or a number runs on under its first word."""
        if len(paragraph.words) < 2 or paragraph.is_resumed:
            return paragraph
        mark, first, *rest = paragraph.words
        typed = "".join([each.text for each in mark.fragments])
        if not (first.space and _BULLET.fullmatch(typed)):
            return paragraph
        if typed in "-*":
            mark = self._shaper.word([(mark.fragments[0].lettering, "•", False)], None)
        indent, loose = mark.width + first.gap, first.space
        space = loose.lettering.fragment(loose.font, "\xa0", loose.shaped)
        joined = Word((*mark.fragments, space, *first.fragments), indent + first.width)
        return paragraph._replace(words=[joined, *rest], hanging=indent)


@lru_cache(_REMEMBERED)
def _from_the_top(style: TextStyle) -> TextStyle:
    return style._replace(valign="top")


def _unhung(spans: Spans) -> Spans:
    """Parts each bullet from its first word again, so that it is known for one when the lines are set afresh."""
    return tuple([span._replace(text=re.sub(_HUNG, r"\1 ", span.text)) for span in spans])


def _sized(span: MarkedText, points: float) -> MarkedText:
    return span._replace(look=span.look._replace(scale=span.look.points / points, points=0))


def smallest_size(style: TextStyle) -> float:
    return min(style.size, style.min_size or SMALLEST_COMFORTABLE_PT)


def _largest(
    style: TextStyle, typography: Typography, attempt: Callable[[float], Fitted | None]
) -> tuple[float, Fitted] | None:
    """The largest size at which the attempt succeeds, with what it gives."""
    too_large = min(style.size, typography.largest)
    if best := attempt(too_large):
        return too_large, best
    points = min(smallest_size(style), too_large)
    if not (best := attempt(points)):
        return None
    while (middle := round((points + too_large) / 2 / STEP_PT) * STEP_PT) > points and middle < too_large:
        if fitted := attempt(middle):
            points, best = middle, fitted
        else:
            too_large = middle
    return points, best

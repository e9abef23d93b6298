"""A text that is ready to be measured and set, at any size and in any box."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import inf
from operator import attrgetter, itemgetter

from generator.base.diagnostics import Place
from generator.base.records import record
from generator.base.units import MM_PER_POINT
from generator.graphics.drawing.font import Font
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Node, Text
from generator.graphics.text.breaking import Breaker, Freedom, Line
from generator.graphics.text.collect import Look, MarkedText, Spans
from generator.graphics.text.finalise import DrawIcon, can_justify, nodes, share_of, stretches
from generator.graphics.text.prepare import Prepared
from generator.graphics.text.style import TextStyle, Typography

# Room above the capitals for accents, and below the baseline for tails.
_PADDING_EMS = 0.2
_MOST_NARROWED = 1000  # Lines, which would otherwise be skipped for ever beside an endless obstacle.
_DOWN = {"top": 0, "centre": 0.5, "middle": 0.5, "bottom": 1}
_IS_TALL = attrgetter("is_tall")
_TAILS = re.compile(r"[gjpqyQ,;()\[\]/ç]")


@record
class Row:
    """A line in its place. Lengths are in ems."""

    line: Line
    right_to_left: bool
    left: float
    right: float
    """With `left`, how far it keeps from the sides of the box."""
    lower: float
    """How much lower it lies than even lines would put it."""
    below: float
    """How much room it needs underneath, beyond the usual."""


@record
class Passage:
    """Lengths are in millimetres, and sizes in points."""

    paragraphs: list[Prepared]
    font: Font
    style: TextStyle
    typography: Typography
    breaker: Breaker
    draw_icon: DrawIcon
    broken: dict[Hashable, list[Row]]
    """The lines that these paragraphs have made so far. Most texts are measured, and then set at the same width."""

    def breaking(self, freedom: Freedom) -> "Passage":
        return replace(self, breaker=self.breaker._replace(freedom=freedom))

    def width(self, points: float) -> float:
        """With no wrapping."""
        rows = self._rows(Box(0, 0, inf, inf), points * MM_PER_POINT, ())
        return max([row.line.width for row in rows]) * points * MM_PER_POINT

    def height_of(self, rows: Sequence[Row], points: float) -> float:
        """From the top of the box that they were broken for."""
        return self._height(rows) * (points * MM_PER_POINT)

    def fitted(self, box: Box, points: float) -> list[Row] | None:
        """Its lines, if they fit."""
        em = points * MM_PER_POINT
        rows = self.rows(box, points)
        return rows if self._holds(box, em, rows) else None

    def rows(self, box: Box, points: float) -> list[Row]:
        em, around, down = points * MM_PER_POINT, self.typography.around, _DOWN[self.style.valign]
        if not around or not down:
            return self._rows(box, em, around)
        # Where the lines start decides how many there are, and that decides where they start.
        height = self._height(self._rows(box, em, ()))
        for _ in range(8):
            rows = self._rows(box._replace(y=box.y + (box.height - height * em) * down), em, around)
            if (needed := self._height(rows)) <= height + 1e-6:
                return [*rows[:-1], replace(rows[-1], below=rows[-1].below + height - needed)]
            height = needed
        rows = self._rows(box, em, around)
        return [*rows[:-1], replace(rows[-1], below=rows[-1].below + max(0, box.height / em - self._height(rows)))]

    def divide(self, box: Box, points: float, rows: Sequence[Row]) -> tuple[Spans, Spans]:
        """The whole lines that fit from the top of the box, and the rest. Each can be made a Passage again."""
        em, count = points * MM_PER_POINT, 0
        while count < len(rows) and self._holds(box, em, rows[: count + 1], count):
            count += 1
        head, rest = _spans(rows[:count], True), _spans(rows[count:], False)
        if self.typography.bullets:
            first, split = self.paragraphs[0], self.paragraphs[sum([row.line.is_last for row in rows[:count]]) :]
            if head and first.is_resumed:
                head = (_resuming(first), *head)
            if rest and (not rows[count - 1].line.is_last if count else first.is_resumed):
                rest = (_resuming(split[0]), *rest)
        return head, rest

    def set(self, box: Box, points: float, place: Place | None = None, rows: list[Row] | None = None) -> Node:
        """Whether it fits or not. `rows` saves breaking it again."""
        style, em, rows = self.style, points * MM_PER_POINT, rows or self.rows(box, points)
        leading, cap = style.line_height * em, self.font.cap_height * em
        height = (len(rows) - 1) * leading + cap + (rows[-1].lower + rows[-1].below) * em
        top = box.y + _PADDING_EMS * em + (box.height - height - 2 * _PADDING_EMS * em) * _DOWN[style.valign]
        placed, left, right = [], inf, -inf
        for number, row in enumerate(rows):
            line, room = row.line, box.width - (row.left + row.right) * em
            spare = max(0, room / em - line.width) if style.align == "justify" and can_justify(line) else 0
            width = (line.width + spare) * em
            x = box.x + row.left * em + (room - width) * share_of(style.align, row.right_to_left)
            y = top + cap + number * leading + row.lower * em
            placed += stretches(line, x, y, em, self.font.cap_height, spare)
            left, right = x if x < left else left, x + width if x + width > right else right
        last = next((each.run.text for each in reversed(placed) if each.run), "")
        bounds = Box(left, top, right - left, height + (_PADDING_EMS * em if _TAILS.search(last) else 0))
        drawn = nodes(placed, self.blank(bounds, points, place), self.draw_icon)
        return Group(tuple(drawn)) if len(drawn) > 1 else drawn[0]

    def blank(self, bounds: Box, points: float, place: Place | None) -> Text:
        style = self.style
        width = 2 * style.stroke_width if style.stroke else 0
        return Text((), points * MM_PER_POINT, style.colour, bounds, style.stroke, width, place, points / style.size)

    def _height(self, rows: Sequence[Row]) -> float:
        even = (len(rows) - 1) * self.style.line_height + self.font.cap_height + 2 * _PADDING_EMS
        return even + rows[-1].lower + rows[-1].below

    def _holds(self, box: Box, em: float, rows: Sequence[Row], known: int = 0) -> bool:
        """The first `known` rows are narrow enough."""
        if self._height(rows) * em > box.height + 1e-6:
            return False
        widths = [row.line.width + row.left + row.right for row in rows[known:] if row.line.words]
        return not widths or max(widths) * em <= box.width + 1e-4

    def _rows(self, box: Box, em: float, around: Sequence[Box]) -> list[Row]:
        ems = box.width / em + 1e-6 if self.style.wrap else inf
        key = ems, self.breaker, self.style.line_height, self.typography.paragraph_spacing, around and (box, em, around)
        return self.broken.get(key) or self.broken.setdefault(key, self._break(box, em, ems, around))

    def _break(self, box: Box, em: float, ems: float, around: Sequence[Box]) -> list[Row]:
        rows: list[Row] = []
        style, lower, left, right, indent = self.style, 0.0, 0.0, 0.0, 0.0

        def room() -> tuple[float, bool]:
            nonlocal left, right
            left = right = 0.0
            if not (around or indent):
                return ems, False
            if around and len(rows) < _MOST_NARROWED:
                top = box.y + (len(rows) * style.line_height + lower) * em
                left, right = _clear_of(around, box._replace(y=top, height=(self.font.cap_height + 0.4) * em), em)
            is_narrowed = bool(left or right)
            left, right = (left, right + indent) if paragraph.right_to_left else (left + indent, right)
            return ems - left - right, is_narrowed

        for paragraph in self.paragraphs:
            indent = paragraph.hanging if paragraph.is_resumed else 0
            is_tall = any(map(_IS_TALL, paragraph.words))
            for line in self.breaker.lines(paragraph, room):
                above, below, taller = self._overhang(line) if is_tall else (0, 0, 0)
                lower += taller * style.line_height if rows else above
                rows.append(Row(line, paragraph.right_to_left, left, right, lower, below))
                indent = paragraph.hanging if line.words else indent
            lower += self.typography.paragraph_spacing
        return rows

    def _overhang(self, line: Line) -> tuple[float, float, float]:
        """How far larger type and tall scripts pass the usual room above and below, and how much larger the type is."""
        fragments = [each for word in line.words if word.is_tall for each in word.fragments]
        if not fragments:
            return 0, 0, 0
        larger = max([1, *(each.lettering.look.scale for each in fragments)]) - 1
        above, below = larger * (self.font.cap_height + _PADDING_EMS), larger * _PADDING_EMS
        for each in fragments:
            if each.font and each.shaped.manner and each.sort.is_complex:
                for up, down in map(each.font.reach, each.shaped.glyphs):
                    above = max(above, up * each.lettering.look.scale - self.font.cap_height - _PADDING_EMS)
                    below = max(below, down * each.lettering.look.scale - _PADDING_EMS)
        return above, below, larger


def _clear_of(obstacles: Sequence[Box], line: Box, em: float) -> tuple[float, float]:
    """A line takes the wider side of each."""
    left = right = 0.0
    for each in obstacles:
        if each.overlaps(line):
            if each.x - line.x < line.right - each.right:
                left = max(left, each.right - line.x)
            else:
                right = max(right, line.right - each.x)
    return left / em, right / em


def _resuming(paragraph: Prepared) -> MarkedText:
    return MarkedText("", Look(resumes_at=paragraph.hanging))


def _spans(rows: Sequence[Row], keeps_hyphen: bool) -> Spans:
    def pieces() -> Iterator[tuple[str, Look, bool]]:
        look = None
        for number, row in enumerate(rows, 1):
            line, is_final = row.line, number == len(rows)
            words = [*line.words[:-1], line.hyphen] if line.hyphen and not (is_final and keeps_hyphen) else line.words
            for word in words:
                for each in word.pieces:
                    if look or each.text.strip():
                        look = each.lettering.look if each.font else Look()
                        yield each.text, each.lettering.look, each.font is None
            if look and line.is_last and not is_final:
                yield "\n", look, False

    spans: list[MarkedText] = []
    for (look, is_icon), alike in groupby(pieces(), key=itemgetter(1, 2)):
        texts = list(map(itemgetter(0), alike))
        spans += [MarkedText(text, look, is_icon) for text in (texts if is_icon else ["".join(texts)])]
    return tuple(spans)

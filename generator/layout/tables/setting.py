"""Rows of text to a table in a box. All its cells have one type size: the largest at which they all fit."""

import math
import re
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Any, NamedTuple

from generator.base.colours import INK, WHITE, readable, with_opacity
from generator.base.diagnostics import Place, Problem
from generator.base.units import MM_PER_POINT
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Node, Path, group
from generator.graphics.drawing.outline import joined, polyline, rectangle
from generator.graphics.text.fitting import STEP_PT, smallest_size
from generator.graphics.text.style import TextStyle, Typography
from generator.layout.fonts_and_art import Studio
from generator.layout.tables.cells import Rows

_SIDE_EMS, _END_EMS = 0.4, 0.25  # Room in a cell, beside its text and above and below it.
_ENDLESS = 1e6
_SHORT_CELL = 5  # A column of cells no longer than this, such as numbers, is centred.
_SHARE = {"top": 0, "middle": 0.5, "centre": 0.5, "bottom": 1}


class TableFit(NamedTuple):
    points: float
    widths: list[float]
    heights: list[float]


class TableSetter:
    def __init__(self, rows: Rows, has_heading: bool, style: TextStyle, typography: Typography, studio: Studio) -> None:
        self._rows, self._has_heading, self._setter, self._typography = rows, has_heading, studio.setter, typography
        self._style = style._replace(size=min(style.size, typography.largest))
        widths = [[self._width_in_ems(row, text) for text in cells] for row, cells in enumerate(rows)]
        self._wanted = [max(column) + 2 * _SIDE_EMS for column in zip(*widths, strict=True)]

    def width(self) -> float:
        """With no cell wrapped."""
        return sum(self._wanted) * self._style.size * MM_PER_POINT

    def drawn(self, box: Box, keys: Mapping[str, Any], rule_width: float, place: Place) -> Node:
        fit = self.largest_fit(box)
        if keys.get("fit", "fit") != "fit":
            fit = self._stretched(fit, box)
        top = box.y + (box.height - sum(fit.heights)) * _SHARE[self._style.valign]
        xs, ys = list(accumulate(fit.widths, initial=box.x)), list(accumulate(fit.heights, initial=top))
        nodes: list[Node] = []
        band = keys.get("fill") if self._has_heading else None
        if band:
            nodes.append(Path(rectangle(Box(box.x, top, box.width, fit.heights[0])), band))
        if stripe := keys.get("stripe"):
            striped = range(1 + self._has_heading, len(self._rows), 2)
            nodes += [Path(rectangle(Box(box.x, ys[row], box.width, fit.heights[row])), stripe) for row in striped]
        if stroke := keys.get("stroke", with_opacity(self._style.colour, 0.55)):
            nodes += self._rules(keys.get("rules", "rows"), xs, ys, stroke, rule_width)
        side = _SIDE_EMS * fit.points * MM_PER_POINT
        aligns = [
            keys.get("align") or _usual_align(column[self._has_heading :]) for column in zip(*self._rows, strict=True)
        ]
        for row, texts in enumerate(self._rows):
            style = self._style_of(row, fit.points)
            if band and row == 0:
                style = style._replace(colour=readable(band, style.colour, WHITE, INK))
            for text, x, width, align in zip(texts, xs, fit.widths, aligns, strict=False):
                if text.strip():
                    cell = Box(x + side, ys[row], width - 2 * side, fit.heights[row])
                    nodes.append(self._setter.fit(text, cell, style._replace(align=align), self._typography, place))
        return group(nodes)

    def _stretched(self, fit: TableFit, box: Box) -> TableFit:
        """Rows and columns come out as equal as their words allow, so that a blank one has room to write in."""
        wanted = [ems * fit.points * MM_PER_POINT for ems in self._wanted]
        widths = _levelled(wanted, box.width) if sum(wanted) <= box.width else fit.widths
        heading = fit.heights[: self._has_heading and len(fit.heights) > 1]
        heights = _levelled(fit.heights[len(heading) :], box.height - sum(heading))
        return TableFit(fit.points, widths, heading + heights)

    def _rules(self, which: str, xs: list[float], ys: list[float], stroke: str, width: float) -> Iterator[Node]:
        levels = {"all": ys, "rows": ys[1:], "heading": ys[1:2] * self._has_heading, "none": []}[which]
        lines = [polyline((xs[0], y), (xs[-1], y)) for y in levels]
        lines += [polyline((x, ys[0]), (x, ys[-1])) for x in xs if which == "all"]
        if lines:
            yield Path(joined(lines), stroke=stroke, width=width, cap="square" if which == "all" else "butt")

    def _style_of(self, row: int, points: float) -> TextStyle:
        is_bold = self._style.bold or (self._has_heading and row == 0)
        return self._style._replace(size=points, min_size=points, bold=is_bold, valign="middle", stroke=None)

    def _measured(self, row: int, text: str, points: float, width: float) -> Box:
        style = self._style_of(row, points)._replace(align="left", valign="top")
        return self._setter.fit(text, Box(0, 0, width, _ENDLESS), style, self._typography).bounds

    def _width_in_ems(self, row: int, text: str) -> float:
        """With a little to spare, since an icon is measured by what it draws."""
        points = min(10, self._typography.largest)
        return self._measured(row, text, points, _ENDLESS).width / (points * MM_PER_POINT) + 0.3 if text.strip() else 0

    def largest_fit(self, box: Box) -> TableFit:
        too_large = self._style.size
        if fit := self._fit(box, too_large):
            return fit
        least = smallest_size(self._style)
        if not (fit := self._fit(box, least)):
            message = f"The table doesn't fit its box of {box.size}, even at {least:.3g} pt."
            raise Problem("text-overflow", None, message, "Shorten it, or give it a larger box.")
        while fit.points < (middle := round((fit.points + too_large) / 2 / STEP_PT) * STEP_PT) < too_large:
            if larger := self._fit(box, middle):
                fit = larger
            else:
                too_large = middle
        return fit

    def _fit(self, box: Box, points: float) -> TableFit | None:
        em = points * MM_PER_POINT
        widths, heights = _shared_out(box.width, [wanted * em for wanted in self._wanted]), []
        if min(widths) < 2 * _SIDE_EMS * em - 1e-6:
            return None
        for row, cells in enumerate(self._rows):
            most = 0.0
            for text, width in zip(cells, widths, strict=True):
                try:
                    tall = self._measured(row, text, points, width - 2 * _SIDE_EMS * em).height if text.strip() else 0
                except Problem as problem:
                    if problem.code != "text-overflow":
                        raise
                    return None
                # One line is 0.7 to 1.1 ems tall, by its tails and icons, and each further one adds the line height.
                between = text.strip().count("\n") * self._typography.paragraph_spacing
                further = round((tall / em - between - 0.9) / self._style.line_height)
                most = max(most, further * self._style.line_height + between)
            heights.append((most + 1.2 + 2 * _END_EMS) * em)
        return TableFit(points, widths, heights) if sum(heights) <= box.height + 1e-6 else None


def _usual_align(cells: tuple[str, ...]) -> str:
    lengths = (len(re.sub(r":[\w/-]+:", "i", cell).replace("*", "")) for cell in cells)
    return "centre" if max(lengths, default=0) <= _SHORT_CELL else "left"


def _levelled(least: list[float], whole: float) -> list[float]:
    """The smallest grow first, until they fill the whole."""
    growing = sorted(least)
    while len(growing) > 1 and growing[-1] > whole / len(growing):
        whole -= growing.pop()
    return [max(each, whole / len(growing)) for each in least]


def _shared_out(whole: float, wanted: list[float]) -> list[float]:
    """Narrow columns get all that they want. The others share the rest and wrap, the longest taking most."""
    if sum(wanted) <= whole:
        return [width * whole / sum(wanted) for width in wanted]
    widths, waiting = list(wanted), sorted(range(len(wanted)), key=wanted.__getitem__)
    while len(waiting) > 1 and wanted[waiting[0]] <= whole / len(waiting):
        whole -= wanted[waiting.pop(0)]
    shares = sum(math.sqrt(wanted[column]) for column in waiting)
    for column in waiting:
        widths[column] = whole * math.sqrt(wanted[column]) / shares
    return widths

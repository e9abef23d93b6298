"""Fitting text in a box: it wraps, then shrinks to a floor, and past that it is an error."""

from typing import NamedTuple

from generator.diagnostics import Place, Problem
from generator.drawing.colours import INK
from generator.drawing.geometry import Box
from generator.drawing.nodes import Group, Node, Text, TextRun
from generator.text.font import Font
from generator.text.words import ICON_EMS, Line, Measurer, stretches, wrap
from generator.units import MM_PER_POINT

SMALLEST_COMFORTABLE_PT = 7
# Room above the capitals for accents, and below the baseline for tails.
_PADDING_EMS = 0.2
_STEP_PT = 0.25
_SHARE = {"left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_TAILS = frozenset("gjpqyQ,;()[]/ç")


class TextStyle(NamedTuple):
    size: float = 10
    """In points, as is min_size."""
    min_size: float | None = None
    font: str = "text"
    colour: str = INK
    align: str = "centre"
    valign: str = "middle"
    bold: bool = False
    italic: bool = False
    line_height: float = 1.2
    wrap: bool = True
    stroke: str | None = None
    stroke_width: float = 0.3
    """How far the stroke stands out from the letters, in millimetres."""


def fit_text(text: str, box: Box, style: TextStyle, measurer: Measurer, place: Place | None = None) -> Node:
    paragraphs = measurer.paragraphs(text, style.font, style.bold, style.italic)
    font = measurer.fonts.font(style.font, style.bold, style.italic)

    def lines_at(points: float) -> list[tuple[float, Line]] | None:
        em = points * MM_PER_POINT
        lines = wrap(paragraphs, box.width / em + 1e-6 if style.wrap else float("inf"))
        height = (len(lines) - 1) * style.line_height + font.cap_height + 2 * _PADDING_EMS
        return (
            lines
            if height * em <= box.height + 1e-6 and max([width for width, _ in lines]) * em <= box.width + 1e-4
            else None
        )

    points, lines = style.size, lines_at(style.size)
    if lines is None:
        points = min(style.size, style.min_size or SMALLEST_COMFORTABLE_PT)
        too_large, lines = style.size, lines_at(points)
        if lines is None:
            excerpt = " ".join(text.split())
            excerpt = excerpt if len(excerpt) <= 40 else excerpt[:39] + "…"
            message = f"'{excerpt}' doesn't fit its box of {box.size}, even at {points:.3g} pt."
            raise Problem("text-overflow", None, message, "Shorten the text, or give it a larger box.")
        while (middle := round((points + too_large) / 2 / _STEP_PT) * _STEP_PT) > points and middle < too_large:
            if fitted := lines_at(middle):
                points, lines = middle, fitted
            else:
                too_large = middle
    return _set(lines, box, points * MM_PER_POINT, font, style, measurer, place)


def _set(
    lines: list[tuple[float, Line]],
    box: Box,
    em: float,
    font: Font,
    style: TextStyle,
    measurer: Measurer,
    place: Place | None,
) -> Node:
    across, leading, cap = _SHARE[style.align], style.line_height * em, font.cap_height * em
    height = (len(lines) - 1) * leading + cap
    top = box.y + _PADDING_EMS * em + (box.height - height - 2 * _PADDING_EMS * em) * _SHARE[style.valign]
    runs: list[TextRun] = []
    icons: list[Node] = []
    for number, (width, words) in enumerate(lines):
        x, y = box.x + (box.width - width * em) * across, top + cap + number * leading
        for start, (owner, text, length) in stretches(words, width):
            if owner:
                runs.append(TextRun(owner, text, x + start * em, y, length * em))
            else:
                area = Box(x + start * em, y - (cap + ICON_EMS * em) / 2, length * em, ICON_EMS * em).inset(0.04 * em)
                icons.append(
                    Group((measurer.pictures.get(text, style.colour).placed(area, place=place),), ink="symbol")
                )
    widest = max([width for width, _ in lines]) * em
    tail = _PADDING_EMS * em if runs and not _TAILS.isdisjoint(runs[-1].text) else 0
    bounds = Box(box.x + (box.width - widest) * across, top, widest, height + tail)
    node = Text(
        tuple(runs), em, style.colour, bounds, style.stroke, 2 * style.stroke_width if style.stroke else 0, place
    )
    return Group((node, *icons)) if icons else node

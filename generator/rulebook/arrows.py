"""Arrows and numbered discs, which the figures of any game need."""

import math

from generator.base.colours import INK, WHITE, readable
from generator.graphics.drawing.geometry import Box, Point
from generator.graphics.drawing.nodes import Node, Path, group
from generator.graphics.drawing.outline import Pen, circle, polygon
from generator.graphics.text.style import TextStyle
from generator.layout.fonts_and_art import Studio


def _towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def arrow(
    start: Point, end: Point, colour: str, width: float = 1, bend: float = 0, clear: float = 0, dashed: bool = False
) -> Node:
    """It bows `bend` mm to its own left, and stops `clear` short of each end. A white edge lifts it off the art."""
    (x, y), (to_x, to_y), length = start, end, math.dist(start, end) or 1
    control = (x + to_x) / 2 + 2 * bend * (to_y - y) / length, (y + to_y) / 2 - 2 * bend * (to_x - x) / length
    tip = _towards(end, control, clear)
    neck = _towards(end, control, clear + 2.8 * width)
    across, down = (tip[1] - neck[1]) * 0.6, (neck[0] - tip[0]) * 0.6
    head = polygon(tip, (neck[0] + across, neck[1] + down), (neck[0] - across, neck[1] - down))
    pen = Pen()
    pen.moveTo(_towards(start, control, clear))
    pen.qCurveTo(control, neck)
    shaft, dash = pen.outline(), (0.6 * width, 1.7 * width) if dashed else ()
    edge = [Path(shaft, None, WHITE, 1.8 * width), Path(head, WHITE, WHITE, 0.8 * width)]
    return group([*edge, Path(shaft, None, colour, width, dash=dash), Path(head, colour)], ink="same")


def disc(studio: Studio, centre: Point, radius: float, text: str, fill: str, ring: str = INK) -> Node:
    """With a letter or a number on it."""
    x, y = centre
    style = TextStyle(radius * 3.7, radius, "title", readable(fill), wrap=False)
    label = studio.label(text, Box(x - 0.8 * radius, y - radius, 1.6 * radius, 2 * radius), style)
    return group([Path(circle(x, y, radius), fill, ring, radius / 7), label], ink="same")

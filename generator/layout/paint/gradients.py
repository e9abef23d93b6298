"""A gradient as a layout gives it, and laying it over a box or a drawing."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.base import limits
from generator.base.colours import parse_colour
from generator.base.diagnostics import Problem
from generator.graphics.drawing.geometry import IDENTITY, Box, Transform
from generator.graphics.drawing.nodes import Group, Node, Path, Text
from generator.graphics.drawing.paint import Gradient, Paint, Stops
from generator.graphics.text.glyphs import text_outline

_CLEAR = "#00000000"


class Stop(NamedTuple):
    colour: str
    place: float | None


class Blend(NamedTuple):
    """A gradient that has no place yet."""

    stops: Stops
    angle: float = 0
    is_radial: bool = False

    def over(self, box: Box) -> Gradient:
        """A straight one reaches its end colours at the corners, and a radial one its last at the sides."""
        (x, y), width, height = box.centre, max(box.width, 0.1), max(box.height, 0.1)
        if self.is_radial:
            return Gradient(self.stops, Transform(width / 2, 0, 0, height / 2, x, y), True)
        cos, sin = round(math.cos(math.radians(self.angle)), 12), round(math.sin(math.radians(self.angle)), 12)
        length = abs(width * cos) + abs(height * sin)
        across, down = length * cos, length * sin
        return Gradient(self.stops, Transform(across, down, -down, across, x - across / 2, y - down / 2))


def parse_stops(text: str) -> tuple[Stop, ...]:
    """Like `gold`, `gold 30%`, or several with commas between."""
    stops = []
    for each in filter(str.strip, re.findall(r"(?:\([^()]*\)|[^,])+", text)):
        colour, _, last = each.strip().rpartition(" ")
        place = min(1, float(last[:-1]) / 100) if colour and re.fullmatch(r"\d{1,3}(\.\d+)?%", last) else None
        colour = (each if place is None else colour).strip()
        stops.append(Stop(_CLEAR if colour.lower() in ("none", "transparent") else parse_colour(colour), place))
    return tuple(stops)


def spaced(stops: Sequence[Stop]) -> Stops:
    """Those with no place of their own are spread evenly between their neighbours."""
    if len(stops) > limits.GRADIENT_STOPS:
        message = f"A gradient has more than the limit of {limits.GRADIENT_STOPS} colours."
        raise Problem("bad-value", None, message, "Give it fewer.")
    given = {0: 0.0, len(stops) - 1: 1.0} | {n: stop.place for n, stop in enumerate(stops) if stop.place is not None}
    known = sorted(given)
    places = [given[a] + (given[b] - given[a]) * (n - a) / (b - a) for a, b in pairwise(known) for n in range(a, b)]
    placed = list(zip(accumulate([*places, given[known[-1]]], max), (stop.colour for stop in stops), strict=True))
    placed = list(_without_grey_fringes(placed))
    return tuple(dict.fromkeys([(0.0, placed[0][1]), *placed])) + ((1.0, placed[-1][1]),) * (placed[-1][0] < 1)


def _without_grey_fringes(stops: list[tuple[float, str]]) -> Iterator[tuple[float, str]]:
    """A clear stop takes the colour of each neighbour, or white would pass through grey on its way to nothing."""
    for number, (place, colour) in enumerate(stops):
        if colour[7:] != "00":
            yield place, colour
        else:
            near = [n for n in (number - 1, number + 1) if 0 <= n < len(stops)] or [number]
            yield from ((place, f"{stops[n][1][:7]}00") for n in near)


def laid_over(paint: str | Blend | None, box: Box) -> Paint | None:
    return paint.over(box) if isinstance(paint, Blend) else paint


def swapped(node: Node, colour: str, gradient: Gradient) -> Node:
    """With the gradient in place of that colour, running on unbroken from one letter or shape to the next."""
    if isinstance(node, Path) and colour in (node.fill, node.stroke):
        fill, stroke = (gradient if paint == colour else paint for paint in (node.fill, node.stroke))
        return replace(node, fill=fill, stroke=stroke)
    if isinstance(node, Text):
        text = replace(node, gradient=gradient) if node.colour == colour and not node.gradient else node
        if node.stroke != colour or not node.width:
            return text
        halo = Group((Path(text_outline(node), stroke=gradient, width=node.width),), ink="full")
        return Group((halo, replace(text, width=0)))
    if isinstance(node, Group):
        if node.transform is not IDENTITY:
            gradient = gradient._replace(frame=gradient.frame.then(node.transform.inverse()))
        return replace(node, children=tuple([swapped(child, colour, gradient) for child in node.children]))
    return node

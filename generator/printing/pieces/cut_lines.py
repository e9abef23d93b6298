"""Where a machine cuts and scores a component. Its printed guides give the lines, so that the two can't disagree."""

import math
from typing import NamedTuple

from generator.base.colours import INK
from generator.graphics.drawing.geometry import Box, Point
from generator.graphics.drawing.nodes import Path, leaves
from generator.graphics.drawing.outline import Outline, hexagon, joined, polygon, polyline, rectangle
from generator.printing.pieces.parts import Component

_HINGE = 4.0
_STEPS_ROUND = 180


class CutLines(NamedTuple):
    cuts: Outline
    folds: Outline


def cut_lines(component: Component, corner_radius: float = 0) -> CutLines:
    """Only the corners of cards are rounded."""
    part = component.part
    if not component.guides:
        return CutLines(rectangle(Box(0, 0, *component.size), corner_radius * (part.kind == "card")), joined([]))
    if part.kind == "token" and part.back and component.is_shaped:
        return _hinged(component)
    lines = [
        (leaf.outline.transformed(where), bool(leaf.dash))
        for leaf, where in leaves(component.guides)
        if isinstance(leaf, Path) and leaf.stroke == INK
    ]
    return CutLines(*(joined(line for line, is_dashed in lines if is_dashed == folds) for folds in (False, True)))


def _hinged(token: Component) -> CutLines:
    """One outline round both faces. Two circles meet only at a point, so a little is left uncut to hold them."""
    is_side_by_side = token.size.width > token.part.front.size.width
    width, height = token.part.front.size.turned() if is_side_by_side else token.part.front.size
    # The lower face, clockwise from one end of the hinge to the other.
    lower: list[Point]
    if token.part.item_set.spec.shape == "hex":
        corners = hexagon(Box(0, height, width, height)).polylines[0][:6]
        lower = corners[2:] + corners[:2]
    else:
        start = math.asin(min(_HINGE / width, 0.25))
        angles = [start + 2 * (math.pi - start) * step / _STEPS_ROUND for step in range(_STEPS_ROUND + 1)]
        lower = [(width * (1 + math.sin(angle)) / 2, height * (3 - math.cos(angle)) / 2) for angle in angles]
    around = list(dict.fromkeys(lower + [(x, 2 * height - y) for x, y in reversed(lower)]))
    hinge = [(lower[-1][0], height), (lower[0][0], height)]
    if is_side_by_side:
        around, hinge = ([(y, x) for x, y in points] for points in (around, hinge))
    return CutLines(polygon(*around), polyline(*hinge))

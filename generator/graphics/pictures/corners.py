"""The round corners of a ready-made card, clear or white, and the colours that would square them."""

import math
from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from generator.base.units import Size
from generator.graphics.drawing.geometry import Box, Point
from generator.graphics.drawing.raster import Raster

_STEP = 1 / 400  # Of the shorter side.
_DEEPEST = 24  # Steps along the diagonal, which allows a radius of a fifth of that side.
_RADIUS_PER_DEPTH = 3.42
_CORNERS = tuple(product((0, 1), repeat=2))
_PAPER = 232  # A JPEG's white is never quite white beside a dark border.

ColourAt = Callable[[float, float], str | None]


class Patch(NamedTuple):
    """All places are shares of the picture's width and height."""

    box: Box
    colour: str
    is_over_white: bool = False

    def outside_the_curve(self) -> list[Point]:
        x, y, width, height = self.box
        corner_x, inward_x = (0, width) if x == 0 else (1, -width)
        corner_y, inward_y = (0, height) if y == 0 else (1, -height)
        angles = [math.pi / 2 * step / 8 for step in range(9)]
        curve = [(corner_x + inward_x * (1 - math.sin(at)), corner_y + inward_y * (1 - math.cos(at))) for at in angles]
        return [(corner_x, corner_y), *curve]


def corner_patches(size: Size, colour_at: ColourAt, margin: float = 1.5) -> Iterator[Patch]:
    """`colour_at` gives None where the picture isn't solid. The colour is taken `margin` steps inside the curve."""
    across, down = _STEP * min(size) / size.width, _STEP * min(size) / size.height
    for corner in _CORNERS:

        def at(x: float, y: float, corner: tuple[int, ...] = corner) -> str | None:
            return colour_at(abs(corner[0] - x * across), abs(corner[1] - y * down))

        depth = next((step for step in range(_DEEPEST) if at(step + 0.5, step + 0.5)), 0)
        reach = (depth + 1) * _RADIUS_PER_DEPTH * 1.3
        if depth and at(reach, 1.5) and at(1.5, reach) and (colour := at(depth + margin, depth + margin)):
            width, height = reach * across, reach * down
            yield Patch(Box(corner[0] * (1 - width), corner[1] * (1 - height), width, height), colour)


def may_have_white_corners(raster: Raster) -> bool:
    """By its thumbnail, which spares most pictures a closer look."""
    return all(
        _whiteness(raster.colour_at(x, y)) > _whiteness(raster.colour_at(abs(x - 0.15), y)) + 4 for x, y in _CORNERS
    )


def white_patches(size: Size, colour_at: ColourAt) -> list[Patch]:
    """Only four alike are taken for a card's corners, since one or two may be a part of its art."""

    def inked(across: float, down: float) -> str | None:
        colour = colour_at(across, down)
        return colour if colour and _whiteness(colour) < _PAPER else None

    patches = list(corner_patches(size, inked, margin=3.5))
    widths = [patch.box.width for patch in patches]
    if len(patches) < len(_CORNERS) or max(widths) > 1.5 * min(widths):
        return []
    return [patch._replace(is_over_white=True) for patch in patches]


def _whiteness(colour: str) -> int:
    """255 for white."""
    return min(bytes.fromhex(colour[1:7]))

"""The transparent round corners of a ready-made card, and the colours that would square them."""

from collections.abc import Callable, Iterator
from itertools import product

from generator.base.units import Size
from generator.graphics.drawing.geometry import Box

_STEP = 1 / 400  # Of the shorter side.
_DEEPEST = 24  # Steps along the diagonal, which allows a radius of a fifth of that side.
_RADIUS_PER_DEPTH = 3.42


def corner_patches(size: Size, colour_at: Callable[[float, float], str | None]) -> Iterator[tuple[Box, str]]:
    """All places are shares of the width and height. `colour_at` gives None where the picture isn't solid."""
    across, down = _STEP * min(size) / size.width, _STEP * min(size) / size.height
    for corner in product((0, 1), repeat=2):

        def at(x: float, y: float, corner: tuple[int, ...] = corner) -> str | None:
            return colour_at(abs(corner[0] - x * across), abs(corner[1] - y * down))

        depth = next((step for step in range(_DEEPEST) if at(step + 0.5, step + 0.5)), 0)
        reach = (depth + 1) * _RADIUS_PER_DEPTH * 1.3
        if depth and at(reach, 1.5) and at(1.5, reach) and (colour := at(depth + 1.5, depth + 1.5)):
            width, height = reach * across, reach * down
            yield Box(corner[0] * (1 - width), corner[1] * (1 - height), width, height), colour

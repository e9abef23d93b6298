"""Paint is a colour or a gradient. A shadow is paint that lies under a whole group."""

import math
from itertools import pairwise
from typing import NamedTuple, TypeAlias, TypeVar

from generator.base import limits
from generator.base.colours import mix, rgba, with_opacity
from generator.graphics.drawing.geometry import Box, Transform, steady

Stops = tuple[tuple[float, str], ...]
"""Colours by their place, which rises from 0 to 1. The first is at 0, and the last at 1."""


class Gradient(NamedTuple):
    stops: Stops
    frame: Transform
    """From a space in which it runs from x = 0 to x = 1, or from the origin to a circle of radius 1."""
    is_radial: bool = False

    @property
    def is_solid(self) -> bool:
        return all(len(colour) == 7 for _, colour in self.stops)

    def colour_at(self, x: float, y: float) -> str:
        x, y = self.frame.inverse().point(x, y)
        return colour_along(self.stops, math.hypot(x, y) if self.is_radial else x)

    def __str__(self) -> str:
        stops = " ".join(f"{steady(place):.4f}{colour}" for place, colour in self.stops)
        return f"{stops} {[round(steady(number), 3) + 0.0 for number in self.frame]} {self.is_radial}"


Paint: TypeAlias = str | Gradient
SomePaint = TypeVar("SomePaint", bound=Paint)


class Shadow(NamedTuple):
    x: float
    y: float
    blur: float
    """How far its edge fades on each side: twice the deviation of a Gaussian, as in CSS."""
    colour: str
    gain: float = 1
    """What its density is multiplied by after blurring. A glow needs more than 1 to show round thin letters."""

    @property
    def fringe(self) -> float:
        return 0.2 + 1.5 * self.blur

    def under(self, box: Box) -> Box:
        """Where the shadow of this box falls."""
        return Box(box.x + self.x, box.y + self.y, box.width, box.height).inset(-self.fringe)

    def pixels(self, box: Box) -> tuple[int, int]:
        """For a picture of this box's shadow. The softer it is, the fewer it needs: from 100 to 300 dpi."""
        width, height = self.under(box).size
        per_mm = min(11.8, max(4, 8 / (self.blur or 0.1)), math.sqrt(limits.SHADOW_PIXELS / (width * height or 1)))
        return max(1, int(width * per_mm)), max(1, int(height * per_mm))

    def sources(self, area: Box) -> Box:
        """Where anything must lie that is seen in the area, or whose shadow is."""
        return area.inset(-self.fringe - max(abs(self.x), abs(self.y)))


def colour_along(stops: Stops, share: float) -> str:
    for (start, one), (end, other) in pairwise(stops):
        if share < end:
            along = max(0, share - start) / (end - start or 1)
            return with_opacity(mix(one, other, along), rgba(one)[3] * (1 - along) + rgba(other)[3] * along)
    return stops[-1][1]


def average(stops: Stops) -> str:
    samples = [rgba(colour_along(stops, (step + 0.5) / 16)) for step in range(16)]
    weight = sum(sample[3] for sample in samples)
    channels = (round(255 * sum(sample[n] * sample[3] for sample in samples) / (weight or 1)) for n in range(3))
    return with_opacity("#" + bytes(channels).hex(), weight / 16)


def flat(paint: Paint) -> str:
    """The one colour that stands for it, where a gradient can't be had."""
    return paint if isinstance(paint, str) else average(paint.stops)


def paint_at(paint: Paint, x: float, y: float) -> str:
    return paint if isinstance(paint, str) else paint.colour_at(x, y)

"""Boxes and transforms, in millimetres, with y running down the page."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from generator.base.units import Size

Point = tuple[float, float]


@lru_cache(maxsize=1024, typed=True)
def steady(number: float) -> float:
    """For a hash. Systems differ in the last bits of a sine or a sum, which would tip a rounding or a zero's sign."""
    return round(number, 9) + 0  # Adding turns -0.0 to 0.0.


class Hashed:
    """What has a digest. A reprint reads an earlier release's hashes with subclasses that take numbers as they are."""

    steady = staticmethod(steady)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def inset(self, by: float) -> "Box":
        return self.grown(-by, -by, -by, -by)

    def grown(self, left: float, top: float, right: float, bottom: float) -> "Box":
        return Box(self.x - left, self.y - top, self.width + left + right, self.height + top + bottom)

    def overlaps(self, other: "Box") -> bool:
        """Boxes that only share an edge don't overlap."""
        x, y, width, height = self
        left, top, across, down = other
        return x + width - left > 1e-4 < left + across - x and y + height - top > 1e-4 < top + down - y

    def shared_with(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y))

    def contains(self, other: "Box", slack: float = 1e-4) -> bool:
        x, y, width, height = self
        left, top, across, down = other
        return x - left <= slack >= y - top and left + across - x - width <= slack >= top + down - y - height


def box_around(boxes: Iterable[Box]) -> Box:
    left = top = math.inf
    right = bottom = -math.inf
    for x, y, width, height in boxes:
        left, right = x if x < left else left, x + width if x + width > right else right
        top, bottom = y if y < top else top, y + height if y + height > bottom else bottom
    return Box(left, top, right - left, bottom - top) if left < math.inf else Box(0, 0, 0, 0)


class Transform(NamedTuple):
    """The matrix (a, b, c, d, e, f) of SVG and PDF."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def then(self, outer: "Transform") -> "Transform":
        a, b, c, d, e, f = self
        p, q, r, s, t, u = outer
        return Transform(
            a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, e * p + f * r + t, e * q + f * s + u
        )

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def box(self, box: Box) -> Box:
        a, b, c, d, e, f = self
        x, y, width, height = box
        across, down = abs(a * width) + abs(c * height), abs(b * width) + abs(d * height)
        x, y = x + width / 2, y + height / 2
        return Box(a * x + c * y + e - across / 2, b * x + d * y + f - down / 2, across, down)

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    def inverse(self) -> "Transform":
        a, b, c, d, e, f = self
        area = a * d - b * c or 1e-12
        return Transform(d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area)


IDENTITY = Transform()


def moved(x: float, y: float) -> Transform:
    return Transform(1, 0, 0, 1, x, y)


def scaled(across: float, down: float | None = None, about: Point = (0, 0)) -> Transform:
    down = across if down is None else down
    return Transform(across, 0, 0, down, about[0] * (1 - across), about[1] * (1 - down))


def turned(degrees: float, about: Point = (0, 0)) -> Transform:
    """Clockwise, as the page is seen."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return moved(-about[0], -about[1]).then(Transform(cos, sin, -sin, cos, *about))


def laid(size: Size, box: Box, turn: float = 0) -> Transform:
    """Takes something of this size, drawn from the origin, to the middle of the box."""
    if not turn:
        return moved(box.x + (box.width - size.width) / 2, box.y + (box.height - size.height) / 2)
    return moved(-size.width / 2, -size.height / 2).then(turned(turn)).then(moved(*box.centre))

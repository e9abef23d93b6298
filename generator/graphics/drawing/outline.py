"""The shape of a path, with no paint."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice, pairwise

from generator.base.records import record
from generator.graphics.drawing.geometry import Box, Hashed, Point, Transform

_POINTS = {"M": 1, "L": 1, "C": 3, "Z": 0}
_KAPPA = 0.5522847498  # The handle length that makes a cubic nearest to a quarter circle.
_WEIGHTS = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in (step / 6 for step in range(1, 7))]


@record
class Outline(Hashed):
    verbs: str
    """A letter for each step: Move, Line, Curve or Z to close."""
    numbers: tuple[float, ...]

    def __add__(self, other: "Outline") -> "Outline":
        return Outline(self.verbs + other.verbs, self.numbers + other.numbers)

    @cached_property
    def bounds(self) -> Box:
        """Of the control points, so a curve's may be a little large."""
        xs, ys = self.numbers[0::2] or (0,), self.numbers[1::2] or (0,)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @cached_property
    def digest(self) -> str:
        return self.verbs + "%.3f," * len(self.numbers) % tuple(map(self.steady, self.numbers))

    def transformed(self, transform: Transform) -> "Outline":
        points = map(transform.point, self.numbers[0::2], self.numbers[1::2])
        return Outline(self.verbs, tuple(chain.from_iterable(points)))

    def steps(self) -> Iterator[tuple[str, list[Point]]]:
        """Each verb with its points."""
        points = zip(self.numbers[0::2], self.numbers[1::2], strict=True)
        return ((verb, list(islice(points, _POINTS[verb]))) for verb in self.verbs)

    @cached_property
    def polylines(self) -> list[list[Point]]:
        """Each subpath, with its curves cut into short lines."""
        lines: list[list[Point]] = []
        for verb, points in self.steps():
            if verb == "M":
                lines.append(points)
            elif verb == "C":
                lines[-1].extend(_along_curve(lines[-1][-1], points))
            else:
                lines[-1].append(points[0] if points else lines[-1][0])
        return lines

    @cached_property
    def _sloping_edges(self) -> list[tuple[float, ...]]:
        edges = chain.from_iterable(pairwise([*line, line[0]]) for line in self.polylines)
        return [start + end for start, end in edges if start[1] != end[1]]

    def contains(self, x: float, y: float, even_odd: bool = False) -> bool:
        winding = 0
        for x0, y0, x1, y1 in self._sloping_edges:
            if (y0 <= y < y1 or y1 <= y < y0) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                winding += 1 if y1 > y0 else -1
        return bool(winding % 2 if even_odd else winding)

    def distance(self, x: float, y: float) -> float:
        """To the nearest point of the line itself."""
        nearest = math.inf
        for (x0, y0), (x1, y1) in chain.from_iterable(map(pairwise, self.polylines)):
            dx, dy = x1 - x0, y1 - y0
            share = max(0, min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1)))
            nearest = min(nearest, math.hypot(x - x0 - share * dx, y - y0 - share * dy))
        return nearest


def _along_curve(start: Point, points: Sequence[Point]) -> Iterator[Point]:
    (x1, y1), (x2, y2), (x3, y3) = points
    for a, b, c, d in _WEIGHTS:
        yield a * start[0] + b * x1 + c * x2 + d * x3, a * start[1] + b * y1 + c * y2 + d * y3


def joined(outlines: Iterable[Outline]) -> Outline:
    parts = list(outlines)
    return Outline("".join(part.verbs for part in parts), tuple(chain.from_iterable(part.numbers for part in parts)))


def polyline(*points: Point) -> Outline:
    return Outline("M" + "L" * (len(points) - 1), tuple(chain.from_iterable(points)))


def polygon(*points: Point) -> Outline:
    return Outline("M" + "L" * (len(points) - 1) + "Z", tuple(chain.from_iterable(points)))


def rectangle(box: Box, radius: float = 0, radius_down: float | None = None) -> Outline:
    if radius <= 0:
        return polygon(*box.corners)
    if radius_down is None:
        radius = radius_down = min(radius, box.width / 2, box.height / 2)
    rx, ry = min(radius, box.width / 2), min(radius_down, box.height / 2)
    x0, y0, x1, y1 = box.x, box.y, box.right, box.bottom
    kx, ky = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    return Outline(
        "MLCLCLCLCZ",
        (
            *(x0 + rx, y0),
            *(x1 - rx, y0, x1 - kx, y0, x1, y0 + ky, x1, y0 + ry),
            *(x1, y1 - ry, x1, y1 - ky, x1 - kx, y1, x1 - rx, y1),
            *(x0 + rx, y1, x0 + kx, y1, x0, y1 - ky, x0, y1 - ry),
            *(x0, y0 + ry, x0, y0 + ky, x0 + kx, y0, x0 + rx, y0),
        ),
    )


def rounded(box: Box, radii: Sequence[float]) -> Outline:
    """A radius for each corner, clockwise from the top left. If two would overlap, all shrink alike."""
    radii = [max(0, radius) for radius in radii]
    sides = zip([*box.size] * 2, pairwise([*radii, radii[0]]), strict=True)
    shrink = min([1, *(side / sum(ends) for side, ends in sides if sum(ends))])
    a, b, c, d = (radius * shrink for radius in radii)
    x0, y0, x1, y1, k = box.x, box.y, box.right, box.bottom, 1 - _KAPPA
    return Outline(
        "MLCLCLCLCZ",
        (
            *(x0 + a, y0),
            *(x1 - b, y0, x1 - k * b, y0, x1, y0 + k * b, x1, y0 + b),
            *(x1, y1 - c, x1, y1 - k * c, x1 - k * c, y1, x1 - c, y1),
            *(x0 + d, y1, x0 + k * d, y1, x0, y1 - k * d, x0, y1 - d),
            *(x0, y0 + a, x0, y0 + k * a, x0 + k * a, y0, x0 + a, y0),
        ),
    )


def ellipse(box: Box) -> Outline:
    return rectangle(box, box.width / 2, box.height / 2)


def circle(x: float, y: float, radius: float) -> Outline:
    return ellipse(Box(x - radius, y - radius, 2 * radius, 2 * radius))


def hexagon(box: Box) -> Outline:
    """It fills the box, with a point at each end of the longer side."""
    (middle_x, middle_y), x, y = box.centre, box.x, box.y
    if box.width > box.height:
        near, far = x + box.width / 4, box.right - box.width / 4
        return polygon((x, middle_y), (near, y), (far, y), (box.right, middle_y), (far, box.bottom), (near, box.bottom))
    near, far = y + box.height / 4, box.bottom - box.height / 4
    return polygon((middle_x, y), (box.right, near), (box.right, far), (middle_x, box.bottom), (x, far), (x, near))


class Pen:
    """Collects an outline from anything that draws with fontTools' pen protocol."""

    def __init__(self) -> None:
        self._verbs: list[str] = []
        self._numbers: list[float] = []

    def moveTo(self, point: Point) -> None:
        self._verbs.append("M")
        self._numbers += point

    def lineTo(self, point: Point) -> None:
        self._verbs.append("L")
        self._numbers += point

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self._verbs.append("C")
        self._numbers += (*first, *second, *end)

    def qCurveTo(self, control: Point, end: Point) -> None:
        (x0, y0), (x1, y1), (x2, y2) = self._numbers[-2:], control, end
        self.curveTo(((x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3), ((x2 + 2 * x1) / 3, (y2 + 2 * y1) / 3), end)

    def closePath(self) -> None:
        self._verbs.append("Z")

    def endPath(self) -> None:
        """An open subpath needs no mark."""

    def outline(self) -> Outline:
        return Outline("".join(self._verbs), tuple(self._numbers))


PART_OUTLINES: dict[str, Callable[[Box], Outline]] = {"square": rectangle, "round": ellipse, "hex": hexagon}
"""By a token's `shape`."""

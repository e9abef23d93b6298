"""Square and hex grids: their spaces, and the lines between them along which a board may be cut."""

import math
from typing import NamedTuple

from generator.graphics.drawing.geometry import Box, Point, Transform
from generator.graphics.drawing.outline import Outline, hexagon, rectangle

Seam = tuple[Point, ...]
"""A line across a board: the first number of each point is across the seam, and the second along it."""


class Seams(NamedTuple):
    """Where a board may be cut. Outside `area` it may be cut anywhere."""

    area: Box
    upright: tuple[Seam, ...]
    level: tuple[Seam, ...]

    def turned(self, turn: Transform) -> "Seams":
        """A grid that lies at a slant can't be cut at all."""
        upright = [[turn.point(across, along) for across, along in seam] for seam in self.upright]
        level = [[turn.point(along, across) for across, along in seam] for seam in self.level]
        if turn.a and turn.b:
            upright = level = []
        elif turn.b:
            upright, level = level, upright
        level = [[(y, x) for x, y in points] for points in level]
        return Seams(turn.box(self.area), tuple(map(_seam, upright)), tuple(map(_seam, level)))


class GridSpace(NamedTuple):
    row: int
    column: int
    box: Box
    outline: Outline


def straight(position: float) -> Seam:
    return ((round(position, 6), 0),)  # Rounded, so that grids which line up share their seams.


def _seam(points: list[Point]) -> Seam:
    return straight(points[0][0]) if len(points) == 1 else tuple(sorted(points, key=lambda point: point[1]))


def square_grid(box: Box, columns: int, rows: int) -> tuple[list[GridSpace], Seams]:
    width, height = box.width / columns, box.height / rows
    boxes = [
        (r, c, Box(box.x + c * width, box.y + r * height, width, height)) for r in range(rows) for c in range(columns)
    ]
    upright = tuple(straight(box.x + c * width) for c in range(columns + 1))
    level = tuple(straight(box.y + r * height) for r in range(rows + 1))
    return [GridSpace(r + 1, c + 1, cell, rectangle(cell)) for r, c, cell in boxes], Seams(box, upright, level)


def hex_grid(box: Box, columns: int, rows: int) -> tuple[list[GridSpace], Seams]:
    """Regular hexagons, points up, as large as fit. Even rows sit half a space to the right."""
    across, down = columns + 0.5 * (rows > 1), (3 * rows + 1) / 4
    width = min(box.width / across, box.height / down * math.sqrt(3) / 2)
    height = width * 2 / math.sqrt(3)
    area = Box(box.centre[0] - across * width / 2, box.centre[1] - down * height / 2, across * width, down * height)

    def cell(row: int, column: int) -> Box:
        return Box(area.x + (column + row % 2 / 2) * width, area.y + row * height * 3 / 4, width, height)

    spaces = [GridSpace(r + 1, c + 1, cell(r, c), hexagon(cell(r, c))) for r in range(rows) for c in range(columns)]
    upright = tuple(
        tuple((cell(r, c).x, cell(r, c).y + share * height) for r in range(rows) for share in (0.25, 0.75))
        for c in range(columns + 1)
    )
    level = tuple(
        tuple((cell(r, 0).y + (n + r + 1) % 2 * height / 4, area.x + n * width / 2) for n in range(2 * columns + 2))
        for r in range(rows + 1)
    )
    return spaces, Seams(area, upright, level)

"""Bleed and guides for the pieces on a page that are cut on a grid."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group
from generator.graphics.drawing.outline import Outline, joined, polyline
from generator.printing.pieces.guides import visible_on_any_ground

_ARM = 1.5
_TICK = 6.0
_UNDERLAP = 0.1
_DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def _near(boxes: tuple[Box, ...], reach: float) -> list[list[Box]]:
    """For each box, the others that may be within reach. A sheet of small tokens has too many to compare all pairs."""
    step = min(min(box.size) for box in boxes) + 2 * reach
    squares: dict[tuple[int, int], list[Box]] = {}

    def covered(box: Box) -> list[tuple[int, int]]:
        columns = range(int(box.x // step), int(box.right // step) + 1)
        return [(x, y) for x in columns for y in range(int(box.y // step), int(box.bottom // step) + 1)]

    for box in boxes:
        for square in covered(box):
            squares.setdefault(square, []).append(box)
    return [
        [other for square in covered(box.inset(-reach)) for other in squares.get(square, ()) if other is not box]
        for box in boxes
    ]


@lru_cache(maxsize=32)
def bleed_boxes(cells: tuple[Box, ...], outer: float, limit: Box) -> list[Box]:
    """Each cell grown by up to `outer`, but only halfway to a neighbour and never past the limit."""
    grown = []
    for cell, others in zip(cells, _near(cells, 2 * outer), strict=True):
        room = [cell.x - limit.x, cell.y - limit.y, limit.right - cell.right, limit.bottom - cell.bottom]
        room = [max(0, min(outer, side)) for side in room]
        apart = [(cell.x - o.right, cell.y - o.bottom, o.x - cell.right, o.y - cell.bottom) for o in others]
        # Those that face a side come first; a diagonal one matters only if its corner is still reached.
        for gaps in sorted(apart, key=lambda gaps: sum(gap > -1e-6 for gap in gaps)):
            sides = [side for side in range(4) if gaps[side] > -1e-6]
            if sides and all(room[side] > gaps[side] / 2 + 1e-6 for side in sides):
                side = max(sides, key=lambda side: gaps[side])
                room[side] = max(0, gaps[side] / 2)
        grown.append(cell.grown(*room))
    return grown


@lru_cache(maxsize=32)
def underlapped(boxes: tuple[Box, ...]) -> list[Box]:
    """Each runs on a little beneath those that touch it and are drawn later.

    A viewer that smooths both edges of a shared line lets the paper show through it, which could mark a secret card.
    """
    order = {box: number for number, box in enumerate(boxes)}
    grown = []
    for box, others in zip(boxes, _near(boxes, _UNDERLAP), strict=True):
        room = [0.0] * 4
        for other in (other for other in others if order[other] > order[box]):
            gaps = box.x - other.right, box.y - other.bottom, other.x - box.right, other.y - box.bottom
            sides = [side for side in range(4) if gaps[side] > -1e-6]
            if len(sides) == 1 and gaps[sides[0]] < 1e-6:
                room[sides[0]] = _UNDERLAP
        grown.append(box.grown(*room))
    return grown


@lru_cache(maxsize=32)
def cut_marks(boxes: tuple[Box, ...], others: tuple[Box, ...], limit: Box) -> Group:
    """A cross at each corner, which survives the first cut, and a longer mark wherever a cut meets open paper."""
    occupied = (*boxes, *others)
    # An arm that would run into a neighbour of another size is left off.
    arms = {
        (round(x, 4), round(y, 4), dx, dy): None
        for box, near in zip(boxes, _near(occupied, _ARM), strict=False)
        for x, y in box.corners
        for dx, dy in _DIRECTIONS
        if not any(map(_reach(x, y, dx, dy, 0, _ARM).overlaps, near))
    }
    lines: list[Outline] = []

    def add(x: float, y: float, dx: int, dy: int, start: float, end: float) -> None:
        room = (limit.right - x if dx > 0 else x - limit.x) if dx else (limit.bottom - y if dy > 0 else y - limit.y)
        if min(end, room - 0.1) > start:
            end = min(end, room - 0.1)
            lines.append(polyline((x + dx * start, y + dy * start), (x + dx * end, y + dy * end)))

    ends: dict[tuple[int, int, float], tuple[float, float]] = {}
    for x, y, dx, dy in arms:
        add(x, y, dx, dy, 0, _ARM)
        line = dx, dy, y if dx else x
        if line not in ends or dx * x + dy * y > dx * ends[line][0] + dy * ends[line][1]:
            ends[line] = x, y
    for (dx, dy, _), (x, y) in ends.items():
        if not any(map(_reach(x, y, dx, dy, _ARM, _TICK).inset(-0.2).overlaps, occupied)):
            add(x, y, dx, dy, _ARM, _TICK)
    return Group((visible_on_any_ground(joined(lines)),), reusable=True)


@lru_cache(maxsize=32)
def full_lines(boxes: tuple[Box, ...], others: tuple[Box, ...], limit: Box) -> Group:
    """Each cut, drawn on until it would cross a part or leave the paper."""
    occupied, limit = [*boxes, *(other.inset(-_ARM) for other in others)], limit.inset(0.1)
    lines = [polyline((start, y), (end, y)) for y, start, end in _level_lines(boxes, occupied, limit)]
    upright = _level_lines(list(map(_transposed, boxes)), list(map(_transposed, occupied)), _transposed(limit))
    lines += [polyline((x, start), (x, end)) for x, start, end in upright]
    return Group((visible_on_any_ground(joined(lines)),), reusable=True)


def _transposed(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _level_lines(boxes: Sequence[Box], occupied: Sequence[Box], limit: Box) -> Iterator[tuple[float, float, float]]:
    """The height of each, and where it starts and ends."""
    edges: dict[float, list[Box]] = {}
    for box in boxes:
        for y in (box.y, box.bottom):
            edges.setdefault(round(y, 4), []).append(box)
    for y, along in edges.items():
        crossed = [other for other in occupied if other.y + 1e-3 < y < other.bottom - 1e-3]
        spans = [
            (
                min(box.x, max([limit.x, *(other.right for other in crossed if other.x < box.x)])),
                max(box.right, min([limit.right, *(other.x for other in crossed if other.right > box.right)])),
            )
            for box in along
        ]
        yield from ((y, *span) for span in dict.fromkeys(spans))


def _reach(x: float, y: float, dx: int, dy: int, start: float, end: float) -> Box:
    """A stretch of a mark, as a box with no thickness."""
    return Box(
        x + min(dx * start, dx * end), y + min(dy * start, dy * end), abs(dx) * (end - start), abs(dy) * (end - start)
    )

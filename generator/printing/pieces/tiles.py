"""A board cut into tiles that fit any paper, with seams between its spaces."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from generator.base.diagnostics import Problem
from generator.base.units import Size
from generator.content.sizes import ANY_PAPER
from generator.graphics.drawing.geometry import Box, Point, laid, moved
from generator.graphics.drawing.nodes import Group, Node, group, within
from generator.graphics.drawing.outline import Outline, polygon, rectangle
from generator.layout.artwork import BoardSize
from generator.layout.fonts_and_art import Studio
from generator.layout.grids import Seam, straight
from generator.printing.pieces.flats import plain_name
from generator.printing.pieces.guides import NOTE, cut_line
from generator.printing.pieces.parts import Component, Part

TAB = 10.0
_WHOLE = Size(197.3, 266.7)  # Inside the usual margins of both A4 and Letter.
_FAR = 10_000


def _low(seam: Seam) -> float:
    return min(position for position, _ in seam)


def _high(seam: Seam) -> float:
    return max(position for position, _ in seam)


def _candidates(length: float, grids: list[tuple[float, float, tuple[Seam, ...]]]) -> list[Seam]:
    """Each grid's own lines, and every millimetre outside the grids, less those that cross another grid's spaces."""
    seams = {seam for _, _, own in grids for seam in own} | {straight(mm) for mm in range(1, math.ceil(length))}
    allowed = [
        seam
        for seam in seams
        if all(seam in own or _high(seam) <= start + 1e-5 or _low(seam) >= end - 1e-5 for start, end, own in grids)
        and _low(seam) > 0.5
        and _high(seam) < length - 0.5
    ]
    return sorted(allowed, key=lambda seam: (_low(seam), seam))


def _split(length: float, candidates: Sequence[Seam], longest: float) -> list[Seam] | None:
    """The fewest pieces, as near alike as can be. Both ends are included."""

    def greedy(most: float) -> list[Seam] | None:
        seams = [straight(0)]
        while length - _low(seams[-1]) > most + 1e-6:
            start = _low(seams[-1])
            reached = [seam for seam, low, high in spans if start < low and high <= start + most + 1e-6]
            if not reached:
                return None
            seams.append(reached[-1])
        return [*seams, straight(length)]

    spans = [(seam, _low(seam), _high(seam)) for seam in candidates]
    best = greedy(longest)
    if best:
        for most in range(math.ceil(length / (len(best) - 1)), math.ceil(longest), 2):
            if (even := greedy(most)) and len(even) == len(best):
                return even
    return best


class _Plan(NamedTuple):
    upright: list[Seam]
    level: list[Seam]
    has_tabs: bool = True
    """A board in one piece does without its label where that needs the room."""


def _plan(part: Part, given: BoardSize | None) -> _Plan:
    width, height = part.front.size
    grids = part.front.seams
    if given and given.cuts_across is not None:
        across = [straight(position) for position in sorted(given.cuts_across)]
    else:
        across = _candidates(width, [(grid.area.x, grid.area.right, grid.upright) for grid in grids])
    if given and given.cuts_down is not None:
        down = [straight(position) for position in sorted(given.cuts_down)]
    else:
        down = _candidates(height, [(grid.area.y, grid.area.bottom, grid.level) for grid in grids])
    plans = []
    for paper in (ANY_PAPER, ANY_PAPER.turned()):
        upright = _split(width, across, paper.width if width <= paper.width else paper.width - TAB)
        level = _split(height, down, paper.height - TAB)
        if upright and level:
            plans.append(_Plan(upright, level))
    if min(width, height) <= _WHOLE.width and max(width, height) <= _WHOLE.height:
        plans.append(_Plan([straight(0), straight(width)], [straight(0), straight(height)], has_tabs=False))
    if not plans:
        message = "This board can't be cut into tiles without a seam through a space."
        hint = f"Keep each space under {ANY_PAPER.width - TAB:g} mm, and line up grids that lie side by side."
        raise Problem("board-too-coarse", part.item_set.place("size"), message, hint)
    return min(plans, key=lambda plan: (len(plan.upright) - 1) * (len(plan.level) - 1))


def tiles(part: Part, given: BoardSize | None, studio: Studio) -> list[Component]:
    plan = _plan(part, given)
    columns, rows = len(plan.upright) - 1, len(plan.level) - 1
    stem = f"{part.item.id}-" if len(part.item_set.items) > 1 else f"{part.item_set.name}/"
    title = plain_name(part) if len(part.item_set.items) > 1 else part.item_set.title
    made = []
    for row, (top, bottom) in enumerate(pairwise(plan.level)):
        for column, (left, right) in enumerate(pairwise(plan.upright)):
            area = Box(_low(left), _low(top), _high(right) - _low(left), _high(bottom) - _low(top))
            number = row * columns + column + 1
            neighbours = {
                "above": number - columns if row else None,
                "left": number - 1 if column else None,
                "right": number + 1 if column < columns - 1 else None,
                "below": number + columns if row < rows - 1 else None,
            }
            art = _art(part.front.drawing, area, (left, right), (top, bottom))
            label = studio.say(
                "Tile {number} of {total} ({name})", number=number, total=rows * columns, name=title[:40]
            )
            guides = _guides(area.size, _near_edges(area, left, top), label, neighbours, studio)
            tabs = (0, 0, TAB if neighbours["right"] else 0, TAB)
            if not plan.has_tabs:
                guides, tabs = group([cut_line(rectangle(Box(0, 0, *area.size)))]), (0, 0, 0, 0)
            name = studio.say("{name}: tile {number}", name=title, number=number)
            made.append(Component(f"{stem}tile-{number}", name, part, area.size, art, None, guides, tabs, True))
    return made


@lru_cache(maxsize=32)  # Most saves leave the board as it was.
def _art(board: Group, area: Box, upright: tuple[Seam, Seam], level: tuple[Seam, Seam]) -> Group:
    """Only what lies on the tile, so that a change elsewhere on the board leaves its hash alone."""
    art = group([within(board, area)])
    if any(len(seam) > 1 for seam in (*upright, *level)):
        art = Group((art,), clip=_between(*upright, *level))
    return Group((Group((art,), moved(-area.x, -area.y), rectangle(area)),))


def _position(seam: Seam, along: float) -> float:
    """Where a seam is, this far along it."""
    for (first, start), (second, end) in pairwise([(seam[0][0], -_FAR), *seam, (seam[-1][0], _FAR)]):
        if along <= end:
            return first + (second - first) * (along - start) / (end - start)
    return seam[-1][0]


def _corner(upright: Seam, level: Seam, is_below: bool) -> Point:
    """Two seams of a hex grid share an edge where they cross. This is its end nearest the tile."""
    x = _position(upright, _high(level) if is_below else _low(level))
    return x, _position(level, x)


def _along(seam: Seam, start: Point, end: Point, is_upright: bool) -> list[Point]:
    """From `start`, and up to but without `end`."""
    first, last = (point[is_upright] for point in (start, end))
    bends = [
        (at, far) if is_upright else (far, at)
        for at, far in seam
        if min(first, last) + 1e-6 < far < max(first, last) - 1e-6
    ]
    return [start, *(bends if first < last else reversed(bends))]


def _between(left: Seam, right: Seam, top: Seam, bottom: Seam) -> Outline:
    a, b, c, d = (
        _corner(left, top, True),
        _corner(right, top, True),
        _corner(right, bottom, False),
        _corner(left, bottom, False),
    )
    return polygon(
        *_along(top, a, b, False), *_along(right, b, c, True), *_along(bottom, c, d, False), *_along(left, d, a, True)
    )


def _near_edges(area: Box, left: Seam, top: Seam) -> list[Point]:
    """From the bottom left, up and then across. These edges lie on top of other tiles, and so follow their seams."""
    start, end = (_position(left, area.bottom), area.bottom), (area.right, _position(top, area.right))
    corner = _corner(left, top, True)
    return [
        (x - area.x, y - area.y) for x, y in (*_along(left, start, corner, True), *_along(top, corner, end, False), end)
    ]


def _guides(size: Size, near: list[Point], label: str, neighbours: dict[str, int | None], studio: Studio) -> Group:
    width, height = size
    (left, _), (_, top) = near[0], near[-1]
    edge = [*near, *([(width + TAB, top + 4), (width + TAB, height - 4)] if neighbours["right"] else [])]
    edge += [(width, height)]
    edge += [(width - 4, height + TAB), (left + 4, height + TAB)] if neighbours["below"] else []
    nodes: list[Node] = [cut_line(polygon(*edge))]
    say = studio.say
    sides = {
        "above": say("{number} above", number=neighbours["above"]),
        "left": say("{number} left", number=neighbours["left"]),
        "right": say("{number} right", number=neighbours["right"]),
        "below": say("{number} below", number=neighbours["below"]),
    }
    around = ", ".join(words for side, words in sides.items() if neighbours[side])
    words = [
        label,
        around and say("Neighbours: {tiles}", tiles=around),
        neighbours["below"] and say("Glue this tab under tile {number}", number=neighbours["below"]),
    ]
    inset = min(4, width / 10)
    band = Box(left + inset, height + 2, width - left - 2 * inset, TAB - 4)
    nodes.append(studio.label(". ".join(str(each) for each in words if each), band, NOTE._replace(size=9)))
    if neighbours["right"]:
        side = Box(0, 0, max(5, height - top - 8), TAB - 4)
        glue = say("Glue this tab under tile {number}", number=neighbours["right"])
        note = studio.label(glue, side, NOTE._replace(size=9))
        nodes.append(Group((note,), laid(side.size, Box(width, top, TAB, height - top), 270)))
    return group(nodes)

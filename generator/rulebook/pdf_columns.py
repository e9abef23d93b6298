"""Bands of type or pictures, which are never divided, and the columns that they fill."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.base.diagnostics import Problem
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box, moved
from generator.graphics.drawing.nodes import Group, Node
from generator.rulebook.document import Heading

GUTTER = 7
_SMALLEST = Size(40, 50)
_COLUMN = 88
_MOST_STRETCH = 0.8  # As a share of each gap between blocks.


class Link(NamedTuple):
    box: Box
    address: str


class Band(NamedTuple):
    height: float
    nodes: tuple[Node, ...] = ()
    gap: float = 0
    """Above it, unless it comes first in a column."""
    keep: bool = False
    """It stays with the next."""
    is_wide: bool = False
    starts_page: bool = False
    head: "Band | None" = None
    """Repeated above it when it comes first in a column."""
    links: tuple[Link, ...] = ()
    anchors: tuple[tuple[float, Heading], ...] = ()
    tie: float = 0
    """The cost of ending a page after it."""
    give: float = 0
    """How much lower it can be made, by shrinking its picture."""
    lowered: "Callable[[float], Band] | None" = None
    """Makes it lower by so much."""


Placed = tuple[Band, float, float]


def gathered(placed: Iterable[Placed], height: float, under: Iterable[Node] = ()) -> Band:
    """Several bands, each at its x and y, as one."""
    nodes, links, anchors = list(under), list[Link](), list[tuple[float, Heading]]()
    for band, x, y in placed:
        nodes.append(Group(band.nodes, moved(x, y)))
        links += [Link(box._replace(x=box.x + x, y=box.y + y), address) for box, address in band.links]
        anchors += [(top + y, heading) for top, heading in band.anchors]
    return Band(height, tuple(nodes), links=tuple(links), anchors=tuple(anchors))


def height_of(bands: Sequence[Band]) -> float:
    return sum([band.gap + band.height for band in bands]) - bands[0].gap if bands else 0


def stacked(bands: Sequence[Band], x: float = 0, y: float = 0) -> list[Placed]:
    placed: list[Placed] = []
    for band in bands:
        y += band.gap if placed else 0
        placed.append((band, x, y))
        y += band.height
    return placed


def page_area(paper: Size, margin: tuple[float, float]) -> Box:
    """A book wants wider margins than a printer needs."""
    sides, ends = (max(each, min(14, min(paper) / 15)) for each in margin)
    area = Box(0, 0, *paper).grown(-sides, -ends, -sides, -ends)
    if area.width < _SMALLEST.width or area.height < _SMALLEST.height:
        message = f"The margins leave too little of the paper for the rulebook, which needs {_SMALLEST}."
        raise Problem("no-room", None, message, "Choose larger paper, or a narrower margin.")
    return area


def column_count(width: float) -> int:
    return max(1, int(width / _COLUMN + 0.25))


def column_width(width: float) -> float:
    return (width + GUTTER) / column_count(width) - GUTTER


class Tier(NamedTuple):
    """Columns that stand side by side, or one that runs across the page."""

    columns: list[list[Band]]
    across: int
    gap: float
    height: float
    least: float
    natural: float
    """The height with no picture shrunk."""

    def white(self, spare: float = 0) -> float:
        """The squares of the gaps under its columns, added up."""
        heights = [*map(height_of, self.columns), *[0] * (self.across - len(self.columns))]
        return sum([(max(0, self.height - height) + spare) ** 2 for height in heights])


def filled(
    bands: Sequence[Band], at: int, end: int, room: float, count: int, tight: bool, may_part: bool
) -> tuple[list[list[Band]], int]:
    """Columns, and where the rest begins. With `tight`, each band takes the least room that it can."""
    columns: list[list[Band]] = []
    while len(columns) < count and at < end:
        head = [each] if (each := bands[at].head) else []
        used, stop = head[0].height if head else -bands[at].gap, at
        for index in range(at, end):
            band = bands[index]
            if (used := used + band.gap + band.height - tight * band.give) > room + 1e-6:
                break
            if may_part or not band.keep or index + 1 == end:
                stop = index + 1
        if stop == at:
            break
        columns.append([*head, *bands[at:stop]])
        at = stop
    return columns, at


def levelled(bands: Sequence[Band], room: float, count: int, tight: bool, may_part: bool) -> Tier | None:
    """None if they don't fit. A picture in a long column shrinks towards the length of the shortest."""
    columns, end = filled(bands, 0, len(bands), room, count, tight, may_part)
    if end < len(bands):
        return None
    too_low = 0.0
    while count > 1 and room - too_low > 0.5:
        lower, end = filled(bands, 0, len(bands), middle := (room + too_low) / 2, count, tight, may_part)
        if end == len(bands):
            columns, room = lower, middle
        else:
            too_low = middle
    heights = [height_of(column) for column in columns]
    least = max(height - sum([band.give for band in column]) for height, column in zip(heights, columns, strict=True))
    return Tier(columns, count, bands[0].gap, max(least, min(heights)), least, max(heights))


def set_column(column: Sequence[Band], x: float, y: float, height: float) -> list[Placed]:
    """Its pictures shrink to fit the height, or its blocks move a little apart to fill it."""
    over, give = height_of(column) - height, sum([band.give for band in column])
    if over > 1e-6 and give:
        column = [band.lowered(band.give * over / give) if band.lowered else band for band in column]
    gaps = [0.0, *(band.gap * (not above.keep) for above, band in pairwise(column))]
    stretch = min(_MOST_STRETCH, max(0, -over) / (sum(gaps) or 1))
    moves = accumulate(gap * stretch for gap in gaps)
    return [(band, x, top + move) for (band, _, top), move in zip(stacked(column, x, y), moves, strict=True)]

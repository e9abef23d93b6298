"""Bands of type or pictures, which are never divided, flowed into the columns of pages."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.diagnostics import COMMAND_LINE, Problem
from generator.drawing.geometry import Box, moved
from generator.drawing.nodes import Group, Node
from generator.rulebook.document import Heading
from generator.units import Size

GUTTER = 7
_SMALLEST = Size(40, 50)
_COLUMN = 88
_LEAST_START = 24  # A chapter doesn't begin in less room than this.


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
        raise Problem("no-room", COMMAND_LINE, message, "Choose larger paper, or a narrower margin.")
    return area


def column_count(width: float) -> int:
    return max(1, int(width / _COLUMN + 0.25))


def column_width(width: float) -> float:
    return (width + GUTTER) / column_count(width) - GUTTER


def paginate(bands: Sequence[Band], area: Box) -> list[list[Placed]]:
    """Wide bands run across the page, and the columns above one are levelled."""
    pages = _Pages(area)
    lead: list[Band] = []
    for (is_wide, starts_page), alike in groupby(bands, lambda band: (band.is_wide, band.starts_page)):
        run = list(alike)
        if starts_page:
            pages.turn()
            continue
        end = len(run)
        while end and run[end - 1].keep:
            end -= 1
        # Headings at the end of one run go wherever the next one starts.
        if end:
            pages.flow(lead, run[:end], 1 if is_wide else column_count(area.width))
            lead = []
        lead += run[end:]
    if lead:
        pages.flow([], lead, 1)
    return [page for page in pages.pages if page]


class _Pages:
    def __init__(self, area: Box) -> None:
        self._area, self._y = area, area.y
        self.pages: list[list[Placed]] = [[]]

    def turn(self) -> None:
        self.pages.append([])
        self._y = self._area.y

    def flow(self, lead: list[Band], run: list[Band], count: int) -> None:
        area, at = self._area, 0
        if height_of(lead) > area.height / 2:
            self.flow([], lead, 1)
            lead = []
        while at < len(run):
            is_fresh = not self.pages[-1]
            top = self._y + (0 if is_fresh else (lead or [run[at]])[0].gap)
            start = top + (height_of(lead) + run[at].gap if lead else 0)
            room = area.bottom - start
            columns, end = _fill(run, at, room, count, must=is_fresh)
            if not is_fresh and (end == at or (end < len(run) and lead and room < _LEAST_START)):
                self.turn()
                continue
            if count > 1:
                columns = _levelled(run[at:end], room, count) or columns
            self.pages[-1] += stacked(lead, area.x, top)
            for number, column in enumerate(columns):
                self.pages[-1] += stacked(column, area.x + number * (area.width + GUTTER) / count, start)
            self._y, lead, at = start + max(map(height_of, columns)), [], end
            if at < len(run):
                self.turn()


def _fill(run: list[Band], at: int, room: float, count: int, must: bool = False) -> tuple[list[list[Band]], int]:
    """Columns, and where the rest begins. With `must`, bands that keep together are parted if nothing else will do."""
    columns: list[list[Band]] = []
    while len(columns) < count and at < len(run):
        head = [each] if (each := run[at].head) else []
        used, end, fits = height_of(head) - run[at].gap, at, at
        while fits < len(run) and (used := used + run[fits].gap + run[fits].height) <= room + 1e-6:
            fits += 1
            end = end if run[fits - 1].keep and fits < len(run) else fits
        if end == at and must:
            end = max(fits, at + 1)
        if end == at:
            break
        columns.append(head + run[at:end])
        at = end
    return columns, at


def _levelled(run: list[Band], room: float, count: int) -> list[list[Band]]:
    best: list[list[Band]] = []
    too_low = 0.0
    while room - too_low > 0.5:
        columns, end = _fill(run, 0, middle := (room + too_low) / 2, count)
        if end == len(run):
            best, room = columns, middle
        else:
            too_low = middle
    return best

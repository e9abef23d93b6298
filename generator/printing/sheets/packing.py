"""Pieces onto sheets, in rows, so that long straight cuts free them."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from generator.base.units import Size
from generator.graphics.drawing.geometry import Box

STRIP = 5.0
_SLACK = 1e-6
_NO_GAP = (0.0, 0.0)


class Piece(NamedTuple):
    size: Size
    room: tuple[float, float, float, float] = (0, 0, 0, 0)
    """Kept clear around it, for tabs or its own bleed: left, top, right and bottom."""

    def turned(self, turn: int) -> "Piece":
        """Only 0 and 90 are ever needed."""
        left, top, right, bottom = self.room
        return Piece(self.size.turned(), (bottom, left, top, right)) if turn else self

    @property
    def cell(self) -> Size:
        left, top, right, bottom = self.room
        return Size(self.size.width + left + right, self.size.height + top + bottom)


class Slot(NamedTuple):
    piece: int
    """Its index among the pieces given."""
    turn: int
    box: Box
    cell: Box
    """The box with its room."""


class Sheet(NamedTuple):
    slots: list[Slot]
    strip: Box
    """Kept clear for the ruler and the label, along the top or the left. It has no depth if a part needs the room."""


@dataclass
class _Row:
    y: float
    height: float
    used: float = 0


@dataclass
class _OpenSheet:
    space: Size
    strip_on_top: bool
    grid: Size
    """The block of a full sheet, so that a part-filled one keeps its places."""
    gap: tuple[float, float]
    """It follows every cell, so `space` and `grid` include one to spare."""
    strip_depth: float
    rows: list[_Row] = field(default_factory=list)
    placed: list[tuple[int, Piece, int, float, float]] = field(default_factory=list)

    def fill(self, waiting: deque[int], piece: Piece, turn: int) -> None:
        lying = piece.turned(turn)
        width, height = _with_gap(lying.cell, self.gap)
        rows = iter(list(self.rows))
        while waiting and width <= self.space.width + _SLACK:
            row = next(rows, None)
            if row is None:
                y = self.rows[-1].y + self.rows[-1].height if self.rows else 0
                if y + height > self.space.height + _SLACK:
                    return
                self.rows.append(row := _Row(y, height))
            while waiting and height <= row.height + _SLACK and row.used + width <= self.space.width + _SLACK:
                self.placed.append((waiting.popleft(), lying, turn, row.used, row.y))
                row.used += width

    def closed(self, area: Box) -> Sheet:
        width = max(self.grid.width, *(row.used for row in self.rows)) - self.gap[0]
        height = max(self.grid.height, self.rows[-1].y + self.rows[-1].height) - self.gap[1]
        left = area.x + max((area.width - width) / 2, 0 if self.strip_on_top else self.strip_depth)
        top = area.y + max((area.height - height) / 2, self.strip_depth if self.strip_on_top else 0)
        slots = []
        for index, piece, turn, x, y in self.placed:
            cell = Box(left + x, top + y, *piece.cell)
            slots.append(Slot(index, turn, Box(cell.x + piece.room[0], cell.y + piece.room[1], *piece.size), cell))
        depth = self.strip_depth
        return Sheet(slots, area._replace(height=depth) if self.strip_on_top else area._replace(width=depth))


def _spaces_in(area: Box, strip: float) -> dict[bool, Size]:
    """What is left for parts, by whether the strip is on top."""
    return {True: Size(area.width, area.height - strip), False: Size(area.width - strip, area.height)}


def _with_gap(size: Size, gap: tuple[float, float]) -> Size:
    return Size(size.width + gap[0], size.height + gap[1])


@lru_cache(maxsize=256)
def _best_grid(piece: Piece, area: Box, gap: tuple[float, float], strip: float) -> tuple[int, bool, Size] | None:
    best, most = None, 0
    for turn in (0, 90):
        cell = _with_gap(piece.turned(turn).cell, gap)
        for strip_on_top, space in _spaces_in(area, strip).items():
            sides = zip(_with_gap(space, gap), cell, strict=True)
            columns, rows = (max(0, int((whole + _SLACK) / side)) for whole, side in sides)
            if columns * rows > most:
                best, most = (turn, strip_on_top, Size(columns * cell.width, rows * cell.height)), columns * rows
    return best


def fits(piece: Piece, area: Box) -> bool:
    return _best_grid(piece, area, _NO_GAP, 0) is not None


def pack(pieces: Sequence[Piece], area: Box, in_order: bool = False, gap: tuple[float, float] = _NO_GAP) -> list[Sheet]:
    """Unless `in_order`, the largest go first, and smaller ones fill what they leave. Each must fit the area."""
    alike: dict[Piece, deque[int]] = {}
    for index, piece in enumerate(pieces):
        alike.setdefault(piece, deque()).append(index)
    sheets: list[_OpenSheet] = []
    by_size = sorted(alike.items(), key=lambda pair: -pair[0].cell.width * pair[0].cell.height)
    for piece, waiting in [(piece, deque([index])) for index, piece in enumerate(pieces)] if in_order else by_size:
        strip = STRIP if _best_grid(piece, area, gap, STRIP) else 0
        best = _best_grid(piece, area, gap, strip)
        assert best, "callers check that each piece fits"
        turn, strip_on_top, grid = best
        for sheet in sheets[-1:] if in_order else sheets:
            sheet.fill(waiting, piece, turn)
            sheet.fill(waiting, piece, 90 - turn)
        while waiting:
            space = _with_gap(_spaces_in(area, strip)[strip_on_top], gap)
            sheets.append(_OpenSheet(space, strip_on_top, grid, gap, strip))
            sheets[-1].fill(waiting, piece, turn)
    return [sheet.closed(area) for sheet in sheets]

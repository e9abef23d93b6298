"""Where the cards lie on a page: as a set says, and as the ink suggests."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops

from generator.base.units import CARD_SIZES, Size
from generator.content.ready.settings import is_about, written_lengths, written_size
from generator.graphics.drawing.geometry import Box

PIXELS_PER_MM = 4
_PAPER = 247  # Anything darker is ink.
_LONG_MM = 18  # Longer than a crop mark or a letter.
_SLACK = 0.8
_BLEEDS = (0, 3.175, 3)


class CardGrid(NamedTuple):
    across: int
    down: int
    cell: Size
    gap: tuple[float, float]
    corner: tuple[float, float]

    @property
    def box(self) -> Box:
        width, height = self.cell.width + self.gap[0], self.cell.height + self.gap[1]
        return Box(*self.corner, self.across * width - self.gap[0], self.down * height - self.gap[1])

    def cells(self) -> list[Box]:
        """Row by row."""
        (x, y), (width, height) = self.corner, self.cell
        places = product(range(self.down), range(self.across))
        return [Box(x + at * (width + self.gap[0]), y + row * (height + self.gap[1]), *self.cell) for row, at in places]

    def centred_on(self, page: Box) -> "CardGrid":
        spare = page.width - self.box.width, page.height - self.box.height
        return self._replace(corner=(page.x + spare[0] / 2, page.y + spare[1] / 2))

    def as_keys(self, page: Box) -> dict[str, str]:
        keys = {"grid": f"{self.across}x{self.down}", "size": written_size(self.cell)}
        if any(self.gap):
            keys["gap"] = written_lengths(*self.gap)
        if apart(self.box, self.centred_on(page).box) > 0.4:
            keys["offset"] = written_lengths(*self.corner, places=1)
        return keys


def apart(one: Box, other: Box) -> float:
    """By how much their edges differ, at the most."""
    return max(map(abs, (one.x - other.x, one.y - other.y, one.right - other.right, one.bottom - other.bottom)))


def ink_of(picture: Image.Image) -> Image.Image:
    """Yellow is as light as paper in grey, but not in its blue."""
    red, green, blue = picture.split()
    return ImageChops.darker(ImageChops.darker(red, green), blue).point(lambda level: 255 * (level < _PAPER))


def is_empty(cell: Image.Image) -> bool:
    """Cut lines and a neighbour's bleed may reach into an empty cell. A border all round is a card to write on."""
    ink, (width, height) = ink_of(cell), cell.size
    edge, near = min(4 * PIXELS_PER_MM, min(cell.size) // 6), min(PIXELS_PER_MM + 2, min(cell.size) // 8)
    sides = (near, height // 2), (width - 1 - near, height // 2), (width // 2, near), (width // 2, height - 1 - near)
    return not (ink.crop((edge, edge, width - edge, height - edge)).getbbox() or all(map(ink.getpixel, sides)))


class _Run(NamedTuple):
    error: float
    cells: int
    gap: float
    start: float


class LongInk:
    """The columns and the rows of a page that hold a long stretch of ink, such as a card or its outline."""

    def __init__(self, picture: Image.Image, page: Box) -> None:
        ink, long = ink_of(picture), _LONG_MM * PIXELS_PER_MM // 2
        self._edges: list[list[float]] = []
        for lines, length in ((ink, page.width), (ink.transpose(Image.Transpose.TRANSPOSE), page.height)):
            solid = (
                lines.reduce((1, long)).point(lambda level: 255 * (level == 255)).transpose(Image.Transpose.TRANSPOSE)
            )
            data, steps = solid.tobytes(), solid.width
            marks = bytes(b"\xff\xff" in data[at : at + steps] for at in range(0, len(data), steps))
            spans = (found.span() for found in re.finditer(b"\x01+", marks))
            self._edges.append([edge * length / lines.width for span in spans for edge in span])
        self.has_any = bool(ink.getbbox())

    @property
    def block(self) -> Box | None:
        """All that could be cards. None for a page of words alone."""
        across, down = self._edges
        return Box(across[0], down[0], across[-1] - across[0], down[-1] - down[0]) if across and down else None

    @property
    def body(self) -> Box | None:
        """The block without any thin strip beside it, such as a ruler or a heading's line."""
        across, down = ([span for span in _spans(edges) if span[1] - span[0] > _LONG_MM] for edges in self._edges)
        if not (across and down):
            return self.block
        return Box(across[0][0], down[0][0], across[-1][1] - across[0][0], down[-1][1] - down[0][0])

    def has_edges_of(self, box: Box) -> bool:
        wanted = (box.x, box.right), (box.y, box.bottom)
        return all(
            any(abs(edge - at) < _SLACK for edge in edges)
            for edges, sides in zip(self._edges, wanted, strict=True)
            for at in sides
        )

    def ends_on(self, grid: CardGrid) -> bool:
        """Whether it starts and ends at the edges of cells, as a page that is only part full does."""
        cells, block = grid.cells(), self.block
        return block is not None and all(
            any(abs(getattr(block, side) - getattr(cell, side)) < _SLACK for cell in cells)
            for side in ("x", "y", "right", "bottom")
        )

    def guess(self) -> CardGrid | None:
        """Of cards of a size that we know, or of any that stand apart."""
        if self.block is None:
            return None
        first = Size(*(round(edges[1] - edges[0], 1) for edges in self._edges))
        sizes = [turned for size in CARD_SIZES.values() for turned in (size, size.turned())]
        # Touching cards that are a hair off a known size share the ink out evenly.
        block = self.block.size
        shares = [
            Size(*(whole / max(1, round(whole / side)) for whole, side in zip(block, size, strict=True)))
            for size in sizes
        ]
        nearly = [(share, 0) for share, size in zip(shares, sizes, strict=True) if is_about(share, size, _SLACK)]
        apart_alike = [(first, 0)] * (20 <= min(first) >= max(first) / 2)
        for choice in (product(sizes, _BLEEDS), nearly, apart_alike):
            fits = [
                (across.error + down.error + bleed / 10, size, across, down)
                for size, bleed in choice
                for across in _runs(self._edges[0], size.width, bleed)
                for down in _runs(self._edges[1], size.height, bleed)
                if across.cells * down.cells > 1
            ]
            if fits:
                _, size, across, down = min(fits)
                return CardGrid(across.cells, down.cells, size, (across.gap, down.gap), (across.start, down.start))
        return None


def _spans(edges: list[float]) -> list[tuple[float, float]]:
    return list(zip(edges[::2], edges[1::2], strict=True))


def _runs(edges: list[float], length: float, bleed: float) -> Iterator[_Run]:
    """Each way in which cards of this length could fill the ink from end to end."""
    start, room = edges[0] + bleed, edges[-1] - edges[0] - 2 * bleed
    for cells in range(1, int((room + _SLACK) / length) + 1):
        spare = room - cells * length
        # Where paper shows between the cards, each can be measured.
        inks = [end - begin for begin, end in _spans(edges)]
        misfit = abs(inks[0] - length - 2 * bleed) if len(inks) == cells > 1 else 0
        for gap in {0, 2 * bleed * (cells > 1)}:
            if abs(error := spare - gap * (cells - 1)) < _SLACK:
                yield _Run(abs(error) + 3 * misfit, cells, gap, start + error / 2)
        if cells > 1 and not bleed and 0.5 < (gap := spare / (cells - 1)) < 25:
            misses = [min(abs(edge - at) for edge in edges) for at in (start + length, start + length + gap)]
            if max(misses) < _SLACK:
                # Ink reads a little wide, so go from the start of the first card to the start of the last.
                last = min(edges[::2], key=lambda edge: abs(edge - (edges[-1] - length)))
                yield _Run(
                    0.3 + sum(misses) + misfit, cells, max(0, round((last - start) / (cells - 1) - length, 1)), start
                )

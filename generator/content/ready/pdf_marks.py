"""The grid that a page's crop marks give."""

import re
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from PIL import Image

from generator.base.units import CARD_SIZES, Size
from generator.content.ready.pdf_grids import CardGrid, ink_of
from generator.content.ready.settings import is_about
from generator.graphics.drawing.geometry import Box

_SHORTEST, _THICKEST = 1.5, 0.9  # Of a mark, in mm.
_REACHES = 14, 3  # How far from the cards to look. The nearer keeps clear of a heading.
_SLACK = 0.4
_MOST_BLEED = 7
_CARD_SIDES = 15, 130


class _Spacing(NamedTuple):
    cells: int
    length: float
    gap: float
    middle: float


def marked_grid(picture: Image.Image, page: Box, block: Box | None, is_half: bool = False) -> CardGrid | None:
    """`block` is the ink of the cards. Marks count only where they stand on both sides of it, evenly spaced.

    On half of a sheet to fold one side will do, since the fold or a ruler may crowd the other.
    """
    if block is None:
        return None
    ink, scale = ink_of(picture), picture.width / page.width
    across = _spacing_of(ink, scale, block, is_half)
    turned = Box(block.y, block.x, block.height, block.width)
    down = _spacing_of(ink.transpose(Image.Transpose.TRANSPOSE), picture.height / page.height, turned, is_half)
    if not (across and down):
        return None
    seen = Size(across.length, down.length)
    known = [size for card in CARD_SIZES.values() for size in (card, card.turned()) if is_about(size, seen, 0.3)]
    cell = known[0] if known else Size(round(seen.width, 1), round(seen.height, 1))
    gaps = [
        round(each.gap + each.length - side, 1) if each.gap else 0
        for each, side in zip((across, down), cell, strict=True)
    ]
    grid = CardGrid(across.cells, down.cells, cell, (gaps[0], gaps[1]), (0, 0))
    grid = grid.centred_on(Box(across.middle, down.middle, 0, 0))
    is_card = _CARD_SIDES[0] <= min(cell) <= _CARD_SIDES[1] and max(cell) < 2.5 * min(cell)
    return grid if is_card and grid.box.inset(-_MOST_BLEED).contains(block) else None


def _spacing_of(ink: Image.Image, scale: float, block: Box, is_half: bool) -> _Spacing | None:
    """Of the upright marks."""
    found, top, bottom = [], block.y, block.bottom
    for reach in _REACHES:
        above, below = _strokes(ink, scale, top - reach, top), _strokes(ink, scale, bottom, bottom + reach)
        found.append(_spacing([at for at in above if any(abs(at - other) < _SLACK for other in below)]))
        for side in (above, below) if is_half else ():
            spacing = _spacing([at for at in side if block.x - _SLACK < at < block.right + _SLACK])
            found.append(spacing if spacing and spacing.length >= _CARD_SIDES[0] else None)
    return max(filter(None, found), default=None)


def _strokes(ink: Image.Image, scale: float, top: float, bottom: float) -> list[float]:
    first, last = max(0, round(top * scale)), min(ink.height, round(bottom * scale))
    if last <= first:
        return []
    columns = ink.crop((0, first, ink.width, last)).transpose(Image.Transpose.TRANSPOSE).tobytes()
    stroke, step = b"\xff" * round(_SHORTEST * scale), last - first
    has_stroke = bytes(stroke in columns[at : at + step] for at in range(0, len(columns), step))
    spans = (found.span() for found in re.finditer(b"\x01+", has_stroke))
    return [(start + end) / 2 / scale for start, end in spans if end - start <= _THICKEST * scale + 1]


def _spacing(marks: list[float]) -> _Spacing | None:
    """Cards share a mark where they touch, and have one each where they don't."""
    steps = [after - before for before, after in pairwise(marks)]
    if not steps:
        return None
    middle = (marks[0] + marks[-1]) / 2
    if max(steps) - min(steps) < 2 * _SLACK:
        return _Spacing(len(steps), mean(steps), 0, middle)
    cards, gaps = steps[::2], steps[1::2]
    is_even = all(max(each) - min(each) < 2 * _SLACK for each in (cards, gaps))
    if len(steps) % 2 and is_even and max(gaps) < min(cards) / 2:
        return _Spacing(len(cards), mean(cards), mean(gaps), middle)
    return None

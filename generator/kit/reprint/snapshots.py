"""Small pictures of a kit's parts, cut from its own sheets. They stay true when the game moves on."""

import base64
import io
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import groupby, islice
from typing import Any

import pypdfium2
from PIL import Image

from generator.base import limits
from generator.base.units import POINTS_PER_MM
from generator.graphics.drawing.geometry import Box, box_around
from generator.graphics.pictures.pdfium import opened_pdf

_LONGEST_SIDE = 320
_LONGEST_SIDE_IN_A_LARGE_KIT = 220
_LARGE_KIT = 80
_FINEST = 5  # Pixels to a millimetre.
_LARGEST_SHEET = 2500

Placement = Mapping[str, Any]
"""As a manifest lists it."""


def snapshots(placements: Mapping[str, Placement], read: Callable[[str], bytes]) -> dict[str, str]:
    """For as many of these names as the limits allow, a WebP file in base 64."""
    longest = _LONGEST_SIDE if len(placements) <= _LARGE_KIT else _LONGEST_SIDE_IN_A_LARGE_KIT
    pages: dict[tuple[str, int], list[tuple[str, Placement]]] = {}
    for name, placed in islice(placements.items(), limits.RECORDED_PICTURES):
        pages.setdefault((placed["file"], placed["page"]), []).append((name, placed))
    taken: dict[str, str] = {}
    room = limits.RECORDED_PICTURE_BYTES
    for file, keys in groupby(islice(pages, limits.RECORDED_PAGES), key=lambda key: key[0]):
        with suppress(pypdfium2.PdfiumError, ValueError), opened_pdf(read(file)) as pdf:
            for key in keys:
                for name, picture in _cut_out(pdf[key[1] - 1], pages[key], longest).items():
                    if (room := room - len(picture)) < 0:
                        return taken
                    taken[name] = picture
    return taken


def _cut_out(page: Any, wanted: Sequence[tuple[str, Placement]], longest: int) -> dict[str, str]:
    """Only the part of the sheet that is wanted is drawn, since the rest is often copies."""
    boxes = {name: Box(*placed["box_mm"]) for name, placed in wanted}
    area, paper = box_around(list(boxes.values())), [side / POINTS_PER_MM for side in page.get_size()]
    scale = min(_FINEST, longest / min(max(box.size) for box in boxes.values()), _LARGEST_SHEET / max(paper))
    margins = area.x, paper[1] - area.bottom, paper[0] - area.right, area.y
    sheet = page.render(scale=scale / POINTS_PER_MM, crop=[max(0, side) * POINTS_PER_MM for side in margins]).to_pil()
    pictures = {}
    for name, placed in wanted:
        box = boxes[name]
        x, y, width, height = (int(scale * number) for number in (box.x - area.x, box.y - area.y, *box.size))
        picture = sheet.crop((x, y, min(x + width, sheet.width), min(y + height, sheet.height)))
        picture = picture.rotate(placed["turn"], expand=True)
        picture.thumbnail((longest, longest), Image.Resampling.LANCZOS)
        file = io.BytesIO()
        picture.save(file, "WEBP", quality=50, method=1)
        pictures[name] = base64.b64encode(file.getvalue()).decode()
    return pictures


def first_placements(placements: Sequence[Placement], side: str = "front") -> dict[str, Placement]:
    """By id. Tiles come last: they are the slowest to draw, and show least when small."""
    first: dict[str, Placement] = {}
    for placed in sorted(placements, key=lambda placed: placed["file"] == "board.pdf"):
        if placed["side"] == side:
            first.setdefault(placed["id"], placed)
    return first

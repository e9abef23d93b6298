"""Somebody's PDF: the size of its pages, and any part of one as pixels."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem
from generator.base.files.folder import read_bytes, shown
from generator.base.units import MM_PER_POINT, Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.raster import Pixels
from generator.graphics.pictures.pdfium import opened_pdf

_EDGES = {pypdfium2.raw.DuplexFlipLongEdge: "long", pypdfium2.raw.DuplexFlipShortEdge: "short"}
_SAVE_AGAIN = "Download it again; or open it in a PDF viewer, and print it to a new PDF at actual size."


class PdfPage:
    """Lengths are in millimetres from the top left, as a viewer shows the page."""

    def __init__(self, page: Any) -> None:
        self._page = page
        self.box = Box(0, 0, *(side * MM_PER_POINT for side in page.get_size()))

    def trim(self) -> Box | None:
        """Where the file says that the page is to be cut."""
        if not (trim := self._page.get_trimbox(fallback_ok=False)):
            return None
        left, bottom, right, top = self._page.get_bbox()
        (x, far_x), (y, far_y) = sorted(trim[::2]), sorted(trim[1::2])
        margins = [max(0, side) * MM_PER_POINT for side in (x - left, top - far_y, right - far_x, y - bottom)]
        turns = self._page.get_rotation() // 90
        cut = self.box.grown(*(-margins[(side - turns) % 4] for side in range(4)))
        return cut if min(cut.size) > 1 and any(margin > 0.01 for margin in margins) else None

    def picture(self, area: Box, pixels: Pixels) -> Image.Image:
        raw, (width, height) = pypdfium2.raw, pixels
        across, down = width / area.width, height / area.height
        onto = raw.FS_MATRIX(across * MM_PER_POINT, 0, 0, down * MM_PER_POINT, -area.x * across, -area.y * down)
        with closing(pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)) as bitmap:
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            edge, as_printed = raw.FS_RECTF(0, 0, width, height), raw.FPDF_ANNOT | raw.FPDF_PRINTING
            raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self._page, onto, edge, as_printed)
            picture: Image.Image = bitmap.to_pil().copy()
        return picture


def _with_its_form(document: Any, index: int) -> Any:
    """pdfium draws what was typed into a form only once that has been made a part of the page."""
    document.init_forms()
    if document.formenv:
        with closing(document[index]) as page:
            pypdfium2.raw.FPDFPage_Flatten(page, pypdfium2.raw.FLAT_PRINT)
    return document[index]


class PdfFile:
    """It holds only the file's bytes. Each use opens them afresh, so that no page stays in memory."""

    def __init__(self, path: Path) -> None:
        self.place = Place(shown(path))
        self._data = read_bytes(path, limits.PDF_BYTES)
        self.source = f"{blake2b(self._data, digest_size=20).hexdigest()} {pypdfium2.PDFIUM_INFO}"
        """Names the file and what draws it, for the cache."""
        self._pixels = 0.0
        with self._opened() as document:
            self.count: int = len(document)
            self.flip = _EDGES.get(pypdfium2.raw.FPDF_VIEWERREF_GetDuplex(document))
            """The edge on which it asks to be turned, if it is for both sides of the paper."""

    @contextmanager
    def page(self, number: int) -> Iterator[PdfPage]:
        """Counted from 1."""
        with self._opened() as document, closing(_with_its_form(document, number - 1)) as page:
            opened = PdfPage(page)
            if not all(1 <= side <= limits.PART_SIZE_MM for side in opened.box.size):
                message = f"Page {number} is outside the limit of 1 to {limits.PART_SIZE_MM} mm a side."
                raise OverLimit(self.place, message)
            yield opened

    def spend(self, size: Size, dpi: float) -> None:
        """Counts an area that will be drawn against the limits, before any of the work is done."""
        pixels = math.prod(side / 25.4 * dpi for side in size)
        self._pixels += pixels
        if pixels > limits.PICTURE_PIXELS:
            message = f"At {dpi:g} dpi, {size} is more than the limit of {limits.PICTURE_PIXELS:,} pixels."
            raise OverLimit(self.place, message)
        if self._pixels > limits.PDF_PIXELS:
            message = f"These pages come to more than the limit of {limits.PDF_PIXELS:,} pixels."
            raise OverLimit(self.place, message, "Print some of them at a time, with the set's `pages`.")

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        try:
            with opened_pdf(self._data) as document:
                yield document
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                hint = "Open it with its password and save a copy without one, or ask its maker for such a copy."
                raise Problem("locked-pdf", self.place, "This PDF is locked with a password.", hint) from error
            raise Problem("bad-pdf", self.place, "This file is damaged, or isn't a PDF.", _SAVE_AGAIN) from error

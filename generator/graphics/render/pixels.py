"""Display lists to pictures of an exact number of pixels. They go by way of PDF, and so look as the print does."""

import math
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import groupby, islice
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image

from generator.base.units import MM_PER_UNIT, Size
from generator.graphics.drawing.geometry import Box, moved, scaled
from generator.graphics.drawing.nodes import Group, Node
from generator.graphics.drawing.raster import PRINT_DPI, Pixels
from generator.graphics.drawing.threads import in_order
from generator.graphics.pictures.pdfium import ONE_AT_A_TIME
from generator.graphics.render.pdf import write_pdf
from generator.graphics.render.png import as_png

INCH = MM_PER_UNIT["in"]
_PIXELS_AT_ONCE = 16_000_000
_PAGES_AT_ONCE = 50
_PIXELS_ON_A_THREAD = 4_000_000


class Shot(NamedTuple):
    drawing: Node
    view: Box
    """The area of the drawing that fills the picture."""
    pixels: Pixels
    is_transparent: bool = False


def pixels_at(size: Size, dpi: float) -> Pixels:
    return max(1, round(size.width / INCH * dpi)), max(1, round(size.height / INCH * dpi))


def render(shots: Iterable[Shot]) -> Iterator[Image.Image]:
    """One at a time, in order. Neighbours of one size share a PDF, so that its fonts and art are prepared once."""
    for (width, height), alike in groupby(shots, key=lambda shot: shot.pixels):
        # At this size, the PDF holds its pictures at the resolution that is asked for.
        paper = Size(width / PRINT_DPI * INCH, height / PRINT_DPI * INCH)
        at_once = min(_PAGES_AT_ONCE, 1 + _PIXELS_AT_ONCE // (width * height))
        while batch := list(islice(alike, at_once)):
            yield from _pictures(write_pdf([_filling(paper, shot) for shot in batch], paper, ""), batch)


def _filling(paper: Size, shot: Shot) -> Node:
    x, y, width, height = shot.view
    return Group((shot.drawing,), moved(-x, -y).then(scaled(paper.width / width, paper.height / height)))


def _pictures(data: bytes, shots: Iterable[Shot]) -> Iterator[Image.Image]:
    """Other threads may have pdfium between one page and the next."""
    with ONE_AT_A_TIME:
        pdf = pypdfium2.PdfDocument(data)
    try:
        for number, shot in enumerate(shots):
            with ONE_AT_A_TIME, closing(pdf[number]) as page:
                picture = _picture(page, shot)
            yield picture
    finally:
        with ONE_AT_A_TIME:
            pdf.close()


def _picture(page: Any, shot: Shot) -> Image.Image:
    """In bands, so that a board is in memory only once. The library's own `render` rounds its size up."""
    (width, height), raw = shot.pixels, pypdfium2.raw
    mode, stored = ("RGBA", "RGBA") if shot.is_transparent else ("RGB", "RGBX")
    layout = raw.FPDFBitmap_BGRA if shot.is_transparent else raw.FPDFBitmap_BGRx  # Three bytes a pixel are slower.
    rows = max(1, _PIXELS_AT_ONCE // width)

    def band_at(top: int) -> Image.Image:
        band = pypdfium2.PdfBitmap.new_native(width, min(rows, height - top), layout, rev_byteorder=True)
        with closing(band):
            band.fill_rect((255, 255, 255, 0 if shot.is_transparent else 255), 0, 0, band.width, band.height)
            raw.FPDF_RenderPageBitmap(band, page, 0, -top, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
            return Image.frombytes(mode, (width, band.height), band.buffer, "raw", stored)

    if rows >= height:
        return band_at(0)
    picture = Image.new(mode, shot.pixels, None)
    for top in range(0, height, rows):
        picture.paste(band_at(top), (0, top))
    return picture


def pngs(shots: Iterable[Shot], dpi: float) -> Generator[bytes, None, None]:
    return packed(shots, partial(as_png, dpi=dpi))


def packed(shots: Iterable[Shot], pack: Callable[[Image.Image], bytes]) -> Generator[bytes, None, None]:
    """Threads pack while the next is drawn. A board has the memory to itself."""
    for is_large, alike in groupby(shots, key=lambda shot: math.prod(shot.pixels) > _PIXELS_ON_A_THREAD):
        jobs = (partial(pack, picture) for picture in render(alike))
        yield from (job() for job in jobs) if is_large else in_order(jobs, ahead=2)

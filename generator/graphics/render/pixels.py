"""Display lists to pictures of an exact number of pixels. They go by way of PDF, and so look as the print does."""

import io
import math
from collections.abc import Generator, Iterable, Iterator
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
from generator.graphics.render.pdf import write_pdf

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
            with pypdfium2.PdfDocument(write_pdf([_filling(paper, shot) for shot in batch], paper, "")) as pdf:
                for page, shot in zip(pdf, batch, strict=True):
                    yield _picture(page, shot)
                    page.close()


def _filling(paper: Size, shot: Shot) -> Node:
    x, y, width, height = shot.view
    return Group((shot.drawing,), moved(-x, -y).then(scaled(paper.width / width, paper.height / height)))


def _picture(page: Any, shot: Shot) -> Image.Image:
    """In bands, so that a board is in memory only once. The library's own `render` rounds its size up."""
    (width, height), raw = shot.pixels, pypdfium2.raw
    picture = Image.new("RGBA" if shot.is_transparent else "RGB", shot.pixels)
    rows = max(1, _PIXELS_AT_ONCE // width)
    for top in range(0, height, rows):
        layout = raw.FPDFBitmap_BGRA if shot.is_transparent else raw.FPDFBitmap_BGR
        band = pypdfium2.PdfBitmap.new_native(width, min(rows, height - top), layout)
        band.fill_rect((255, 255, 255, 0 if shot.is_transparent else 255), 0, 0, band.width, band.height)
        raw.FPDF_RenderPageBitmap(band, page, 0, -top, width, height, 0, 0)
        picture.paste(band.to_pil(), (0, top))
        band.close()
    return picture


def pngs(shots: Iterable[Shot], dpi: float) -> Generator[bytes, None, None]:
    """Packing takes longer than drawing, so threads pack while the next is drawn. A board has the memory to itself."""
    for is_large, alike in groupby(shots, key=lambda shot: math.prod(shot.pixels) > _PIXELS_ON_A_THREAD):
        jobs = (partial(as_png, picture, dpi) for picture in render(alike))
        yield from (job() for job in jobs) if is_large else in_order(jobs, ahead=2)


def as_png(picture: Image.Image, dpi: float) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()

"""One card's part of a PDF's page."""

from collections.abc import Callable
from hashlib import blake2b

from PIL import Image

from generator.base.units import Size
from generator.content.ready.pdf_file import PdfFile, PdfPage
from generator.content.ready.pdf_grids import PIXELS_PER_MM, is_empty
from generator.content.tree import Scalar
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.raster import PRINT_DPI, Pixels

_SKETCH = 56, 56


class PdfCell(Scalar):
    """An item's `front` or `back` that is a part of a page. It is drawn only when its pixels are asked for."""

    size: Size
    bleed: float
    digest: str
    """Of how it looks, so that a new edition of the PDF changes only the cards that differ."""
    source: str
    """Exactly what is drawn, for the cache."""
    is_empty: bool
    sketch: Image.Image
    """Small, and without its edges, to tell whether two are the same design."""
    render: Callable[[Pixels], Image.Image]


def glance(page: PdfPage, area: Box) -> Image.Image:
    shrink = min(1, 1000 / max(area.size))
    width, height = (max(1, round(side * PIXELS_PER_MM * shrink)) for side in area.size)
    return page.picture(area, (width, height))


def cell_of(
    pdf: PdfFile, page: PdfPage, number: int, cut: Box, bleed: float, name: str, is_upside_down: bool = False
) -> PdfCell:
    area = cut.inset(-bleed)
    pdf.spend(area.size, PRINT_DPI)

    def upright(picture: Image.Image) -> Image.Image:
        return picture.transpose(Image.Transpose.ROTATE_180) if is_upside_down else picture

    def render(pixels: Pixels) -> Image.Image:
        with pdf.page(number) as opened:
            return upright(opened.picture(area, pixels))

    cell, look = PdfCell(name), upright(glance(page, cut))
    cell.place, cell.size, cell.bleed, cell.render, cell.is_empty = pdf.place, cut.size, bleed, render, is_empty(look)
    cell.digest = blake2b(f"{cut.size} {bleed}".encode() + look.tobytes(), digest_size=10).hexdigest()
    cell.source = f"{pdf.source} {number} {area}"
    inside = look.width * 0.04, look.height * 0.04, look.width * 0.96, look.height * 0.96
    cell.sketch = look.resize(_SKETCH, Image.Resampling.BILINEAR, inside)
    return cell

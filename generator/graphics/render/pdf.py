"""Pages of display lists to a PDF file."""

import io
from collections.abc import Callable, Sequence

from reportlab.pdfgen.canvas import Canvas

from generator.base.units import POINTS_PER_MM, Size
from generator.graphics.drawing.nodes import Node
from generator.graphics.render.pdf_operators import PdfOperators
from generator.graphics.render.reportlab_private import NO_FONT

DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


def new_canvas(file: io.BytesIO, paper: Size, title: str, author: str) -> Canvas:
    canvas = Canvas(
        file,
        pagesize=(paper.width * POINTS_PER_MM, paper.height * POINTS_PER_MM),
        invariant=1,  # No date or random id, so the same input gives the same bytes.
        pageCompression=0,  # A page only names its form, which is packed.
        pdfVersion=(1, 7),  # The viewer preferences need it.
        initialFontName=NO_FONT,
    )
    canvas.setTitle(title)
    canvas.setAuthor(author)
    canvas.setSubject("")
    canvas.setCreator("cheesepress")
    return canvas


def ask_for_true_size(canvas: Canvas, flip: str | None) -> None:
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", DUPLEX[flip])


def write_pdf(
    pages: Sequence[Node],
    paper: Size,
    title: str,
    flip: str | None = None,
    progress: Callable[[int, int], None] | None = None,
    author: str = "",
) -> bytes:
    """`flip` is the edge that a duplex file turns on. `progress` counts the pages, and then the pictures."""
    file = io.BytesIO()
    canvas = new_canvas(file, paper, title, author)
    ask_for_true_size(canvas, flip)
    operators = PdfOperators(canvas)
    operators.survey(pages)
    for number, page in enumerate(pages, 1):
        operators.draw(page, paper)
        canvas.showPage()
        if progress:
            progress(number, len(pages))
    operators.save(progress)
    return file.getvalue()

"""Finished pages to one PDF, with their bookmarks and links."""

import io
from collections.abc import Sequence
from typing import Any

from generator.base.units import POINTS_PER_MM, Size
from generator.graphics.drawing.nodes import Group
from generator.graphics.render.pdf import ask_for_true_size, new_canvas
from generator.graphics.render.pdf_operators import PdfOperators
from generator.rulebook.document import Heading, Rulebook, Span, plain
from generator.rulebook.pdf_columns import Band


def bookmarked(pages: Sequence[Band], title: str, id: str, level: int = 1) -> list[Band]:
    """With a bookmark at the top of the first."""
    first, *rest = pages
    return [first._replace(anchors=((3, Heading(level, (Span(title),), id)), *first.anchors)), *rest]


def bound_pdf(book: Rulebook, pages: Sequence[Band], paper: Size, title: str, flip: str | None = None) -> bytes:
    """Give `flip` for a file with parts in it, which must be printed double-sided and at their true size."""
    file = io.BytesIO()
    canvas: Any = new_canvas(file, paper, title, book.author)
    operators, drawings = PdfOperators(canvas), [Group(page.nodes) for page in pages]
    operators.survey(drawings)
    anchors = (heading for page in pages for _, heading in page.anchors)
    keys = {heading.id: f"h{number}" for number, heading in enumerate(anchors)}
    open_levels: list[int] = []
    for page, drawing in zip(pages, drawings, strict=True):
        operators.draw(drawing, paper)
        for top, heading in page.anchors:
            canvas.bookmarkHorizontalAbsolute(keys[heading.id], (paper.height - top + 3) * POINTS_PER_MM)
            if heading.level <= 3:
                open_levels = [level for level in open_levels if level < heading.level] + [heading.level]
                canvas.addOutlineEntry(plain(heading.words) or "…", keys[heading.id], len(open_levels) - 1)
        for box, address in page.links:
            edges = [POINTS_PER_MM * mm for mm in (box.x, paper.height - box.bottom, box.right, paper.height - box.y)]
            if address.startswith("#"):
                canvas.linkAbsolute("", keys.get(address[1:], address[1:]), edges)
            else:
                canvas.linkURL(address, edges)
        canvas.showPage()
    if flip:
        ask_for_true_size(canvas, flip)
    if book.runs_right_to_left:
        canvas.setViewerPreference("Direction", "R2L")
    canvas.showOutline()
    operators.save()
    return file.getvalue()

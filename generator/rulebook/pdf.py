"""A rulebook as a PDF: a cover with the contents, then numbered pages with bookmarks."""

import io
from collections.abc import Mapping
from typing import Any

from generator.base.units import POINTS_PER_MM, Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Path
from generator.graphics.drawing.outline import polyline
from generator.graphics.render.pdf import new_canvas
from generator.graphics.render.pdf_operators import PdfOperators
from generator.rulebook.document import Rulebook, Span, headings, plain
from generator.rulebook.pdf_blocks import BlockSetter, spaced
from generator.rulebook.pdf_columns import (
    Band,
    Link,
    Placed,
    column_count,
    column_width,
    gathered,
    height_of,
    page_area,
)
from generator.rulebook.pdf_lines import Type
from generator.rulebook.pdf_pages import paginate

_FOOT = 8
_NUMBER = Type(10, "title", align="right")


def rulebook_pdf(book: Rulebook, paper: Size, margin: tuple[float, float]) -> bytes:
    return _written(book, book_pages(book, paper, margin), paper)


def book_pages(book: Rulebook, paper: Size, margin: tuple[float, float]) -> list[Band]:
    area = page_area(paper, margin).grown(0, 0, 0, -_FOOT)
    setter = BlockSetter(book, area.size)
    body = paginate(setter.of(book.blocks), area)
    numbers = {each.id: at for at, page in enumerate(body, 1) for band, _, _ in page for _, each in band.anchors}
    front = paginate(_front(book, setter, area, {id: at + 1 for id, at in numbers.items()}), area)
    if len(front) > 1:
        front = paginate(_front(book, setter, area, {id: at + len(front) for id, at in numbers.items()}), area)
    return [
        setter.typesetter.facing(gathered([*page, *_foot(book, setter, area, number)], paper.height), paper.width)
        for number, page in enumerate(front + body, 1)
    ]


def _front(book: Rulebook, setter: BlockSetter, area: Box, numbers: Mapping[str, int]) -> list[Band]:
    """The picture takes the room that the words and the contents leave."""
    lines, contents = setter.typesetter.lines, _contents(book, setter, area, numbers)
    above: list[Band] = []
    if not book.cover_has_title:
        style = Type(min(40, area.width / 4), "title", colour=book.palette.strong, align="centre", leading=1.1)
        above = [Band(area.height / 14), *lines(book.title, area.width, style), Band(5)]
    below = spaced(lines(book.tagline, area.width, Type(15, "title", align="centre")), 6)
    below += spaced(lines(book.edition, area.width, Type(11, align="centre")), 1.5 if book.tagline else 6)
    count = column_count(area.width)
    deepest = sum(sorted((row.height for row in contents), reverse=True)[: -(-len(contents) // count)])
    left = area.height - height_of([Band(0), *above, *below]) - deepest - 10
    picture = [setter.picture(book.cover, area.width, max(0.4, left / area.height))] if book.cover else []
    return [band._replace(is_wide=True, keep=False) for band in above + picture + below] + spaced(contents, 6)


def _contents(book: Rulebook, setter: BlockSetter, area: Box, numbers: Mapping[str, int]) -> list[Band]:
    lines, palette = setter.typesetter.lines, book.palette
    contents, width = [], column_width(area.width)
    for chapter in book.chapters:
        words = lines((Span(plain(chapter.words)[:120]),), width - 12, Type())
        number = lines((Span(str(numbers[chapter.id])),), width, _NUMBER._replace(colour=palette.strong))[0]
        height = number.height * max(1, len(words)) + 1.6
        laid = [(line, 0.0, 0.8 + at * line.height) for at, line in enumerate(words)] + [(number, 0, 0.8)]
        row = gathered(laid, height, [Path(polyline((0, height), (width, height)), stroke=palette.text, width=0.1)])
        contents.append(row._replace(links=(Link(Box(0, 0, width, height), f"#{chapter.id}"),)))
    return contents


def _foot(book: Rulebook, setter: BlockSetter, area: Box, number: int) -> list[Placed]:
    if number == 1:
        return []
    lines, y = setter.typesetter.lines, area.bottom + _FOOT - 4.5
    title = lines((Span(plain(book.title)[:120]),), area.width - 14, Type(8, leading=1.6))[:1]
    folio = lines((Span(str(number)),), area.width, _NUMBER._replace(colour=book.palette.strong))
    rule = Band(0, (Path(polyline((0, 0), (area.width, 0)), stroke=book.palette.text, width=0.1),))
    return [(rule, area.x, y - 0.5), *((line, area.x, y) for line in title + folio)]


def _written(book: Rulebook, pages: list[Band], paper: Size) -> bytes:
    file = io.BytesIO()
    canvas: Any = new_canvas(file, paper, book.studio.say("{name}: rulebook", name=plain(book.title)))
    operators, drawings = PdfOperators(canvas), [Group(page.nodes) for page in pages]
    for drawing in drawings:
        operators.survey(drawing)
    keys = {heading.id: f"h{number}" for number, heading in enumerate(headings(book.blocks))}
    keys[book.title_id] = "cover"
    canvas.bookmarkPage("cover")
    canvas.addOutlineEntry(plain(book.title) or book.studio.say("Cover"), "cover", 0)
    open_levels: list[int] = []
    for page, drawing in zip(pages, drawings, strict=True):
        operators.draw(drawing, paper)
        for top, heading in page.anchors:
            canvas.bookmarkHorizontalAbsolute(
                keys.get(heading.id, heading.id), (paper.height - top + 3) * POINTS_PER_MM
            )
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
    if book.runs_right_to_left:
        canvas.setViewerPreference("Direction", "R2L")
    canvas.showOutline()
    operators.save()
    return file.getvalue()

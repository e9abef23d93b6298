"""A rulebook as a PDF: a cover with the contents, or just a title, then numbered pages with bookmarks."""

from collections.abc import Mapping

from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Path
from generator.graphics.drawing.outline import polyline
from generator.rulebook.document import Rulebook, Span, plain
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
    stacked,
)
from generator.rulebook.pdf_file import bookmarked, bound_pdf
from generator.rulebook.pdf_lines import Type
from generator.rulebook.pdf_pages import paginate

_FOOT = 8
_NUMBER = Type(10, "title", align="right")


def rulebook_pdf(book: Rulebook, paper: Size, margin: tuple[float, float]) -> bytes:
    say, name = book.studio.say, plain(book.title)
    pages = bookmarked(book_pages(book, paper, margin), name or say("Cover"), book.title_id or "+cover", level=2)
    return bound_pdf(book, pages, paper, say("{name}: rulebook", name=name))


def book_pages(book: Rulebook, paper: Size, margin: tuple[float, float], are_numbered: bool = True) -> list[Band]:
    area = page_area(paper, margin).grown(0, 0, 0, -_FOOT)
    setter = BlockSetter(book, area.size)
    if book.has_cover_page:
        pages = _behind_a_cover(book, setter, area)
    else:
        pages = paginate([_masthead(book, setter, area), *spaced(setter.of(book.blocks), 5)], area)
    for number, page in enumerate(pages if are_numbered else (), 1):
        page += _foot(book, setter, area, number)
    return [setter.typesetter.facing(gathered(page, paper.height), paper.width) for page in pages]


def _masthead(book: Rulebook, setter: BlockSetter, area: Box) -> Band:
    lines, style = setter.typesetter.lines, Type(26, "title", colour=book.palette.strong, align="centre", leading=1.1)
    bands = lines(book.title, area.width, style)
    bands += spaced(lines(book.tagline, area.width, Type(13, "title", align="centre")), 1.5)
    bands += spaced(lines(book.edition, area.width, Type(align="centre")), 1.5)
    return gathered(stacked(bands), height_of(bands))._replace(is_wide=True)


def _behind_a_cover(book: Rulebook, setter: BlockSetter, area: Box) -> list[list[Placed]]:
    body = paginate(setter.of(book.blocks), area)
    numbers = {each.id: at for at, page in enumerate(body, 1) for band, _, _ in page for _, each in band.anchors}
    front = paginate(_front(book, setter, area, {id: at + 1 for id, at in numbers.items()}), area)
    if len(front) > 1:
        front = paginate(_front(book, setter, area, {id: at + len(front) for id, at in numbers.items()}), area)
    return front + body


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

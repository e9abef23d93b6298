"""A rulebook set on pages of half the paper, two to a side, in the order that folds into a book."""

from dataclasses import replace

from generator.base.units import Size
from generator.graphics.drawing.geometry import moved
from generator.graphics.drawing.nodes import Group, group
from generator.graphics.render.pdf import write_pdf
from generator.rulebook.document import Rulebook, plain
from generator.rulebook.pdf import book_pages

# The sheets lie on their long side, and turn like the pages of a book.
FLIP = "short"


def half_page(paper: Size, margin: tuple[float, float]) -> tuple[Size, tuple[float, float]]:
    """Its size and margins. The ends of upright paper are the sides of the pages."""
    sides, ends = margin
    return Size(max(paper) / 2, min(paper)), (ends, sides) if paper.height > paper.width else (sides, ends)


def folding_order(pages: int, binds_on_right: bool = False) -> list[tuple[int, int]]:
    """The left and right page, from 0, of each side of each sheet. Those past the last page are blank."""
    last = -(-pages // 4) * 4 - 1
    sides = [(low, last - low) if low % 2 else (last - low, low) for low in range((last + 1) // 2)]
    return [(right, left) for left, right in sides] if binds_on_right else sides


def booklet_pdf(book: Rulebook, paper: Size, margin: tuple[float, float]) -> bytes:
    page, margins = half_page(paper, margin)
    pages = book_pages(replace(book, has_cover_page=True), page, margins)
    sides = [
        group(Group(pages[at].nodes, moved(half * page.width, 0)) for half, at in enumerate(pair) if at < len(pages))
        for pair in folding_order(len(pages), book.runs_right_to_left)
    ]
    title = book.studio.say("{name}: rulebook to fold", name=plain(book.title))
    return write_pdf(sides, Size(2 * page.width, page.height), title, FLIP, author=book.author)

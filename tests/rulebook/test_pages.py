"""How full the pages are, in our own PDF and from a browser, on both papers."""

import re
from functools import cache

import pypdfium2
import pytest

from generator.base.diagnostics import Report
from generator.base.units import PAPER_SIZES
from generator.graphics.drawing.geometry import Box
from generator.kit.rulebook import check_rulebook
from generator.printing.sheets.options import PrintOptions
from generator.rulebook.document import Illustration, Paragraph, Span
from generator.rulebook.html import rulebook_html
from generator.rulebook.pdf_blocks import BlockSetter
from generator.rulebook.pdf_columns import Band, page_area
from generator.rulebook.pdf_pages import paginate
from tests.games.playing import composed
from tests.rulebook.books import SHIPPED, TINY

MARGIN = PrintOptions().margin
BOTH = [(name, paper) for name in SHIPPED for paper in ("a4", "letter")]


@cache
def read(name):
    return check_rulebook(composed(name), PrintOptions(), Report())


def printed(page, html):
    """The letters of each page, and how far down it they reach."""
    page.set_content(html)
    page.evaluate("document.fonts.ready")
    with pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True)) as pdf:
        texts = [(each.get_textpage(), each.get_height()) for each in pdf]
        return [
            (
                "".join(text.get_text_range().split()),
                1 - min(text.get_rect(at)[1] for at in range(text.count_rects())) / height,
            )
            for text, height in texts
        ]


@pytest.mark.parametrize(("name", "paper"), BOTH)
def test_a_browser_prints_the_contents_on_the_cover_and_no_page_nearly_empty(page, name, paper):
    html = rulebook_html(read(name), PAPER_SIZES[paper], MARGIN)
    # Each picture keeps its size without its art, which is slow to print.
    pages = printed(page, re.sub(r"(<svg [^>]*>).*?</svg>", r"\1</svg>", html, flags=re.DOTALL))
    assert all(words in pages[0][0] for words in ("Contents", "Settingup", "Credits"))
    assert [(words, reach) for words, reach in pages if reach < 0.3] == []
    assert pages[-1][0].startswith("Summary") and "Credits" in pages[-1][0]
    assert not any("Contents" in words or "sidewaystosee" in words for words, _ in pages[1:])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_browser_does_the_same_for_any_book(page, book, paper):
    chapters = "".join(f"## Chapter {n}\n\n### Part\n\nWords.\n\n" for n in range(20))
    overflowing = "".join("{{ page_break() }}\n\n" + "A line.\n\n" * lines for lines in range(36, 46, 2))
    written = book('{{ cover(logo="star", tagline="Go") }}\n' + chapters + overflowing, TINY, None, "--paper", paper)
    pages = printed(page, written.html.markup)
    assert "Chapter19" in pages[0][0]
    assert [(words, reach) for words, reach in pages if reach < 0.3] == []


@pytest.mark.parametrize(("name", "paper"), BOTH)
def test_the_pdf_keeps_examples_with_their_rules_and_fills_its_pages(name, paper):
    area = page_area(PAPER_SIZES[paper], MARGIN).grown(0, 0, 0, -8)
    pages = paginate(BlockSetter(read(name), area.size).of(read(name).blocks), area)
    assert not any(page[-1][0].tie > 5000 for page in pages)
    reaches = [max(y + band.height - area.y for band, _, y in page) / area.height for page in pages]
    assert max(reaches) < 1.0001 and min(reaches[:-2]) > 0.8 and min(reaches) > 0.3


@pytest.mark.parametrize("lines", range(20, 44, 3))
def test_an_example_is_on_the_page_of_its_rule_wherever_that_falls(lines):
    area, book = Box(0, 0, 90, 200), read(SHIPPED[1])
    example = next(block for block in book.blocks if isinstance(block, Illustration) and block.is_example)
    *_, last = pages = paginate(
        BlockSetter(book, area.size).of([*[Paragraph((Span("A rule."),))] * lines, example]), area
    )
    assert len(last) > 1 and sum(map(len, pages)) == lines + 1


def test_a_picture_shrinks_a_little_sooner_than_leave_a_gap():
    picture = Band(60, give=12, lowered=lambda by: Band(60 - by))
    pages = paginate([Band(145), picture], Box(0, 0, 90, 200))
    assert [[band.height for band, _, _ in page] for page in pages] == [[145, 55]]

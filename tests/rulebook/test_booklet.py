import io
import json
from pathlib import Path

import pypdf
import pypdfium2
import pytest

from generator.rulebook.booklet import folding_order
from tests.kits import POINTS_PER_MM
from tests.rulebook.books import TINY

BOOKLET = Path("output/game/rulebook-booklet.pdf")
FIVE_PAGES = "\n\n{{ page_break() }}\n\n".join(f"## Part{n}\n\n{'Some words. ' * 40}" for n in range(2, 6))


def folded(sides):
    """The pages as they are met, in a stack of sheets folded down the middle and opened from the right."""
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    inwards = [page for outside, inside in sheets for page in (outside[1], inside[0])]
    return inwards + [page for outside, inside in reversed(sheets) for page in (inside[1], outside[0])]


@pytest.mark.parametrize("pages", range(1, 14))
def test_folded_sheets_read_in_order_from_either_side(pages):
    order = folded(folding_order(pages))
    assert order == list(range(len(order))) and pages <= len(order) < pages + 4
    assert folded(folding_order(pages, binds_on_right=True)) == order[::-1]


@pytest.mark.parametrize(("paper", "size"), [("a4", (297, 210)), ("letter", (279.4, 215.9)), ("297x210", (297, 210))])
def test_it_is_set_for_half_the_paper_and_ordered_to_fold(cheesepress, write_game, paper, size):
    game = write_game(TINY, {"rulebook.md": FIVE_PAGES})
    ran = cheesepress("rulebook", game, "--booklet", "--paper", paper, "--margin", "16")
    assert ran.status == 0 and "short edge" in " ".join(ran.out.split()) and Path("output/game/rulebook.pdf").is_file()
    reader = pypdf.PdfReader(io.BytesIO(BOOKLET.read_bytes()))
    assert reader.trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipShortEdge"
    with pypdfium2.PdfDocument(BOOKLET.read_bytes()) as pdf:
        width, height = pdf[0].get_size()
        assert (width / POINTS_PER_MM, height / POINTS_PER_MM) == pytest.approx(size)
        texts, edge = [side.get_textpage() for side in pdf], 15 * POINTS_PER_MM
        halves = [
            [text.get_text_bounded(x + edge, edge, x + width / 2 - edge, height - edge) for x in (0, width / 2)]
            for text in texts
        ]
        pages = folded(halves)
    assert len(pages) == 8 and "Part5 5" in pages[0] and not any(pages[5:])
    for number, page in enumerate(pages[1:5], 2):
        assert page.split()[0] == f"Part{number}" and page.split()[-1] == str(number) and page.count("words.") == 40


def test_its_type_is_as_large_as_the_rulebooks(book):
    def height_of_a_letter(data):
        with pypdfium2.PdfDocument(data) as pdf:
            text = pdf[1].get_textpage()
            _, bottom, _, top = text.get_charbox(text.search("Some").get_next()[0])
            return top - bottom

    written = book(FIVE_PAGES, TINY, None, "--booklet")
    assert height_of_a_letter(BOOKLET.read_bytes()) == pytest.approx(height_of_a_letter(written.pdf), abs=0.01)


@pytest.mark.parametrize("command", ["rulebook", "build"])
def test_a_booklet_that_is_left_behind_is_named(book, cheesepress, command):
    def codes():
        return [each["code"] for each in json.loads(cheesepress(command, "game", "--json").out)]

    book("## Rules\n\nPlay.", TINY, None, "--booklet")
    assert codes() == []
    Path("game/rulebook.md").write_text("## Rules\n\nPlay twice.")
    assert codes() == ["old-booklet"]


def test_paper_too_small_to_halve_is_refused(cheesepress, write_game):
    ran = cheesepress("rulebook", write_game(TINY), "--booklet", "--paper", "80x90")
    assert ran.status == 1 and "too little of the paper" in ran.err and not Path("output/game").exists()

import io
import re
import subprocess
import sys
from pathlib import Path

import pypdf
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageStat

from generator.base.diagnostics import Report
from generator.graphics.drawing.geometry import Box
from generator.kit.composing import compose_game
from generator.kit.rulebook import rulebook_html
from generator.printing.sheets.options import PrintOptions
from generator.rulebook.pdf_columns import Band
from generator.rulebook.pdf_pages import paginate
from tests.kits import POINTS_PER_MM
from tests.rulebook.books import SHIPPED, TINY, Book

RULES = {"rulebook.md": "## Moving\n\nMove {{ rules.speed }}.\n\n{{ parts() }}"}
RULEBOOK = {"rulebook.html", "rulebook.pdf"}


def test_build_writes_it_only_for_a_whole_kit_with_a_source(built, cheesepress):
    assert built(TINY, RULES).files.keys() >= RULEBOOK
    assert cheesepress("build", "game", "--only", "cards").status == 0
    assert not list(Path("output/game/only").glob("rulebook.*"))
    Path("game/rulebook.md").unlink()
    built(TINY)
    assert not list(Path("output/game").glob("rulebook.*"))


def test_a_mistake_in_the_rulebook_changes_no_file(built, cheesepress):
    kit = built(TINY, RULES)
    Path("game/rulebook.md").write_text("{{ wrong }}")
    assert cheesepress("build", "game", "--set", "sets.cards.items.0.copies=9").status == 1
    assert {name: (kit.folder / name).read_bytes() for name in kit.files} == kit.files


def test_with_no_source_the_command_writes_a_reference(book):
    written = book(None)
    assert written.says("Cards × 5 4 Sprint, 1 Walk") and written.says("Sprint 4 Value: 3 Move three.")


def test_the_reference_takes_thousands_of_cards(book):
    rows = "name,value\n" + "".join(f"Card {n},{n % 9}\n" for n in range(1200))
    written = book(None, "sets: {cards: {items: cards.csv}}", {"cards.csv": rows})
    assert written.says("Card 1199 1 Value: 2") and len(written.html.markup) < 500_000
    assert all("Name Copies Details" in page for page in written.pages[1:])


def test_the_page_alone_is_made_in_memory(write_game):
    report = Report()
    html = rulebook_html(compose_game(write_game(TINY, RULES), [], report), PrintOptions(), report)
    assert "Move 3." in html and not Path("output").exists()


def run_apart(code):
    return subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True).stdout


def test_a_game_with_no_source_loads_no_markdown(write_game):
    write_game(TINY)
    loaded = run_apart("import sys; from generator import api; assert api.build('game').ok; print(*sys.modules)")
    assert "generator.kit.rulebook" in loaded and "markdown_it" not in loaded


@pytest.mark.parametrize("name", SHIPPED)
def test_the_bytes_are_the_same_in_another_process_and_for_any_players(shipped, here, name):
    run_apart(f"from generator import api; assert api.build('{name}', options={{'players': 2}}).ok")
    for file in RULEBOOK:
        assert (here / "output" / name / file).read_bytes() == (shipped[name].folder / file).read_bytes()


def fonts_of(resources):
    yield from (font.get_object() for font in resources.get("/Font", {}).values())
    for form in resources.get("/XObject", {}).values():
        yield from fonts_of(form.get_object().get("/Resources", {}))


@pytest.mark.parametrize("name", SHIPPED)
def test_the_pdf_has_a_cover_numbers_bookmarks_and_its_fonts(shipped, name):
    written = shipped[name]
    reader = pypdf.PdfReader(io.BytesIO(written.pdf))
    fonts = list(fonts_of(reader.pages[1]["/Resources"]))
    assert fonts and all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)
    assert [page.split()[-1] for page in written.pages[1:]] == [str(n) for n in range(2, len(written.pages) + 1)]
    chapters = [entry for entry in reader.outline[1:] if not isinstance(entry, list)]
    assert len(chapters) == len(written.html.all("h2"))
    for chapter in chapters:
        number = reader.get_destination_page_number(chapter) + 1
        assert chapter.title in written.pages[number - 1] and f"{chapter.title} {number}" in written.pages[0]
    assert written.pages[-1].startswith("Summary") and "Credits" in written.pages[0]


@pytest.mark.parametrize(("paper", "size"), [("letter", (215.9, 279.4)), ("a3", (297, 420)), ("100x150", (100, 150))])
def test_all_ink_is_inside_the_margins_of_the_chosen_paper(book, paper, size):
    markdown = f"## {'Long ' * 60}\n\n{'x' * 300}\n\n| A | B |\n|-|-|\n| {'word ' * 900} | {'y' * 99} |\n\n"
    markdown += "".join(f"{'  ' * n}- deep\n" for n in range(18)) + f"\n> {'word ' * 900}\n\n{{{{ cards() }}}} End."
    written = book(markdown, TINY, None, "--paper", paper, "--margin", "17,22")
    assert written.printed.count("word") == 1800 and written.printed.count("deep") == 18 and "End." in written.printed
    with pypdfium2.PdfDocument(written.pdf) as pdf:
        for page in pdf:
            assert [side / POINTS_PER_MM for side in page.get_size()] == pytest.approx(size)
            grey = page.render(scale=2 / POINTS_PER_MM, grayscale=True).to_pil()
            left, top, right, bottom = (edge / 2 for edge in grey.point(lambda value: value < 230).getbbox())
            assert min(left, size[0] - right) >= 16 and min(top, size[1] - bottom) >= 21


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_cover_makes_room_for_the_contents(book, paper):
    chapters = "".join(f"## Chapter {n}\n\nWords.\n\n" for n in range(21))
    written = book('{{ cover(logo="star", tagline="Go") }}\n' + chapters, TINY, None, "--paper", paper)
    assert "Chapter 20" in written.pages[0] and written.pages[1].startswith("Chapter 0")


def test_margins_that_leave_no_room_are_refused(cheesepress, write_game):
    ran = cheesepress("rulebook", write_game(TINY), "--margin", "95")
    assert ran.status == 1 and "too little of the paper" in ran.err


def test_low_ink_keeps_the_words_and_drops_the_ink(shipped, cheesepress):
    def darkness(written):
        with pypdfium2.PdfDocument(written.pdf) as pdf:
            return sum(255 - ImageStat.Stat(page.render(grayscale=True).to_pil()).mean[0] for page in pdf)

    assert cheesepress("rulebook", "cheese-chase", "--ink", "low").status == 0
    low, full = Book("output/cheese-chase"), shipped["cheese-chase"]
    assert low.html.text == full.html.text and darkness(low) < 0.45 * darkness(full)


def test_no_heading_is_the_last_thing_on_a_page(book):
    parts = (f"{'#' * (2 + (n % 3 > 0))} Head{n}\n\n{'Some words here. ' * (n * 7 % 40 + 1)}\n\n" for n in range(90))
    written = book("".join(parts))
    assert len(written.pages) > 8
    assert not [page for page in written.pages if re.search(r"Head\d+\s+Tiny\s+\d+$", page)]


@settings(max_examples=200)
@given(st.lists(st.tuples(st.integers(1, 60), st.booleans(), st.booleans()), max_size=60))
def test_columns_hold_every_strip_once_in_order_with_headings_above_their_text(sections):
    strips = []
    for height, has_heading, is_wide in sections:
        strips += [Band(8, gap=5, keep=True, is_wide=height % 2 == 0)] * has_heading
        strips.append(Band(height, gap=2, is_wide=is_wide))
    pages = paginate(strips, Box(10, 10, 180, 200))
    assert [strip for page in pages for strip, _, _ in page] == strips
    for page in pages:
        assert not page[-1][0].keep and all(10 <= y <= 210.001 - strip.height for strip, _, y in page)
        for (strip, x, y), (_, next_x, next_y) in zip(page, page[1:], strict=False):  # noqa: RUF007
            assert not strip.keep or (next_x == x and next_y >= y + strip.height)

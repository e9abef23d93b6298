import io
import json
from pathlib import Path

import pypdf
import pytest
from reportlab.pdfgen.canvas import Canvas

from generator import api
from generator.base import limits
from tests.kits import BuiltKit, colour_at, is_near

MM = 72 / 25.4
A4, CARD = (210, 297), (63, 88)
RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)


def write_pdf(paper, *pages, **options):
    """Each page is a list of cards, as (colour, x, y) from the top left, or some words."""
    canvas = Canvas("deck.pdf", pagesize=[side * MM for side in paper], **options)
    for page in pages:
        for colour, x, y in () if isinstance(page, str) else page:
            canvas.setFillColorRGB(*(level / 255 for level in colour))
            canvas.rect(x * MM, (paper[1] - y - 88) * MM, 63 * MM, 88 * MM, stroke=0, fill=1)
        if isinstance(page, str):
            canvas.drawString(60 * MM, 190 * MM, page)
        canvas.showPage()
    canvas.save()


def load(**keys):
    return api.load("deck.pdf", settings={f"sets.cards.{key}": value for key, value in keys.items()})


def faults(result):
    return [(each.severity, each.code) for each in result.diagnostics if each.severity != "note"]


def colours(result, side="front"):
    """Of each face, which must be of one colour right out to its edges."""
    faces = [item.fields[side].render((126, 176)) for item in result.game.sets["cards"].items]
    assert all(face.getpixel((1, 1)) == face.getpixel((124, 174)) for face in faces)
    return [face.getpixel((60, 80)) for face in faces]


def test_a_card_to_a_page_keeps_its_size_and_300_dpi(cheesepress):
    write_pdf((70, 95), [(RED, 0, 0)], [], [(BLUE, 0, 0)])
    Path("rulebook.md").write_text("{{ somebody else's }}")
    ran = cheesepress("build", "deck.pdf")
    assert ran.status == 0 and "empty: page 2" in ran.err
    kit = BuiltKit(Path("output/deck"))
    assert [sorted(each["box_mm"][2:]) for each in kit.placements] == [[70, 95]] * 2
    assert is_near(colour_at(kit.face(1), 62, 87), BLUE) and is_near(colour_at(kit.face(1), 64, 80), (255,) * 3)
    images = pypdf.PdfReader(io.BytesIO(kit.files["cards.pdf"])).pages[0].images
    assert 300 <= images[0].image.width / 70 * 25.4 < 302


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_trim_box_is_the_cut(here, turn):
    write_pdf((90, 120), [(RED, 5, 12)], trimBox=[5 * MM, 20 * MM, 68 * MM, 108 * MM])
    pdf = pypdf.PdfWriter(clone_from="deck.pdf")
    pdf.pages[0].rotate(turn)
    pdf.write("deck.pdf")
    result = load()
    assert colours(result) == [RED]
    assert result.game.sets["cards"].spec.size == ("88x63mm" if turn % 180 else "63x88mm")


def test_a_centred_grid_is_read_row_by_row_with_its_backs_reversed(here):
    fronts, backs = [(RED, 42, 60.5), (GREEN, 105, 60.5), (BLUE, 42, 148.5)], [(BLACK, 105, 60.5), (RED, 42, 60.5)]
    write_pdf(A4, "Rules", fronts, [*backs, (GREEN, 105, 148.5)])
    result = load(grid="2x2", pages="2-3", back_pages="alternate")
    assert (faults(result), colours(result), colours(result, "back")) == ([], [RED, GREEN, BLUE], [BLACK, RED, GREEN])
    assert any("page 2 cell 4" in each.message for each in result.diagnostics)
    assert faults(load(grid="2x2")) == [("warning", "not-cards")]
    assert ("warning", "odd-pages") in faults(load(grid="2x2", back_pages="alternate"))


@pytest.mark.parametrize("backs", [[(BLUE, 137, 20), (BLACK, 69, 20)], [(BLUE, 78, 20), (BLACK, 10, 20)]])
def test_an_offset_and_a_gap_place_the_grid_and_its_backs(here, backs):
    write_pdf(A4, [(RED, 10, 20), (GREEN, 78, 20)], backs)
    result = load(grid="2x1", offset="1x2cm", gap=5, back_pages="last")
    assert (faults(result), colours(result), colours(result, "back")) == ([], [RED, GREEN], [BLUE, BLACK])


def test_a_sheet_with_no_grid_or_the_wrong_one_is_not_printed_in_silence(cheesepress):
    write_pdf(A4, [(colour, x, y) for colour, x in ((RED, 10), (GREEN, 78)) for y in (20, 108)])
    [error] = load().diagnostics
    keys = dict(word.removeprefix("sets.cards.").split("=") for word in error.hint.split("(")[0].split() if "=" in word)
    assert error.code == "needs-grid"
    assert keys == {"grid": "2x2", "size": "standard", "gap": "5x0mm", "offset": "10x20mm"}
    assert faults(load(size="poker")) == [("error", "needs-grid")]
    assert faults(load(grid="2x2")) == [("warning", "grid-astray")]
    assert faults(load(grid="4x2")) == [("error", "bad-grid")]
    assert faults(load(**keys)) == faults(load(size="210x297mm")) == []
    assert cheesepress("new", "mine", "--from", "deck.pdf").status == 0
    assert colours(api.load("mine")) == [RED, GREEN] * 2


@pytest.mark.parametrize("keys", [{"pages": "3"}, {"pages": "x"}, {"grid": "0x2"}, {"grid": "1x1", "gap": "-2"}])
def test_a_bad_key_is_one_plain_error(here, keys):
    write_pdf(CARD, [(RED, 0, 0)])
    assert faults(load(**keys)) == [("error", "bad-value")]


def test_a_locked_or_damaged_file_is_a_plain_error(cheesepress):
    write_pdf(CARD, [(RED, 0, 0)], encrypt="secret")
    assert faults(load()) == [("error", "locked-pdf")]
    for data in (b"", Path("deck.pdf").read_bytes()[:300], b"<html>Not found</html>"):
        Path("deck.pdf").write_bytes(data)
        assert [each["code"] for each in json.loads(cheesepress("build", "deck.pdf", "--json").out)] == ["bad-pdf"]


@pytest.mark.parametrize(("limit", "value"), [("PDF_PAGES", 1), ("PDF_PIXELS", 10**6), ("PICTURE_PIXELS", 10**5)])
def test_pages_and_pixels_are_limited(here, monkeypatch, limit, value):
    write_pdf(CARD, [(RED, 0, 0)], [(BLUE, 0, 0)])
    monkeypatch.setattr(limits, limit, value)
    assert faults(load()) == [("error", "over-limit")]


def test_a_new_edition_reprints_only_the_card_that_looks_different(cheesepress):
    write_pdf(CARD, [(RED, 0, 0)], [(BLUE, 0, 0)])
    assert [cheesepress(verb, "deck.pdf").status for verb in ("build", "printed")] == [0, 0]
    assert Path("deck.printed.json").is_file()
    write_pdf(CARD, [(RED, 0, 0)], [(GREEN, 0, 0)])
    assert cheesepress("reprint", "deck.pdf").status == 0
    assert BuiltKit(Path("output/deck/reprint")).copies == {"cards/page-2": 1}

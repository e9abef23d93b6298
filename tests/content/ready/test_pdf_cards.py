import io
import json
from itertools import product
from pathlib import Path

import pypdf
import pytest
from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from generator import api
from generator.base import limits
from tests.kits import BuiltKit, colour_at, is_near

MM = 72 / 25.4
A4, CARD = (210, 297), (63, 88)
RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
INKS = [RED, GREEN, BLUE, BLACK]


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
    assert faults(load(grid="2x2")) == [("error", "not-cards")]
    assert ("error", "odd-pages") in faults(load(grid="2x2", back_pages="alternate"))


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
    assert faults(load(grid="2x2")) == [("error", "grid-astray")]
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


def test_a_grid_with_more_cells_than_there_are_cards_stops(here):
    write_pdf(A4, [(RED, x, y) for x in (42, 105) for y in (60.5, 148.5)])
    assert ("error", "grid-astray") in faults(load(grid="3x3"))


def test_a_page_with_a_print_shops_bleed_is_cut_to_its_card(here):
    write_pdf((69, 94), [(RED, 3, 3)])
    assert load().game.sets["cards"].spec.size == "63x88mm"


def test_a_page_of_another_size_stops_until_it_is_left_out(here):
    write_pdf(CARD, [(RED, 0, 0)], [(BLUE, 0, 0)])
    pdf = pypdf.PdfWriter(clone_from="deck.pdf")
    pdf.insert_blank_page(595, 842, 0)
    pdf.write("deck.pdf")
    assert faults(load()) == [("error", "other-size")] and "pages=2-3" in load().diagnostics[0].hint
    assert colours(load(pages="2-3")) == [RED, BLUE]


@pytest.mark.parametrize("is_drawn_already", [True, False])
def test_what_was_typed_into_a_form_is_drawn(here, is_drawn_already):
    canvas = Canvas("deck.pdf", pagesize=[side * MM for side in CARD])
    canvas.rect(0, 0, 60, 60, fill=1)
    canvas.acroForm.textfield(name="spell", value="MMMM", x=20, y=180, borderWidth=0, fillColor=white)
    canvas.showPage()
    canvas.save()
    pdf = pypdf.PdfWriter(clone_from="deck.pdf")
    if not is_drawn_already:  # As many programs leave it, for the viewer to draw.
        del pdf.pages[0]["/Annots"][0].get_object()["/AP"]
        pdf.set_need_appearances_writer(True)
    pdf.write("deck.pdf")
    [card] = load().game.sets["cards"].items
    assert card.fields["front"].render((252, 352)).convert("L").crop((0, 0, 252, 150)).getextrema()[0] < 120


def test_sheets_that_turn_from_top_to_bottom_are_paired_as_the_file_or_the_set_says(here):
    places = [(x, y) for y in (17, 105) for x in (85.5, 148.5)]
    fronts, backs = ([(colour, *at) for colour, at in zip(each, places, strict=True)] for each in (INKS, INKS))
    write_pdf(A4[::-1], fronts, backs)
    keys = {"grid": "2x2", "back_pages": "alternate"}
    assert faults(load(**keys)) == [("error", "needs-flip")]
    assert colours(load(**keys, back_flip="short"), "back") == [GREEN, RED, BLACK, BLUE]
    assert colours(load(**keys, back_flip="long"), "back") == [BLUE, BLACK, RED, GREEN]
    pdf = pypdf.PdfWriter(clone_from="deck.pdf")
    pdf.create_viewer_preferences().duplex = "/DuplexFlipLongEdge"
    pdf.write("deck.pdf")
    assert colours(load(grid="2x2"), "back") == [BLUE, BLACK, RED, GREEN]
    write_pdf(A4[::-1], fronts, [(BLUE, *at) for at in places])
    assert faults(load(**keys)) == []


def test_a_back_that_turned_from_top_to_bottom_is_set_upright(here):
    write_pdf(A4, [(RED, 73.5, 104.5)], [(BLUE, 73.5, 104.5), (GREEN, 73.5, 148.5)])
    [card] = load(grid="1x1", back_pages="alternate", back_flip="short").game.sets["cards"].items
    assert card.fields["back"].render((63, 88)).getpixel((30, 10)) == GREEN


def test_a_short_row_of_backs_that_is_not_mirrored_is_paired_or_stops(here):
    places = [(42, 60.5), (105, 60.5), (42, 148.5)]
    write_pdf(A4, [(RED, *at) for at in places], [(BLUE, *at) for at in places])
    assert colours(load(grid="2x2", back_pages="alternate"), "back") == [BLUE] * 3
    write_pdf(A4, [(RED, *at) for at in places], [(colour, *at) for colour, at in zip(INKS, places, strict=False)])
    assert faults(load(grid="2x2", back_pages="alternate")) == [("error", "backs-astray")]


@pytest.mark.parametrize(("bleed", "gap"), [(3, 6), (3, 12), (0, 0)])
def test_crop_marks_give_the_grid(here, bleed, gap):
    canvas = Canvas("deck.pdf", pagesize=[side * MM for side in A4])
    canvas.scale(MM, MM)
    canvas.setLineWidth(0.1)
    lefts, bottoms = (25, 88 + gap), (30, 118 + gap)
    for colour, (y, x) in zip(INKS, product(bottoms[::-1], lefts), strict=True):
        canvas.setFillColorRGB(*(level / 255 for level in colour))
        canvas.rect(x - bleed, y - bleed, 63 + 2 * bleed, 88 + 2 * bleed, stroke=0, fill=1)
    for end in (22, bottoms[1] + 92):
        canvas.lines([(x + side, end, x + side, end + 4) for x in lefts for side in (0, 63)])
    for end in (17, lefts[1] + 67):
        canvas.lines([(end, y + side, end + 4, y + side) for y in bottoms for side in (0, 88)])
    canvas.save()
    for result in (load(), load(grid="2x2")):
        assert (faults(result), colours(result), result.game.sets["cards"].spec.size) == ([], INKS, "63x88mm")
    assert faults(load(grid="2x2", size="69x94mm", offset="22x82mm")) == [("error", "grid-astray")]


@pytest.mark.parametrize(
    ("keys", "places"),
    [
        ({"grid": "2x2"}, [(42, 60.5), (105, 60.5), (42, 148.5), (105, 148.5)]),
        ({"grid": "2x2", "back_flip": "short"}, [(42, 60.5), (42, 148.5), (105, 60.5), (105, 148.5)]),
    ],
)
def test_each_back_may_lie_beside_its_front(here, keys, places):
    write_pdf(A4, [(ink, *place) for ink, place in zip(INKS, places, strict=True)])
    result = load(back_pages="beside", **keys)
    assert (colours(result), colours(result, "back")) == ([RED, BLUE], [GREEN, BLACK])


def test_a_back_below_its_front_is_turned_upright(here):
    write_pdf((63, 176), [(RED, 0, 0), (BLUE, 0, 88), (GREEN, 0, 154)])
    [item] = load(back_pages="beside", grid="1x2").game.sets["cards"].items
    back = item.fields["back"].render((63, 88))
    assert (back.getpixel((30, 5)), back.getpixel((30, 80))) == (GREEN, BLUE)


def test_backs_that_may_be_below_or_have_no_partner_are_refused(here):
    write_pdf(A4, [(RED, 42, 60.5), (GREEN, 105, 60.5), (BLUE, 42, 148.5), (BLUE, 105, 148.5)])
    assert faults(load(back_pages="beside", grid="2x2")) == [("error", "needs-flip")]
    write_pdf((126, 88), [(RED, 0, 0), (BLUE, 63, 0)])
    assert faults(load(back_pages="beside")) == [("error", "backs-astray")]
    assert colours(load(back_pages="beside", grid="2x1"), "back") == [BLUE]


@pytest.mark.parametrize("options", ["", "--paper letter", "--paper 297x210", "--set sets.cards.size=mini-us"])
def test_our_own_sheet_to_fold_is_read_back(cheesepress, write_game, options):
    inks = [("red", "lime"), ("blue", "black"), ("lime", "red"), ("black", "blue"), ("red", "blue")]
    items = ", ".join(f"{{front: '{front}', back: '{back}'}}" for front, back in inks)
    layouts = {f"layouts/{ink}.yaml": f"background: {ink}" for ink in ("red", "lime", "blue", "black")}
    game = write_game(f"sets: {{cards: {{items: [{items}]}}}}", layouts)
    assert cheesepress("build", game, "--backs", "fold", *options.split()).status == 0
    Path("output/game/cards.pdf").rename("deck.pdf")
    assert "back_pages=beside" in load().diagnostics[0].hint
    result = load(back_pages="beside")
    assert faults(result) == []
    faces = [
        [item.fields[side].render((9, 9)) for side in ("front", "back")] for item in result.game.sets["cards"].items
    ]
    found = [tuple(face.getpixel((4, 4)) for face in pair) for pair in faces]
    assert sorted(found) == sorted([(RED, GREEN), (BLUE, BLACK), (GREEN, RED), (BLACK, BLUE), (RED, BLUE)])


def test_a_sheet_with_no_backs_among_sheets_to_fold_is_refused(cheesepress, write_game):
    game = write_game("sets: {cards: {items: [{name: A, back: basic-back, copies: 4}, {name: B, copies: 9}]}}")
    assert cheesepress("build", game, "--backs", "fold").status == 0
    Path("output/game/cards.pdf").rename("deck.pdf")
    assert faults(load(back_pages="beside")) == [("error", "backs-astray")]


def test_a_folder_may_hold_a_pdf_for_each_card(cheesepress):
    Path("cards").mkdir()
    for name, inks in {"2x imp": [RED], "elf": [GREEN, BLACK], "back": [BLUE]}.items():
        write_pdf(CARD, *([(ink, 0, 0)] for ink in inks))
        Path("deck.pdf").rename(f"cards/{name}.pdf")
    result = api.load("cards")
    assert faults(result) == [] and [item.copies for item in result.game.sets["cards"].items] == [1, 2]
    assert (colours(result), colours(result, "back")) == ([GREEN, RED], [BLACK, BLUE])
    assert cheesepress("new", "mine", "--from", "cards").status == 0
    assert cheesepress("build", "mine").status == 0
    write_pdf((70, 120), [(RED, 0, 0)])
    Path("deck.pdf").rename("cards/tall.pdf")
    assert faults(api.load("cards")) == [("error", "other-size")]

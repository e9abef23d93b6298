"""The real PDFs, rasterised."""

import json
import re

import pypdfium2
import pytest
from PIL import ImageChops, ImageOps

from generator import api
from tests.kits import PIXELS_PER_MM, POINTS_PER_MM, BuiltKit, colour_at, only
from tests.printing.sheets.test_sheets_in_pixels import COLOURS, FILES, NAVY, area, deck

BLANK = {"layouts/own.yaml": "background: white"}


def ink_in(picture, *edges_mm):
    """Its bounds, in mm from the paper's corner."""
    left, top, *_ = box = [round(edge * PIXELS_PER_MM) for edge in edges_mm]
    found = picture.crop(box).convert("L").point(lambda level: 255 * (level < 200)).getbbox()
    return found and [(at + start) / PIXELS_PER_MM for at, start in zip(found, (left, top) * 2, strict=True)]


@pytest.mark.parametrize(
    ("paper", "size", "cards"), [("a5", [148, 210], 4), ("legal", [215.9, 355.6], 10), ("tabloid", [279.4, 431.8], 18)]
)
def test_a_paper_by_name_takes_cards_and_a_rulebook(built, paper, size, cards):
    kit = built(deck(filler=17), {**FILES, "rulebook.md": "# Tiny\n\nDraw a card."}, "--paper", paper)
    assert sum(each["page"] == 1 for each in kit.placements) == cards
    for name in ("cards.pdf", "rulebook.pdf"):
        with pypdfium2.PdfDocument(kit.files[name]) as pdf:
            assert [side / POINTS_PER_MM for side in pdf.get_page_size(0)] == pytest.approx(size, abs=0.01)


def test_a_board_says_why_it_does_not_fit_a5(diagnose):
    text = "sets: {map: {kind: board, size: 380x400, front: own, items: [{}]}}"
    error = only(diagnose(text, BLANK, "--paper", "a5"), "too-large")
    assert "the same on every paper" in error["message"] and "--paper a4" in error["hint"]


@pytest.mark.parametrize(
    "options",
    [
        "--gap 5,2 --marks lines --flip short",
        "--marks silhouette --backs separate --paper letter",
        "--scale 103,97 --gap 1 --paper a5 --marks none",
    ],
)
def test_each_back_is_behind_its_front_and_no_hash_changes(built, options):
    hashes, kit = built(deck(filler=0), FILES).hashes, built(deck(filler=0), FILES, *options.split())
    front, back = kit.picture(), kit.picture("cards-backs.pdf") if "separate" in options else kit.picture(page=2)
    through = ImageOps.flip(back) if "short" in options else ImageOps.mirror(back)
    for front_ink, back_ink, mark in COLOURS.values():
        assert area(through, back_ink) == pytest.approx(area(front, front_ink), abs=0.5)
        assert area(through, mark) == pytest.approx(area(front, mark), abs=0.5)
    assert kit.hashes == hashes


@pytest.mark.parametrize(("more", "gaps"), [([], (4, 7)), (["--bleed", 1], (6, 9)), (["--backs", "fold"], (4, 7))])
def test_the_gap_is_across_and_down_as_the_page_is_seen(built, more, gaps):
    kit = built(NAVY[0].replace("front", "size: mini-us, front"), NAVY[1], "--gap", "4,7", *more)
    boxes = [each["box_mm"] for each in kit.placements if each["side"] == "front" and each["page"] == 1]
    for axis, gap in enumerate(gaps):
        first, second, *_ = sorted({box[axis] for box in boxes})
        assert second - first - boxes[0][axis + 2] == pytest.approx(gap)
    assert b"one cut serves both" not in kit.files["index.html"]


@pytest.mark.parametrize(("marks", "corner", "edge"), [("crosses", 1, 0), ("lines", 1, 1), ("none", 0, 0)])
def test_fronts_are_marked_as_asked_and_backs_never(built, marks, corner, edge):
    kit = built(NAVY[0], BLANK, "--marks", marks)
    x, y, width, height = kit.placements[4]["box_mm"]
    front = kit.picture()
    assert bool(ink_in(front, x - 1, y - 1, x + 1, y + 1)) == corner
    assert bool(ink_in(front, x + 20, y - 1, x + 22, y + 1)) == edge
    assert not ink_in(front, x + 2, y + 2, x + width - 2, y + height - 2)
    assert not ink_in(kit.picture(page=2), 0, 13, 210, 297)
    assert ("cross to cross" in kit.files["index.html"].decode()) == (marks == "crosses")


def test_a_line_never_crosses_a_card_of_another_size(built):
    sets = "a: {front: own, items: [{copies: 4}]}, b: {front: own, size: mini-us, items: [{copies: 5}]}"
    kit = built(f"sets: {{{sets}}}", BLANK, "--marks", "lines")
    front = kit.picture()
    for x, y, width, height in (each["box_mm"] for each in kit.placements):
        assert not ink_in(front, x + 0.5, y + 0.5, x + width - 0.5, y + height - 0.5)
        assert ink_in(front, x + width - 0.5, y + 9, x + width + 0.5, y + 10)


def test_a_silhouettes_three_marks_have_their_corners_to_themselves_on_fronts_only(built):
    kit = built(*NAVY, "--marks", "silhouette")
    for page in (1, 3):
        front = kit.picture(page=page)
        assert ink_in(front, 0, 0, 30.6, 30.6) == pytest.approx([10, 10, 15, 15], abs=0.25)
        assert ink_in(front, 179, 0, 210, 30.6) == pytest.approx([180, 9.85, 200.15, 30], abs=0.25)
        assert ink_in(front, 0, 266.4, 31, 297) == pytest.approx([9.85, 267, 30, 287.15], abs=0.25)
        assert not ink_in(front, 179, 11, 199, 30.6) and not ink_in(front, 11, 266.4, 210, 286)
        assert colour_at(front, 12, 12) == (0, 0, 0)
    assert not ink_in(kit.picture(page=2), 0, 0, 210, 29)


def test_the_line_that_calibrate_gives_makes_a_shrunken_card_true(cheesepress, built, here):
    cheesepress("calibrate")
    with pypdfium2.PdfDocument((here / "output/calibration.pdf").read_bytes()) as pdf:
        line = re.search(r"scale:.*DOWN", pdf[0].get_textpage().get_text_range())[0]
    across, down = 0.97, 1.02
    (here / "printer.yaml").write_text(line.replace("ACROSS", f"{127 * across}").replace("DOWN", f"{127 * down}"))
    kit = built(deck(filler=0), FILES)
    left, top, right, bottom = area(kit.picture(), COLOURS["a"][0])
    assert sorted([(right - left) * across, (bottom - top) * down]) == pytest.approx([61, 86], abs=0.4)
    assert kit.placements[0]["box_mm"][:2] == pytest.approx([left - 1, top - 1], abs=0.3)


def test_an_enlarged_sheet_keeps_its_ink_out_of_the_margin(built):
    picture = built(*NAVY, "--scale", 110, "--marks", "lines").picture()
    left, top, right, bottom = ImageChops.invert(picture).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) >= 5 * PIXELS_PER_MM - 1


def test_a_tile_that_the_scale_pushes_into_the_margin_names_a_margin_that_works(diagnose):
    text = "sets: {map: {kind: board, size: 197x230, front: own, items: [{}]}}"
    hint = only(diagnose(text, BLANK, "--scale", 101), "too-large")["hint"]
    assert "--margin 5," in hint and "default" not in hint
    assert diagnose(text, BLANK, "--scale", 101, "--margin", 5) == []


def test_the_api_takes_them_and_the_manifest_records_them(write_game, here):
    assert api.build(write_game(*NAVY), options={"marks": "lines", "gap": (1, 2), "scale": "100.5%"}).ok
    used = BuiltKit(here / "output/game").manifest["print"]
    assert (used["marks"], used["gap_mm"], used["scale_percent"]) == ("lines", [1, 2], [100.5, 100.5])


@pytest.mark.parametrize(
    "typed", ["scale 1.02", "scale 100,5", "scale 127/0", "scale 99,99,99", "scale nan", "gap -1", "marks dots"]
)
def test_a_wrong_value_is_refused_with_a_hint(cheesepress, write_game, typed):
    ran = cheesepress("build", write_game(*NAVY), "--json", f"--{typed.replace(' ', '=')}")
    assert ran.status == 2 and only(json.loads(ran.out), "bad-option")["hint"]

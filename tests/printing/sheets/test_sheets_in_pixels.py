"""The real PDFs, rasterised. Nothing here takes the manifest's word for where a card is."""

import io

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from tests.kits import PIXELS_PER_MM, colour_at, is_near

# Each face is a patch 1 mm inside the cut, in a colour of its own, with a black mark near its top.
LAYOUT = """
    draw:
      patch: {shape: rect, box: {inset: 1}, fill: "{{ front_ink if part.side == 'front' else back_ink }}"}
      mark: {shape: rect, box: {top: 5, width: 10, height: 10}, fill: "{{ mark }}"}
"""
COLOURS = {"a": [(200, 0, 0), (0, 200, 0), (0, 0, 200)], "b": [(200, 200, 0), (0, 200, 200), (200, 0, 200)]}


def deck(size="standard", filler=8):
    items = ", ".join(
        f"{{id: {name}, front_ink: 'rgb{front}', back_ink: 'rgb{back}', mark: 'rgb{mark}'}}"
        for name, (front, back, mark) in COLOURS.items()
    )
    plain = f"plain: {{size: {size}, items: [{{name: X, copies: {filler}}}]}}"
    return f"sets:\n  {plain}\n  cards: {{size: {size}, front: own, back: own, items: [{items}]}}"


FILES = {"layouts/own.yaml": LAYOUT}


def area(picture, colour):
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    red, green, blue = difference.split()
    mask = ImageChops.lighter(red, ImageChops.lighter(green, blue)).point(lambda level: 255 * (level < 3))
    return [edge / PIXELS_PER_MM for edge in mask.getbbox()]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("size", "sides"), [("standard", [63, 88]), ("poker", [63.5, 88.9]), ("mini-us", [41, 63])])
def test_a_card_is_its_true_size(built, paper, size, sides):
    left, top, right, bottom = area(built(deck(size), FILES, "--paper", paper).picture(), COLOURS["a"][0])
    assert sorted([right - left + 2, bottom - top + 2]) == pytest.approx(sides, abs=0.4)


@pytest.mark.parametrize("backs", ["duplex", "separate"])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", [["a4"], ["letter", "--margin", "6.35,13"], ["297x210"]])
def test_held_to_the_light_each_back_is_behind_its_front(built, backs, flip, paper):
    kit = built(deck(), FILES, "--backs", backs, "--flip", flip, "--paper", *paper)
    front, back = kit.picture(), kit.picture("cards.pdf", 2) if backs == "duplex" else kit.picture("cards-backs.pdf")
    about_upright_axis = (front.height > front.width) == (flip == "long")
    through = back.transpose(Image.Transpose.FLIP_LEFT_RIGHT if about_upright_axis else Image.Transpose.FLIP_TOP_BOTTOM)
    for front_ink, back_ink, mark in COLOURS.values():
        assert area(through, back_ink) == pytest.approx(area(front, front_ink), abs=0.5)
        assert area(through, mark) == pytest.approx(area(front, mark), abs=0.5)


def test_the_back_offset_moves_the_back_pages_and_nothing_else(built):
    plain, moved = built(deck(), FILES), built(deck(), FILES, "--back-offset", "2,-1")
    assert moved.picture() == plain.picture()
    left, top, right, bottom = area(plain.picture(page=2), COLOURS["a"][1])
    assert area(moved.picture(page=2), COLOURS["a"][1]) == pytest.approx(
        [left + 2, top - 1, right + 2, bottom - 1], abs=0.3
    )


def test_an_offset_that_reaches_the_margin_is_a_warning(diagnose):
    assert [each["code"] for each in diagnose(deck(), FILES, "--paper", "letter", "--back-offset", "0,-4")] == [
        "backs-in-margin"
    ]


NAVY = "sets: {cards: {front: own, back: own, items: [{copies: 10}]}}", {"layouts/own.yaml": "background: navy"}


@pytest.mark.parametrize(
    ("options", "sides", "ends"),
    [
        ([], 5, 5),
        (["--paper", "letter"], 5, 5),
        (["--paper", "letter", "--margin", "6.35,13"], 5, 13),
        (["--bleed", 3, "--margin", 9], 9, 9),
        (["--backs", "fold"], 5, 5),
    ],
)
def test_no_ink_lies_in_the_margin(built, options, sides, ends):
    kit = built(*NAVY, *options)
    for page in (1, 2):
        picture = kit.picture(page=page)
        left, top, right, bottom = ImageChops.invert(picture).getbbox()
        assert min(left, picture.width - right) >= sides * PIXELS_PER_MM - 1
        assert min(top, picture.height - bottom) >= ends * PIXELS_PER_MM - 1


def test_fronts_have_crosses_and_backs_run_evenly_past_the_cut(built):
    kit = built(*NAVY)
    inner_corner = [round(edge * PIXELS_PER_MM) for edge in (72.5, 103.5, 74.5, 105.5)]
    assert len(kit.picture().crop(inner_corner).getcolors()) > 1
    block = [round(edge * PIXELS_PER_MM) for edge in (8, 14, 202, 283)]
    assert [colour for _, colour in kit.picture(page=2).crop(block).getcolors()] == [(0, 0, 128)]


def test_one_cards_bleed_never_covers_another(built):
    items = ", ".join(f"{{colour: 'rgb({20 * n}, 0, 99)'}}" for n in range(7))
    text = f"sets: {{a: {{front: own, items: [{items}]}}, b: {{front: own, size: mini-us, items: [{items}]}}}}"
    kit = built(text, {"layouts/own.yaml": "background: '{{ colour }}'"})
    for index, placed in enumerate(kit.placements):
        face, wanted = kit.face(index), (20 * (int(placed["id"][2:]) - 1), 0, 99)
        width, height = (side / PIXELS_PER_MM for side in face.size)
        assert all(
            is_near(colour_at(face, x, y), wanted, 3)
            for x in (0.7, width - 0.7)
            for y in (0.7, height / 2 + 9, height - 0.7)
        )


def test_each_sheet_has_a_true_ruler_and_a_label(built):
    kit = built(f"version: '0.3'\n{NAVY[0]}", NAVY[1])
    assert "100 mm · Cards, sheet 2 of 2 · Tiny v0.3" in kit.text()
    left, _, right, _ = ImageChops.invert(kit.picture().crop((0, 30, 540, 42))).getbbox()
    assert (right - left) / PIXELS_PER_MM == pytest.approx(100, abs=0.5)


def test_the_pdf_asks_for_true_size_embeds_its_fonts_and_draws_a_face_once(built):
    few, many = (
        built(f"sets: {{c: {{back: basic-back, items: [{{name: A, copies: {n}}}]}}}}", None, "--flip", "short")
        for n in (2, 90)
    )
    preferences = PdfReader(io.BytesIO(many.files["cards.pdf"])).root_object["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == ("/None", "/DuplexFlipShortEdge")
    assert b"Helvetica" not in many.files["cards.pdf"]
    assert many.files["cards.pdf"].count(b"/Subtype /Form") - few.files["cards.pdf"].count(b"/Subtype /Form") <= 18 + 2

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.base.diagnostics import Problem
from generator.base.resources import packaged_file
from generator.base.units import POINTS_PER_MM
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Text, leaves
from generator.graphics.text.glyphs import text_outline
from generator.graphics.text.shaping import shape
from generator.graphics.text.style import TextStyle
from generator.layout.fonts_and_art import Studio
from tests.kits import only

STUDIO = Studio()
BOX = Box(0, 0, 50, 30)


def card(text):
    return f"sets:\n  cards:\n    items:\n      - name: Card\n        text: {json.dumps(text, ensure_ascii=False)}\n"


def fitted(text, box=BOX, **style):
    return next(node for node, _ in leaves(STUDIO.text(text, box, TextStyle(**style))) if isinstance(node, Text))


@pytest.mark.parametrize(
    "text",
    [
        "R&D",
        "a<b",
        "<Grab>",
        "5 * 3 * 2",
        "5*3*2",
        "<script>",
        "(a) \\ b)",
        "1:30:00 a:b:c",
        "a_b_c",
        "Příliš",
        "Сыр",
        "♥ ♠ ★ → ✓",
        "office",
    ],
)
def test_text_prints_as_typed(built, text):
    assert text in built(card(text)).text()


def test_a_combining_accent_and_an_emoji_selector_print(built):
    assert "é ♥" in built(card("e\u0301 ♥\ufe0f")).text()


def test_more_characters_than_one_font_subset_holds(built):
    letters = [
        chr(code) for code in (*range(0x100, 0x17F), *range(0x410, 0x450), *range(0x3B1, 0x3C9)) if code != 0x149
    ]
    words = ["".join(letters[at : at + 6]) for at in range(0, len(letters), 6)]
    text = built(card(" ".join(words))).text()
    assert all(word in text for word in words)


@pytest.mark.parametrize(("text", "code"), [("猫", "missing-glyph"), ("🧀", "missing-glyph"), ("ج", "missing-glyph")])
def test_a_character_that_would_print_wrongly_names_the_card(diagnose, text, code):
    found = only(diagnose(card(text)), code)
    assert "cards/card" in found["message"] and f"U+{ord(text[0]):04X}" in found["message"]
    assert found["line"] == 7 and "fonts" in found["hint"]


@pytest.mark.parametrize("text", ["line\n" * 30, "w" * 60])
def test_text_past_the_floor_names_the_card_and_the_field(diagnose, text):
    found = only(diagnose(card(text)), "text-overflow")
    assert "cards/card" in found["message"] and "'text'" in found["message"]


def test_text_shrinks_no_further_than_it_must():
    text = fitted("m" * 20, size=12)
    assert 7 < text.size * POINTS_PER_MM < 12
    assert 48 < text.bounds.width <= 50


def test_text_wraps_and_aligns():
    words = "the quick brown fox jumps over the lazy dog " * 2
    assert {run.x for run in fitted(words, align="left").runs} == {0}
    right = fitted(words, align="right").runs
    assert len(right) > 2 and all(run.x + run.width == pytest.approx(50) for run in right)


def test_bold_italics_and_icons():
    runs = fitted("a **b** *c* ***d***, **e *f* g** \\*h\\* :star: i").runs
    assert [(run.text, run.font.name.removeprefix("FiraSans-")) for run in runs] == [
        *[("a", "Regular"), ("b", "Bold"), ("c", "Italic"), ("d", "BoldItalic"), (",", "Regular")],
        *[("e", "Bold"), ("f", "BoldItalic"), ("g", "Bold"), ("*h*", "Regular"), ("i", "Regular")],
    ]
    assert runs[-1].x - runs[-2].x - runs[-2].width > 10 / POINTS_PER_MM


def test_a_misspelt_icon_is_an_error(diagnose):
    assert "'star'" in only(diagnose(card("Gain :stra:")), "missing-picture")["hint"]


def test_titles_are_kerned_in_the_pdf_as_measured(built):
    font = STUDIO.fonts.font("title")
    assert shape(font, "AVAVAV").width < 3 * (shape(font, "A").width + shape(font, "V").width) - 0.2
    layout = "draw: {a: {text: AVAVAV, font: title, size: 24, box: {inset: 5}}}"
    face = (
        built("sets: {cards: {front: own, items: [{id: a}]}}", {"layouts/own.yaml": layout})
        .face()
        .crop((15, 15, 300, 400))
    )
    left, _, right, _ = face.convert("L").point(lambda level: level < 128).getbbox()
    assert (right - left) / 5 == pytest.approx(
        text_outline(fitted("AVAVAV", font="title", size=24)).bounds.width, abs=0.5
    )


def test_a_game_brings_its_own_font(built):
    files = {
        "fonts/Fancy.ttf": packaged_file("fira_sans", "FiraSans-Black.ttf").read_bytes(),
        "layouts/own.yaml": "draw: {a: {text: 'Hi **there** *you*', font: Fancy, box: {inset: 5}}}",
    }
    kit = built("sets: {cards: {front: own, items: [{id: a}]}}", files)
    assert b"FiraSans-Black" in kit.files["cards.pdf"] and "Hi there you" in kit.text()


def test_a_font_that_is_not_truetype_is_an_error(diagnose):
    assert (
        only(diagnose(card("A"), {"fonts/text.otf": b"OTTO" + bytes(99)}), "bad-font")["file"] == "game/fonts/text.otf"
    )


@settings(max_examples=400)
@given(
    text=st.text(max_size=30)
    | st.lists(st.sampled_from(["a", "word", " ", "\n", "*", "**", ":star:", ":", "-", "\\", "é", "\xa0", "★"])).map(
        "".join
    ),
    width=st.floats(0, 80),
    height=st.floats(0, 80),
    size=st.floats(1, 90),
    wrap=st.booleans(),
    align=st.sampled_from(["left", "centre", "right"]),
)
def test_any_text_lies_inside_its_box_or_is_a_problem(text, width, height, size, wrap, align):
    box = Box(5, 5, width, height)
    try:
        node = fitted(text, box, size=size, wrap=wrap, align=align)
    except Problem as problem:
        assert problem.code in ("text-overflow", "missing-glyph", "unsupported-script", "missing-picture")
    else:
        assert box.contains(node.bounds, slack=1e-3)
        assert min(size, 7) - 1e-6 <= node.size * POINTS_PER_MM <= size + 1e-6

"""What a designer types prints as it was meant, or the build stops."""

import pytest
from PIL import Image

from generator.base.diagnostics import Problem
from generator.base.units import CARD_SIZES, parse_length, parse_size
from generator.graphics.text.collect import Look, Markup, Vocabulary
from generator.layout.tables.cells import rows_of
from tests.kits import only, picture_file, plain_picture

GAME = "sets: {cards: {front: own, items: [{name: Draw two cards and discard one}, {name: Take any card back}]}}"
WORDS = "words: {text: '{{ name }}', size: 10, box: {inset: 5, top: 30, height: 10}}"


def window():
    frame = Image.new("RGBA", (630, 880), "navy")
    frame.paste((0, 0, 0, 0), (30, 30, 600, 850))
    return picture_file(frame, "PNG")


@pytest.mark.parametrize(
    ("over", "hides"),
    [
        ("picture: solid, fit: fill, box: {left: 32, top: 20, height: 30}", True),
        ("shape: circle, fill: red, box: {width: 14, height: 14, y: 34}", True),
        ("turn: 20, draw: {a: {shape: rect, fill: white}}", True),
        ("picture: window", False),
        ("picture: solid, fit: fill, hides_text: true", False),
        ("turn: 20, hides_text: true, draw: {a: {shape: rect, fill: white}}", False),
        ("draw: {a: {shape: rect, fill: white, hides_text: true}, b: {shape: rect, fill: red, box: {top: 45}}}", False),
        ("draw: {a: {shape: rect, fill: white, hides_text: true}, b: {shape: rect, fill: red}}", True),
        ("shape: rect, fill: white, hides_text: false", True),
        ("shape: rect, fill: white, opacity: 0.3", False),
        ("shape: rect, stroke: red, stroke_width: 3, box: {inset: 2}", False),
        ("shape: rect, fill: red, box: {top: 45}", False),
    ],
)
def test_letters_that_are_drawn_over_stop_the_build(diagnose, over, hides):
    art = {"art/solid.png": plain_picture("red", (400, 400)), "art/window.png": window()}
    found = diagnose(GAME, art | {"layouts/own.yaml": f"draw:\n  {WORDS}\n  over: {{{over}}}"})
    assert [(each["code"], each["line"]) for each in found if each["severity"] == "error"] == [
        ("text-hidden", 2)
    ] * hides


@pytest.mark.parametrize("is_meant", [False, True])
def test_letters_may_be_clipped_away_on_purpose(diagnose, is_meant):
    words = "words: {text: '{{ name }}', size: 10, box: {left: 0, width: 50}}"
    slot = f"clip: true, hides_text: {is_meant}, box: {{left: 5, width: 20, height: 10}}, draw: {{{words}}}"
    found = diagnose(GAME, {"layouts/own.yaml": f"draw: {{slot: {{{slot}}}}}"})
    assert [each["code"] for each in found] == ([] if is_meant else ["text-hidden"])


def test_one_pale_text_on_a_gradient_is_one_warning(diagnose):
    text = "{text: '{{ name }}', colour: white, box: {inset: 5}}"
    layout = f"draw:\n  ground: {{shape: rect, fill: {{from: white, to: gold, angle: 30}}}}\n  words: {text}"
    assert only(diagnose(GAME, {"layouts/own.yaml": layout}), "low-contrast")["line"] == 3


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Goblin gains 3G", "Goblin gains 3●"),
        ("BIG EGG, G.", "BIG EGG, ●."),
        ("Pay GGT or 2G2", "Pay ●●● or 2●2"),
        ("DON'T GO, Gé", "DON'T GO, Gé"),
        ("a{W}Goblin", "a●Goblin"),
        ("[big]G[/big]oblin **G**", "Goblin ●"),
        ("获得G个", "获得●个"),
        ("+1 +10 +1st", "● +10 +1st"),
    ],
)
def test_a_token_never_splits_a_word(text, shown):
    markup = Markup(bool, Vocabulary({"big": {"scale": 2}}, {}, dict.fromkeys(["G", "T", "{W}", "+1"], "coin")))
    assert "".join("●" if span.is_icon else span.text for span in markup.spans(text, Look())) == shown


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1 | Draw; then discard", [["1", "Draw; then discard"]]),
        ("1 | Draw; then discard; 2 | Pass;", [["1", "Draw; then discard"], ["2", "Pass"]]),
        (r"1 | Draw\; Discard; 2 |", [["1", "Draw; Discard"], ["2", ""]]),
        ("north; south", [["north"], ["south"]]),
    ],
)
def test_a_semicolon_inside_a_cell_makes_no_row(text, rows):
    assert rows_of(text, (), None)[0] == rows


@pytest.mark.parametrize("text", ["1 | Draw; Discard", "A | B | C; 1 | Draw; discard | 3"])
def test_a_semicolon_that_reads_two_ways_stops(text):
    with pytest.raises(Problem, match="semicolon"):
        rows_of(text, (), None)


def test_pixels_are_at_300_dpi():
    assert parse_length("150 px") == 12.7
    assert parse_size("750x1050px", {}) == parse_size("750px × 1050px", {}) == CARD_SIZES["poker"]


@pytest.mark.parametrize("quote", ["[a, b]", "c | split"])
def test_a_default_may_be_a_list(built, quote):
    words = "{text: '{{ both | length }} {{ both[1] }}', box: {inset: 5}}"
    layout = f"defaults: {{both: '{{{{ {quote} }}}}'}}\ndraw: {{words: {words}}}"
    kit = built("sets: {cards: {front: own, items: [{a: sun, b: moon, c: 'sun, moon'}]}}", {"layouts/own.yaml": layout})
    assert "2 moon" in kit.text("cards.pdf")

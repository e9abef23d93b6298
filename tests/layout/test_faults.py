"""Each cause is reported once, in one run, at a line that the designer wrote."""

import json

import pytest

from tests.kits import only

OWN = "sets: {cards: {size: 60x80, front: own, items: [{name: A}]}}"


def codes(found):
    return sorted(each["code"] for each in found)


def test_a_bad_size_colour_and_icon_are_reported_together(diagnose):
    found = diagnose("sets: {cards: {size: pokr, items: [{name: A, colour: redd, icon: stra, text: B}]}}")
    assert codes(found) == ["bad-colour", "bad-size", "missing-picture"]


@pytest.mark.parametrize("size", ["huge", "'{{ points }}'"])
@pytest.mark.parametrize(("colour", "icon"), [("redd", "stra"), ("'{{ colour }}'", "'{{ icon }}'")])
def test_so_are_those_of_one_element_and_what_it_holds(diagnose, size, colour, icon):
    layout = f"""
        draw:
          a: {{text: Far too many words, wrap: false, box: {{width: 5}}, size: {size}, colour: {colour}, draw: {{
            b: {{icon: {icon}}}}}}}
    """
    game = "sets: {cards: {front: own, items: [{name: A, points: huge, colour: redd, icon: stra}]}}"
    assert codes(diagnose(game, {"layouts/own.yaml": layout})) == ["bad-colour", "bad-length", "missing-picture"]


def test_a_missing_back_hides_nothing_on_the_front(diagnose):
    found = diagnose("sets: {cards: {back: lost, items: [{name: A, icon: stra}]}}")
    assert codes(found) == ["missing-picture", "unknown-layout"]


def test_a_cause_that_many_rows_share_is_one_error_that_names_them(diagnose):
    rows = "".join(f"Card {n},Take {'𓀀𓀁'[n % 2]} {n},redd\n" for n in range(12))
    found = diagnose("sets: {cards: {items: cards.csv}}", {"cards.csv": f"name,text,colour\n{rows}"})
    assert codes(found) == ["bad-colour", "missing-glyph", "missing-glyph"]
    for character, first in (("𓀀", 0), ("𓀁", 1)):
        (error,) = [each for each in found if character in each["message"]]
        assert (error["file"], error["line"]) == ("game/cards.csv", first + 2)
        assert [n for n in range(12) if f"card-{n}," in error["message"].replace(":", ",")] == [*range(first, 12, 2)]


@pytest.mark.parametrize("kind", ["card", "token", "standee"])
@pytest.mark.parametrize(
    ("size", "cells"),
    [
        ("40x50", ",redd,"),
        ("40x50", ",,stra"),
        ("40x50", f"{'word ' * 400},,"),
        ("40x50", "𓀀,,"),
        ("5x5", "Some words,,star"),
        ("9x9", "Some words,,star"),
    ],
)
def test_a_built_in_layout_points_at_the_row(diagnose, kind, size, cells):
    game = f"sets: {{cards: {{kind: {kind}, size: {size}, items: cards.csv}}}}"
    found = diagnose(game, {"cards.csv": f"name,text,colour,icon\nA,{cells}\n"})
    assert {(each["file"], each["line"]) for each in found} == {("game/cards.csv", 2)}
    assert "templates" not in json.dumps(found) and "larger box" not in json.dumps(found)


def test_it_points_at_the_title_or_the_default_when_that_is_at_fault(cheesepress, write_game, diagnose):
    files = {"layouts/own.yaml": "extends: basic\ndefaults:\n  color: redd"}
    found = only(diagnose(OWN, files), "bad-colour")
    assert (found["file"], found["line"]) == ("game/layouts/own.yaml", 3)
    files = {"game.yaml": f"format: 1\ntitle: {'W' * 90}\nsets: {{cards: {{back: basic-back, items: [{{name: A}}]}}}}"}
    found = only(diagnose("", files), "text-overflow")
    assert (found["file"], found["line"]) == ("game/game.yaml", 2)


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("draw: {a: {text: A, size: 4, small_print: true}}", []),
        ("draw: {a: {text: 'A :star:', size: 4, small_print: true}}", []),
        ("style: {small_print: true}\ndraw: {a: {text: A, size: 6.5}}", []),
        ("draw: {a: {text: A, size: 4, small_print: true}, b: {text: B, size: 4}}", ["small-type"]),
    ],
)
def test_a_layout_may_allow_small_type(diagnose, layout, expected):
    found = diagnose(OWN, {"layouts/own.yaml": layout})
    assert codes(found) == expected and all("small_print: true" in each["hint"] for each in found)


@pytest.mark.parametrize(
    ("stack", "box", "is_refused"),
    [
        ("down", "height: 10, top: 1", True),
        ("down", "height: 10, bottom: 0", True),
        ("down", "height: '{{ 10 }}', y: 5", True),
        ("across", "width: 10, left: 1", True),
        ("across", "width: 10, right: '{{ 1 }}'", True),
        ("across", "width: 10, x: 9", True),
        ("down", "height: 10, left: 1, width: 9", False),
        ("down", "top: 1", False),
        ("down", "height: 10, y: 50%", False),
    ],
)
def test_a_side_that_would_move_a_stacked_element_is_refused(diagnose, stack, box, is_refused):
    layout = (
        f"draw:\n  all:\n    stack: {stack}\n    draw:\n      a: {{shape: rect, box: {{{box}}}}}\n      b: {{grow: 1}}"
    )
    found = diagnose(OWN, {"layouts/own.yaml": layout})
    assert [(each["severity"], each["code"], each["line"]) for each in found] == [
        ("error", "side-in-stack", 5)
    ] * is_refused


@pytest.mark.parametrize(
    ("element", "code"),
    [
        ("shape: star, box: {top: 160, height: 9}", "off-the-part"),
        ("path: M0 0 L100 100, box: {left: -30, width: 9}", "off-the-part"),
        ("pattern: dots, box: {top: 160, height: 9}", "off-the-part"),
        ("grid: square, rows: 1, columns: 1, box: {top: 160, height: 9}", "off-the-part"),
        ("icon: star, turn: 10, box: {top: 160, height: 9}", "off-the-part"),
        ("turn: 10, draw: {b: {shape: star, box: {top: 160, height: 9}}}", "off-the-part"),
        ("icon: star, box: {top: 79, height: 30, width: 30}", "off-the-part"),
        ("clip: true, box: {height: 20}, draw: {b: {icon: star, box: {top: 30, height: 9}}}", "clipped-away"),
        ("clip: true, box: {height: 20}, draw: {b: {text: A, box: {top: 16, height: 9}}}", "clipped-away"),
        ("shape: circle, box: {x: 0, y: 0, width: 30, height: 30}", None),
        ("shape: line, box: {top: 9, height: 0}", None),
        ("icon: star, repeat: {n: 3}, rows: 1", None),
    ],
)
def test_what_nobody_would_see_gets_a_note(diagnose, element, code):
    found = diagnose(OWN, {"layouts/own.yaml": f"draw: {{a: {{{element}}}}}"})
    assert [(each["severity"], each["code"]) for each in found] == [("note", code)] * bool(code)


@pytest.mark.parametrize(
    ("element", "code"),
    [
        ("clip: true, box: {height: 20}, draw: {b: {text: A, box: {top: 30, height: 9}}}", "text-hidden"),
        ("icon: star, box: {top: 160, height: 9}", "off-the-part"),
        ("icon: star, repeat: {n: 3}", "piled-up"),
    ],
)
def test_words_or_art_that_would_be_lost_stop_the_build(diagnose, element, code):
    found = diagnose(OWN, {"layouts/own.yaml": f"draw: {{a: {{{element}}}}}"})
    assert [(each["severity"], each["code"]) for each in found] == [("error", code)]


@pytest.mark.parametrize(
    ("count", "code"), [("1e99", "over-limit"), ("'\"inf\" | float'", "over-limit"), ("'\"nan\" | float'", "bad-value")]
)
def test_a_repeat_over_no_ordinary_number_is_an_error(diagnose, count, code):
    found = diagnose(OWN, {"layouts/own.yaml": f"draw: {{a: {{shape: rect, repeat: {{n: {count}}}}}}}"})
    assert codes(found) == [code]


def test_a_field_with_no_name_is_named_as_unread(diagnose):
    assert codes(diagnose("sets: {cards: {items: [{name: A, '': B}]}}")) == ["unread-field"]

"""Whatever is typed for a key gives a sound value or a message."""

import math
import random
import re

import pytest

from generator.base.colours import parse_colour
from generator.base.diagnostics import Problem
from generator.layout.keys import BOX_KEYS, GRADIENT_KEYS, KEYS
from generator.layout.measures import Length, parse_measure

NUMBERS = [*'015.,-+ %"e²٣\n', "mm", "in", "pt", "nan", "inf", "e999", "9" * 30, "auto"]
COLOURS = [*"#f), (", "ff0", "rgb(", "rgba(1,2,3,", "hsl(", "1,2,3", "50%", ".5", "300", "red", "none"]
PATHS = [*"MLlHCSQAz -.", "M0 0", "1 ", "9 9 ", "1e308 1e308 ", "1e999 ", "5 5 0 0 1 9 9 ", "nan"]


def is_finite(value):
    if isinstance(value, tuple):
        return all(map(is_finite, value))
    return not isinstance(value, float) or math.isfinite(value)


def values_read(parse, pieces):
    chance, values = random.Random(1), []
    for _ in range(500):
        try:
            values.append(parse("".join(chance.choices(pieces, k=chance.randint(1, 4)))))
        except Problem as problem:
            assert problem.hint
    assert len(values) > 5
    return values


@pytest.mark.parametrize("key", [BOX_KEYS["width"], KEYS["size"], KEYS["opacity"], KEYS["turn"], KEYS["rows"]])
def test_any_number_or_length_that_is_read_is_finite(key):
    assert all(map(is_finite, values_read(key.parse, NUMBERS)))


def test_any_colour_that_is_read_is_in_hex():
    stops = [stop.colour for each in values_read(GRADIENT_KEYS["stops"].parse, COLOURS) for stop in each]
    assert all(re.fullmatch("#([0-9a-f]{2}){3,4}", each) for each in [*stops, *values_read(parse_colour, COLOURS)])


def test_any_path_that_is_read_is_finite():
    assert all(is_finite(tuple(each.numbers)) for each in values_read(KEYS["path"].parse, PATHS))
    with pytest.raises(Problem, match="not an SVG path"):
        KEYS["path"].parse("M1e308 1e308")


@pytest.mark.parametrize("text", ["2 4", "3 3 0 0", "2, 4", "1 .5in", "50% - 1 2", "2.5 10"])
def test_lengths_side_by_side_are_not_run_together(text):
    with pytest.raises(Problem, match="more than one length"):
        parse_measure(text)


def test_a_space_may_stand_anywhere_else():
    assert parse_measure("1 000 mm - 2 cm + 50 %") == Length(980, 0.5)


def test_a_dash_of_nothing_is_a_solid_line(built):
    def face(more):
        layout = f"draw: {{a: {{shape: rect, stroke: red, stroke_width: 2, box: {{inset: 9}}, {more}}}}}"
        return built("sets: {cards: {front: own, items: [{id: a}]}}", {"layouts/own.yaml": layout}).face().tobytes()

    assert face("dash: 0") == face("")

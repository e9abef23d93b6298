"""A font's ligatures and joins form in Latin text too."""

import pytest

from generator.base.units import MM_PER_POINT
from generator.graphics.drawing.geometry import Box
from generator.graphics.text.glyphs import placed_glyphs
from generator.graphics.text.style import TextStyle, Typography
from tests.graphics.text.made_fonts import joining_font, studio_with

STYLE = TextStyle(size=10, min_size=10, font="Joining")


@pytest.fixture
def runs(tmp_path):
    setter = studio_with(tmp_path, {"Joining.ttf": joining_font()}).setter

    def runs(text, ems=50, **more):
        return setter.fit(text, Box(0, 0, ems * 10 * MM_PER_POINT, 50), STYLE, Typography(**more)).runs

    return runs


def glyphs(runs):
    return [[glyph.text for glyph, _ in placed_glyphs(run)] for run in runs]


def test_a_ligature_forms_unless_the_letters_are_spaced(runs):
    assert glyphs(runs("off")) == glyphs(runs("of\xadf")) == [["o", "ff"]]
    assert glyphs(runs("off", letter_spacing=0.1)) == glyphs(runs("of\u200cf")) == [["o", "f", "f"]]


def test_a_letter_takes_the_form_that_joins_its_neighbour(runs):
    joined, alone = (runs(text)[0].shapes[0].glyphs[1] for text in ("ce", "de"))
    assert joined.text == alone.text == "e" and joined.id != alone.id


def test_a_hyphen_may_part_a_ligature(runs):
    assert glyphs(runs("a office", 5, hyphenate=True)) == [list("a of-"), list("fice")]


def test_the_name_of_a_symbol_is_never_parted(runs):
    assert glyphs(runs("arrow-left")) == [["arrow-left"]]
    assert glyphs(runs("a arrow-left" + "a" * 8, 9.5)) == [["a"], ["arrow-left", *"a" * 8]]


def test_the_hash_says_more_only_where_the_glyphs_are_not_the_characters_own(runs):
    assert [bool(runs(text)[0].manner) for text in ("dice", "off", "order")] == [True, True, False]

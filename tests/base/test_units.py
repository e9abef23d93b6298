import pytest

from generator.base.diagnostics import Problem
from generator.base.units import CARD_SIZES, parse_size


@pytest.mark.parametrize("typed", ["63x88", "63 × 88 mm", "6,3x8,8cm", "63mm X 88mm", "Standard", "6.3cm x 88mm"])
def test_sizes_as_people_type_them(typed):
    assert parse_size(typed, CARD_SIZES) == (63, 88)


def test_inches_and_landscape():
    assert parse_size("2.5x3.5in", CARD_SIZES) == CARD_SIZES["poker"]
    assert parse_size("standard landscape", CARD_SIZES) == (88, 63)


@pytest.mark.parametrize("typed", ["2.5x3.5", "0x88", "pocker", "63x", "99999x1", ""])
def test_what_is_no_size_is_an_error(typed):
    with pytest.raises(Problem):
        parse_size(typed, CARD_SIZES)

"""Levels, worked out from the order in which a text is shown."""

import pytest
from bidi import get_display
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.graphics.text.scripts import direction_levels, visual_order


@pytest.mark.parametrize(
    ("text", "right_to_left", "levels"),
    [
        ("", True, ""),
        ("aא", False, "01"),
        ("א 12 b", False, "112200"),
        ("א a(b)", True, "112222"),
        ("א \u2066a!\u2069 ב", True, "11122111"),
        ("א\U000e0031ב", False, "111"),
    ],
)
def test_levels(text, right_to_left, levels):
    assert "".join(map(str, direction_levels(text, right_to_left))) == levels


@settings(max_examples=100, derandomize=True)
@given(st.text("abאבع12٣ ()[]+-%,!", max_size=30), st.booleans())
def test_the_levels_give_the_order_that_the_library_shows(text, right_to_left):
    shown = "".join(text[at] for at in visual_order(direction_levels(text, right_to_left)))
    unmirrored = str.maketrans(")]", "([")  # Some versions turn brackets round, which here is the shaper's job.
    assert shown.translate(unmirrored) == get_display(text, base_dir="R" if right_to_left else "L").translate(
        unmirrored
    )

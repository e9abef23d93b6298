import random

import pytest

from generator.app.web.edit.design.boxes import box_changes, shifted
from generator.graphics.drawing.geometry import Box
from generator.layout.measures import box_in, parse_measure


@pytest.mark.parametrize(
    ("written", "by", "wanted"),
    [
        ("4", -5, "-1"),
        ("0.5in", 6.35, "0.75in"),
        ("1,5 cm", 1, "1,6 cm"),
        ("10%", 5, "20%"),
        ("50% - 3", 4, "50% + 1"),
        ("{{ edge }}", -2, "{{ edge }} - 2"),
        ("{{ edge - 2 }} - 2", 2, "{{ edge - 2 }}"),
        ("{{ edge }}%", 1, "{{ edge }}% + 1"),
    ],
)
def test_a_length_keeps_its_unit_and_its_quote(written, by, wanted):
    assert shifted(written, by, 50) == wanted


def test_each_edge_ends_where_it_was_dragged_however_the_box_is_written():
    chance, card = random.Random(1), Box(0, 0, 63, 88)

    def placed(box):
        return box_in(card, {key: parse_measure(text) for key, text in box.items()})

    for _ in range(200):
        keys = chance.choice(["", "left", "left right", "width", "right width", "x width", "left width"]).split()
        keys += chance.choice(["", "inset", "top inset", "height inset", "bottom height", "y height"]).split()
        box = {key: chance.choice(["9", "0.4in", "15%", "20% - 1"]) for key in keys}
        edges, old = tuple(chance.randint(-6, 6) / 2 for _ in range(4)), placed(box)
        new = placed(box | box_changes(box, edges, old.size, card.size))
        assert new == pytest.approx(old.grown(-edges[0], -edges[1], edges[2], edges[3]), abs=0.02), box

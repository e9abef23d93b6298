from collections import Counter
from itertools import combinations
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.base.diagnostics import Place, Report
from generator.base.units import CARD_SIZES, PAPER_SIZES, Size
from generator.graphics.drawing.geometry import Box, laid
from generator.graphics.drawing.nodes import Group
from generator.printing.pieces.parts import Component
from generator.printing.sheets.impose import impose
from generator.printing.sheets.options import PrintOptions


def card(name, size=CARD_SIZES["standard"], has_back=True, two_sided=False):
    item_set = SimpleNamespace(
        name="cards", spec=SimpleNamespace(two_sided=two_sided), place=lambda _: Place("game.yaml", 1)
    )
    return Component(
        name,
        name,
        SimpleNamespace(kind="card", is_two_sided=two_sided, item_set=item_set),
        size,
        Group(()),
        Group(()) if has_back else None,
    )


def planned(wanted, **typed):
    report = Report()
    return impose(wanted, PrintOptions().with_typed(typed), report), list(report)


@pytest.mark.parametrize(
    ("typed", "size", "on_a_sheet"),
    [
        ({}, "standard", 9),
        ({"paper": "letter"}, "standard", 9),
        ({"paper": "letter"}, "poker", 9),
        ({"paper": "letter", "margin": "6.35,13"}, "standard", 8),
        ({"paper": "a3"}, "standard", 18),
        ({"bleed": "3"}, "standard", 8),
        ({"backs": "fold"}, "standard", 4),
        ({"backs": "fold", "paper": "letter", "margin": "6.35,13"}, "standard", 4),
    ],
)
def test_cards_to_a_sheet(typed, size, on_a_sheet):
    for copies, sheets in ((on_a_sheet, 1), (on_a_sheet + 1, 2)):
        assert planned([(card("a", CARD_SIZES[size]), copies)], **typed)[0][0].sheets == sheets


def test_the_tenth_cards_back_is_at_the_top_right():
    pages = planned([(card("a"), 10)])[0][0].pages
    assert pages[2].placements[0].box == pytest.approx((10.5, 16.5, 63, 88))
    assert pages[3].placements[0].box == pytest.approx((136.5, 16.5, 63, 88))


def test_with_no_backs_there_are_no_blank_pages():
    (document,), _ = planned([(card("a", has_back=False), 10)])
    assert len(document.pages) == 2 and not document.is_duplex


def test_a_second_side_is_a_card_of_its_own_when_there_are_no_backs():
    (document,), _ = planned([(card("a"), 1), (card("aid", two_sided=True), 1)], backs="none")
    assert [(each.component.id, each.side) for each in document.pages[0].placements] == [
        ("a", "front"),
        ("aid", "front"),
        ("aid", "back"),
    ]


def test_small_cards_fill_the_room_beside_large_ones():
    assert planned([(card("a", CARD_SIZES["mini-us"]), 3), (card("b", CARD_SIZES["tarot"]), 2)])[0][0].sheets == 1


def test_a_card_larger_than_the_paper_gives_both_sizes_and_what_would_fit():
    _, (found,) = planned([(card("a", Size(220, 300)), 1)])
    assert "220 × 300 mm" in found.message and "210 × 297 mm" in found.message
    assert "197.3 × 284.3 mm" in found.hint and "--paper a3" in found.hint


SIDES = st.integers(20, 200)
CARDS = st.lists(
    st.tuples(
        st.sampled_from(list(CARD_SIZES.values())) | st.builds(Size, SIDES, SIDES), st.booleans(), st.integers(1, 14)
    ),
    min_size=1,
    max_size=4,
)
OPTIONS = st.builds(
    PrintOptions,
    paper=st.sampled_from([*PAPER_SIZES.values(), Size(297, 210), Size(148, 210), Size(250, 250)]),
    margin=st.tuples(st.floats(0, 25), st.floats(0, 25)),
    backs=st.sampled_from(["duplex", "separate", "fold"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.sampled_from([0, 0, 1.5, 3]),
)


def top_corners(placed):
    where = laid(placed.component.size, placed.box, placed.turn)
    return where.point(0, 0), where.point(placed.component.size.width, 0)


def turned_over(point, paper, about_upright_axis):
    return (paper.width - point[0], point[1]) if about_upright_axis else (point[0], paper.height - point[1])


@settings(max_examples=400)
@given(cards=CARDS, options=OPTIONS)
def test_turned_over_each_back_is_behind_its_own_front_the_right_way_up(cards, options):
    wanted = [(card(str(number), size, has_back), copies) for number, (size, has_back, copies) in enumerate(cards)]
    report = Report()
    documents = impose(wanted, options, report)
    if report.has_errors:
        assert {each.code for each in report} == {"too-large"}
        return
    pages = [page for document in documents for page in document.pages]
    placed = Counter((each.component.id, each.side) for page in pages for each in page.placements)
    assert placed == {
        (each.id, side): copies for each, copies in wanted for side in ("front", "back")[: 1 + bool(each.back)]
    }
    for page in pages:
        boxes = [each.cell for each in page.placements]
        assert all(options.part_area.contains(box) for box in [*boxes, page.strip])
        assert not any(one.overlaps(other) for one, other in combinations([*boxes, page.strip], 2))

    for document in documents:
        for number, page in enumerate(document.pages):
            if page.fold:
                fronts, is_upright = page.placements, page.fold[0][0] == page.fold[1][0]
            else:
                fronts = documents[0].pages[number - document.is_duplex].placements
                long_edge_is_upright = options.paper.height > options.paper.width
                is_upright = long_edge_is_upright == (options.flip == "long")
            for back in (each for each in page.placements if each.side == "back"):
                assert not document.is_duplex or number % 2
                # Seen from behind, a card's top left corner is its top right.
                right, left = (turned_over(corner, options.paper, is_upright) for corner in top_corners(back))
                centre = Box(*turned_over(back.box.centre, options.paper, is_upright), 0, 0)
                (front,) = [each for each in fronts if each.side == "front" and each.box.contains(centre)]
                assert front.component is back.component
                assert [*left, *right] == pytest.approx([*top_corners(front)[0], *top_corners(front)[1]])


def test_tiles_of_unequal_size_stay_in_order(built):
    kit = built("sets: {a: {kind: board, size: 100x100}, b: {kind: board, size: 380x500}}")
    assert [each["id"] for each in kit.placements] == list(kit.copies)


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("size", ["10x5in", "5x10in", "197x266"])
def test_a_board_that_fits_a4_and_letter_is_printed_whole(built, size, paper):
    kit = built(f"sets: {{map: {{kind: board, size: {size}}}}}", None, "--paper", paper)
    assert len(kit.placements) == 1


def test_a_sheet_that_needs_the_rulers_room_is_printed_without_it(built):
    kit = built("sets: {aid: {kind: sheet, size: 8x10.5in, items: [{name: Aid}]}}", None, "--paper", "letter")
    assert kit.placements[0]["box_mm"] == pytest.approx([6.35, 6.35, 203.2, 266.7])
    assert "100 mm" not in kit.text("sheets.pdf")

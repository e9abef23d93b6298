"""Measuring before placing."""

import pytest

from generator.base import limits
from generator.base.diagnostics import OverLimit, Report
from generator.graphics.drawing.nodes import Path, Text, leaves
from generator.kit.composing import compose_game
from generator.layout.drawn import Drawn

WORDS = "Deal two damage to each foe and then draw a card. "
WIDE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><path d="M0 0H40V10H0Z" fill="#ff0000"/></svg>'
# Fira Sans at 10 pt: capitals of 0.689 em with 0.2 em above and below, and 1.2 em from line to line.
LINE, LEADING = 3.842, 4.233
RED = "shape: rect, fill: red"


def near(*values):
    return pytest.approx(values if len(values) > 1 else values[0], abs=0.02)


class Card:
    def __init__(self, face):
        found = list(leaves(face.drawing))
        self.texts = [leaf for leaf, _ in found if isinstance(leaf, Text)]
        self.reds = [
            at.box(leaf.outline.bounds) for leaf, at in found if isinstance(leaf, Path) and leaf.fill == "#ff0000"
        ]
        self.points = [round(text.size * 72 / 25.4, 2) for text in self.texts]


@pytest.fixture
def compose(write_game):
    def run(draw, items="{id: a}", more=""):
        game = f"sets:\n  cards: {{size: 60x80, front: own, {more} items: [{items}]}}"
        layout, report = f"defaults: {{text: '', extra: ''}}\ndraw: {{{draw}}}", Report()
        made = compose_game(write_game(game, {"layouts/own.yaml": layout, "art/wide.svg": WIDE}), (), report)
        return [Card(part.front) for part in made.parts], [each for each in report if each.severity == "error"]

    return run


@pytest.fixture
def cards(compose):
    def run(*arguments):
        made, errors = compose(*arguments)
        assert errors == []
        return made

    return run


@pytest.mark.parametrize(
    ("box", "top"),
    [("top: 10", 10), ("bottom: 10", 70 - 4 - LINE - LEADING), ("y: 30", 28 - (LINE + LEADING) / 2)],
)
def test_a_panel_grows_round_its_text_away_from_its_anchor(cards, box, top):
    (card,) = cards(
        f'p: {{{RED}, padding: 2, box: {{left: 5, width: 50, {box}, height: auto}}, draw: {{t: {{text: "a\\nb"}}}}}}'
    )
    assert card.reds == [near(5, top, 50, 4 + LINE + LEADING)] and card.points == [10]


def test_an_auto_width_hugs_a_short_text_and_wraps_a_long_one(cards):
    short, long = cards(
        f"p: {{{RED}, padding: 1, box: {{inset: 5, right: 5, top: 5, width: auto, height: auto}},"
        " draw: {t: {text: '{{ text }}'}}}",
        f"{{text: Elf}}, {{text: {WORDS}}}",
    )
    assert short.reds[0].width == near(short.texts[0].bounds.width + 2) and short.reds[0].right == near(55)
    assert long.reds == [near(5, 5, 50, 2 + LINE + LEADING)] and long.points == [10]


STACK = (
    "s: {stack: down, pack: top, gap: 2, box: {inset: 5}, draw: {"
    "a: {text: '{{ text }}', box: {height: auto}}, b: {text: '{{ extra }}', size: 12, box: {height: auto}},"
    f"c: {{{RED}, box: {{height: 20}}}}}}}}"
)


def test_what_follows_moves_down_and_a_blank_takes_no_room_or_gap(cards):
    made = cards(STACK, '{text: a}, {text: "a\\nb"}, {id: blank}')
    assert [card.reds[0].y for card in made] == near(7 + LINE, 7 + LINE + LEADING, 5)


def test_a_panel_of_blanks_is_left_out_but_a_bad_name_in_it_is_not(compose):
    draw = f"p: {{{RED}, box: {{height: auto}}, draw: {{t: {{text: '{{{{ NAME }}}}'}}}}}}"
    assert compose(draw.replace("NAME", "text"))[0][0].reds == []
    assert [each.code for each in compose(draw.replace("NAME", "part.lost"))[1]] == ["unknown-name"]


def test_texts_shrink_together_to_their_floors_and_only_then_fail(compose):
    items = ", ".join(f"{{text: {WORDS * count}, extra: {WORDS * count}}}" for count in (1, 3, 5, 12))
    (easy, full, fuller, _), (error,) = compose(STACK, items)
    assert easy.points == [10, 12] and 7 < full.points[0] < 10
    assert full.points[1] == pytest.approx(1.2 * full.points[0], abs=0.3)
    assert fuller.points[0] == 7 <= fuller.points[1] < full.points[1] and fuller.reds[0].bottom <= 75.001
    assert error.code == "text-overflow" and "cards/4" in error.message and "mm too short" in error.message


def test_shrinking_reaches_into_panels_but_spares_a_text_with_its_own_height(cards):
    (card,) = cards(
        "s: {stack: down, box: {inset: 5, height: 40}, draw: {p: {box: {height: auto}, stack: down, draw: {"
        "title: {text: Title, box: {height: 8}}, a: {text: '{{ text }}'}}}, b: {text: Hm, box: {height: auto}}}}",
        f"{{text: {WORDS * 6}}}",
    )
    assert card.points[0] == 10 and card.points[1] == card.points[2] < 10


def test_a_picture_gives_way_before_text_shrinks_but_only_to_its_least(cards):
    short, long = cards(
        "s: {stack: down, box: {inset: 5}, draw: {art: {" + RED + ", box: {min_height: 40, max_height: 60}},"
        "t: {text: '{{ text }}', box: {height: auto}}}}",
        f"{{text: a}}, {{text: {WORDS * 6}}}",
    )
    assert short.reds[0].height == near(60) and 40 <= long.reds[0].height < 44 and long.points[0] < 10


@pytest.mark.parametrize(
    ("keys", "corners"),
    [
        ("stack: down, pack: top, line_up: left", [(10, 10), (10, 22)]),
        ("stack: down, pack: end, line_up: right", [(40, 48), (40, 60)]),
        ("stack: down, pack: spread", [(25, 10), (25, 60)]),
        ("stack: across, pack: right, line_up: top", [(28, 10), (40, 10)]),
        ("stack: across, line_up: bottom", [(19, 60), (31, 60)]),
    ],
)
def test_a_stack_aligns_along_and_across(cards, keys, corners):
    square = f"{{{RED}, box: {{width: 10, height: 10}}}}"
    (card,) = cards(f"s: {{{keys}, gap: 2, box: {{inset: 10}}, draw: {{a: {square}, b: {square}}}}}")
    assert [box[:2] for box in card.reds] == [near(*each) for each in corners]


@pytest.mark.parametrize(
    ("stack", "height", "corners"),
    [("rows", "auto", [(5, 5), (17, 5), (5, 17)]), ("columns", 25, [(5, 5), (5, 17), (17, 5)])],
)
def test_a_stack_wraps_and_each_repeat_takes_a_place(cards, stack, height, corners):
    (card,) = cards(
        f"s: {{stack: {stack}, pack: start, line_up: start, gap: 2,"
        f"box: {{left: 5, top: 5, width: 25, height: {height}}},"
        f"draw: {{a: {{{RED}, repeat: {{n: 3}}, box: {{width: 10, height: 10}}}}}}}}"
    )
    assert [box[:2] for box in card.reds] == [near(*each) for each in corners]


@pytest.mark.parametrize(
    ("element", "size"),
    [
        ("picture: wide, box: {width: 20, height: auto}", (20, 5)),
        ("picture: wide, box: {width: auto, height: 4}", (16, 4)),
        ("picture: wide, turn: 90, box: {width: 4, height: auto}", (4, 16)),
        ("shape: circle, repeat: {n: 3}, rows: 1, gap: 1, box: {width: auto, height: 5}", (17, 5)),
        ("text: a, repeat: {n: 3}, columns: 2, gap: 1, box: {width: 20, height: auto}", (20, 2 * LINE + 1)),
        ('table: "a|b;c|d", box: {width: 20, height: auto}', (20, 2 * 1.7 * 3.528)),
        ("text: a, box: {width: 20, height: auto, min_height: 9}", (20, 9)),
        ("text: a, box: {width: 20, height: 50%}", (20, 2 * LINE)),
        ("text: a, box: {left: 2, top: 20%, width: 20, height: 8}", (22, 10)),
        ("text: a, box: {width: 20, height: \"{{ 'auto' }}\"}", (20, LINE)),
    ],
)
def test_each_sort_of_thing_takes_what_it_needs(cards, element, size):
    (card,) = cards(f"p: {{{RED}, box: {{inset: 5, width: auto, height: auto}}, draw: {{e: {{{element}}}}}}}")
    assert card.reds[0].size == near(*size)


def test_a_text_takes_auto_from_a_field(cards):
    draw = f"p: {{{RED}, box: {{top: 5, width: 20, height: '{{{{ extra }}}}'}}, draw: {{t: {{text: a}}}}}}"
    assert [card.reds[0].height for card in cards(draw, "{extra: auto}, {extra: 9}")] == near(LINE, 9)


@pytest.mark.parametrize("height", ["10", "auto"])
def test_a_repeat_lies_in_a_stack_as_a_single_element_would_and_an_empty_one_takes_no_room(compose, height):
    def stacked(keys, box="height: 8, inset: 5%"):
        title = f"t: {{text: Elf, box: {{height: {height}}}}}"
        made, errors = compose(
            f"s: {{stack: down, draw: {{{title}, r: {{{RED}, {keys} box: {{{box}}}}}, z: {{{RED}}}}}}}"
        )
        return [each.code for each in errors] or made[0].reds

    assert stacked("repeat: {n: 1},") == stacked("") and stacked("")[0].height == near(8)
    assert stacked("repeat: {n: 0},") == stacked("when: 1 > 2,")
    assert stacked("repeat: {n: 1},", "height: 8, top: 2") == ["side-in-stack"]


def test_a_row_is_as_tall_as_its_tallest(cards):
    (card,) = cards(
        f"p: {{{RED}, stack: across, box: {{inset: 5, height: auto}},"
        f" draw: {{a: {{icon: star, box: {{width: 5}}}}, b: {{text: {WORDS}}}}}}}"
    )
    assert card.reds[0].height == near(LINE + LEADING) and card.points == [10]


@pytest.mark.parametrize("badge", ["top: 5, left: 5", "top: 5, right: 5", "bottom: 5, right: 5"])
@pytest.mark.parametrize("box", ["inset: 5", "inset: 5, bottom: 5, height: auto", "inset: 5, top: 5, height: auto"])
def test_text_runs_round_a_badge(write_game, built, badge, box):
    layout = f"""
        draw:
          panel:
            box: {{{box}}}
            stack: down
            draw: {{t: {{text: {WORDS * 8}, align: justify, around: b}}}}
          b: {{shape: rect, fill: none, box: {{{badge}, width: 20, height: 20}}}}
    """
    face = built("sets: {cards: {size: 60x80, front: own, items: [{id: a}]}}", {"layouts/own.yaml": layout}).face()
    left, top = 5 if "left" in badge else 35, 5 if "top" in badge else 55

    def has_ink(x):
        return face.crop([5 * each for each in (x, top, x + 20, top + 20)]).convert("L").getextrema()[0] < 200

    assert not has_ink(left) and has_ink(40 - left)


def test_a_table_takes_letter_spacing_and_hyphens(compose, cards):
    plain, spaced = (cards(f"t: {{table: 'ab|c', {more}}}")[0].texts[0] for more in ("", "letter_spacing: 1"))
    assert spaced.bounds.width > plain.bounds.width + 0.9
    narrow = "t: {table: 'internationalisation|a', box: {width: 20}"
    assert compose(narrow + "}")[1] and not compose(narrow + ", hyphenate: true}")[1]


@pytest.mark.parametrize(
    ("element", "words"),
    [
        ("shape: rect, box: {height: auto}", "holds nothing to measure"),
        ("text: a, around: lost", "no element 'lost'"),
        ("text: a, pack: top", "would do nothing"),
        ("text: a, box: {height: 5, max_height: 4}", "would do nothing"),
        ("stack: down, pack: left, draw: {a: {text: a}}", "can't be 'left'"),
        ("text: a, repeat: {n: 2}, rows: 2, continues: true", "can't continue"),
        (f"text: {WORDS * 9}, box: {{height: auto, max_height: 9}}", "doesn't fit"),
        ("picture: lost, box: {height: auto}", "lost"),
    ],
)
def test_a_slip_is_named(compose, element, words):
    (error,) = compose(f"e: {{{element}}}")[1]
    assert words in error.message


def nested(depth):
    inner = f"text: {WORDS}"
    for level in range(depth):
        stack = ("down", "across", "rows")[level % 3]
        inner = f"stack: {stack}, draw: {{a: {{box: {{width: auto, height: auto}}, {inner}}}}}"
    return f"e: {{box: {{inset: 5}}, {inner}}}"


def test_measuring_does_not_double_with_each_level(cards, monkeypatch):
    steps, measure = [], Drawn.measure
    monkeypatch.setattr(Drawn, "measure", lambda drawn, count: (steps.append(count), measure(drawn, count)))
    counts = []
    for depth in (6, 12):
        steps.clear()
        assert cards(nested(depth))[0].points == [10]
        counts.append(len(steps))
    assert counts[1] < 2**3 * counts[0]


def test_a_set_can_have_one_type_size_for_each_text(cards):
    draw = f"{STACK}, n: {{text: '{{{{ id }}}}', size: 14, wrap: false, box: {{bottom: 5, width: 20, height: 6}}}}"
    items = f"{{id: a, text: a, extra: b}}, {{id: a-longer-id, text: {WORDS * 3}, extra: {WORDS * 3}}}"
    easy, full = cards(draw, items)
    assert all(one > other for one, other in zip(easy.points, full.points, strict=True))
    assert [card.points for card in cards(draw, items, "one_type_size: true,")] == [full.points] * 2


def test_measuring_is_bounded(compose, monkeypatch):
    monkeypatch.setattr(limits, "MEASURING_STEPS", 50)
    with pytest.raises(OverLimit, match="limit of 50 steps"):
        compose(nested(6))


def test_an_inset_in_per_cent_shrinks_with_a_holder_that_gives_way(cards):
    (card,) = cards(
        f"s: {{stack: down, draw: {{art: {{{RED}, draw: {{i: {{icon: star, box: {{inset: 25%}}}}}}}},"
        " t: {text: a, box: {height: auto, min_height: 58}}}}"
    )
    assert card.reds[0].bottom == near(22)


def test_a_repeat_takes_a_list_that_is_written_on_the_spot(cards):
    (card,) = cards("""t: {repeat: {n: [10, 25]}, text: "{{ n + 1 }}", box: {top: "{{ n }}", height: 8}}""")
    assert [text.words for text in card.texts] == ["11", "26"]
    (card,) = cards("""t: {repeat: {n: ["it's, é", "a\\\\b"]}, text: "{{ n }}", rows: 2}""")
    assert [text.words for text in card.texts] == ["it's, é", "a\\b"]

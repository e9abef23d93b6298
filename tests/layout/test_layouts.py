import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from generator import api
from generator.layout.keys import BOX_KEYS, KEYS
from generator.layout.shapes import PATTERNS, SHAPES
from tests.kits import colour_at, is_near, only

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def game(items="{id: a}"):
    return f"sets:\n  cards:\n    size: 60x80\n    front: own\n    items: [{items}]\n"


def red_area(face):
    """Left, top, right and bottom, in mm."""
    red, green, _ = face.split()
    mask = ImageChops.subtract(red, green).point(lambda level: level > 127)
    return pytest.approx([edge / 5 for edge in mask.getbbox()], abs=0.3)


@pytest.fixture
def drawn(built):
    return lambda layout, items="{id: a}", **more: built(game(items), {"layouts/own.yaml": layout, **more})


@pytest.mark.parametrize(
    ("keys", "edges"),
    [
        ("box: {inset: 5}", [5, 5, 55, 75]),
        ("box: {left: 10, right: 20, top: 1cm, height: 25%}", [10, 10, 40, 30]),
        ("box: {inset: 4, bottom: 6, height: 10}", [4, 64, 56, 74]),
        ("box: {width: 20, height: 50% - 10}", [20, 25, 40, 55]),
        ("box: {x: 25%, y: 40, width: 10, height: 10}", [10, 35, 20, 45]),
        ("box: {width: 10, height: 40}, turn: 90", [25, 20, 35, 60]),
        ("box: {left: '{{ 2 * 5 }}', width: 5, top: 5, height: 5}", [10, 5, 15, 10]),
    ],
)
def test_a_box_lies_where_it_says(drawn, keys, edges):
    assert edges == red_area(drawn(f"draw: {{a: {{shape: rect, fill: red, {keys}}}}}").face())


def test_a_turned_group_reads_from_the_other_end(drawn):
    face = drawn(
        "draw: {a: {turn: 180, draw: {b: {shape: rect, fill: red, box: {left: 5, top: 5, width: 5, height: 9}}}}}"
    ).face()
    assert red_area(face) == [50, 66, 55, 75]


def test_a_stack_gives_the_room_of_what_is_missing_to_the_rest(drawn):
    layout = """
        draw:
          all:
            box: {inset: 10}
            stack: down
            gap: 2
            draw:
              head: {shape: rect, fill: blue, box: {height: 25%}, when: name is given}
              body: {shape: rect, fill: red}
    """
    kit = drawn(layout, "{name: A}, {id: b}")
    assert red_area(kit.face(0)) == [10, 27, 50, 70] and red_area(kit.face(1)) == [10, 10, 50, 70]


def test_a_repeat_shares_out_its_box(drawn):
    fill = "{{ 'red' if n == 2 else 'blue' }}"
    layout = f'draw: {{a: {{shape: rect, repeat: {{n: pips}}, rows: 1, box: {{inset: 10}}, fill: "{fill}"}}}}'
    assert red_area(drawn(layout, "{pips: 4}").face()) == [20, 10, 30, 70]


def test_a_shape_clips_what_is_inside_it(drawn):
    face = drawn(
        "draw: {a: {shape: circle, box: {inset: 10}, clip: true, "
        "draw: {b: {shape: rect, fill: red, box: {inset: -9}}}}}"
    ).face()
    assert red_area(face) == [10.1, 20.1, 49.9, 59.9] and is_near(colour_at(face, 12, 22), WHITE)


def test_extends_changes_an_element_key_by_key(drawn):
    parent = "draw: {a: {shape: rect, fill: blue, box: {inset: 10}}, b: {shape: rect, fill: lime}}"
    face = drawn("extends: parent\ndraw: {a: {fill: red}, b: {when: false}}", **{"layouts/parent.yaml": parent}).face()
    assert red_area(face) == [10, 10, 50, 70]


def test_a_games_own_basic_may_extend_the_built_in_one(built):
    layout = "extends: basic\ndraw: {stamp: {text: Draft, box: {bottom: 6, height: 5, inset: 9}, ink: low}}"
    text = built("sets: {cards: {items: [{name: Sprint}]}}", {"layouts/basic.yaml": layout}, "--ink", "low").text()
    assert "Sprint" in text and "Draft" in text


def test_an_item_names_its_own_layout_and_defaults_fill_gaps(drawn):
    kit = drawn(
        "defaults: {colour: red}\nbackground: '{{ colour }}'", "{id: a}, {colour: blue}, {front: basic, name: Odd}"
    )
    assert is_near(colour_at(kit.face(0), 30, 40), RED) and is_near(colour_at(kit.face(1), 30, 40), BLUE)
    assert "Odd" in kit.text()


def test_faces_that_differ_only_in_how_a_number_was_typed_differ(drawn):
    words = (
        drawn("draw: {a: {text: '{{ Value }}', box: {inset: 5}}}", "{value: 10}, {value: 010}, {value: 10.0}")
        .text()
        .split()
    )
    assert words[:3] == ["10", "010", "10.0"]


def test_transparency_survives_in_a_face_that_is_reused(drawn):
    face = drawn("background: blue\ndraw: {a: {shape: rect, fill: red, opacity: 0.5}}", "{copies: 3}").face(2)
    assert is_near(colour_at(face, 30, 40), (128, 0, 127))


@pytest.mark.parametrize(
    "element",
    [*(f"shape: {name}, fill: red" for name in SHAPES), *(f"pattern: {name}, colour: red" for name in PATTERNS)],
)
def test_every_shape_and_pattern_draws_inside_its_box(drawn, element):
    face = drawn(f"draw: {{a: {{{element}, box: {{inset: 10}}}}}}").face().crop((15, 15, 285, 385))
    left, top, right, bottom = (edge / 5 + 3 for edge in face.convert("L").point(lambda level: level < 200).getbbox())
    assert 9.5 <= left < right <= 50.5 and 9.5 <= top < bottom <= 70.5


@pytest.mark.parametrize(
    ("element", "code", "hint"),
    [
        ("{text: '{{ nmae }}'}", "unknown-name", "'name'"),
        ("{text: A, when: nmae is given}", "unknown-name", "'name'"),
        ("{text: A, szie: 9}", "unknown-key", "'size'"),
        ("{text: A, top: 9}", "unknown-key", "box"),
        ("{text: A, fill: red}", "unknown-key", "colour"),
        ("{text: A, shape: rect}", "bad-element", "each"),
        ("{shape: sqare}", "bad-value", "rect"),
        ("{shape: rect, fill: redd}", "bad-colour", "'red'"),
        ("{shape: rect, box: {left: 1, right: 1, width: 1}}", "bad-value", "two of"),
        ("{shape: rect, box: {inset: 40}}", "no-room", "smaller"),
        ("{text: A, font: Comic}", "unknown-font", "title"),
        ("{text: '{{ name }}', font: Comic}", "unknown-font", "title"),
        ("{image: a}", "unknown-key", "'picture'"),
        ("{icon: star, box: {top: 160, height: 9}}", "off-the-part", "mm"),
        ("{text: A, when: name = A}", "template", "=="),
        ("{text: A, when: name == Tea}", "unknown-name", '"Tea"'),
        ("{drawing: track}", "unknown-drawing", "none"),
        ("{text: '{{ name'}", "template", "quoted"),
    ],
)
def test_a_fault_in_a_layout_is_reported_once_at_its_line(diagnose, element, code, hint):
    found = only(diagnose(game("{name: A}, {name: B}"), {"layouts/own.yaml": f"draw:\n  a: {element}"}), code)
    assert (found["file"], found["line"]) == ("game/layouts/own.yaml", 2)
    assert hint in found["hint"]


def test_layouts_that_extend_each_other_are_an_error(diagnose):
    only(diagnose(game(), {"layouts/own.yaml": "extends: b", "layouts/b.yaml": "extends: own"}), "layout-cycle")


def test_an_unknown_layout_is_reported_where_it_is_named(diagnose):
    assert only(diagnose(game()), "unknown-layout")["line"] == 6


PLAUSIBLE = [
    "0",
    "3",
    "-4",
    "50%",
    "90",
    "999",
    "red",
    "true",
    "star",
    "rect",
    "down",
    "dots",
    "hex",
    "M0 0L9 9",
    "",
    "{{ name }}",
    "{{ n }}",
    "{{ part }}",
]
WORDS = st.sampled_from(PLAUSIBLE)
SOUND = st.sampled_from(
    [
        {"text": "{{ name }}"},
        {"shape": "rect"},
        {"shape": "star"},
        {"icon": "star"},
        {"picture": "star"},
        {"pattern": "rays"},
        {"path": "M0 0L9 9"},
        {"grid": "hex", "rows": "2", "columns": "2"},
        {"stack": "down"},
    ]
)


def elements(inner):
    optional = {
        "box": st.dictionaries(st.sampled_from(list(BOX_KEYS)), WORDS, max_size=2),
        "when": WORDS,
        "repeat": st.fixed_dictionaries({"n": WORDS}),
        "draw": inner,
    }
    parts = (
        SOUND,
        st.dictionaries(st.sampled_from(list(KEYS)), WORDS, max_size=1),
        st.fixed_dictionaries({}, optional=optional),
    )
    return st.dictionaries(
        st.sampled_from("ab"), st.tuples(*parts).map(lambda each: each[0] | each[1] | each[2]), min_size=1
    )


@settings(max_examples=250)
@given(draw=elements(elements(WORDS)), ink=st.sampled_from(["full", "low"]))
def test_any_layout_gives_a_kit_or_a_diagnostic(write_game, draw, ink):
    result = api.build(
        write_game(game("{name: A, n: 2}"), {"layouts/own.yaml": yaml.safe_dump({"draw": draw})}), options={"ink": ink}
    )
    assert result.files or all(each.file and each.line for each in result.diagnostics)


def test_a_token_that_has_no_room_for_its_name_says_so(diagnose):
    found = only(
        diagnose("sets: {coins: {kind: token, items: [{name: A rather long name, icon: coin}]}}"), "layout-note"
    )
    assert found["severity"] == "note" and "coins/a-rather-long-name" in found["message"]


def test_a_column_beats_a_default_however_either_is_spelt(built):
    layout = "defaults: {color: gray, Attack: 0}\nbackground: '{{ color }}'\n"
    layout += "draw: {a: {text: 'attack {{ Attack }}', box: {top: 9, height: 9}}}"
    kit = built(
        "sets: {cards: {front: own, items: a.csv}}",
        {"layouts/own.yaml": layout, "a.csv": "Name,Color,Attack\nOrc,red,5\nElf,,\n"},
    )
    assert "attack 5 attack 0" in kit.text() and is_near(colour_at(kit.face(), 30, 40), RED)


def test_color_is_inherited_and_overridden_like_colour(drawn):
    square = "{icon: block, box: {left: %d, width: 10, height: 10}%s}"
    layout = (
        f"draw: {{a: {{color: '{{{{ c }}}}', draw: {{b: {square % (10, '')}, d: {square % (30, ', color: red')}}}}}}}"
    )
    block = '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="currentColor"/></svg>'
    face = drawn(layout, "{c: blue}", **{"art/block.svg": block}).face()
    assert is_near(colour_at(face, 15, 40), BLUE) and is_near(colour_at(face, 35, 40), RED)


def test_a_blank_is_neither_more_nor_less_than_a_number(drawn):
    layout = "draw: {a: {text: 'Big {{ name }}', when: hp > 2}, b: {text: 'Small {{ name }}', when: 2 >= hp}}"
    assert drawn(layout, "{name: A, hp: 3}, {name: B}, {name: C, hp: 1}").text().startswith("Big A Small C 100 mm")


def test_rgba_is_read_as_css_reads_it(drawn):
    assert is_near(colour_at(drawn("background: rgba(255, 0, 0, 1)").face(), 30, 40), RED)
    assert is_near(colour_at(drawn("background: rgba(255, 0, 0, .5)").face(), 30, 40), (255, 127, 127))


def test_basic_makes_room_for_a_list_and_a_tiny_token_shows_its_value(built):
    lines = "\\n".join(f"{number} Wood" for number in range(9))
    kit = built(
        f'sets: {{c: {{items: [{{name: A, icon: star, text: "{lines}"}}]}}, '
        f"t: {{kind: token, shape: round, size: 10, items: [{{value: 7}}]}}}}"
    )
    assert "8 Wood" in kit.text() and kit.text("pieces.pdf").startswith("7")

"""Numbering, lists, lookups and tables."""

import pytest

from generator.base import limits
from generator.base.diagnostics import Report
from generator.base.units import POINTS_PER_MM
from generator.graphics.drawing.nodes import Text, leaves
from generator.kit.composing import compose_game
from tests.kits import only

VALUES = """
values:
  tones: {Fire: red, Deep Water: navy}
  clans: [{name: Fire, code: 1, tone: red}, {name: Ice, code: 2}, {name: Twin, tone: a}, {name: Twin, tone: b}]
  grid: [[Roll, Gain], [1, 2], [3]]
"""


def game(items, more=""):
    return f"{VALUES}sets:\n  cards: {{front: own, items: [{items}]{more}}}\n"


def quoting(source):
    return {"layouts/own.yaml": f"draw:\n  a:\n    box: {{inset: 5}}\n    text: |-\n      [{source}]"}


def table(keys):
    return {"layouts/own.yaml": f"draw: {{a: {{box: {{inset: 5, height: 30}}, {keys}}}}}"}


@pytest.fixture
def texts(write_game):
    """The text on each front."""

    def draw(text, files):
        report = Report()
        parts = compose_game(write_game(text, files), (), report).parts
        assert not list(report)
        return [[leaf for leaf, _ in leaves(part.front.drawing) if isinstance(leaf, Text)] for part in parts]

    return draw


@pytest.fixture
def words(texts):
    return lambda text, files: ["/".join(each.words for each in face) for face in texts(text, files)]


def test_items_are_numbered_without_their_copies_and_again_for_each_owner(words):
    text = game("{id: a, copies: 3}, {id: b, copies: 0}, {id: c}", ", for_each: {team: [Red, Blue]}")
    found = words(text, quoting("{{ team }} {{ item.number }} of {{ item.count }}"))
    assert found == ["[Red 1 of 3]", "[Red 3 of 3]", "[Blue 1 of 3]", "[Blue 3 of 3]"]


def test_a_field_may_quote_its_number(words):
    assert words(game("{id: a}, {id: b}", ", defaults: {n: '{{ item.number }}'}"), quoting("{{ n }}")) == ["[1]", "[2]"]


@pytest.mark.parametrize(
    ("text", "defaults", "expected"),
    [
        (game("{Item: Axe, n: '{{ item }}'}, {n: '{{ item }}'}"), "", ["[Axe Axe]", "[ ]"]),
        (game("{n: '{{ item }}'}", ", for_each: {item: [Axe]}"), "", ["[Axe Axe]"]),
        (game("{n: 1}"), "\ndefaults: {item: Axe}", ["[Axe 1]"]),
    ],
)
def test_the_games_own_item_comes_first(words, text, defaults, expected):
    assert words(text, {"layouts/own.yaml": quoting("{{ item }} {{ n }}")["layouts/own.yaml"] + defaults}) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("' Elf , Archer,,' | split | join('+')", "Elf+Archer"),
        ("'1;02' | split(';') | sum", "3"),
        ("'2RR' | split('') | join('+')", "2+R+R"),
        ("'' | split | length", "0"),
        ("7 | split | first", "7"),
        ("'deep  water' | lookup(values.tones)", "navy"),
        ("'FIRE' | lookup(values.clans, 'Tone')", "red"),
        ("'Ice' | lookup(values.clans, 'tone')", ""),
        ("'' | lookup(values.clans, 'tone')", ""),
        ("2 | lookup(values.clans, 'name', by='code')", "Ice"),
        ("'Air' | lookup(values.tones, otherwise='grey')", "grey"),
        ("('a' | lookup(sets.cards)).name", "A"),
    ],
)
def test_split_and_lookup(words, source, expected):
    assert words(game("{name: A}"), quoting(f"{{{{ {source} }}}}")) == [f"[{expected}]"]


@pytest.mark.parametrize(
    ("clan", "call", "code", "hint", "file"),
    [
        ("Firee", "values.clans, 'tone'", "not-in-table", "'Fire'", "game.yaml"),
        ("Twin", "values.clans, 'tone'", "twice-in-table", "rename", "game.yaml"),
        ("Fire", "values.clans, 'tonne'", "unknown-name", "'tone'", "own.yaml"),
        ("Fire", "values.clan, 'tone'", "unknown-name", "'clans'", "own.yaml"),
        ("Fire", "values.clans, by='cod'", "unknown-name", "'code'", "own.yaml"),
        ("Fire", "'clans'", "template", "no quotes", "game.yaml"),
    ],
)
def test_a_lookup_never_guesses(diagnose, clan, call, code, hint, file):
    found = only(diagnose(game(f"{{clan: {clan}}}"), quoting(f"{{{{ clan | lookup({call}) }}}}")), code)
    assert hint in found["hint"] and found["file"].endswith(file)


@pytest.mark.parametrize(
    ("keys", "field", "expected"),
    [
        ("table: '{{ t }}'", "'A | B; 1 | 2'", "A/B/1/2"),
        ("table: '{{ t }}'", r'"| A | B |\n|---|:--|\n| 1; 2 | a \\| b |"', "A/B/1; 2/a | b"),
        ("table: '{{ t }}', fields: [b]", "'A | B; 1 | 2'", "B/2"),
        ("table: '{{ t }}'", "{top_speed: 3, tags: [a, b]}", "Top speed/3/Tags/a, b"),
        ("table: '{{ t }}'", "''", ""),
        ("table: '{{ t }}'", "[]", ""),
        ("table: 'A | B; {{ t }} | {{ t + 1 }}'", "1", "A/B/1/2"),
        ("table: '{{ values.grid }}'", "''", "Roll/Gain/1/2/3"),
        ("table: '{{ values.clans[:2] }}'", "''", "Name/Code/Tone/Fire/1/red/Ice/2"),
        ("table: '{{ sets.cards }}', fields: 'T, name', heading: false", "9", "9/A"),
    ],
)
def test_a_table_reads_row_by_row(texts, keys, field, expected):
    (cells,) = texts(game(f"{{name: A, t: {field}}}"), table(keys))
    assert "/".join(each.words for each in cells) == expected


@pytest.mark.parametrize(("repeats", "least", "most"), [(1, 10, 10), (9, 7, 9.75)])
def test_a_table_has_one_type_size_and_keeps_to_its_box(texts, repeats, least, most):
    (cells,) = texts(
        game(f"{{t: 'Roll | Effect; 1 | {'Draw a card. ' * repeats}; 2-6 | :star: Miss'}}"), table("table: '{{ t }}'")
    )
    (points,) = {round(each.size * POINTS_PER_MM, 2) for each in cells}
    assert least <= points <= most
    boxes = [each.bounds for each in cells]
    assert all(box.x >= 5 and box.right <= 58 and box.y >= 29 and box.bottom <= 59 for box in boxes)
    assert not any(one.overlaps(other) for n, one in enumerate(boxes) for other in boxes[:n])


@pytest.mark.parametrize(
    ("keys", "field", "code"),
    [
        ("table: '{{ t }}'", "a;" * 30, "text-overflow"),
        ("table: '{{ t }}'", "a|" * 99, "text-overflow"),
        ("table: '{{ t }}'", "a;" * 2001, "over-limit"),
        ("table: '{{ t }}', fields: c", "a|b", "unknown-name"),
        ("table: t", "a|b", "bad-value"),
    ],
    ids=lambda text: text[:20],
)
def test_a_table_at_fault(diagnose, keys, field, code):
    assert only(diagnose(game(f"{{t: '{field}'}}"), table(keys)), code)["severity"] == "error"


def test_a_lookups_work_does_not_grow_with_its_table(write_game, monkeypatch):
    monkeypatch.setattr(limits, "GAME_STEPS", 100 * 200)
    items = ", ".join(f"{{name: N{number}, rival: N{199 - number}}}" for number in range(200))
    folder = write_game(game(items), quoting("{{ rival | lookup(sets.cards, 'rival') }}"))
    parts = compose_game(folder, (), Report()).parts
    assert [leaf.words for part in parts for leaf, _ in leaves(part.front.drawing)] == [f"[N{n}]" for n in range(200)]

"""--set is the same edit made in the file."""

import copy
import csv
import io
import json
import random

import pytest

from generator.content.schema import GameSpec, SetSpec
from generator.content.validation import keys_of_model
from tests.content.read.test_tables import workbook

GAME = {
    "title": "Tiny",
    "include": ["more.yaml"],
    "rules": {"qty": "1", "count": "2"},
    "values": {"teams": ["Red", "Blue"]},
    "sets": {"cards": {"items": "en.csv"}, "book": {"items": "book.xlsx"}, "own": {"items": [{"name": "Gem"}]}},
}
MORE = {"sets": {"more": {"items": [{"name": "Gem", "text": "{{ rules.count }}"}]}}}
TABLE = [{"name": "Gem", "text": "Shine"}, {"name": "Axe", "text": "Chop"}]
FILES = {
    "de.csv": "name\nÄxte\n".encode("cp1252"),
    "other.yaml": "sets: {other: {items: [{name: O}]}}",
    "book.xlsx": workbook(Book=[["name"], ["Gem"]], Two=[["name"], ["B"]]),
}
# A key that is added to either schema and isn't here is given a plain word, which the two must refuse alike.
OF_A_GAME = {
    "format": "2",
    "players": {"max": "3"},
    "engine": "nope",
    "include": ["other.yaml"],
    "rules": {"count": "9"},
    "values": {"a": "1"},
    "checks": [{"set": "cards", "count": "1"}],
}
OF_A_SET = {
    "kind": "token",
    "size": "poker",
    "shape": "hex",
    "items": "de.csv",
    "sheet": "Two",
    "encoding": "cp1251",
    "defaults": {"value": "1"},
    "for_each": {"team": "teams"},
    "two_sided": "true",
    "secret": "true",
    "holds": ["own"],
}
SETS = ("cards", "book", "own", "more")
FIELDS = {"name": "Ore", "id": "x", "copies": "3", "qty": "2", "text": "{{ name }}!", "playtest": "no", "new": "1"}
FIELDS |= {"front": "f", "back": "none", "min_players": "2"}
EDITS = [
    *(((key,), OF_A_GAME.get(key, "word")) for key in keys_of_model(GameSpec) if key != "sets"),
    *((("sets", name, key), OF_A_SET.get(key, "word")) for name in SETS for key in keys_of_model(SetSpec)),
    *((("sets", name, "items", "gem", key), FIELDS[key]) for name in ("cards", "own", "more") for key in FIELDS),
    (("rules", "count"), "7"),
    (("players", "max"), "4"),
    (("sets", "cards", "defaults", "colour"), "red"),
    (("sets", "new"), {"items": "de.csv"}),
    (("sets", "cards"), {"items": "book.xlsx", "sheet": "Two"}),
]


def files_with(*edits):
    game, more, table = copy.deepcopy((GAME, MORE, TABLE))
    for path, value in edits:
        at = more if path[:2] == ("sets", "more") else game
        for step in path[:-1]:
            at = (table if at == "en.csv" else at)[0] if step == "gem" else at.setdefault(step, {})
        at[path[-1]] = value
    writer = csv.DictWriter(text := io.StringIO(), list(table[0]))
    writer.writeheader()
    writer.writerows(table)
    return FILES | {"game.yaml": json.dumps(game), "more.yaml": json.dumps(more), "en.csv": text.getvalue()}


def setting(path, value):
    return f"{'.'.join(path)}={value if isinstance(value, str) else json.dumps(value)}"


def outcome(got):
    codes = sorted(code for code in got.codes if code[1] != "unused-setting")
    if got.game is None:
        return codes
    sets = {
        name: (each.spec, each.field_names, [(i.id, i.fields, i.copies, i.playtest, i.min_players) for i in each.items])
        for name, each in got.game.sets.items()
    }
    return codes, got.game.spec, sets


@pytest.mark.parametrize("edit", EDITS, ids=lambda edit: ".".join(edit[0]))
def test_every_key_is_set_as_it_would_be_in_the_file(read, edit):
    in_file = outcome(read("", files_with(edit)))
    assert outcome(read("", files_with(), setting(*edit))) == in_file


@pytest.mark.parametrize("seed", range(25))
def test_several_settings_are_the_same_edits_and_each_is_used_or_named(read, seed):
    chance = random.Random(seed)
    paths = [("title",), ("rules", "count"), ("sets", "own", "title"), ("sets", "cards", "items", "gem", "text")]
    edits = [(chance.choice(paths), f"<{number}>") for number in range(5)]
    got = read("", files_with(), *(setting(*edit) for edit in edits))
    assert outcome(got) == outcome(read("", files_with(*edits)))
    for _, value in edits:
        assert (value in repr(outcome(got))) != (f"={value}' does nothing" in got.said)


def test_an_item_is_found_in_the_spreadsheet_that_was_set(read):
    settings = "sets.cards.items.gem.text=Lost", "sets.cards.items=de.csv", "sets.cards.items.axte.text=Kept"
    got = read("", files_with(), *settings)
    assert (got.column("name"), got.column("text")) == (["Äxte"], ["Kept"])
    assert "'sets.cards.items.gem.text=Lost' does nothing" in got.said


@pytest.mark.parametrize(
    "key", ["sheet=Two", "encoding=gbk", "shape=hex", "base=9mm", "thickness=1mm", "side=a", "holds=[a]"]
)
def test_a_key_that_does_nothing_for_its_set_is_named(read, key):
    got = read("sets: {cards: {items: [{name: A}]}}", None, f"sets.cards.{key}")
    assert got.codes == [("note", "unused-key")] and f"'{key.partition('=')[0]}'" in got.said


@pytest.mark.parametrize(
    ("item", "texts"), [("a", ["New", "New", "New"]), ("b", ["Old", "New", "Old"]), ("c", ["Old", "Old", "New"])]
)
def test_a_change_to_an_anchor_reaches_its_aliases(read, item, texts):
    items = "- &a {name: A, text: &t Old}", "- {name: B, text: *t}", "- {<<: *a, name: C}"
    text = "sets:\n  cards:\n    items:\n" + "".join(f"      {line}\n" for line in items)
    assert read(text, None, f"sets.cards.items.{item}.text=New").column("text") == texts


@pytest.mark.parametrize(
    ("settings", "values"),
    [
        (["a.value=1"], ["1", "1", "7", "1", "1"]),
        (["b.value=1"], ["", "1", "7", "1", "7"]),
        (["c.value=1"], ["", "", "1", "", "1"]),
        (["a.text=New", "a.value=1", "a.value=2"], ["2", "2", "7", "2", "2"]),
        (["b.value=3", "a.value=1"], ["1", "3", "7", "3", "1"]),
        (["a={name: A, value: 1}"], ["1", "1", "7", "1", "1"]),
    ],
)
def test_a_key_that_is_added_to_an_anchor_reaches_its_merges(read, settings, values):
    items = "&a {name: A, text: Old}", "&b {<<: *a, name: B}", "&c {<<: *a, name: C, value: 7}", "{<<: *b, name: D}"
    text = "sets:\n  cards:\n    items:\n" + "".join(
        f"      - {each}\n" for each in (*items, "{<<: [*a, *c], name: E}")
    )
    got = read(text, None, *(f"sets.cards.items.{each}" for each in settings))
    assert [each or "" for each in got.column("value")] == values


@pytest.mark.parametrize(("name", "is_named"), [("idle", True), ("hand-size", False), ("in_layout", False)])
def test_a_setting_of_a_figure_that_nothing_quotes_is_named(read, name, is_named):
    text = "rules: {idle: 1, hand-size: 1, in_layout: 1}\nsets: {c: {items: [{text: '{{ rules.hand_size }}'}]}}"
    got = read(text, {"layouts/a.yaml": "draw: {a: {if: rules.in_layout}}"}, f"rules.{name}=2")
    assert got.codes == [("note", "unused-setting")] * is_named

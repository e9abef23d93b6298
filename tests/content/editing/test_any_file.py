"""Edits to files that are made at random, each read back by another parser."""

import csv
import io
import random

import pytest
import yaml

from generator.base.diagnostics import Problem
from generator.base.language.phrasebook import Gap
from generator.content.editing.csv_edits import CsvText
from generator.content.editing.translation_blanks import with_blanks
from generator.content.editing.yaml_edits import reordered, with_value, without
from generator.content.editing.yaml_entries import with_last_line_ended

PIECES = [*"a \n\"',;\t#:é😀\xa0\u2028", ": ", "- "]
VALUES = [
    "w",
    '"q # r"',
    "one\n  two",
    "|\n  one\n  two",
    ">  # kept\n  one",
    "|2-\n   one",
    "[a,\n  b]",
    "\n  n: |\n    x",
]


def words(chance):
    return "x" + "".join(chance.choices(PIECES, k=chance.randint(0, 3))) + "x"


def read(text):
    return yaml.load(text, yaml.CBaseLoader)


def made_yaml(chance):
    return "\n".join(f"{key}: {chance.choice(VALUES)}" for key in "abc") + chance.choice(["", "\n"])


def test_no_way_of_ending_a_yaml_file_stops_an_edit():
    chance = random.Random(1)
    for _ in range(100):
        text, key, value = made_yaml(chance), chance.choice("abc"), words(chance)
        text = text.replace("\n", chance.choice(["\n", "\r\n"]))
        data = read(text)
        for path, new in ((key, value), (key, {"n": value}), ("d", value)):
            edited = with_value(text, [path], new)
            assert read(edited) == {**data, path: new} and edited.count("# kept") == text.count("# kept")
        assert read(without(text, [key])) == {name: each for name, each in data.items() if name != key}
        assert read(reordered(text, [key], chance.randrange(3))) == data


def test_blanks_are_only_inserted_and_only_once():
    chance = random.Random(1)
    for _ in range(60):
        text, name = made_yaml(chance), words(chance)
        gaps = [Gap(("phrases", name), words(chance))]
        after = with_blanks(with_last_line_ended(text), gaps)
        assert read(after) == {**read(text), "phrases": {name: ""}} and with_blanks(after, gaps) == after
        letters = iter(after)
        assert all(letter in letters for letter in text)


def test_any_cell_of_any_table_changes_alone():
    chance = random.Random(1)
    for _ in range(200):
        rows = [["name", "text"], *([words(chance), words(chance)] for _ in range(3))]
        delimiter, quoting = chance.choice(",;\t"), chance.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
        csv.writer(file := io.StringIO(), delimiter=delimiter, quoting=quoting).writerows(rows)
        text, row, column = file.getvalue(), chance.randint(1, 3), chance.randrange(2)
        line = 1 + row + sum(cell.count("\n") for cells in rows[:row] for cell in cells)
        rows[row][column] = words(chance)
        edited = CsvText(text).with_cells({line: {rows[0][column]: rows[row][column]}})
        assert list(csv.reader(io.StringIO(edited, newline=None), delimiter=delimiter)) == rows
        assert edited.split("\n")[: line - 1] == text.split("\n")[: line - 1]


@pytest.mark.parametrize(
    ("text", "field", "value"), [("name\nAxe,stray\n", "cost", "2"), ("word\nAxe\n", "word", "Name")]
)
def test_a_cell_is_refused_if_it_would_cost_another_or_the_headings(text, field, value):
    with pytest.raises(Problem) as refusal:
        CsvText(text).with_cells({2: {field: value}})
    assert refusal.value.code == "cannot-edit"


def test_a_comment_between_an_anchor_and_its_text_stays():
    assert with_value("a: &n  # kept\n  old\n", ["a"], "new\n") == 'a: &n  # kept\n  "new\\n"\n'


@pytest.mark.parametrize("text", ["a:\n\tb: 1", "a: *b\n", "a: " + "[" * 900 + "]" * 900], ids=["tab", "alias", "deep"])
def test_a_broken_file_is_refused(text):
    with pytest.raises(Problem, match="can't be read"):
        with_value(text, ["c"], "1")

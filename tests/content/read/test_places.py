import pytest

from generator.base.diagnostics import Place, Report
from generator.content.read.yaml_file import parse_yaml
from generator.content.tree import key_place, scalar


def read(text):
    return parse_yaml(text, "game.yaml", Report())


def at(place, text):
    return text.splitlines()[place.line - 1][place.column - 1 :][: place.width]


@pytest.mark.parametrize("value", ["nine", '"a: b"', "'it''s'", "[a, {b: c}]", "{}", "火と水 🧀"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_place_holds_just_the_value(value, line_end):
    text = f"title: T{line_end}é🧀:\t{value}  # Why.{line_end}"
    tree = read(text)
    assert (at(key_place(tree, "é🧀"), text), at(tree["é🧀"].place, text)) == ("é🧀", value)


def test_a_group_ends_with_its_last_value():
    place = read("a:\n  b: 1\n  c: [2]\n\n# Next.\nd: 3\n")["a"].place
    assert (place.line, place.column, place.end, place.width) == (2, 3, (3, 9), None)


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_one_word_of_a_sentence_has_a_place(quote):
    text = f"do: {quote}draw too cards{quote}"
    assert at(read(text)["do"].within(5, 8), text) == "too"


@pytest.mark.parametrize("value", ["'draw it''s cards'", "draw too\n  cards", ">\n  draw too cards", "&a draw too"])
def test_a_word_that_cannot_be_traced_has_the_place_of_its_text(value):
    sentence = read(f"do: {value}")["do"]
    assert sentence.within(5, 8) == sentence.place


def test_a_word_in_a_spreadsheet_has_the_place_of_its_cell():
    place = Place("cards.csv", 3, "Row 3")
    assert scalar("draw too", place).within(5, 8) == place


def test_a_fault_repeated_along_a_line_is_told_once():
    report = Report()
    for each in read("a: [x, x]")["a"]:
        report.error("bad-value", each.place, "No.")
    assert [(each.column, each.end) for each in report] == [(5, 6)]

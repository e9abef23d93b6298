import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.base.diagnostics import Problem, Report
from generator.content.read.yaml_file import parse_yaml
from tests.kits import only

CARDS = "sets:\n  cards:\n    items:\n"
FIRST_ITEM = 6


@pytest.mark.parametrize("name", ["No", "1:30", "010", "1.10", "2024-13-45", "null", "~", "1e3", "+3", "true", "0"])
def test_a_name_prints_as_typed(built, name):
    assert name in built(f"{CARDS}      - name: {name}\n").text().split()


@pytest.mark.parametrize(
    "line",
    [
        "- colour: #ff0000",
        "- {name: A, colour: #ff0000}",
        "- {name: Cheese #1}",
        "- text: {{ steps }}",
        "- text: {{ steps }} steps",
        "- text: Grab: take it",
        "- text: *Grab*",
        "- text: **Grab** it",
        "- text: !Boom now",
        "- text: “{{ name }}”",
        "- colour: “#ff0000”",
        "- {name: A, text: Move three, then stop}",
        "- {name: A, text: Move {{ steps }}}",
    ],
)
def test_a_value_that_needs_quotes_is_an_error_on_its_line(diagnose, line):
    errors = [each for each in diagnose(f"{CARDS}      {line}\n      - name: B\n") if each["severity"] == "error"]
    assert errors[0]["code"] in ("needs-quotes", "read-as-comment")
    assert {each["line"] for each in errors} == {FIRST_ITEM}
    assert "quotes" in errors[0]["hint"]


@pytest.mark.parametrize("line", ["name: Cheese #1", "text: Go to space #4", "name: Team #blue"])
def test_text_lost_to_a_comment_stops(diagnose, line):
    found = only(diagnose(f"{CARDS}      - {line}\n"), "read-as-comment")
    assert (found["severity"], found["line"]) == ("error", FIRST_ITEM)


def test_a_comment_after_a_figure_or_a_setting_needs_no_space(diagnose):
    assert diagnose(f"{CARDS}      - name: A\n        value: 2.5 #was 3\n    size: poker #big\n") == []


def test_an_ordinary_comment_is_no_fault(diagnose):
    assert diagnose(f"{CARDS}      - name: Cheese  # the best\n        text:  # none yet\n") == []


def test_text_in_brackets_is_not_printed_without_them(diagnose):
    assert only(diagnose(f"{CARDS}      - text: [Action]\n"), "not-text")["line"] == FIRST_ITEM


def test_a_key_given_twice_names_both_lines(diagnose):
    found = only(diagnose(f"{CARDS}      - name: A\n        name: B\n"), "duplicate-key")
    assert "line 6" in found["message"] and "line 7" in found["message"]


def test_a_tab_is_named(diagnose):
    assert "tab" in only(diagnose("sets:\n\tcards: {}\n"), "yaml-syntax")["message"]


def test_anchors_and_merges_work(built):
    kit = built(f"{CARDS}      - &first {{name: A, copies: 2}}\n      - {{<<: *first, name: B}}\n")
    assert kit.copies == {"cards/a": 2, "cards/b": 2}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_game_file_is_read_however_notepad_saved_it(built, encoding):
    text = "title: Tiny\r\nsets:\r\n  cards:\r\n    items:\r\n      - name: Gruyère\r\n"
    assert "Gruyère" in built("", {"game.yaml": text.encode(encoding)}).text()


@settings(max_examples=600)
@given(st.text(alphabet="ab1 \n\t-:,#&*!|>{}[]'\"?%@`\\\r\0é\u2028<", max_size=60))
def test_any_text_gives_a_tree_or_a_problem_with_a_line(text):
    try:
        tree = parse_yaml(text, "f.yaml", Report())
    except Problem as problem:
        assert problem.place.line >= 1
    else:
        assert tree is None or tree.place.file == "f.yaml"

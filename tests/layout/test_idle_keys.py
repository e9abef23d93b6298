import pytest

GAME = "sets: {cards: {front: own, items: [{name: A, way: down}]}}"
DOT = "{shape: circle}"


@pytest.fixture
def said(diagnose):
    def said(element, **more):
        files = {"layouts/own.yaml": f"draw:\n  a: {element}"} | {f"layouts/{k}.yaml": v for k, v in more.items()}
        found = diagnose(GAME, files)
        return [(each["severity"], each["message"]) for each in found if each["file"].startswith("game/layouts")]

    return said


@pytest.mark.parametrize(
    ("element", "key", "name"),
    [
        ("{shape: rect, grow: 2}", "grow", "a"),
        ("{draw: {b: {shape: rect, grow: 2}}}", "grow", "b"),
        ("{stack: down, draw: {b: {shape: rect, grow: 2, box: {height: 9}}}}", "grow", "b"),
        (f"{{gap: 2, draw: {{b: {DOT}}}}}", "gap", "a"),
        ("{shape: rect, repeat: {n: 2}, turn: '{{ n }}', gap: 2}", "gap", "a"),
        ("{grid: square, columns: 2, rows: 2, gap: 2}", "gap", "a"),
        ("{shape: rect, columns: 2}", "columns", "a"),
        ("{shape: rect, stack: down, gap: 1}", "stack", "a"),
        ("{text: Hi, padding: 5}", "padding", "a"),
        ("{icon: star, clip: true}", "clip", "a"),
    ],
)
def test_a_key_that_does_nothing_gets_a_note(said, element, key, name):
    assert said(element) == [("note", f"'{key}' does nothing to '{name}'.")]


@pytest.mark.parametrize(
    "element",
    [
        "{shape: circle, repeat: {n: 2}, rows: 1, gap: 2}",
        "{stack: '{{ way }}', gap: 2, padding: 2, clip: true, draw: {b: {shape: rect, grow: 2}, c: {grow: 1}}}",
        "{stack: down, draw: {b: {shape: rect, grow: 2, box: {width: 9, height: \"{{ '' }}\"}}}}",
        f"{{grid: square, columns: 2, rows: 2, stack: down, gap: 2, draw: {{b: {DOT}}}}}",
        "{shape: rect, when: name, box: {left: -2, width: 50% - 3}}",
    ],
)
def test_one_that_may_do_something_gets_none(said, element):
    assert said(element) == []


def test_a_key_that_the_parent_needs_is_not_held_against_its_child(said):
    parent = "draw: {a: {stack: down, draw: {b: {shape: rect, grow: 2}}}}"
    assert said("{draw: {b: {box: {height: 9}}}}\nextends: parent", parent=parent) == []


@pytest.mark.parametrize(
    ("element", "severity", "words"),
    [
        ("{shape: rect, box: {width: -5}}", "error", "This box has a width of -5 mm."),
        ("{shape: rect, box: {height: '{{ 2 - 4 }}'}}", "error", "This box has a height of -2 mm."),
        ("{shape: rect, when: not name, box: {width: -5%}}", "note", "The width of 'a' is less than 0."),
        ("{stack: down, draw: {b: {shape: rect, repeat: {n: 0}, box: {height: -5}}}}", "note", "height of 'b' is less"),
        ("{stack: down, draw: {b: {shape: rect, box: {max_height: -5}}}}", "note", "max_height of 'b' is less"),
    ],
)
def test_a_size_below_nothing_is_named_once(said, element, severity, words):
    (found,) = said(element)
    assert found[0] == severity and words in found[1]

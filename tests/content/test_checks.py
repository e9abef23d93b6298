import pytest

from tests.kits import only

DECK = """
sets:
  cards:
    items:
      - {name: Dawn, text: "{{ suit }} {{ cost }}", suit: Sun, cost: 1, copies: 2}
      - {name: Noon, suit: Sun, cost: 10}
      - {name: Dusk, suit: Moon, cost: 1}
checks:
"""


@pytest.mark.parametrize(
    "check",
    [
        "count: 4",
        "count: {min: 1, max: 3}, by: suit",
        "count: 3, where: suit == 'Sun'",
        "field: cost, min: 1, max: 10",
        "field: suit, one_of: [Sun, Moon]",
        "unique: [cost, suit]",
        "unique: cost, by: suit",
        "sum: cost, equals: 13",
        "every: cost > 9 or name != 'Noon'",
    ],
)
def test_a_check_that_holds_says_nothing(diagnose, check):
    assert diagnose(f"{DECK}  - {{set: cards, {check}}}") == []


@pytest.mark.parametrize(
    ("check", "named", "spared"),
    [
        ("count: 54", "there are 4", "Never"),
        ("field: cost, max: 9", "Noon (line 7)", "Dawn"),
        ("field: suit, one_of: [Sun]", "Dusk", "Dawn"),
        ("unique: cost", "Dawn (line 6), Dusk (line 8)", "Noon"),
        ("sum: cost, by: suit, max: 5", "adds up to 12", "Dusk"),
        ("sum: suit, max: 5", "not a number", "Never"),
        ("every: cost < 2", "Noon", "Dusk"),
    ],
)
def test_a_failure_names_the_items(diagnose, check, named, spared):
    found = only(diagnose(f"{DECK}  - {{set: cards, {check}}}"), "check-failed")
    assert (found["severity"], found["line"]) == ("error", 10)
    assert named in found["message"] and spared not in found["message"]


def test_a_check_may_only_warn_in_the_designers_words(diagnose):
    found = only(diagnose(f"{DECK}  - {{set: cards, count: 1, severity: warning, hint: Too many}}"), "check-failed")
    assert (found["severity"], found["hint"]) == ("warning", "Too many")


@pytest.mark.parametrize(
    ("check", "code"),
    [
        ("set: card, count: 4", "unknown-name"),
        ("set: cards, unique: cots", "unknown-name"),
        ("set: cards, every: cots > 1", "unknown-name"),
        ("set: cards", "bad-check"),
        ("set: cards, sum: cost", "bad-check"),
        ("set: cards, count: 4, max: 9", "bad-check"),
        ("set: cards, count: many", "bad-value"),
    ],
)
def test_a_check_that_could_never_fail_is_an_error(diagnose, check, code):
    only([each for each in diagnose(f"{DECK}  - {{{check}}}") if each["severity"] == "error"], code)

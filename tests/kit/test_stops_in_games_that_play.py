"""A game that plays stops for what would be printed wrongly, as any other does."""

import json
import shutil

import pytest

from generator.base.resources import TEMPLATES


@pytest.fixture
def pig(here):
    shutil.copytree(TEMPLATES / "starters" / "pig", here / "pig")

    def change(file, old, new):
        path = here / "pig" / file
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), encoding="utf-8")

    return change


def severities(ran, code):
    return [each["severity"] for each in json.loads(ran.out) if each["code"] == code]


@pytest.mark.parametrize("command", [["build"], ["rulebook"], ["export", "--to", "zip"]])
def test_a_rulebook_whose_example_stops_early_is_not_written(cheesepress, here, pig, command):
    pig("examples.yaml", "roll again, bank]", "fly]")
    ran = cheesepress(*command, "pig")
    assert ran.status == 1 and "error: The example 'bank' stops early" in ran.err
    assert not list(here.glob("output/pig/*"))


def test_an_example_that_the_rulebook_leaves_out_stops_nothing(cheesepress, pig):
    pig("examples.yaml", "roll again, bank]", "fly]")
    pig("rulebook.md", "other_examples()", 'example("greed")')
    ran = cheesepress("rulebook", "pig", "--json")
    assert (ran.status, severities(ran, "example-illegal")) == (0, ["warning"])


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("{name: Pot,", "{name: Pot, text: Draw one, then: discard,", ["error"]),
        ("{name: Pot,", "{name: Pot, when: 'You roll',", []),
        ("values:\n", "values:\n  tip: {words: Draw one, then: discard}\n", ["error"]),
        ("rules:\n", "rules:\n  tip: {words: Draw one, then: discard}\n", ["error"]),
    ],
)
def test_a_comma_that_cuts_a_sentence_short_stops(cheesepress, pig, old, new, found):
    pig("game.yaml", old, new)
    assert severities(cheesepress("build", "pig", "--json"), "needs-quotes") == found


def test_a_field_that_the_rules_read_is_no_cut_sentence(cheesepress, pig):
    pig("game.yaml", "{name: Pot,", "{name: Pot, when: rolled,")
    pig(
        "play.yaml",
        "- rules.goal >= 1",
        """- count(tin, when == "rolled") >= 1\n  piles: {tin: {starts_with: markers, seen_by: everyone}}""",
    )
    ran = cheesepress("build", "pig")
    assert ran.status == 0, ran.err

import json
import re
from itertools import combinations
from pathlib import Path

import pytest

from generator import api
from generator.content.decks import percentage

GAME = """
    players: {min: 2, max: 4}
    values: {sides: [red, blue]}
    sets:
      cards:
        items:
          - {name: Forest, type: Land, copies: 4}
          - {name: Elf, type: Creature, cost: 1, copies: 3}
          - {name: Ogre, type: Creature, cost: 4, copies: 2}
          - {name: Blaze, type: Spell, cost: X, min_players: 3}
          - {name: Gone, type: Land, copies: 0}
      decks:
        for_each: {side: sides}
        items: [{name: Hit, copies: "{{ 2 if side == 'red' else 3 }}"}, {name: Miss, copies: 2}]
"""
LAND = "type == 'Land'"


@pytest.fixture
def odds(cheesepress, write_game):
    write_game(GAME)
    return lambda *words: cheesepress("odds", "game", *words)


def test_the_chances_are_those_of_counting_every_hand(odds):
    lands = [sum(card < 4 for card in hand) for hand in combinations(range(10), 5)]
    assert json.loads(odds("cards", "--draw", 5, "--where", LAND, "--json").out) == {
        "deck": 10,
        "matching": 4,
        "draw": 5,
        "exactly": [lands.count(hits) / len(lands) for hits in range(6)],
        "at_least": [sum(each >= hits for each in lands) / len(lands) for hits in range(6)],
    }
    assert ["2", "73.8%", "47.6%"] in [
        line.split()[:3] for line in odds("cards", "--draw", 5, "--where", LAND).out.splitlines()
    ]


def test_a_repeated_set_is_one_owners_deck(odds):
    owners = ("--owner", "red"), ("--owner", "blue")
    first, second = (odds("decks", "--where", "name == 'Hit'", "--json", *more) for more in owners)
    assert [json.loads(each.out)["at_least"][1] for each in (first, second)] == [0.5, 0.6]
    neither = odds("decks", "--where", "name == 'Hit'")
    assert neither.status == 2 and "--owner: red, blue" in neither.err and not neither.out


def test_every_condition_must_hold(odds):
    ran = odds("cards", "--where", "name == 'Elf' or name == 'Forest'", "--where", "type == 'Creature'", "--json")
    assert json.loads(ran.out)["matching"] == 3


@pytest.mark.parametrize(("players", "deck"), [(5, 5), (9, 9)])
def test_the_engine_says_which_cards_are_dealt(cheesepress, players, deck):
    words = "odds", "cheese-chase", "cards", "--players", players, "--json"
    assert json.loads(cheesepress(*words, "--where", "role == 'cat'").out)["at_least"] == [1, 1 / deck]
    assert json.loads(cheesepress(*words).out)["cards"]["fields"]["role"]["cheese"] == deck - 2


def test_with_no_condition_each_field_is_charted(odds):
    assert json.loads(odds("--json", "--players", 2).out)["cards"] == {
        "deck": 9,
        "fields": {"type": {"Land": 4, "Creature": 5}, "cost": {"": 4, "1": 3, "4": 2}},
    }
    rows = [line.split()[:2] for line in odds("cards").out.splitlines()]
    assert rows[-7:] == [["cost,", "2.2"], ["1", "3"], ["2", "0"], ["3", "0"], ["4", "2"], ["X", "1"], ["(blank)", "4"]]


def test_a_condition_that_nothing_meets_lists_the_values(odds):
    assert "Land, Creature, Spell" in odds("cards", "--where", "type == 'land'").err


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["crads"], "cards"),
        (["--where", LAND], "Which set?"),
        (["cards", "--where", "type == Land"], "in quotes"),
        (["cards", "--where", "type = 'Land'"], "Compare with =="),
        (["cards", "--where", LAND, "--draw", 11], "deck of 10"),
        (["decks", "--owner", "green"], "red, blue"),
    ],
)
def test_a_wrong_call_is_explained(odds, words, said):
    ran = odds(*words)
    assert ran.status == 2 and said in " ".join(ran.err.split()) and not ran.out


def test_only_a_certainty_reads_as_one():
    assert [percentage(each, 0) for each in (0, 0.001, 0.42, 0.999, 1)] == ["0%", "under 1%", "42%", "over 99%", "100%"]


def test_a_rulebook_quotes_a_chance(built):
    book = """Two: {{ odds("cards", draw=5, where="type == 'Land'", at_least=2) }}, none: {{ odds("cards", 5, "type == 'Land'", at_most=0) }}."""  # noqa: E501
    assert "Two: 74%, none: 2%." in built(GAME, {"rulebook.md": book}).files["rulebook.html"].decode()


def test_a_list_of_the_games_own_called_odds_comes_first(built):
    game = "odds: [long, short]\nsets: {cards: {for_each: {bet: odds}, items: [{name: A}]}}"
    assert (
        "Bets: long, short." in built(game, {"rulebook.md": "Bets: {{ odds | join }}."}).files["rulebook.html"].decode()
    )


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("draw: 5, at_least: 2, chance: 73%", None),
        ("draw: 1, chance: {min: 0.4, max: 40%}", None),
        ("draw: 5, at_least: 2, chance: 74%", "must be at least 74%, and is 73.81%, with 4 of the 10"),
        ("draw: 5, at_most: 0, chance: {max: 2%}", "must be at most 2%, and is 2.38%"),
        ("draw: 5, chance: 60", "'60' is not a chance"),
        ("draw: 5, at_least: 6, chance: 1%", "a hand that can't be"),
        ("draw: 50, chance: 1%", "deck of 10"),
        ("draw: 5", "needs where, draw and chance"),
    ],
)
def test_a_check_demands_a_chance(cheesepress, write_game, keys, said):
    write_game(f"{GAME}    checks: [{{set: cards, where: {LAND}, {keys}}}]\n")
    errors = [each for each in api.load("game").diagnostics if each.severity == "error"]
    assert [said in each.message for each in errors] == [True] * bool(said)
    assert cheesepress("odds", "game").status == 0


def test_the_page_gives_the_figures_of_its_own_example(cheesepress, write_game):
    page = (Path(__file__).parents[3] / "docs" / "odds.md").read_text(encoding="utf-8")
    write_game(re.search(r"```yaml\ntitle: Grove\n(.*?)```", page, re.DOTALL)[1])
    row = cheesepress("odds", "game", "cards", "--draw", 5, "--where", LAND).out.splitlines()[6].split()
    assert api.load("game").ok and f"in {row[1]} of hands, and exactly two in {row[2]}" in page


@pytest.mark.parametrize(
    ("values", "average", "labels"),
    [
        ((1_000_000, 1_234_567), "1117283.5", ["1000000", "1234567"]),
        ((0.001, 0.002), "0.0015", ["0.001", "0.002"]),
        ((5.001, 5.002), "5", ["5.001", "5.002"]),
        ((-0.1, 0, 0.1), "0", ["-0.1", "0", "0.1"]),
    ],
)
def test_a_chart_shows_large_and_small_numbers_as_they_were_written(cheesepress, write_game, values, average, labels):
    items = ", ".join(f"{{name: A{number}, cost: {value}}}" for number, value in enumerate(values))
    _, _, heading, *bars = cheesepress("odds", write_game(f"sets: {{cards: {{items: [{items}]}}}}")).out.splitlines()
    assert heading.startswith(f"cost, {average} on average") and [bar.split()[0] for bar in bars] == labels

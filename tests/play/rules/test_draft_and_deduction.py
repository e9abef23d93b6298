"""These starters play as their rulebooks say."""

from pathlib import Path

import pytest

from generator.base.diagnostics import Report
from generator.play.loading import load
from generator.play.rules.examples.example import Example
from generator.play.rules.examples.playing import play_example

STARTERS = Path(__file__).parents[3] / "templates" / "starters"


def after(starter, **example):
    rules = load(STARTERS / starter, (), Report()).setup
    played = play_example(rules, Example(id="trial", title="Trial", **example))
    assert not played.stopped
    assert not played.surprises
    return played.after


def test_jumble_sale_scores_sets_runs_majorities_and_herds():
    finds = {
        "player 1's finds": ["2 Teapots", "Cup", "Jug", "2 Gnomes", "2 White Elephants"],
        "player 2's finds": ["Volume 1", "Volume 2", "Volume 2", "Volume 3", "2 Gnomes"],
        "player 3's finds": ["3 White Elephants", "Gnome", "Clock"],
    }
    scores = after("draft", players=3, starts_from="ending", start=finds).scores
    assert list(scores) == [6 + 4 + 9 + 2 + 9 - 2, 6 + 10 + 1 + 1 + 2 + 9, 6 + 12 + 1 + 4]


@pytest.mark.parametrize(
    ("decisions", "buyer", "purses"),
    [(["pass"], 1, (6, 6)), (["bid 2", "pass"], 2, (8, 4)), (["bid 2", "bid 3"], 1, (3, 6))],
)
def test_an_auction_pays_the_seller_unless_they_buy_their_own_card(decisions, buyer, purses):
    start = {"turn": "player 1", "player 1's hand": ["Clock"], "player 2's hand": ["Cup"]}
    start |= {"player 1's finds": [], "player 2's finds": []}
    expect = {f"player {buyer}'s finds": ["Clock"], "player 1's purse": purses[0], "player 2's purse": purses[1]}
    after("draft", players=2, starts_from="each player in turn", start=start, decisions=decisions, expect=expect)


@pytest.mark.parametrize(
    ("decisions", "out"),
    [
        (["pounce on player 2", "guess Library"], ["player 2"]),
        (["pounce on player 2", "guess Attic"], ["player 1"]),
        (["play Kitchen", "guess at player 2", "guess Attic"], []),
        (["play Cellar", "flood player 2"], ["player 2"]),
        (["play Cellar", "flood player 3"], []),
        (["play Bathroom", "face player 2"], ["player 1"]),
        (["play Bathroom", "face player 3"], []),
        (["play Bathroom", "face player 4"], ["player 4"]),
    ],
)
def test_who_is_caught_in_one_ghost_too_many(decisions, out):
    haunts = {f"player {n}'s haunt": [room] for n, room in enumerate(["Parlour", "Library", "Parlour", "Belfry"], 1)}
    start = {"turn": "player 1", "player 1's hand": ["Kitchen", "Cellar", "Bathroom"], **haunts}
    expect = {"out": out, "supply": 12 - len(out)}
    after("deduction", players=4, starts_from="take turns", start=start, decisions=decisions, expect=expect)

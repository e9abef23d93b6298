import pytest

from generator.games.cheese_chase.bots.tracker import Tracker
from generator.games.cheese_chase.rules.chase import Chase
from generator.plugin import Chance, Stacked, estimate
from tests.games.playing import CHASE, loaded, summary


@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_tracker_wins_more_than_random(players):
    wins = summary(loaded(CHASE), players, 200, "tracker", "random").bot_wins
    assert estimate(wins["tracker"], share=True).low > estimate(wins["random"], share=True).high


def test_the_cat_goes_to_one_of_the_two_who_showed_the_mouse():
    setup = loaded(CHASE).setup
    cat, mouse, one, two, three = setup.cards_for(5)
    chase = Chase(setup, [[mouse], [cat], [one], [two], [three]], Stacked())
    for action in ("draw from player 4", "show both", "return mouse"):
        chase.apply(action)
    chosen = {Tracker(setup, Chance(seed))(chase.view(1), chase.actions) for seed in range(20)}
    assert chosen == {"draw from player 1", "draw from player 4"}


@pytest.mark.parametrize(
    "setting", ["rules.rows={2: 1, 3: 1, 4: 1}", "rules.cheeses_to_find_with_rows=all", "rules.declare=always"]
)
def test_the_tracker_finishes_games_under_odd_rules(setting):
    assert all(summary(loaded(CHASE, setting), players, 20).stalled == 0 for players in (2, 3, 4))

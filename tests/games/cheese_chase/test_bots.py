from collections import Counter
from dataclasses import replace

import pytest

from generator.games.cheese_chase.bots.duel import Holding, chances_after_a_turn
from generator.games.cheese_chase.bots.expert import Expert
from generator.games.cheese_chase.bots.tracker import Tracker
from generator.games.cheese_chase.rules.chase import Chase
from generator.play.copying import Transcript, copy_game
from generator.play.playout import Match, make_bot, play_game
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
@pytest.mark.parametrize("bot", ["tracker", "expert"])
def test_a_table_finishes_games_under_odd_rules(setting, bot):
    assert all(summary(loaded(CHASE, setting), players, 12, bot).stalled == 0 for players in (2, 3, 4))


@pytest.mark.parametrize("declare", ["optional", "always"])
def test_with_two_players_the_expert_wins_as_often_as_it_has_worked_out(declare):
    setup = loaded(CHASE, f"rules.declare={declare}").setup
    cat, mouse, *cheeses = setup.cards_for(2)

    def deal(setup, players, chance, log):
        rows = [[cat, *cheeses[:3]], [mouse, *cheeses[3:]]]
        for row in rows:
            chance.shuffle(row)
        return Chase(setup, rows, chance)

    play = replace(loaded(CHASE).engine.play, start=deal)
    results = [play_game(play, setup, Match.of(play, 2, ["expert"]), number).result for number in range(1, 201)]
    found = estimate(Counter(result.winners == (0,) for result in results), share=True)
    after = chances_after_a_turn(4, 3, declare == "always")
    assert found.low < (after[Holding(1, 0, 3, 0)] + 1 - after[Holding(0, 1, 3, 0)]) / 2 < found.high


def test_the_expert_beats_the_tracker():
    wins = summary(loaded(CHASE), 2, 200, "expert", "tracker").bot_wins
    assert estimate(wins["expert"], share=True).low > 0.5


@pytest.mark.parametrize(("crossed_out", "returned"), [((), "return cheese 1"), ((2, 3, 4, 5, 6, 7), "return cat")])
def test_the_expert_keeps_the_cat_until_the_last_cheese_is_near(crossed_out, returned):
    setup = loaded(CHASE).setup
    chase = Chase(setup, [[card] for card in setup.cards_for(9)], Stacked(), crossed_out=crossed_out)
    for action in ("draw from player 3", "show cheese 1"):
        chase.apply(action)
    assert Expert(setup, Chance(1))(chase.view(0), chase.actions) == returned


def test_search_goes_for_the_mouse_that_it_has_seen():
    game = loaded(CHASE)
    cat, mouse, one, two, three = game.setup.cards_for(5)

    def deal(setup, players, chance, log):
        return Chase(setup, [[one], [cat], [mouse], [two], [three]], Stacked())

    play = replace(game.engine.play, start=deal, playout_bot="random")
    so_far = Transcript(5, "", ("draw from player 3", "show both", "return mouse"))
    chase = copy_game(play, game.setup, so_far)
    chosen = {
        make_bot(play, game.setup, "search", 1, seed, lambda: so_far)(chase.view(1), chase.actions) for seed in "abc"
    }
    assert chosen <= {"draw from player 1", "draw from player 3"}

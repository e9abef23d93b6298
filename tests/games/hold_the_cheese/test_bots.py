import pytest

from generator.play.playout import Match, play_game
from generator.plugin import estimate
from tests.games.playing import RACE, loaded, summary


def mean(found, metric):
    return estimate(found.metrics[metric]).mean


@pytest.mark.parametrize("bot", ["careful", "reckless", "hunter"])
def test_a_sensible_bot_finishes_ahead_of_random(bot):
    game, ahead = loaded(RACE), 0
    match = Match.of(game.engine.play, 2, [bot, "random"])
    for number in range(1, 61):
        events = []
        seating = play_game(game.engine.play, game.setup, match, number, events).seating
        ahead += seating[next(event.racer for event in events if event.kind == "finish")] == bot
    assert ahead / 60 >= 0.95


def test_the_default_bots_catch_the_cheese():
    assert mean(summary(loaded(RACE), 4, 150), "cheese_caught") >= 0.15


def test_each_bot_lives_up_to_its_name():
    careful, reckless, hunter = (summary(loaded(RACE), 2, 40, bot) for bot in ("careful", "reckless", "hunter"))
    assert mean(reckless, "injuries") > 2 * mean(careful, "injuries")
    assert mean(hunter, "cheese_caught") > 2 * max(mean(careful, "cheese_caught"), mean(reckless, "cheese_caught"))


@pytest.mark.parametrize(
    "settings",
    [
        [
            "players={min: 1, max: 1}",
            "track={rows: 5, lanes: [[]]}",
            "rules.cheese.head_start=5",
            "rules.obstacles.first_row=1",
            "sets.obstacles.items=[{id: mud, copies: 2}, {id: stone, copies: 3}]",
        ],
        ["rules.deck_fix.discards=0", "rules.shrub.discards=0", "rules.mud.slide=0", "rules.grab.reach=0"],
        ["rules.mud.slide=20", "rules.stone.cheese_skips=20", "rules.jump.max=20", "rules.obstacles.last_row=999"],
        [
            "sets.starting-deck.items=[{name: Grab, steps: 1, ability: grab, copies: 150}, {steps: 1, copies: 50}]",
            "rules.grab.reach=20",
        ],
        ["sets.starting-deck.items=[{name: Leap, steps: 20}]", "sets.bonus.items=[{name: Ouch, injury: true}]"],
        ["sets.obstacles.items=[{id: stone, copies: 300}, {id: shrub, copies: 197}]"],
    ],
)
def test_the_bots_finish_races_under_odd_rules(settings):
    game = loaded(RACE, *settings)
    players = game.game.player_counts[-1]
    assert summary(game, players, 6).stalled == 0
    assert summary(game, players, 1, "expert", "steady").stalled == 0
    assert summary(game, players, 1, "random").games == 1

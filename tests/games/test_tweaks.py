"""No rule value lives in the code: each key changes the play, or the validator's verdict."""

from functools import cache

import pytest

from generator.games.cheese_chase.schema import RulesKey
from generator.play.playout import Match, tell_game
from generator.plugin import Report, read_settings
from tests.games.playing import CHASE, RACE, errors, leaf_keys, loaded

CHANGES_PLAY = {
    RACE: [
        "rules.deck_fix.discards=1",
        "rules.mud.slide=3",
        "rules.stone.cheese_skips=3",
        "rules.shrub.discards=1",
        "rules.obstacles.first_row=20",
        "rules.obstacles.last_row=60",
        "rules.grab.reach=6",
        "rules.jump.max=6",
        "rules.roll.spaces=3",
        "rules.cheese.head_start=2",
        "rules.cheese.extra_cards=0",
        "rules.cheese.at_bottom=escapes",
        "rules.scoring.places=[9, 4, 3]",
        "rules.scoring.finisher=1",
        "rules.scoring.cheese=3",
        "rules.scoring.injury=-2",
        "rules.max_rounds=5",
        "track.rows=90",
        "track.length=64",
        "track.lanes.3.1.limit=10",
        "sets.starting-deck.items.jog.steps=2",
        "sets.starting-deck.items.injury.copies=3",
        "sets.starting-deck.items.run.min_players=6",
        "sets.bonus.items.roll.steps=1",
        "sets.bonus.items.grab.playtest=false",
        "sets.cheese-roll.items.trundle.copies=1",
        "sets.obstacles.items.mud.copies=20",
    ],
    CHASE: [
        "rules.declare=always",
        "rules.cheeses_to_find=1",
        "rules.cheeses_to_find_with_rows=1",
        "rules.rows={2: 4, 3: 2, 4: 2}",
        "rules.max_turns=2",
    ],
}
CHANGES_VERDICT = {RACE: ["rules.speed_limits.min=7", "rules.speed_limits.max=9"], CHASE: []}


def figures(name):
    game = loaded(name)
    return read_settings(RulesKey, game.game.tree, Report()).rules if name == CHASE else game.setup.rules


@cache
def told(name, players, number, *settings):
    game = loaded(name, *settings)
    play = game.engine.play
    match = Match.of(play, players, ["random"] if name == CHASE else [*play.bots, "random"] * (number > 6))
    return list(tell_game(play, game.setup, match, number))


@pytest.mark.parametrize(("name", "setting"), [(name, each) for name in CHANGES_PLAY for each in CHANGES_PLAY[name]])
def test_a_tweak_changes_the_play(name, setting):
    games = [(players, number) for number in range(1, 31) for players in (5, 3)]
    assert any(told(name, *game) != told(name, *game, setting) for game in games)


@pytest.mark.parametrize("setting", CHANGES_VERDICT[RACE])
def test_a_tweak_changes_the_verdict(setting):
    assert {error.code for error in errors(RACE, setting)} == {"limit-out-of-range"}


@pytest.mark.parametrize("name", [RACE, CHASE])
def test_every_rule_key_is_tried(name):
    tried = {setting.partition("=")[0] for setting in CHANGES_PLAY[name] + CHANGES_VERDICT[name]}
    assert set(leaf_keys(figures(name), "rules.")) <= tried


@pytest.mark.parametrize("name", [RACE, CHASE])
def test_every_number_is_bounded(name):
    for key in leaf_keys(figures(name), "rules."):
        for value in (10**9, -(10**9)):
            assert "bad-value" in {error.code for error in errors(name, f"{key}={value}")}, key


@pytest.mark.parametrize("name", [RACE, CHASE])
def test_every_rule_key_is_required(name):
    def all_required(model):
        fields = type(model).model_fields.values()
        inner = [value for _, value in model if hasattr(type(value), "model_fields")]
        return all(field.is_required() for field in fields) and all(map(all_required, inner))

    assert all_required(figures(name))

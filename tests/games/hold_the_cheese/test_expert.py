from pathlib import Path

import pytest

from generator.base.diagnostics import Report
from generator.games.hold_the_cheese.bots.expert import Expert
from generator.games.hold_the_cheese.bots.routes import Leg, Router, no_contact
from generator.games.hold_the_cheese.rules.effects import Act, Hazard
from generator.games.hold_the_cheese.rules.example_schema import Example
from generator.games.hold_the_cheese.rules.examples import _Stage
from generator.games.hold_the_cheese.rules.hill import Hill
from generator.games.hold_the_cheese.rules.moving import carry_out
from generator.games.hold_the_cheese.rules.race import Race, start
from generator.games.hold_the_cheese.rules.table import Table
from generator.play.loading import load
from generator.plugin import Chance, estimate
from tests.games.hold_the_cheese.rules.test_cases import cheese, racer
from tests.games.hold_the_cheese.rules.test_effects import card, ice
from tests.games.playing import RACE, loaded, summary

RELEASED = Path(__file__).parents[2] / "format_1" / "release-0.1" / RACE
OPEN_HILL = "track={rows: 40, lanes: [[], [], [], [], [], [], []]}"


def wins(game, players, games, *rivals):
    return estimate(summary(game, players, games, "expert", *rivals).bot_wins["expert"]).mean


def test_it_beats_the_simple_bots_at_the_released_game():
    game = load(RELEASED, (), Report())
    assert wins(game, 4, 16, "careful", "reckless", "hunter") >= 0.75
    assert wins(game, 4, 16, "steady", "steady", "steady") >= 0.35


@pytest.mark.parametrize(
    "settings",
    [
        ["track.length=40", "rules.scoring.injury=-4", "rules.deck_fix.discards=4"],
        ["track.length=40", "rules.scoring={places: [20], finisher: 0, cheese: 0, injury: 0}", "rules.mud.slide=6"],
    ],
)
def test_it_beats_steady_under_quite_different_rules(settings):
    assert wins(loaded(RACE, *settings), 2, 16, "steady") > 0.6


def round_played(*racers, settings=(), **more):
    """The first racer is an expert, and the others run straight on."""
    setup = loaded(RACE, OPEN_HILL, *settings).setup
    table = Table(setup, setup.hill, len(racers), [])
    stage = _Stage(setup, Example.model_validate({"id": "a", "title": "A", "racers": racers, **more}), table)
    race, expert = Race(table, stage.hidden, stage.script()), Expert(setup, Chance(1))
    while not race.over:
        is_asked = race.player == 0 and len(race.actions) > 1
        race.apply(expert(race.view(0), race.actions) if is_asked else race.actions[0])
    return table


def test_it_steps_aside_to_stay_level_with_the_cheese():
    table = round_played(racer(10, "3 3 grab", lane=1), racer(20, ""), cheese=cheese(11, "1 1 1 1 1 1"))
    assert table.cheese.holder is table.racers[0]


def test_it_robs_a_holder():
    table = round_played(racer(10, "3 2 grab"), racer(13, "", lane=7, holds_cheese=True))
    assert table.cheese.holder is table.racers[0]


def test_a_holder_keeps_off_a_robbers_row():
    table = round_played(racer(10, "2", holds_cheese=True), racer(12, "grab"))
    assert table.racers[0].row == 11


def test_it_plans_with_invented_cards_and_obstacles():
    swap = card("[{swap: 6}]")
    assert round_played(racer(10, "trick"), racer(15, ""), settings=swap).racers[0].row == 15
    assert round_played(racer(10, "trick"), racer(9, ""), settings=swap).racers[0].row == 12
    beside, ahead = ([{"kind": "ice", "lane": lane, "row": 11}] for lane in (5, 4))
    assert round_played(racer(10, "3"), obstacles=beside, settings=ice("[{forward: 6}]")).racers[0].row == 18
    assert round_played(racer(10, "3"), obstacles=ahead, settings=ice("[{injury: 2}]")).racers[0].injuries == 0


def test_it_builds_the_same_hand_whatever_the_hands_built_before_it():
    setup = loaded(RACE, "track.length=30").setup
    for seed in range(3):
        race, asked = start(setup, 3, Chance(seed)), 0
        experts = [Expert(setup, Chance(seat)) for seat in range(3)]
        while not race.over:
            seat, rivals = race.player, [each for each in race.table.racers if each.seat != race.player]
            kept = [(each.hand, each.unseen, each.discards) for each in rivals]
            for each in rivals if race.table.asking == "build" else ():
                each.hand = each.unseen = each.discards = None  # Any look would fail.
                asked += 1
            action = experts[seat](race.view(seat), race.actions) if len(race.actions) > 1 else race.actions[0]
            for each, cards in zip(rivals, kept, strict=True):
                each.hand, each.unseen, each.discards = cards
            race.apply(action)
        assert asked


def random_effect(chance, depth=0):
    words = ["steps", "forward", "slide", "skip", "sideways", "jump", "speed", "injury", "halt", "choose"]
    acts = [
        Act(chance.pick(words[: -1 if depth else None]), chance.pick((1, 2, 3))) for _ in range(chance.pick((1, 2)))
    ]
    options = () if depth else tuple((name, random_effect(chance, 1)) for name in "ab")
    return tuple(act._replace(options=options * (act.word == "choose")) for act in acts)


def test_every_route_that_it_pictures_comes_out_so_in_the_engine():
    setup = loaded(RACE, "track.length=20").setup
    for seed in range(150):
        chance = Chance(seed)
        table = Table(setup, Hill(setup.track), 1, None)
        table.hazards = {**setup.hazards, "ice": Hazard.of((Act("speed", -2), Act("skip", 2)), "Ice")}
        for _ in range(25):
            table.obstacles[chance.pick(range(1, 8))][chance.pick(range(1, 21))] = chance.pick(list(table.hazards))
        effect, begin = random_effect(chance), Leg(*(chance.pick(range(1, most)) for most in (8, 20, 9)))
        for leg in Router(table, no_contact, (1, 5, 0), 2).follow(begin, effect):
            me, planned = table.racers[0], leg.decisions()
            me.lane, me.row, me.speed, me.injuries, me.resting, me.place = *begin[:3], 0, False, 0
            table.halted, table.entered = [], []
            table.schedule(me, effect, "")
            script, action = carry_out(table, [[]]), None
            with pytest.raises(StopIteration):
                while True:
                    script.send(action)
                    action = planned[me.lane, me.row, me.speed].pop(0)
            assert (me.lane, me.row, me.speed, me.injuries, me.resting) == (*leg[:3], leg.hurt, leg.resting)

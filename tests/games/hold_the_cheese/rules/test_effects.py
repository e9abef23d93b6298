"""Cards and obstacles that a designer invents. The card is called Trick and the obstacle Ice."""

import pytest

from generator.base.diagnostics import Problem, Report
from generator.base.resources import SHIPPED_GAMES
from generator.games.hold_the_cheese.rules.effects import Hazard, usual_effects
from generator.play.loading import load
from generator.play.playout import Match, tell_game
from tests.games.hold_the_cheese.rules.test_cases import cheese, ending, forward, happened, play, racer
from tests.games.playing import RACE, edited, errors, loaded, source_line, summary


def card(effect, steps=2):
    return [f"sets.bonus.items=[{{name: Trick, steps: {steps}, copies: 9, effect: {effect}}}]"]


def ice(effect, copies=10):
    return [f"sets.obstacles.items=[{{id: ice, name: Ice, copies: {copies}, effect: {effect}}}]"]


def test_our_own_effects_are_those_of_a_game_that_gives_none():
    setup = loaded(RACE).setup
    usual = usual_effects(setup.rules)
    assert all(each.effect == usual[each.ability] for each in setup.bonus)
    assert all(hazard[:2] == Hazard.of(usual[kind], kind)[:2] for kind, hazard in setup.hazards.items())


@pytest.mark.parametrize(
    ("effect", "decisions", "end", "told"),
    [
        ("[{forward: 2}, {injury: 1}]", "", (6, 6, 1), "tumbles 2 spaces to row 6 (still Speed 6) and takes an Injury"),
        ("[{slide: 2}]", "", (6, 8, 1), "slides 2 spaces to row 6 (Speed 8)"),
        ("[{forward: -9}]", "", (0, 6, 0), "tumbles 4 spaces uphill to row 0"),
        ("[{speed: -9}, {steps: 2}]", ", forward, forward", (6, 2, 0), "slows to Speed 0"),
        ("[{speed: 2}, {sideways: 9}]", ", left", (4, 8, 1), "veers 1 space left to lane 3 (still Speed 8)"),
        ("[{skip: 20}, {forward: 1}, {injury: 1}]", "", (21, 6, 1), "skips 17 spaces over the finish line"),
        ("[{injury: 2}, {heal: 1}]", ", remove injury from discards", (4, 6, 1), "removes an Injury from the discards"),
        ("[{halt: true}, {forward: 2}, {heal: 1}]", "", (4, 6, 0), "has no Injury to remove."),
        ("[{choose: {Dive: [{forward: 1}], duck: []}}]", ", dive", (5, 6, 0), "chooses ‘dive’"),
        ("[{swap: true}, {injury: 1}]", "", (4, 6, 0), "finds nobody to swap with, so the card is spent"),
    ],
)
def test_what_each_word_does(effect, decisions, end, told):
    played = play(f"play trick{decisions}", racer(4, "trick", speed=6), settings=card(effect))
    assert ending(played) == end and told in played.caption


def test_a_swap_reaches_so_far_and_enters_no_space():
    racers = racer(4, "trick", speed=9), racer(7, "", lane=6), racer(8, "")
    played = play("play trick, swap with racer 2", *racers, on={4: "mud"}, settings=card("[{swap: 3}]"))
    assert [(each.lane, each.row, each.speed, each.injuries) for each in played.after.racers[:2]] == [
        (6, 7, 9, 0),
        (4, 4, 0, 0),
    ]
    play("play trick, swap with racer 3", *racers, settings=card("[{swap: 3}]"), legal=False)


def test_a_rival_makes_their_own_choices_and_the_rest_befalls_the_player():
    shove = card("[{rival: {within: 2, effect: [{slide: 3}]}}, {forward: 1}]")
    played = play(
        "play trick, pick racer 2, halt", racer(11, "trick"), racer(13, "3"), on={15: "stone"}, settings=shove
    )
    assert (ending(played), ending(played, 1)) == ((12, 0, 0), (15, 2, 0)) and happened(played, "halt", racer=1)


def test_an_invented_obstacle_acts_on_racers_and_only_if_it_says_so_on_the_cheese():
    skid = ice("[{sideways: 1}, {slide: 2}]")
    played = play(f"{forward(1)}, right, forward", racer(11, "2"), on={12: "ice"}, settings=skid)
    assert (played.after.racers[0].lane, *ending(played)) == (
        5,
        15,
        4,
        0,
    ) and "onto the ice on row 12" in played.caption
    for settings, row in ((skid, 12), (ice("[{cheese: [{skip: 3}, {slide: 1}]}]"), 16)):
        assert play("", cheese=cheese(11, "1"), on={12: "ice"}, settings=settings).after.cheese == (4, row)


def test_a_card_with_an_effect_needs_no_steps():
    settings = card("[{forward: 1}]", steps=0)
    assert ending(play("play trick", racer(4, "trick"), settings=settings)) == (5, 0, 0)
    play("play steps", racer(4, "trick"), settings=settings, legal=False)


def test_rules_may_hold_the_figures_and_a_slip_is_still_caught():
    settings = ["rules.ice={slide: 3}", *ice("[{slide: '{{ rules.ice.slide }}'}]")]
    assert loaded(RACE, *settings, "rules.ice.slide=5").setup.hazards["ice"].effect[0].amount == 5
    for slip in ("rules.ice.slid=5", "rules.max_round=5"):
        assert [error.code for error in errors(RACE, *settings, slip)] == ["unknown-key"]


@pytest.mark.parametrize(
    ("code", "entry"),
    [
        ("unknown-key", "forwrd: 2"),
        ("bad-value", "forward: 21"),
        ("bad-value", "halt"),
        ("bad-effect", "{forward: 1, injury: 1}"),
        ("bad-effect", "choose: {stay: []}"),
        ("bad-effect", "cheese: [{injury: 1}]"),
        ("bad-effect", "rival: {effect: [{cheese: [{skip: 1}]}]}"),
    ],
)
def test_a_fault_in_an_effect_is_at_its_line(tmp_path, code, entry):
    _, report = edited(tmp_path, RACE, ("obstacles.yaml", "- choose:", f"- {entry}\n          - choose:"))
    (error,) = report
    assert error.code == code and entry in source_line(tmp_path, RACE, error) and error.hint


@pytest.mark.parametrize("effect", ["[{forward: -1}, {forward: 1}]", "[{forward: -1}]"])
def test_an_endless_effect_is_caught_at_its_line(tmp_path, effect):
    """The second needs mud just above it."""
    game, report = edited(tmp_path, RACE, ("obstacles.yaml", '[{discard: "{{ rules.shrub.discards }}"}]', effect))
    (error,) = report
    assert (error.code, game.setup) == ("endless-effect", None) and effect in source_line(tmp_path, RACE, error)


def test_a_loop_that_needs_a_whole_row_is_caught_in_play():
    game = loaded(RACE, *ice("[{sideways: 1}]", 7), "rules.obstacles={first_row: 9, last_row: 9}")
    with pytest.raises(Problem, match="'Ice' can go on for ever"):
        summary(game, 2, 1)


@pytest.mark.parametrize(
    "effect",
    ["[speed -3]", "[speed:-3]", "[Speed -3]", "[sped 3]", "[halt]", "{forward: 9}", "speed -3", "'[{jump: 2}]'"],
)
def test_an_effect_that_is_miswritten_stops(effect):
    report = Report()
    load(SHIPPED_GAMES / RACE, [f"sets.bonus.items.roll.effect={effect}"], report)
    assert [(each.severity, each.code) for each in report] == [("error", "effect-not-played")]


@pytest.mark.parametrize("effect", ["Ouch", "[slip, trip]", "Jump 2 spaces, and rest.", "Slide 2"])
def test_any_other_effect_is_an_ordinary_field(effect):
    report = Report()
    setup = load(SHIPPED_GAMES / RACE, [f"sets.bonus.items.roll.effect={effect}"], report).setup
    assert not list(report) and setup.bonus[-1].effect == usual_effects(setup.rules)["roll"]


def test_every_bot_plays_invented_things_and_the_replay_tells_of_them():
    deck = "sets.starting-deck.items=[{name: Swap, steps: 2, copies: 2, effect: [{swap: 6}]}, {steps: 2, copies: 9}]"
    game = loaded(RACE, deck, *ice("[{sideways: 1}, {slide: 2}]", 40), "track.length=40")
    rules = game.engine.play
    told = "\n".join(
        line
        for number in (1, 2, 3)
        for line in tell_game(rules, game.setup, Match.of(rules, 5, list(rules.bots)), number)
    )
    assert "ice on row" in told and "onto the ice" in told and "swaps places with" in told and "stalled" not in told

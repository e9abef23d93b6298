"""Faults are planted in the starters. Random players are quick, and a trial shows a card's worth whoever plays."""

import json
import shutil
from collections import Counter
from random import Random

import pytest

from generator.app.commands.simulate import Simulation, simulate, write_balance
from generator.base.diagnostics import Report
from generator.base.resources import STARTERS
from generator.play.choices import Trial
from generator.play.expert.policy import Progress
from generator.play.playout import Match
from generator.play.protocol import Choice
from generator.playtest.habits import Habit, Habits
from generator.playtest.headlines.cards import choice_headlines
from generator.playtest.headlines.table import length_headlines, seat_headlines
from generator.playtest.headlines.trust import learning_cautions
from generator.playtest.statistics import Estimate
from generator.playtest.summary import Summary
from generator.playtest.trials.named_choices import try_choices


def simulated(folder, *settings, **options):
    report = Report()
    asked = Simulation(**{"games": 300, "bots": ["random"], "jobs": 1, "settings": settings, **options})
    found = simulate(STARTERS / folder, asked, report)
    assert found, list(report)
    return found


def problems(found):
    return [(each.kind, *each.cards) for each in found.headlines if each.level == "problem"]


def copied(starter, to, file, old, new):
    shutil.copytree(STARTERS / starter, to)
    text = (to / file).read_text(encoding="utf-8")
    assert old in text
    (to / file).write_text(text.replace(old, new), encoding="utf-8")
    return to


def test_a_broken_card_that_nobody_chooses_comes_first_with_its_picture(tmp_path):
    found = simulated("one-more-door", "sets.cards.items.map.value=50")
    assert problems(found)[0] == ("too-strong", "cards/map")
    assert "No other card was found to be far out of line." in [each.says for each in found.headlines]
    page = write_balance(found, tmp_path).read_text(encoding="utf-8")
    assert page.index("Map is too strong.") < page.index('aria-label="Map"') < page.index("Wins by seat")


def test_a_useless_card_comes_first(tmp_path, monkeypatch):
    monkeypatch.setattr("generator.play.expert.bot.WORK", 2_000_000)
    folder = copied("draft", tmp_path / "game", "cards.csv", "Clock,clock,4,", "Clock,clock,0,")
    found = simulated(
        folder,
        "rules.rounds=1",
        "rules.pennies=0",
        "rules.most_gnomes=2",
        "rules.most_records=1",
        "sets.cards.items.white-elephant.value=2",
        bots=["expert"],
        games=200,
        players=2,
    )
    assert problems(found)[0] == ("never-worth-it", "cards/clock")


def test_an_unfair_seat_comes_first(tmp_path):
    bonus = "points: sum(your winnings, value)"
    folder = copied("goofspiel", tmp_path / "game", "play.yaml", bonus, f"{bonus} + 10 * your seat")
    found = simulated(folder, games=200)
    assert problems(found) == [("seat",)]
    assert "Seat 2 has an advantage." in [each["says"] for each in found.as_json()["findings"]]


def test_an_unfair_team_is_named():
    found = simulated("track", "rules.head_start=0", "rules.prize=40", games=400, no_skill=True)
    assert [each.says for each in found.headlines if each.level == "problem"] == ["Red has an advantage."]


def test_fair_games_raise_no_alarm():
    assert not problems(simulated("hearts"))
    alarms = [problems(simulated("goofspiel", "rules.cards=7", games=100, seed=seed)) for seed in range(6)]
    assert sum(map(bool, alarms)) <= 1


@pytest.mark.parametrize("players", [2, 4])
def test_luck_seldom_makes_a_seat_look_unfair(players):
    luck, alarms = Random(1), 0
    for _ in range(400):
        summary = Summary(games=200, seat_wins=Counter(luck.choices(range(players), k=200)))
        alarms += next(seat_headlines(summary, players, ())).level == "problem"
    assert alarms <= 400 * 0.07


SPRINT = """
players: {min: 2, max: 2}
sets: {cards: {items: [{name: Rules}]}}
play:
  counters: {score: {each: player}}
  steps:
    - each player:
        - roll a die as pips
        - add pips * 10 to your score
    - repeat 3 times:
        - each player in turn:
            - choose one:
                - run: add 1 to your score
                - rest: add 0 to your score
  winner: highest score
"""


def test_a_leader_who_is_never_caught(write_game, here):
    assert problems(simulated(here / write_game(SPRINT))) == [("leader",)]


def test_an_option_that_is_always_right(write_game, here, monkeypatch):
    monkeypatch.setattr("generator.play.expert.bot.WORK", 1_500_000)
    found = simulated(here / write_game(SPRINT.replace("pips * 10", "pips * 0")), bots=["expert"], games=100)
    assert [each.says for each in found.headlines if each.level == "problem"] == ["“run” is nearly always right."]


def test_the_findings_are_the_same_on_any_number_of_cores():
    alone, shared = (
        simulated("one-more-door", "rules.rounds=1", bots=["expert"], games=100, players=2, jobs=jobs)
        for jobs in (1, 2)
    )
    assert alone.as_json() == shared.as_json() and alone.trials == shared.trials
    assert alone.headlines[0].says == "The expert has learnt too little for these figures to be trusted."


@pytest.mark.parametrize(
    ("halfway", "end", "said"),
    [(400, 600, "still improving"), (100, 100, "among random players, who win 25%"), (790, 800, None)],
)
def test_an_expert_that_has_learnt_too_little_is_owned_up_to(halfway, end, said):
    cautions = list(learning_cautions(Progress(5000, 0.25, (halfway, 1000), (end, 1000)), None))
    assert said in cautions[0].evidence if said else not cautions


def test_stalls_come_before_all_else(write_game, here):
    game = write_game(SPRINT.replace("  winner:", "  stalls_after: 4\n  winner:"))
    assert simulated(here / game, games=5).headlines[0].kind == "stalls"


def test_the_json_has_each_card(cheesepress):
    ran = cheesepress("simulate", STARTERS / "hearts", "--bots", "random", "--games", 30, "--no-skill", "--json")
    whole = json.loads(ran.out)
    assert list(whole["metrics"]) == ["penalty", "moon", "decisions", "stalled"] and len(whole["cards"]) == 52
    assert {card["played"]["mean"] for card in whole["cards"].values()} == {0.25}
    assert whole["cards"]["cards/clubs-2"]["wins"]["mean"] == whole["wins_by_seat"]["1"]["mean"]
    assert simulated("one-more-door", games=30).as_json()["cards"]["cards/coin"]["played"]["mean"] > 0.5


@pytest.mark.parametrize(
    ("starter", "test", "taken"),
    [("one-more-door", {"forbid": ["option=Go on"]}, 0), ("deck-builder", {"force": ["use=Trowel"]}, 1)],
)
def test_a_card_or_an_option_can_be_forced_or_forbidden(starter, test, taken):
    trial = simulated(starter, games=8, players=2, **test).as_json()["trial"]
    assert trial["bound"]["taken"]["mean"] == taken and trial["free"]["taken"]["mean"] > 0.5


def test_an_engines_doubtful_option_is_forced_on_fresh_games():
    habit = Habit("sword", Estimate(0.5, 0.4, 0.6), None, Estimate(0.6, 0.5, 0.7))
    groups, asked = [Habits(Choice("kit", "Kit", {"sword": "take sword"}), (habit,), 0.25)], []

    def said(wins):
        def run(match):
            asked.append(match)
            return Summary(games=400, tested=Counter({("wins",): wins}))

        return [each.says for each in choice_headlines(list(try_choices(groups, Match(4, ("a",), 1), run)))]

    assert (said(240), said(135), said(105)) == (["“kit sword” is too strong."], ["“kit sword” is a help."], [])
    assert asked[0] == Match(4, ("a",), 2, Trial("kit", "sword", forced=True))


def test_replay_says_why_it_waits(cheesepress, monkeypatch):
    monkeypatch.setattr("generator.app.cli.progress._PATIENCE_SECONDS", 0)
    assert "the expert is learning" in cheesepress("replay", STARTERS / "pig", "--set", "rules.goal=17").err


@pytest.mark.parametrize(
    ("lengths", "says"),
    [
        ({72: 200}, "The length never varies."),
        ({72: 195, 70: 5}, "The length seldom varies."),
        ({60: 50, 72: 100, 80: 50}, "A usual game takes 72 decisions."),
        ({20: 100, 300: 100}, "Some games are far longer than others."),
    ],
)
def test_the_length_is_put_as_it_varies(lengths, says):
    assert [each.says for each in length_headlines(Summary(games=200, lengths=Counter(lengths)))] == [says]

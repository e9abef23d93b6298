from dataclasses import replace

import pytest

from generator import api
from generator.base.diagnostics import Report
from generator.play import loading
from generator.play.engine.checking_examples import checked_examples
from generator.playtest import checking as playtests
from tests.games.playing import CHASE, RACE, edited, loaded, source_line


def verdict(name, *settings):
    report = Report()
    playtests.playtest(loaded(name, *settings), report)
    return list(report)


@pytest.fixture
def fewer_games(monkeypatch):
    monkeypatch.setattr(playtests, "MOST_GAMES", 25)


@pytest.mark.parametrize("name", [RACE, CHASE])
def test_the_shipped_games_have_no_warnings(name):
    assert verdict(name) == []


def test_a_quick_cheese_that_escapes_is_uncatchable(fewer_games):
    settings = "rules.cheese.at_bottom=escapes", "sets.cheese-roll.items.hurtle.copies=9"
    assert [each.code for each in verdict(RACE, *settings)] == ["cheese-uncatchable"]


@pytest.mark.usefixtures("fewer_games")
@pytest.mark.parametrize(
    ("name", "setting", "code"),
    [
        (RACE, "rules.max_rounds=9", "games-stall"),
        (CHASE, "rules.max_turns=3", "games-stall"),
        (RACE, "rules.jump.max=1", "ability-unusable"),
        (RACE, "rules.deck_fix.discards=20", "ability-unusable"),
        (RACE, "track.lanes=[[], [], [], [], [], [], []]", "limits-never-broken"),
        (RACE, "sets.spare-injuries.items.injury.copies=0", "too-few-injuries"),
        (RACE, "rules.mud.slide=3", "example-differs"),
        (RACE, "rules.grab.reach=1", "example-illegal"),
    ],
)
def test_a_tweak_that_breaks_the_game_is_warned_of_the_same_way_each_time(name, setting, code):
    found = verdict(name, setting)
    assert ("warning", code) in {(each.severity, each.code) for each in found}
    assert found == verdict(name, setting)


@pytest.mark.usefixtures("fewer_games")
def test_an_item_left_out_of_play_gets_one_note():
    found = verdict(RACE, "sets.starting-deck.items.flail.playtest=false")
    assert [each.message for each in found if each.severity == "note"] == [
        "'Flail' is printed, and left out of the playtests."
    ]


@pytest.mark.parametrize(
    ("edit", "code", "line"),
    [
        (("rules.yaml", "shrub: {discards: 2}", "shrub: {discards: 1}"), "example-differs", "cards_left: 1"),
        (("rules.yaml", "jump: {max: 3}", "jump: {max: 2}"), "example-illegal", "play jump, jump 3"),
        (("examples.yaml", "id: stone", "id: mud  # again"), "duplicate-id", "# again"),
    ],
)
def test_an_example_is_reported_at_the_line_that_is_now_wrong(tmp_path, edit, code, line):
    game, report = edited(tmp_path, RACE, edit)
    checked_examples(game, report)
    (found,) = report
    assert found.code == code and line in source_line(tmp_path, RACE, found)


def test_a_check_plays_the_worked_examples_once(monkeypatch):
    read, engine, plays = loading.find_engine(CHASE).read, loaded(CHASE).engine, []
    counting = replace(
        engine, read=read, play=None, examples=lambda setup: plays.append(setup) or engine.examples(setup)
    )
    monkeypatch.setattr(loading, "find_engine", lambda name: counting)
    assert api.check(CHASE).ok and len(plays) == 1

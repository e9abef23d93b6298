import re

from click.testing import CliRunner

from generator.app.cli.group import cheesepress
from generator.base.diagnostics import Report
from generator.playtest.checking import playtest
from tests.games.playing import CHASE, loaded


def replay(*words):
    result = CliRunner().invoke(cheesepress, ["replay", *words])
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_race_is_told_to_its_end_by_the_chosen_bots():
    told = replay("hold-the-cheese", "--players", "2", "--bots", "hunter, careful", "--seed", "9")
    assert told.startswith("Seed 9, game 1: player 1 is hunter, player 2 is careful.")
    assert "finishes second" in told and told.splitlines()[-1].startswith("Won by player")


def test_the_hint_for_a_stall_replays_a_game_that_stalls():
    report = Report()
    playtest(loaded(CHASE, "rules.max_turns=9", "players.max=2"), report)
    words = re.search(r"--players \d+ --game \d+( --bots [\w,]+)?", next(iter(report)).hint)[0].split()
    assert replay(CHASE, "--set", "rules.max_turns=9", *words).endswith("The game stalled.\n")


def test_a_name_cannot_steer_the_terminal():
    told = replay("hold-the-cheese", "--set", 'sets.racers.items.postie.name="Pos\\atie"')
    assert "Pos tie" in told and "\a" not in told

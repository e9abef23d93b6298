import re

import pytest

from generator.base.diagnostics import Problem
from generator.play.playing import match_for
from generator.playtest.reports.balance import balance_html
from generator.playtest.reports.balance_text import balance_lines
from tests.app.commands.simulating import simulated
from tests.games.playing import CHASE, RACE, loaded


def chase(**options):
    return simulated(CHASE, **{"games": 20, "bots": ["random"], "no_skill": True, **options})


def test_the_figures_are_the_same_on_any_number_of_cores():
    played, options = [], {"games": 110, "players": 2, "bots": ["careful"], "no_skill": True}
    alone, shared = (simulated(RACE, lambda *step: played.append(step[1:]), jobs=jobs, **options)[0] for jobs in (1, 2))
    assert alone.as_json() == shared.as_json() and balance_html(alone) == balance_html(shared)
    assert played == [(done, 110) for done in (25, 50, 75, 100, 110)] * 2


def test_a_tweak_is_told_from_noise_and_shown_beside_its_old_value():
    found, messages = chase(games=200, players=7, tweak=["rules.cheeses_to_find=1"])
    vs = found.as_json()["vs"]
    assert vs["differences"]["metrics"]["cat_wins"]["change"] < 0 and not messages
    assert [name for name, each in vs["differences"]["metrics"].items() if not each["real"]] == ["stalled"]
    assert vs["was"] == ["all"] and "Tweak: rules.cheeses_to_find=1 (was all)" in balance_lines(found)
    assert "which was <code>all</code>" in balance_html(found)


def test_wins_that_add_up_to_more_than_all_the_games_are_explained():
    found, _ = chase(players=5)
    total = sum(seat["mean"] for seat in found.as_json()["wins_by_seat"].values())
    said = f"Wins by seat add up to {total:.0%}, since a win that is shared"
    assert total > 1 and said in " ".join(balance_lines(found)) and said in balance_html(found)
    race, _ = simulated(RACE, games=2, players=2, bots=["careful"], no_skill=True)
    assert "add up" not in balance_html(race)


def test_a_rule_that_never_comes_up_shows_no_difference():
    found, _ = chase(players=5, tweak=["rules.max_turns=999"])
    assert {row.difference for rows in found.groups.values() for row in rows} == {(0, False)}


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"tweak": ["rules.declare=optional"]}, "is optional already"),
        ({"tweak": ["rules.max_turns=7", "rules.declare=always"], "settings": ["rules.max_turns=7"]}, "is 7 already"),
        ({"tweak": ["title=Other"]}, "nothing that the engine plays"),
        ({"sweep": ["title=A,B"]}, "nothing that the engine plays"),
    ],
)
def test_a_change_that_changes_nothing_says_so(options, said):
    (message,) = chase(games=1, **options)[1]
    assert message.code == "changes-nothing" and said in message.message


def test_a_key_that_stands_in_for_another_shows_that_one_as_its_old_value():
    found, messages = simulated(RACE, games=1, players=2, bots=["careful"], tweak=["track.length=60"])
    assert found.tweak[0].old == str(loaded(RACE).setup.hill.rows) and not messages
    messages = simulated(RACE, games=1, players=2, bots=["careful"], tweak=["title=Other"])[1]
    assert [each.code for each in messages] == ["changes-nothing"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"tweak": ["rules.max_turns=3", "rules.max_turns=4"]}, "twice"),
        ({"tweak": ["rules.max_turns=3", "rules.Max_Turns = 4"]}, "twice"),
        ({"tweak": ["rules.rows.2=3", "rules.rows={2: 2, 3: 2, 4: 2}"]}, "and then all of 'rules.rows'"),
        ({"sweep": ["players=2,3", "players=4"]}, "twice"),
        ({"sweep": ["players=2,,3"]}, "blank or repeated"),
        ({"sweep": ["players=two"]}, "not a number of players"),
        ({"sweep": ["players=2,30"]}, "can't be played by 30"),
        ({"sweep": ["players"]}, "can't use 'players'"),
        ({"sweep": ["rules.max_turns=" + ",".join(map(str, range(1, 202)))]}, "201 combinations"),
        ({"sweep": ["players=2,3"], "tweak": ["rules.max_turns=3"]}, "two tests"),
        ({"sweep": ["players=2,3"], "aim": ["cat_wins=50"]}, "share of games"),
        ({"sweep": ["players=2,3"], "aim": ["turns=nan"]}, "plain number"),
        ({"sweep": ["players=2,3"], "aim": ["turn=5"]}, "no metric called 'turn'"),
        ({"aim": ["turns=5"]}, "there is none"),
        ({"force": ["a=b"]}, "no choice called 'a'"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused(options, said):
    with pytest.raises(Problem) as raised:
        chase(**options)
    assert said in raised.value.message


def test_a_sweep_plays_each_combination_with_the_same_luck():
    rows = "rules.rows={2: 4, 3: 3, 4: 2},{2: 2, 3: 2, 4: 2}"
    sweep = chase(sweep=["players=3,5", rows])[0].as_json()["sweep"]
    assert [each["settings"][0] for each in sweep] == ["players=3"] * 2 + ["players=5"] * 2
    assert sweep[1]["metrics"] == chase(players=3, settings=sweep[1]["settings"][1:])[0].as_json()["metrics"]
    assert sweep[0]["metrics"] != sweep[1]["metrics"] and sweep[2]["metrics"] == sweep[3]["metrics"]


def test_an_aim_sorts_a_sweep_and_is_confirmed_on_fresh_luck():
    found, _ = chase(games=60, players=7, sweep=["rules.cheeses_to_find=5,1,3"], aim=["cat_wins=0%"])
    whole = found.as_json()
    assert [each["settings"][0][-1] for each in whole["sweep"]] == ["1", "3", "5"]
    again = chase(games=60, players=7, seed=2, settings=whole["aim"]["settings"])[0].as_json()
    assert whole["aim"]["confirmed"] == again["metrics"]["cat_wins"] and not whole["aim"]["reached"]
    for shown in (" ".join(balance_lines(found)), balance_html(found)):
        assert "misses the aim" in shown and "Every setting came out above 0.0%" in shown


def test_a_sweep_with_a_bad_value_plays_nothing():
    found, messages = chase(sweep=["rules.max_turns=5,0"])
    assert found is None and "rules.max_turns=0" in messages[-1].message


def test_a_figure_that_depends_on_who_plays_is_pointed_out():
    found, _ = simulated(RACE, games=300, players=2, bots=["careful"], settings=["track.length=20"])
    skill = found.as_json()["skill"]
    assert "rounds" in skill["depends_on_who_plays"] and "stalled" not in skill["depends_on_who_plays"]
    assert skill["against"]["random"]["wins"]["mean"] > skill["against"]["random"]["rival_wins"]["mean"]
    assert " with careful" in " ".join(balance_lines(found)) and "depends on who plays" in balance_html(found)


def test_an_unknown_number_of_players_lists_the_allowed():
    with pytest.raises(Problem) as raised:
        match_for(loaded(RACE), 8, (), 1)
    assert "2, 3, 4, 5, 6, 7" in raised.value.hint


def test_a_sweeps_page_has_true_headings_and_lines_that_differ():
    found, _ = chase(games=2, sweep=["players=3,5", "rules.max_turns=" + ",".join(map(str, range(90, 98)))])
    page = balance_html(found)
    assert "for 4 players" not in page.partition("</header>")[0] and "Wins by seat, for 4 players" in page
    keys = [re.findall(r'"line (v\d+)"', key) for key in re.findall('<figcaption class="key.*', page)]
    assert keys and all(key == ["v0", "v1", "v2", "v3"] for key in keys)

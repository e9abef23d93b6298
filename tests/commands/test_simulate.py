import pytest

from generator.commands.simulate import simulate
from generator.diagnostics import Problem
from generator.pipeline.playing import match_for
from generator.reports.balance import balance_html
from tests.games.playing import CHASE, RACE, loaded


def test_the_figures_are_the_same_on_any_number_of_cores():
    game, played = loaded(RACE), []
    match = match_for(game, 2, (), 5)
    alone, shared = (
        simulate([game], match, 130, jobs=jobs, progress=lambda *step: played.append(step[1:])) for jobs in (1, 2)
    )
    assert alone.as_json() == shared.as_json() and balance_html(alone) == balance_html(shared)
    assert played == [(100, 130), (130, 130)] * 2


def test_a_tweak_is_told_from_noise():
    versions = [loaded(CHASE), loaded(CHASE, "rules.cheeses_to_find=1")]
    found = simulate(versions, match_for(versions[0], 7, (), 1), 200, tweak=["x"], jobs=1).as_json()["vs"]
    assert found["differences"]["metrics"]["cat_wins"]["change"] < 0
    assert [name for name, each in found["differences"]["metrics"].items() if not each["real"]] == ["stalled"]


def test_a_tweak_that_changes_nothing_shows_no_difference():
    versions = [loaded(CHASE), loaded(CHASE, "rules.max_turns=999")]
    found = simulate(versions, match_for(versions[0], 5, (), 1), 100, tweak=["x"])
    assert {row.difference for rows in found.groups.values() for row in rows} == {(0, False)}


def test_an_unknown_number_of_players_lists_the_allowed():
    with pytest.raises(Problem) as raised:
        match_for(loaded(RACE), 8, (), 1)
    assert "2, 3, 4, 5, 6, 7" in raised.value.hint

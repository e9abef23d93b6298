from dataclasses import replace

import pytest

from generator.base.diagnostics import Problem
from generator.play import search
from generator.play.copying import Transcript, copy_game
from generator.play.loading import Loaded
from generator.play.playing import match_for
from generator.play.playout import Match, play_game
from tests.games.playing import CHASE, loaded
from tests.play import dash_engine

SETUP = dash_engine.Rules(goal=12, max_turns=200), [1] * 5 + [3] * 4


class Dash(dash_engine.Dash):
    def redeal(self, player, chance):
        pass


PLAY = replace(dash_engine.ENGINE.play, start=Dash)


def wins(play, bot, games=60):
    outcomes = [play_game(play, SETUP, Match.of(play, 2, [bot, "greedy"]), n) for n in range(1, games + 1)]
    return sum(each.result.winners == ((each.number - 1) % 2,) for each in outcomes)


def test_search_matches_greedy_in_dash_where_random_does_not():
    assert wins(PLAY, "random") + 8 < wins(PLAY, "greedy") - 1 <= wins(PLAY, "search")


def test_an_engines_own_search_comes_first():
    play = replace(PLAY, bots={**PLAY.bots, "search": lambda setup, chance: lambda view, actions: actions[0]})
    assert wins(play, "search", 20) < 4


def test_an_engine_with_no_redeal_is_told_what_search_needs():
    with pytest.raises(Problem) as raised:
        match_for(Loaded(loaded(CHASE).game, dash_engine.ENGINE, SETUP), 2, ["search"], 1)
    assert "no `redeal`" in raised.value.message and "greedy, random." in raised.value.hint


def test_a_choice_costs_bounded_work(monkeypatch):
    dealt = []
    monkeypatch.setattr(search, "WORK", 1)
    play = replace(PLAY, start=lambda *given: dealt.append(1) or Dash(*given))
    outcome = play_game(play, SETUP, Match.of(play, 2, ["search"]), 1)
    assert 1 < len(dealt) <= 1 + 2 * outcome.decisions


def test_a_copy_is_the_same_game():
    game, events, decisions, copied = loaded(CHASE), [], [], []
    play = game.engine.play
    outcome = play_game(play, game.setup, Match.of(play, 3, seed=4), 2, events, decisions)
    state = copy_game(play, game.setup, Transcript(3, "4/2", tuple(action for _, action in decisions)), copied)
    assert state.result() == outcome.result
    assert list(play.tell(game.setup, copied)) == list(play.tell(game.setup, events))

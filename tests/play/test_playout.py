from collections import Counter
from dataclasses import replace

import pytest

from generator.base.diagnostics import Report
from generator.base.resources import STARTERS
from generator.play.chance import Chance
from generator.play.choices import Trial
from generator.play.loading import load
from generator.play.playout import Match, Outcome, play_game
from generator.play.protocol import Play, Result, Scripted, random_bot
from generator.playtest.summary import Summary


class Endless(Scripted):
    def __init__(self, *_):
        super().__init__(self._script())

    def _script(self):
        while True:
            yield 0, ("wait",)

    def view(self, player):
        return None

    def result(self):
        return Result()


PLAY = Play(start=Endless, bots={"a": random_bot, "b": random_bot, "c": random_bot})


def test_a_game_that_never_ends_is_called_off():
    assert play_game(PLAY, None, Match.of(PLAY, 2), 1).result.stalled


def test_the_default_bots_are_the_sensible_ones_and_take_each_seat_in_turn():
    assert [Match.of(PLAY, 2).seating(number) for number in (1, 2, 3)] == [("a", "b"), ("b", "c"), ("c", "a")]


def test_random_picks_uniformly():
    bot = random_bot(None, Chance(1))
    assert all(900 < times < 1100 for times in Counter(bot(None, "xyz") for _ in range(3000)).values())


def test_wins_are_counted_from_whoever_started_and_once_a_game_for_each_bot():
    found = Summary.of([Outcome(1, ("a", "b", "a"), Result(winners=(0,), first=2), 9)])
    assert (found.seat_wins, found.bot_wins) == ({1: 1}, {"a": {0.5: 1}, "b": {0: 1}})


@pytest.mark.parametrize("name", ["hearts", "goofspiel", "crazy-eights"])
def test_a_game_is_the_same_whether_or_not_it_stops_to_ask_random_bots(name):
    game = load(STARTERS / name, [], Report())

    def played(play, number):
        log, decisions = [], []
        outcome = play_game(
            play, game.setup, Match(max(game.setup.player_counts), ("random",), 1), number, log, decisions
        )
        return outcome, decisions, log[0].records

    for number in range(1, 6):
        assert played(game.engine.play, number) == played(replace(game.engine.play, stand_in=None), number)


def test_a_game_that_does_not_stop_to_ask_is_still_called_off(monkeypatch):
    monkeypatch.setattr("generator.play.playout.MOST_DECISIONS", 10)
    game = load(STARTERS / "hearts", [], Report())
    outcome = play_game(game.engine.play, game.setup, Match(4, ("random",), 1), 1)
    assert (outcome.decisions, outcome.result.stalled) == (10, True)


def test_a_random_bot_can_be_made_to_play_a_card():
    game = load(STARTERS / "hearts", [], Report())
    (choice,) = game.engine.play.all_choices(game.setup, 4)
    queen = next(option for option, action in choice.options.items() if action == "play queen of spades")
    match = Match(4, ("random",), 1, Trial(choice.name, queen, forced=True))
    taken = []
    for number in range(1, 25):
        decisions, state = [], game.engine.play.start(game.setup, 4, Chance(f"1/{number}"), None)
        play_game(game.engine.play, game.setup, match, number, decisions=decisions)
        for player, action in decisions:
            if player == match.tested_seat(number) and "play queen of spades" in state.actions[1:]:
                taken.append(action)
            state.apply(action)
    assert set(taken) == {"play queen of spades"}

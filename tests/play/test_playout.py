from collections import Counter

from generator.play.chance import Chance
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

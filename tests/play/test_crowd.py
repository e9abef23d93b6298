import pytest

from generator.base.diagnostics import Report
from generator.base.resources import STARTERS
from generator.play.playing import load_playable, match_for, play_of
from generator.play.playout import play_game, play_games


@pytest.mark.parametrize(("starter", "bots"), [("goofspiel", ["expert"]), ("one-more-door", ["expert", "random"])])
def test_games_side_by_side_are_the_very_games_that_are_replayed(starter, bots, monkeypatch):
    monkeypatch.setattr("generator.play.expert.bot.WORK", 300_000)
    loaded = load_playable(STARTERS / starter, [], Report())
    play, match, numbers = play_of(loaded), match_for(loaded, 2, bots, 1), range(1, 13)
    alone = [play_game(play, loaded.setup, match, number) for number in numbers]
    assert list(play_games(play, loaded.setup, match, numbers)) == alone

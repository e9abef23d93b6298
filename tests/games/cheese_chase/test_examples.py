import pytest

from generator.base.diagnostics import Report
from generator.play.engine.checking_examples import checked_examples
from tests.games.playing import CHASE, loaded


def played(*settings):
    return checked_examples(loaded(CHASE, *settings), Report())


def test_the_examples_show_a_turn_and_a_declaration():
    examples = played()
    assert [event.kind for event in examples["turn"].events] == ["draw", "show", "return"]
    assert "cheese 1 is crossed out" in examples["declaration"].caption
    assert (examples["declaration"].before.crossed_out, examples["declaration"].after.crossed_out) == ((), (1,))


def test_a_game_that_ends_is_told_up_to_its_end():
    examples = played()
    assert [event.kind for event in examples["catch"].events] == ["draw", "catch"]
    assert [event.kind for event in examples["last-cheese"].events] == ["draw", "declare", "escape"]


def test_a_tweak_that_ends_the_game_sooner_stops_the_example():
    example = played("rules.cheeses_to_find=1")["declaration"]
    assert example.stopped.path == ("decisions", 2) and example.after.winners == (0, 2, 3, 4)


@pytest.mark.parametrize(
    ("setting", "why"),
    [
        ("hands=[]", "at least 2 players"),
        ("hands=[[cat], [mouse]]", "each has 4 cards"),
        ("hands=[[cat], [cat], [1], [2], [3]]", "once each"),
        (f"hands={[[1]] * 12}", "enough cards for 12"),
        ("crossed_out=[7]", "Only a cheese in play"),
        ("crossed_out=[1, 2, 3]", "the game is over"),
        ("decisions=[draw from player 3]", "still to choose"),
    ],
)
def test_an_example_that_cannot_be_played_says_why(setting, why):
    assert why in played(f"examples.turn.{setting}")["turn"].stopped.message


@pytest.mark.parametrize("setting", ["hands=[[cat], [1], [2], [mouse], [3]]", "crossed_out=[1]", "winners=[1]"])
def test_each_part_of_the_ending_is_compared(setting):
    (surprise,) = played(f"examples.turn.expect.{setting}")["turn"].surprises
    assert surprise.path == ("expect", setting.partition("=")[0])

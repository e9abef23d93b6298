import pytest

from generator.base.diagnostics import Report
from generator.play.engine.checking_examples import checked_examples
from tests.games.playing import RACE, loaded


def played(*settings):
    return checked_examples(loaded(RACE, *settings), Report())


def test_the_examples_cover_each_obstacle_and_ability_and_the_cheese():
    events = [event for example in played().values() for event in example.events]
    assert {event.obstacle for event in events} >= {"mud", "stone", "shrub"}
    assert {event.why for event in events if event.kind == "play"} == {"steps", "grab", "jump", "stop", "roll"}
    assert {event.why for event in events if event.kind == "injury"} == {"limit", "effect"}
    assert {event.kind for event in events} >= {"catch", "grab", "fix", "turn", "finish"}


def test_a_caption_tells_what_happened():
    assert "slides 2 spaces to row 4 (Speed 7)" in played()["mud"].caption
    assert "slides 1 space to row 3 (Speed 6)" in played("rules.mud.slide=1")["mud"].caption


def test_an_illegal_move_stops_the_example_at_the_last_legal_one():
    example = played("rules.grab.reach=1")["catch-cheese"]
    assert example.stopped.path == ("decisions", 1) and "The example stops here." in example.caption
    assert (example.before.racers[0].row, example.after.racers[0].row) == (2, 5)
    assert not example.after.racers[0].holds_cheese


@pytest.mark.parametrize(
    ("setting", "why"),
    [
        ("racers.0.lane=6", "Lane 6, row 1 is not a space"),
        ("racers.0.hand=[9]", "no '9' card"),
        ("racers.0.hand=[injury, 2]", "last card of a hand"),
        ("obstacles=[{kind: mud, lane: 1, row: 1}, {kind: stone, lane: 1, row: 1}]", "only one obstacle"),
        ("obstacles.0.row=9", "row 9 is not a space"),
        ("cheese={lane: 1, row: 1, cards: [7]}", "no '7' card"),
        ("decisions=[play steps, forward]", "still to choose"),
        ("decisions=[play steps, backwards]", "can't choose 'backwards'"),
        ("racers=[" + "{lane: 1, row: 1}, " * 8 + "]", "only 7 racers"),
    ],
)
def test_an_example_that_cannot_be_played_says_why(setting, why):
    assert why in played(f"examples.mud.{setting}")["mud"].stopped.message


def test_a_caption_calls_an_obstacle_by_its_printed_name():
    assert "into the mud on row 2" in played()["mud"].caption
    assert "onto the bog on row 2" in played("sets.obstacles.items.mud.name=Bog")["mud"].caption

"""The goal, the player aids, and the note on each move."""

from functools import cache

import pytest

from generator.base.diagnostics import Report
from generator.base.language.phrasebook import ENGLISH, Language
from generator.base.resources import SHIPPED_GAMES, TEMPLATES
from generator.kit.composing import compose_loaded
from generator.play.loading import load
from generator.play.playing import play_of
from generator.play.rules.scenes.notes import Notes
from generator.play.rules.telling.names import Names
from generator.play.showing import scene_for
from generator.play.sitting import PERSON, Sitting
from generator.rulebook.figures import Easel
from tests.play.rules.made import played


@cache
def staged(folder):
    composed = compose_loaded(loaded := load(folder, [], Report()), Report())
    return loaded, loaded.engine.scenes(loaded.game, loaded.setup, Easel(composed.studio, composed.parts))


@pytest.mark.parametrize(
    ("folder", "goal", "aids"),
    [
        (SHIPPED_GAMES / "cheese-chase", "The cat wins alone by meeting the mouse. The mouse and the cheeses", []),
        (TEMPLATES / "starters/deduction", "whoever has the most Candles wins", ["plans/the-house"]),
        (TEMPLATES / "starters/draft", "The player with the most points at the end wins.", []),
    ],
)
def test_the_goal_is_the_rulebooks_or_else_the_rules(folder, goal, aids):
    scenes = staged(folder)[1]
    assert goal in scenes.goal and scenes.aids == aids


@pytest.mark.parametrize(
    ("starter", "start", "end"),
    [
        ("deduction", "Catch ghosts", "Candles wins."),
        ("deck-builder", "Add up the rosettes", "The highest score wins."),
        ("hearts", "The player with", "at the end wins."),
    ],
)
def test_the_goal_leaves_out_ties_and_how_a_round_ends(starter, start, end):
    goal = staged(TEMPLATES / "starters" / starter)[1].goal
    assert goal.startswith(start) and goal.endswith(end)


def test_a_card_is_noted_in_its_printed_words():
    loaded, scenes = staged(TEMPLATES / "starters/deduction")
    sitting = Sitting(play_of(loaded), loaded.setup, [PERSON, PERSON], 1)
    for seat in (0, 1):
        sitting.move(scene_for(loaded, scenes, sitting, seat).moves[0].actions, seat)
    printed = {
        f"Play {card.name}": str(card.fields["text"]).replace("**", "") for card in loaded.game.sets["cards"].items
    }
    plays = [move for move in scene_for(loaded, scenes, sitting, sitting.due[0]).moves if move.label in printed]
    assert plays and [move.note for move in plays] == [printed[move.label] for move in plays]


def notes_on(steps, players=3):
    table = played(steps, players=players)
    names, view = Names(table.state.program, you=0), table.state.view(0)
    return Notes(table.rules, ENGLISH).on_each(view.actions, names)


def test_a_choice_of_a_player_says_what_follows_by_their_name():
    steps = "- choose a rival to rob as target:\n    - subtract 1 from target's score"
    assert notes_on(steps) == ["Subtract 1 from Player 2’s score.", "Subtract 1 from Player 3’s score."]
    assert notes_on(steps, players=4) == ["Subtract 1 from Player 2’s score.", "", ""]


def test_what_an_earlier_step_named_is_not_called_yours():
    notes = notes_on("- let bonus be the pot\n- choose one:\n    - save: add bonus to your score\n    - wait")
    assert notes == ["Add the bonus to your score.", ""]


def test_one_with_no_card_to_choose_is_told_what_for():
    loaded, scenes = staged(TEMPLATES / "starters/deck-builder")
    sitting, prompts = Sitting(play_of(loaded), loaded.setup, [PERSON, PERSON], 1), set()
    for _ in range(8):
        scene = scene_for(loaded, scenes, sitting, sitting.due[0])
        prompts.add(scene.prompt)
        sitting.move(scene.moves[0].actions)
    assert "There is no card that you can use." in prompts


def test_a_pass_that_only_leaves_a_loop_has_no_note():
    table = played("- repeat 2 times:\n    - you may add 1 to your score\n    - otherwise: stop repeating")
    assert [Notes(table.rules, ENGLISH).on(action) for action in table.actions if action.sort == "pass"] == [""]


def test_one_who_has_answered_waits_while_another_still_has_moves_and_both_have_names():
    loaded, scenes = staged(TEMPLATES / "starters/goofspiel")
    sitting = Sitting(play_of(loaded), loaded.setup, [PERSON, PERSON], 1)
    sitting.names[:] = ["Ann", "Bo"]
    before = scene_for(loaded, scenes, sitting, 0)
    sitting.move(scene_for(loaded, scenes, sitting, 1).moves[0].actions, 1)
    assert not scene_for(loaded, scenes, sitting, 1).moves
    assert scene_for(loaded, scenes, sitting, 0) == before
    sitting.move(before.moves[1].actions, 0)
    assert any(line.startswith("Bo bids") for line in scene_for(loaded, scenes, sitting, 0).account)


def test_an_option_is_noted_with_its_steps_and_never_in_the_wrong_language():
    table = played("- choose one:\n    - save: add 2 to your score\n    - wait")
    notes = [[Notes(table.rules, each).on(action) for action in table.actions] for each in (ENGLISH, Language("de"))]
    assert notes == [["Add 2 to your score.", ""], ["", ""]]


@pytest.mark.parametrize(
    ("then", "note"), [("do the effect of it", "Add 1 to your score."), ("move it to the box", "")]
)
def test_a_card_is_noted_with_its_effect_only_where_choosing_it_sets_that_off(then, note):
    steps = (
        f"- deal 1 card from the deck to each player's hand\n- choose a card from your hand to use as chosen\n- {then}"
    )
    steps = steps.replace(" it", " chosen") + "\n- do the effect of the top of the deck"
    table = played(steps, cards="name,effect,copies\nCoin,add 1 to your score,6\n")
    assert Notes(table.rules, ENGLISH).on(table.actions[0]) == note


def test_in_the_race_nobody_sees_a_hand_being_built_before_or_after_their_own():
    loaded, scenes = staged(SHIPPED_GAMES / "hold-the-cheese")
    sitting = Sitting(play_of(loaded), loaded.setup, [PERSON] * 3, 1)
    for lane in (1, 2, 3):
        sitting.move([f"lane {lane}"])
    first, watcher, last = sitting.due
    before = scene_for(loaded, scenes, sitting, watcher)
    for seat in (last, first):
        sitting.move(["turn a card", "turn a card", "stay"], seat)
        assert scene_for(loaded, scenes, sitting, watcher) == before
        assert len(scene_for(loaded, scenes, sitting, seat).rows[0].cards) == 3
    assert sitting.due == [watcher] and before.moves

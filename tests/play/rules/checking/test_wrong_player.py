import pytest

from tests.play.rules.made import errors, played, with_steps

CHALLENGE = """\
- take turns until turns >= 3:
    - let asker be you
    - each rival in turn:
        - {}
"""
GOING_OUT = """\
- take turns until count(players) == 1:
    - set your score to count(players)
    - knock out you
"""


@pytest.mark.parametrize(
    ("formula", "hint"),
    [
        ("all(players, count(your hand) == 0)", "`their hand`"),
        ("count(the rivals where your score > the pot)", "`their score`"),
        ("the seat of the player with highest your score", "`their score`"),
    ],
)
def test_your_is_refused_where_each_player_is_meant(formula, hint):
    [error] = errors(with_steps(f"- set the pot to {formula}"))
    assert error.code == "whose" and hint in error.hint


@pytest.mark.parametrize("condition", ["their score > your score", "score > your score", "count(hand) > your score"])
def test_others_may_be_compared_with_you(condition):
    assert errors(with_steps(f"- set the pot to count(rivals, {condition})")) == []


def test_the_current_player_is_refused_in_a_turn_within_a_turn():
    [error] = errors(with_steps(CHALLENGE.format("add 1 to the current player's score")))
    assert "`let asker be you`" in error.hint
    assert played(CHALLENGE.format("add 1 to asker's score")).each("score") == [2, 0, 0]
    assert errors(with_steps(CHALLENGE.format("for asker: add 1 to the current player's score"))) == []


def test_the_last_to_finish_does_not_win_for_being_left():
    [error] = errors(with_steps(GOING_OUT))
    assert "`bring back everyone`" in error.hint
    assert played(GOING_OUT + "- bring back everyone").state.winners == (0,)
    assert errors(with_steps(GOING_OUT.replace("your score", "the pot"))) == []

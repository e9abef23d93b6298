"""Positions with a known result. Player 1 draws from player 2."""

import pytest

from generator.play.rules.engine import start
from generator.plugin import Chance, Stacked
from tests.games.cheese_chase.chases import counter, hands_of, laid_out
from tests.games.playing import CHASE, loaded


def dealt(*hands, crossed_out=(), settings=()):
    return laid_out(start(loaded(CHASE, *settings).setup, len(hands), Stacked()), *hands, crossed_out=crossed_out)


def drawn(held, taken, **more):
    others = [word for word in ("cat", "mouse", "1", "2", "3") if word not in (held, taken)]
    return dealt(held, taken, *others, **more)


def test_the_cat_that_draws_the_mouse_wins():
    assert drawn("cat", "mouse").result().winners == (0,)


def test_the_mouse_that_draws_the_cat_loses():
    assert drawn("mouse", "cat").result().winners == (1,)


def test_the_cat_must_show_the_cheese_and_may_be_handed_over():
    chase = drawn("cat", "2")
    assert chase.actions == ("show cheese 2",)
    chase.apply("show cheese 2")
    assert chase.actions == ("return cat", "return cheese 2")
    chase.apply("return cat")
    assert hands_of(chase)[:2] == [["cheese 2"], ["cat"]] and chase.player == 1


@pytest.mark.parametrize("cards", [("mouse", "2"), ("2", "mouse")])
@pytest.mark.parametrize(("action", "crossed_out"), [("show both", (2,)), ("show cheese 2", ())])
def test_the_mouse_with_a_cheese_may_cross_it_out(cards, action, crossed_out):
    chase = drawn(*cards)
    assert chase.actions == ("show both", "show cheese 2")
    chase.apply(action)
    assert counter(chase, "tally") == crossed_out


def test_of_two_cheeses_either_is_shown():
    chase = drawn("1", "2")
    assert chase.actions == ("show cheese 1", "show cheese 2")
    chase.apply("show cheese 1")
    assert counter(chase, "tally") == ()


def test_after_the_last_cheese_all_win_but_the_cat():
    chase = drawn("mouse", "2", crossed_out=(1, 3))
    chase.apply("show both")
    assert chase.over and chase.result().winners == (0, 1, 3, 4) and chase.result().metrics["cat_wins"] == 0


def test_a_cheese_is_crossed_out_only_once():
    assert drawn("mouse", "2", crossed_out=(2,)).actions == ("show cheese 2",)


def test_declaring_can_be_compulsory():
    assert drawn("mouse", "2", settings=["rules.declare=always"]).actions == ("show both",)


def test_a_row_with_the_cat_and_the_mouse_ends_nothing_and_may_lose_by_its_own_hand():
    chase = dealt("cat mouse 1 2", "3 4 5 6", crossed_out=(1, 2))
    for action in ("pick mouse", "take card 1", "show both"):
        assert not chase.over
        chase.apply(action)
    assert chase.result().winners == (1,)


@pytest.mark.parametrize(
    ("players", "each", "cheeses", "to_find"), [(2, 4, 6, 3), (3, 3, 7, 3), (4, 2, 6, 3), (5, 1, 3, 3), (9, 1, 7, 7)]
)
def test_the_deal(players, each, cheeses, to_find):
    chase = start(loaded(CHASE).setup, players, Chance(1))
    hands = hands_of(chase)
    assert [len(hand) for hand in hands] == [each] * players
    assert {card for hand in hands for card in hand} == {"cat", "mouse", *(f"cheese {n + 1}" for n in range(cheeses))}
    assert counter(chase, "goal") == to_find


def test_with_fewer_cheeses_in_play_than_to_find_all_are_needed():
    assert counter(start(loaded(CHASE, "rules.cheeses_to_find=5").setup, 5, Stacked()), "goal") == 3

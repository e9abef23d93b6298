from collections import Counter

import pytest

from generator.play import search
from generator.play.chance import Chance
from generator.play.playout import Match, play_game
from generator.play.protocol import NoRedeal
from generator.play.rules.engine import fitted
from generator.play.rules.redeal import inventing
from generator.play.rules.running.table import NOBODY
from tests.play.rules.made import played

WAIT = "- choose a number from 1 to 2 as wait\n"


def dealt(count, steps):
    return f"- shuffle the deck\n- deal {count} cards from the deck to each player's hand\n{steps}\n{WAIT}"


def spread(table, look, player=2, times=120):
    """How often each thing is found, in redeals for this player."""
    real, found = table.state, Counter()
    for luck in range(times):
        table.state = real.copy(Chance(0))
        table.state.redeal(player, Chance(luck))
        assert table.state.view(player) == real.view(player)
        found.update(look(table))
    table.state = real
    return found


def hand(seat):
    return lambda table: table.pile("hand", seat)


def test_unseen_cards_are_spread_evenly():
    found = spread(played(dealt(1, "")), hand(0), times=350)
    assert set(found) == {"Ace", "Two", "Four", "Six", "Pebble"}
    assert 120 < found.pop("Pebble") < 180
    assert all(30 < count < 70 for count in found.values())


def test_whoever_did_not_follow_suit_has_none():
    steps = '- choose a card from your hand as one:\n    - if you can, suit == "moon"\n- move one to the discard'
    table = played(f"- shuffle the deck\n- move 3 cards from the deck to your hand\n{steps}\n{WAIT}")
    assert set(spread(table.take("choose ace"), hand(0))) == {"Two", "Three", "Pebble"}


def test_a_shown_card_that_joined_a_hidden_pair_is_in_one_of_two_hands():
    steps = """\
- show your hand
- move player 2's hand to your hand
- choose a card from your hand as back
- move back to player 2's hand"""
    table = played(dealt(1, steps)).take("choose two")
    found = spread(table, lambda table: [seat for seat in range(3) if "Ace" in table.pile("hand", seat)])
    assert set(found) == {0, 1} and found.total() == 120 and min(found.values()) > 40


def test_a_wrong_guess_and_a_lost_comparison_rule_cards_out():
    guess = played(dealt(1, '- if the name of your hand == "Pebble": add 1 to the pot'))
    assert set(spread(guess, hand(0))) == {"Ace", "Two", "Four", "Six"}
    lost = played(dealt(1, "- if sum(your hand, rank) < sum(player 3's hand, rank): move your hand to the box"))
    assert set(spread(lost, lambda table: table.pile("box"))) == {"Ace", "Two", "Pebble"}


def test_a_discard_that_was_shuffled_into_a_deck_stays_there():
    steps = "- move the deck to the discard\n- move the discard to the deck\n- shuffle the deck"
    table = played(dealt(1, steps))
    assert set(spread(table, hand(0))) == {"Ace", "Two"}
    assert set(spread(table, lambda table: table.pile("deck")[-1:])) == {"Four", "Six", "Pebble"}


def test_a_secret_number_is_invented_within_what_was_told():
    steps = "- choose a number from 1 to 5 secretly as n\n- if n > 2: add 1 to the pot\n" + WAIT
    table = played(steps).take("choose 4")
    found = spread(table, lambda table: [table.state.account(NOBODY)[0].value])
    assert set(found) == {"choose 3", "choose 4", "choose 5"}


def test_choices_made_at_once_are_invented_but_your_own_is_kept():
    table = played("- each player at once:\n    - choose a number from 1 to 3 as n\n    - set your score to n")
    table.take("choose 1", "choose 2")
    found = set()
    for luck in range(30):
        twin = table.state.copy(Chance(0))
        twin.redeal(1, Chance(luck))
        twin.apply("choose 3")
        found.add(twin.scores)
    assert found == {(1, 2, 3), (2, 2, 3), (3, 2, 3)}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "steps",
    [
        "swap your hand with player 2's hand; show your hand; swap your hand with the discard",
        "look at the top 2 cards of the deck; choose a card from the deck as one; move one to the discard",
        "move the bottom card of the deck to your hand; deal all from your hand to each player's won",
        "move your hand where rank > 2 to the deck; sort the deck by highest rank; move 1 from deck to discard",
        "choose 2 cards from your hand as both; move both to the deck; move a card from the deck to the discard",
        "move a random card in your hand to the discard; move a card from your hand to player 3's hand",
        "choose a card from player 2's hand as one; choose a card from your hand as two; swap one with two",
        "let best be the card in your hand with highest rank; show best to player 2; move best to the deck",
        "move your hand to the discard; choose a card from the discard as one secretly; move one to the box",
        "choose a card from player 2's hand as one secretly; show player 2's hand; move one to the discard",
        "each card in your hand as one: add the rank of one to the pot; each card in your hand as two: move two to box",
        "each card in your hand where rank > 1 as one: move one to player 2's hand; show player 2's hand",
    ],
)
def test_every_way_of_moving_cards_can_be_redealt(steps, seed):
    table, luck = played(dealt(2, "- " + steps.replace("; ", "\n- ")), seed=seed), Chance(seed)
    while table.actions != ["choose 1", "choose 2"]:
        table.take(luck.pick(table.actions))
    for player in range(3):
        assert spread(table, hand(player), player, times=2) == Counter(table.pile("hand", player) * 2)


def test_search_finds_the_winning_move_and_without_a_redeal_takes_advice(monkeypatch):
    table = played("- choose a number from -3 to 1 as n\n- set your score to n\n- set player 2's score to 0.5")
    play = fitted(table.rules).play

    def wins():
        match = Match.of(play, 3, ["search"])
        return sum(play_game(play, table.rules, match, number).result.winners == (0,) for number in range(1, 9))

    monkeypatch.setattr(search, "MOST_IMAGINED", 2)
    assert wins() == 8
    monkeypatch.setattr(inventing, "MOST_WORK", 0)
    assert wins() < 8
    with pytest.raises(NoRedeal, match="player 2 has seen"):
        table.state.redeal(1, Chance(0))

import pytest

from generator.play.chance import Chance
from tests.play.rules.made import Table, played, with_steps

DEAL = "- deal 2 cards from the deck to each player's hand\n"


def test_a_player_sees_their_own_hand_and_counts_the_others():
    table = played(DEAL)
    assert (table.pile("hand", 0, seen_by=0), table.pile("hand", 0, seen_by=1)) == (["Ace", "Four"], [None, None])
    moves = [event.cards for event in table.state.account(1) if event.what == "move"]
    assert [table.names(cards) for cards in moves] == [[None, None], ["Two", "Six"], [None, None]]


def test_what_was_looked_at_is_remembered_until_a_shuffle():
    look = "- look at the top card of the deck\n"
    assert [played(look).pile("deck", seen_by=seat)[-1] for seat in (0, 1)] == ["Ace", None]
    assert played(look + "- move 1 from deck to player 2's hand").pile("hand", 1, seen_by=0) == ["Ace"]
    assert played(look + "- shuffle the deck").pile("deck", seen_by=0) == [None] * 8


def test_remembering_is_not_following():
    table = played(DEAL + "- show your hand\n- choose a card from your hand as one\n- move one to player 3's hand")
    assert table.pile("hand", 0, seen_by=1) == ["Ace", "Four"]
    table.take("choose four")
    assert (table.pile("hand", 0, seen_by=1), table.pile("hand", 2, seen_by=1)) == ([None], [None] * 3)
    assert table.pile("hand", 2, seen_by=0) == ["Four", None, None]
    assert [event.value for event in table.state.account(1) if event.what == "choose"] == [None]


def test_a_hand_is_chosen_from_blind_unless_it_has_been_seen():
    choice = "- choose a card from player 2's hand to take as one"
    assert played(DEAL + choice).actions == ["take card 1", "take card 2"]
    assert played(f"{DEAL}- look at player 2's hand\n{choice}").actions == ["take two", "take six"]
    partly_seen = f"{DEAL}- look at a random card in player 2's hand\n"
    assert played(f"{partly_seen}{choice} where rank > 2").faults == ["acts-on-unseen"]


def test_a_number_is_public_unless_it_is_chosen_secretly():
    def seen(how):
        table = played(f"- choose a number from 1 to 3 {how} as n").take("choose 2")
        return [event.value for event in table.state.account(1) if event.what == "choose"]

    assert (seen(""), seen("secretly")) == (["choose 2"], [None])


def test_a_hand_does_not_tell_in_what_order_it_was_drawn():
    draw = "- move the bottom card of the deck to your hand\n- move a card from the deck to your hand\n"
    assert played(draw + "- swap your hand with the discard").pile("discard") == ["Ace", "Pebble"]
    dealt = {played(draw + "- deal all from your hand to each player's won", seed=n).pile("won")[0] for n in range(9)}
    assert dealt == {"Ace", "Pebble"}


def test_finding_cards_in_a_hand_does_not_tell_how_many_there_are():
    views = [played(f"{DEAL}- let high be your hand where rank > {rank}").state.view(1) for rank in (0, 1, 9)]
    assert views[0] == views[1] == views[2]


def test_a_card_in_plain_sight_can_be_chosen_secretly():
    steps = "- move 2 cards from the deck to the discard\n- choose a card from the discard as one secretly"
    assert played(steps).take("choose ace").state.view(1) == played(steps).take("choose two").state.view(1)


def test_a_search_that_finds_nothing_looks_like_any_other():
    steps = DEAL + "- show the card in your hand with lowest rank\n- let high be your hand where rank > {}"
    assert played(steps.format(1)).state.view(1) == played(steps.format(9)).state.view(1)


@pytest.mark.parametrize("cards", ["your hand", "your hand where rank > 0", "held"])
def test_going_through_a_hand_does_not_tell_in_what_order_it_was_drawn(cards):
    steps = f"{DEAL}- let held be your hand\n- each card in {cards} as one: move one to the discard"
    assert {played(steps, seed=seed).pile("discard")[0] for seed in range(6)} == {"Ace", "Four"}


def test_cards_are_gone_through_in_the_order_in_which_they_were_chosen():
    steps = DEAL + "- choose 2 cards from your hand as both\n- each card in both as one: move one to the discard"
    tables = [played(steps, seed=seed).take("choose four", "choose ace") for seed in range(6)]
    assert {tuple(table.pile("discard")) for table in tables} == {("Four", "Ace")}


def test_nobody_else_can_tell_whether_a_secret_counter_changed():
    steps = "- choose a number from 1 to 2 secretly as n\n- if n == 2: add 1 to your score\n- choose a rival as one"
    play = with_steps(steps).replace("score: {each: player", "score: {each: player, seen_by: owner")
    kept, changed = (Table(play).take(f"choose {number}").state for number in (1, 2))
    assert kept.view(1) == changed.view(1)
    assert [event.value for event in changed.account(0) if event.what == "count"] == [(0, 1)]
    scores = set()
    for luck in range(12):
        twin = changed.copy(Chance(0))
        twin.redeal(1, Chance(luck))
        scores.add(twin.view(0).counters[twin.table.counter_at["score"][0]])
    assert scores == {0, 1}

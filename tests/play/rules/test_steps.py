import pickle

import pytest

from generator.play.chance import Chance
from generator.play.rules.engine import start
from tests.play.rules.made import PILES, Table, played


def test_cards_are_dealt_from_the_top_starting_with_you():
    table = played("- give the turn to player 2\n- deal 2 cards from the deck to each player's hand")
    assert [table.pile("hand", seat) for seat in range(3)] == [["Three", "Pebble"], ["Ace", "Four"], ["Two", "Six"]]


@pytest.mark.parametrize(
    ("step", "discard"),
    [
        ("move a card from the deck to the discard", ["Ace"]),
        ("Move 2 cards from deck to discard.", ["Ace", "Two"]),
        ("move the top card of the deck to the discard", ["Ace"]),
        ("move the top 2 of the deck to the discard", ["Two", "Ace"]),
        ("move 1 from the bottom of the deck to the discard", ["Pebble"]),
        ('move all cards from the deck where suit == "moon" to the discard', ["Six", "Four"]),
        ('move a card from the deck where suit == "moon" to the discard', ["Four"]),
        ("move 1 from deck to discard; move 1 from deck to the bottom of the discard", ["Two", "Ace"]),
        ("move 1 from deck to your hand as new; move new from your hand to the discard", ["Ace"]),
        ("sort the deck by highest rank; move 2 from deck to discard", ["Six", "Four"]),
        ("move 2 from deck to your won; swap your won with the discard", ["Ace", "Two"]),
    ],
)
def test_a_move(step, discard):
    assert played(f"- {step}").pile("discard") == discard


def test_a_pile_that_runs_out_is_a_fault_unless_that_is_allowed_for():
    assert played("- move 9 from the deck to the discard").faults == ["pile-runs-out"]
    assert played("- move 9 from the deck to the discard if you can").faults == []


def test_a_pile_is_refilled_from_under():
    play = PILES.replace("seen_by: nobody", "seen_by: nobody, refilled_from: discard, keeping: 1")
    table = Table(play + "steps: [move 7 from deck to discard, move 3 from deck to your won]")
    assert (table.pile("discard"), len(table.pile("deck")), table.faults) == (["Pebble"], 4, [])
    assert table.pile("won")[0] == "Pebble"


def test_a_row_fills_its_gaps():
    play = PILES.replace("discard: {", "discard: {order: row, ") + "steps:\n"
    table = Table(
        play + "- move 4 from deck to discard; move discard where rank in [1, 3] to box; move 3 from deck to discard"
    )
    assert table.pile("discard") == ["Six", "Two", "Pebble", "Four", "Pebble"]


def test_each_owner_starts_with_an_equal_part():
    play = PILES.replace("piles:", "piles:\n  purse: {each: player, seen_by: owner, starts_with: cards where not rank}")
    table = Table(play + "steps: [shuffle the deck]")
    assert [table.pile("purse", seat) for seat in range(3)] == [["Pebble"]] * 3 and len(table.pile("deck")) == 5


def test_hands_pass_round():
    table = played("- deal a card from the deck to each player's hand\n- pass each player's hand to the next player")
    assert [table.pile("hand", seat) for seat in range(3)] == [["Three"], ["Ace"], ["Two"]]


def test_a_filter_must_hold_and_a_fallback_only_if_it_can():
    table = played(
        """
        - move the deck to your hand
        - choose a card from your hand to play as played where rank:
            - if you can, suit == "stars"
            - if you can, cost == 1
            - move played to the discard
        """
    )
    assert table.actions == ["play three", "play six"]
    assert table.take("play six").pile("discard") == ["Six"]


def test_copies_are_one_action_and_a_name_may_hold_a_comma():
    cards = 'name,copies\n"Fire, walk",2\nIce,1\n'
    table = played("- move deck to your hand\n- choose a card from your hand to play as played", cards=cards)
    assert table.actions == ["play fire, walk", "play ice"]


def test_a_card_with_many_copies_is_offered_once_and_in_its_place():
    cards = "name,copies\nAsh,7\nBirch,20\nCedar,1\nDogwood,9\nElm,1\n"
    table = played("- move deck to your hand\n- choose a card from your hand to fell as felled", cards=cards)
    assert table.actions == ["fell ash", "fell birch", "fell cedar", "fell dogwood", "fell elm"]


def test_a_filter_may_use_the_name_of_what_is_chosen():
    steps = "- move deck to discard\n- choose a card from discard as one where count(discard, suit == one's suit) == 2"
    assert played(steps).actions == ["choose four", "choose six"]


def test_several_cards_are_chosen_one_at_a_time():
    table = played(
        """
        - move 3 from the deck to your hand
        - choose up to 2 cards from your hand to keep as kept
        - move kept to your won
        """
    )
    assert table.take("keep two").actions == ["keep ace", "keep three", "done"]
    assert table.take("done").pile("won") == ["Two"]


@pytest.mark.parametrize(
    ("choice", "actions"),
    [
        ("choose a rival to rob as target", ["rob player 2", "rob player 3"]),
        ("choose a player as target where their seat < 3", ["choose player 1", "choose player 2"]),
        ("choose a number from 2 to 5 to bid as offer where it != 3", ["bid 2", "bid 4", "bid 5"]),
        ('choose a value from ["odd", "even"] to call as call', ["call odd", "call even"]),
        ('choose a suit to guess as guess where suit != "sun"', ["guess moon"]),
        ("choose a suit as one where any(discard, suit == one) if you can", []),
        ("move 1 from deck to discard; choose a suit as one where any(discard, suit == one)", ["choose sun"]),
        ("move 2 from deck to your hand; choose a rank from your hand to ask as one", ["ask 1", "ask 2"]),
        ("you may add 1 to the pot", ["add 1 to the pot", "pass"]),
        ("you may choose a rival to rob as target", ["rob player 2", "rob player 3", "pass"]),
        ("choose a card from the top 2 of the deck to take as one", ["take card 1", "take card 2"]),
    ],
)
def test_what_a_choice_offers(choice, actions):
    assert played(f"- {choice}").actions == actions


def test_options_have_conditions_and_may_be_choices():
    steps = """
        - choose one:
            - go home if the pot > 0: add 1 to the pot
            - go on
            - choose a number from 1 to 2 to bet as bet: set the pot to bet
    """
    assert played(steps).actions == ["go on", "bet 1", "bet 2"]
    assert played(steps).take("bet 2").counter("pot") == 2


def test_with_nothing_to_choose_the_rules_say_what_happens():
    choice = "- choose a rival to rob as target where their score > 0"
    stuck = played(choice)
    assert stuck.faults == ["no-legal-move"] and stuck.state.result().stalled
    assert played(f"{choice}\n- otherwise: set the pot to 4").counter("pot") == 4
    table = played(f"{choice} if you can\n- move 1 from deck to target's hand\n- add 1 to target's score")
    assert (table.faults, len(table.pile("deck")), table.each("score")) == ([], 8, [0, 0, 0])


@pytest.mark.parametrize(
    ("steps", "pot"),
    [
        ("if pot == 0: (add 1 to pot; add 1 to pot); otherwise: add 9 to pot", 2),
        ("if pot == 1: (add 1 to pot; add 1 to pot); add 4 to pot", 4),
        ("if pot == 1: add 1 to pot; otherwise if pot == 0: add 2 to pot; otherwise: add 3 to pot", 2),
        ("repeat 3 times: add 2 to pot", 6),
        ("repeat until pot > 4: add 2 to pot", 6),
        ("repeat: each player: (add 1 to pot; if pot == 5: stop repeating)", 5),
        ("if pot == 1: add 1 to pot. Add 4 to pot.", 4),
        ("roll 3 dice separately as throw; add [5, 5] to throw; subtract 1 from throw; set pot to sum(throw)", 12),
        ("each group in groups(deck, suit) as lot: add count(lot) to pot", 5),
        ("each card in the deck as one: add the cost of one to pot", 9),
        ("let n be 2; add 3 to n; subtract n from pot", -5),
        ("roll 3 dice as pips; set pot to pips", 3),
    ],
)
def test_steps_in_one_cell(steps, pot):
    assert played(f"- '{steps}'").counter("pot") == pot


def test_you_are_each_player_unless_they_are_named():
    table = played(
        """
        - each rival: add 1 to your score
        - each rival as other: add 10 to your score
        - for player 3: add 5 to your score
        """
    )
    assert table.each("score") == [20, 1, 6]


@pytest.mark.parametrize(
    ("second_turn", "turns"),
    [
        ("add 1 to the pot", [0, 1, 2, 0, 1]),
        ("reverse the turn order", [0, 1, 0, 2, 1]),
        ("skip the next player's turn", [0, 1, 0, 1, 2]),
        ("skip your next turn", [0, 1, 2, 0, 2]),
        ("give the next turn to you", [0, 1, 1, 2, 0]),
        ("knock out the next player", [0, 1, 0, 1, 0]),
        ("stop taking turns", [0, 1]),
        ("end the game", [0, 1]),
        ("each rival in turn: end the turn", [0, 1, 2, 0, 2]),
        ("take turns until turns == 4: end the turn", [0, 1, 1, 2, 2]),
    ],
)
def test_the_order_of_turns(second_turn, turns):
    assert played(f"- take turns until turns >= 5:\n    - if turns == 2:\n        - {second_turn}").turns == turns


def test_no_answer_counts_until_all_have_answered():
    table = played(
        """
        - deal 2 cards from the deck to each player's hand
        - each player at once:
            - choose a card from your hand to bid as bid
            - move bid to the discard
        - set the pot to count(discard)
        """
    )
    state, before = table.state, table.state.view(0)
    state.turn_to(2)
    table.take("bid three")
    assert (list(state.due), state.view(0)) == ([0, 1], before)
    assert table.take("bid ace", "bid six").pile("discard") == ["Ace", "Six", "Three"]
    assert state.over and table.counter("pot") == 3


def test_a_verb_has_blanks_and_names_of_its_own_and_can_end_the_turn():
    verbs = """
        verbs:
          draw N: move N from the deck to your hand as n
          steal N from TARGET: [subtract N from TARGET's score, add N to your score, end the turn]
    """
    table = played("- each player in turn: [let n be 2, draw n, steal n from player 1, add 1 to pot]", verbs)
    assert (table.each("score"), table.counter("pot"), len(table.pile("hand", 2))) == ([-4, 2, 2], 0, 2)


def test_a_verb_serves_for_one_as_for_several():
    verbs = "verbs: {re-draw N cards: move N from the deck to your hand}"
    assert len(played("- re-draw a card; re-draw 1 card; re-draw 2 cards", verbs).pile("hand")) == 4


REACTING = """\
name,effect,when,then
Fence,,"an attack, while in your hand",cancel the attack
Mill,move this card to your won,"your turn starts, while in your won",add 1 to your score
Raid,each rival: announce an attack: subtract 3 from your score,,
"""


def test_everyone_is_asked_to_react_whether_they_can_or_not():
    steps = """
        - move a card from the deck to player 2's hand
        - do the effect of the card in the deck where name == "Raid"
        - each player in turn: end the turn
    """
    table = played(steps, cards=REACTING)
    assert (table.state.player, table.actions) == (1, ["react with fence", "pass"])
    table.take("react with fence", "pass")
    assert (table.state.player, table.actions, table.state.must_ask) == (2, ["pass"], True)
    assert table.take("pass").each("score") == [0, 0, -3]
    assert table.pile("hand", 1, seen_by=2) == ["Fence"]


def test_a_card_in_play_acts_at_the_start_of_your_turn():
    steps = '- do the effect of the card in the deck where name == "Mill"\n- take turns until turns == 4: end the turn'
    assert played(steps, cards=REACTING).each("score") == [2, 0, 0]


def test_teams_share_a_pawn_and_win_together():
    spaces = "[{name: A}, {name: B, effect: move your pawn forward 1}, {name: C}, {name: D}]"
    top = f"sets: {{path: {{defaults: {{copies: 0}}, items: {spaces}}}}}"
    play = """
        teams: [Red, Blue]
        pawns: {pawn: {each: team, track: path}}
        steps:
          - take turns:
              - move your pawn forward 1
              - do the effect of your pawn
              - if the name of the space of your team's pawn == "D": end the game
        winner: highest pawn
    """
    table = Table(play, players=4, top=top)
    assert (table.each("pawn"), table.turns, table.state.result().winners) == ([4, 3, 4, 3], [0, 1, 2], (0, 2))


def test_a_value_chosen_from_a_list_counter_is_a_number_until_it_proves_to_be_a_word():
    rules = """
        counters: {rolls: {holds: list}, score: {each: player}}
        steps:
          - add 4 to rolls; add "miss" to rolls
          - choose a value from rolls to use as pips
          - if pips > 1: add pips * 2 to your score
        winner: highest score
    """
    assert Table(rules).take("use 4").counter("score") == 8
    assert Table(rules).take("use miss").faults == ["not-a-number"]


def test_counters_hold_words_lists_and_players_and_keep_within_bounds():
    table = Table(
        """
        counters: {life: {starts_at: 2, min: 0}, trump: {holds: word}, seen: {holds: list}, boss: {holds: player}}
        steps:
          - subtract 5 from life
          - set trump to "sun"
          - add 4 to seen; add 5 to seen; subtract 4 from seen
          - set boss to player 2
        winner: boss
        """
    )
    assert [table.counter(name) for name in ("life", "trump", "seen")] == [0, "sun", (5,)]
    assert table.state.result().winners == (1,)


def test_the_result_has_scores_measures_and_a_tie_break():
    play = PILES.replace("highest score", "lowest score, then highest count(your won)")
    steps = "steps: [add 2 to your score, move 1 from deck to player 3's won, end the game, add 9 to pot]\n"
    result = Table(
        f"{play}{steps}ending:\n- each player: measure mean_score as your score\n- measure poor as pot < 1"
    ).state.result()
    assert (result.winners, result.scores) == ((2,), (2, 0, 0))
    assert result.metrics == {"mean_score": 2 / 3, "poor": 1, "decisions": 0}


def test_a_copy_goes_its_own_way_and_rules_can_be_pickled():
    table = played(
        "- shuffle deck\n- move deck to your hand\n- choose 2 cards from your hand as two\n- move two to discard",
        seed=1,
    )
    twin = table.take("choose ace").state.copy(Chance(1))
    twin.apply("choose two")
    assert twin.over and table.pile("discard") == [] and table.take("choose six").pile("discard") == ["Ace", "Six"]
    assert start(pickle.loads(pickle.dumps(table.rules)), 3, Chance(1)).actions[0] == "choose ace"

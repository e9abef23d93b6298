import pytest

from tests.play.rules.made import errors, played, with_steps

TOP = "rules: {goal: 7, hand-size: 2, half: 0.5, mode: Quick, points: {1: 1, 2: 3, 3+: 6}, suits: [sun, moon]}"
FORMULAS = """
formulas:
  dear: cost >= 2
  worth: rank * 2 + cost
  holding: count(your hand)
  ahead: their score > your score
  of suit(WANTED): count(deck, suit == WANTED)
  like(ONE): count(deck, suit == ONE's suit)
"""


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1 + 2 * 3 - -1", 8),
        ("7 // 2 + 7 % 2 + 6 / 4", 5.5),
        ("1 / 0", 0),
        ("2 × 3 ≥ 6", 1),
        ("1 < 2 < 2", 0),
        ("rules.goal = 7 and rules.hand_size <> 3", 1),
        ("rules.mode == “quick”", 1),
        ("round(rules.half) + abs(-2) + max(1, 5, 3) + min(4, 2)", 10),
        ("rules.points[2] + rules.points[9]", 9),
        ("rules.points[0] or 4", 4),
        ("if(player count == 3, 10, 20)", 10),
        ("count(deck)", 8),
        ("count(the deck where suit == 'SUN')", 3),
        ('count(deck, suit != "sun")', 5),
        ("count(deck, cost < 3)", 3),
        ("count(deck, not cost)", 4),
        ("count(deck, suit == the suit of it)", 5),
        ("max(groups([4, 1, 4, 4, 6], it), count(group))", 3),
        ("sum(runs([1, 2, 2, 3, 5], it) where count(group) > 2, sum(group))", 6),
        ("count(deck, suit in rules.suits and rank not in [1, 2])", 3),
        ("count(deck, rank > pot + 2 or dear)", 4),
        ("count(deck, pot > 0 or dear)", 2),
        ("count(deck, not rank > count(discard) + 3)", 6),
        ("sum(deck, cost)", 9),
        ("sum(deck, worth)", 41),
        ("max(deck, rank) + min(deck, rank) + max(discard, rank)", 7),
        ("any(deck, dear) + all(deck, rank) + any(discard)", 1),
        ("count(different(deck, suit))", 2),
        ("max(groups(deck, suit), count(group))", 3),
        ("sum(groups(deck, suit), rules.points[count(group)])", 9),
        ('count(groups(deck, suit), suit == "moon" and sum(group, rank) == 10)', 1),
        ("max(runs(deck, rank), count(group))", 4),
        ("sum(rules.suits, of suit(it))", 5),
        ("sum([1, 2, 4])", 7),
        ("count(deck, like(it) == 2)", 2),
        ("the rank of the top card of the deck", 1),
        ("sum(the top 3 cards of the deck, rank)", 6),
        ("the worth of the card in the deck with highest cost", 13),
        ("the rank of the card in the deck where cost with lowest cost, then highest rank", 6),
        ("count(the cards in the deck with lowest cost)", 2),
        ("count(deck + deck - the top card of the deck)", 7),
        ("the top card of the deck in the deck", 1),
        ("the rank of the top card of the discard", 0),
        ("count(sets.cards)", 8),
        ("the seat of the rival with lowest seat", 2),
        ("count(players) + count(rivals) + count(teammates)", 5),
        ("the seat of the next player + the previous player's seat", 5),
        ("your holding + count(rivals where ahead) + count(players with highest holding)", 3),
        ('"s" & "UN" == the suit of the top card of the deck', 1),
    ],
)
def test_a_formula_has_its_value(formula, value):
    assert played(f"- set the pot to {formula}", FORMULAS, top=TOP).counter("pot") == value


def test_a_formula_is_about_whoever_it_is_asked_of():
    table = played(
        """
        - move 2 cards from the deck to the next player's hand
        - set the next player's score to 1
        - set the pot to the seat of the player with highest holding
        - set your score to 10 * count(rivals where ahead) + the next player's holding
        """,
        FORMULAS,
    )
    assert (table.counter("pot"), table.counter("score")) == (2, 12)


def test_several_cards_used_as_one_are_a_fault():
    assert played("- set the pot to the rank of the deck").faults == ["not-just-one"]


def test_a_blank_that_is_named_as_a_field_is_refused_where_it_could_mean_either():
    formulas = "formulas:\n  of suit(SUIT): count(deck, suit == SUIT)"
    (error,) = errors(with_steps('- set the pot to of suit("sun")', formulas))
    assert error.code == "bad-name"

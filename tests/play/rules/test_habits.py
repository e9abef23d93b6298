import pytest

from tests.play.rules.made import errors, with_steps


@pytest.mark.parametrize(
    ("step", "hint"),
    [
        ("if pot > 3: set pot to 0; add 1 to pot", "`if pot > 3: (set pot to 0)`"),
        ("each rival: subtract 1 from their score", "`each rival as victim:`"),
        ("set pot to any([1, 2], count([1, 2], it == it) > 1)", "as a formula's blank"),
        ('say "It is {pot}"', "& pot"),
        ("remove 9 cards from the deck", "to the box"),
        ("repeat until the deck is empty: add 1 to pot", "count(deck) == 0"),
        ("repeat while count(deck) > 3: add 1 to pot", "`repeat until"),
        ("choose at least 1 cards from your hand as laid", "`choose size cards"),
        ("take another turn", "give the next turn to you"),
        ("move 1 chip from your score to the pot", "`subtract` and `add`"),
        ("if AND(pot > 1, your score > 2): add 1 to pot", "between the conditions"),
        ("set pot to SUM(pot, 1)", "write + between"),
        ("set pot to RANDBETWEEN(1, 3)", "roll a die"),
        ("set pot to the smaller of pot and 3", "`min(3, your gold)`"),
        ("set pot to the greater of pot and 3", "`max(3, your gold)`"),
        ("set pot to pot * 50%", "0.5"),
        ("roll a d3 as luck", "dice: {d20: 20}"),
        ("repeat until any player has 12 score: add 1 to pot", "any(players, their gold >= 12)"),
    ],
)
def test_a_habit_is_led_to_the_words_that_work(step, hint):
    [error] = errors(with_steps(f"- >-\n    {step}"))
    assert hint in error.hint


def test_every_players_pile_in_a_formula_is_led_to_all():
    [error] = errors(with_steps("- if count(each player's hand) == 0: add 1 to pot"))
    assert "count(their hand)" in error.hint


def test_a_range_of_cards_is_led_to_choosing_the_number_first():
    [error] = errors(with_steps("- choose 1 to 3 cards from your hand as laid"))
    assert "`choose size cards" in error.hint

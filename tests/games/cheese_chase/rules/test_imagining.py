import pytest

from generator.games.cheese_chase.rules.chase import Chase, start
from generator.plugin import Chance, Stacked
from tests.games.playing import CHASE, loaded


@pytest.mark.parametrize("declare", ["optional", "always"])
@pytest.mark.parametrize("players", [2, 3, 4, 5, 9])
def test_a_redeal_changes_nothing_that_the_player_has_seen(players, declare):
    setup = loaded(CHASE, f"rules.declare={declare}").setup
    for seed in range(3):
        chase, chance = start(setup, players, Chance(seed)), Chance(-seed)
        while not chase.over and chase.turns < 15:
            player = chance.pick(range(players))

            def known(chase=chase, player=player):
                return chase.view(player), chase.player, chase.asking, chase.player == player and chase.actions

            before = known()
            chase.redeal(player, chance)
            assert known() == before
            assert sorted(card.id for hand in chase.hands for card in hand) == sorted(
                card.id for card in setup.cards_for(players)
            )
            chase.apply(chance.pick(chase.actions))


def holders_after_redeals(word, *actions, declare="optional"):
    setup = loaded(CHASE, f"rules.declare={declare}").setup
    cat, mouse, one, two, three = setup.cards_for(5)
    chase, found = Chase(setup, [[two], [cat], [one], [mouse], [three]], Stacked()), set()
    for action in actions:
        chase.apply(action)
    for seed in range(40):
        chase.redeal(1, Chance(seed))
        found |= {seat + 1 for seat, hand in enumerate(chase.hands) if hand[0].word == word}
    return found


def test_a_card_may_be_anywhere_that_it_could_be_and_nowhere_else():
    assert holders_after_redeals("mouse") == {1, 3, 4, 5}
    assert holders_after_redeals("mouse", "draw from player 4", "show both", "return mouse") == {1, 4}
    turn = ("draw from player 3", "show cheese 1", "return cheese 1")
    assert holders_after_redeals("mouse", *turn) == {1, 3, 4, 5}
    assert holders_after_redeals("mouse", *turn, declare="always") == {4, 5}

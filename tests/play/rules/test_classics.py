"""Well-known games under random play, against figures from OpenSpiel 2.0.2 or from working them out."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from generator.base.diagnostics import Report
from generator.base.resources import STARTERS
from generator.play.chance import Chance, Stacked
from generator.play.loading import load
from generator.play.rules.engine import start

KUHN = Path(__file__).with_name("kuhn")


def rules_of(folder, *settings):
    report = Report()
    game = load(STARTERS / folder, settings, report)
    assert not report.has_errors, list(report)
    return game.setup


def random_games(rules, players, games):
    picker = Random(0)
    for seed in range(games):
        state = start(rules, players, Chance(seed))
        while not state.over:
            state.apply(picker.choice(state.actions))
        assert not state.faults
        yield state


def about(share, games):
    """Three standard errors."""
    return pytest.approx(share, abs=3 * sqrt(share * (1 - share) / games))


class Arranged(Stacked):
    def __init__(self, order):
        super().__init__()
        self.order = order

    def shuffle(self, cards):
        cards[:] = [cards[place] for place in self.order]


class Loaded(Stacked):
    def __init__(self, *rolls):
        super().__init__()
        self.rolls = list(rolls)

    def pick(self, options):
        return options[self.rolls.pop(0) - 1]


def every_position(state, chance):
    yield state, chance
    for action in state.actions:
        after = state.copy(Stacked())
        after.apply(action)
        yield from every_position(after, chance / len(state.actions))


def whole_tree(rules, cards):
    """Each position of a game for two with one shuffle, and the chance of reaching it."""
    orders = list(permutations(range(cards)))
    for order in orders:
        yield from every_position(start(rules, 2, Arranged(order)), Fraction(1, len(orders)))


def test_hearts_is_shot_and_scored_as_often_as_elsewhere():
    results = [state.result() for state in random_games(rules_of("hearts"), 4, 1000)]
    moons = fmean(result.metrics["moon"] for result in results)
    assert moons == about(0.0107, len(results)) and moons > 0
    # A moon adds 13 to the mean penalty, and nothing else moves it.
    assert fmean(result.metrics["penalty"] for result in results) == pytest.approx(6.640, abs=13 * 0.01)
    for result in results:
        assert sorted(result.scores) == [0, 26, 26, 26] if result.metrics["moon"] else sum(result.scores) == 26
        assert result.winners == tuple(seat for seat in range(4) if result.scores[seat] == min(result.scores))


def playable(hand, played):
    """The rules of Hearts, written a second way."""

    def is_costly(card):
        return card.endswith("hearts") or card == "queen of spades"

    if not played:
        return {"two of clubs"}
    if not (in_trick := len(played) % 4):
        return {card for card in hand if any(map(is_costly, played)) or not card.endswith("hearts")} or hand
    following = {card for card in hand if card.split()[-1] == played[-in_trick].split()[-1]}
    return following or {card for card in hand if len(played) > 4 or not is_costly(card)} or hand


def test_hearts_offers_just_the_legal_cards():
    rules, picker = rules_of("hearts"), Random(0)
    for seed in range(100):
        state = start(rules, 4, Chance(seed))

        def names(cards, table=state.table):
            return [rules.kinds[table.kind_of[card]].name.lower() for card in cards]

        while not state.over:
            piles, at = state.piles, state.table.pile_at
            played = [name for pile in (*at["taken"][:4], at["trick"][0]) for name in names(piles[pile])]
            hand = set(names(piles[at["hand"][state.player]]))
            assert {action.removeprefix("play ") for action in state.actions} == playable(hand, played)
            state.apply(picker.choice(state.actions))


def test_the_queen_costs_what_the_rules_say():
    games = random_games(rules_of("hearts", "rules.queen=5"), 4, 10)
    assert {sum(state.result().scores) for state in games} - {3 * 18} == {18}


def test_goofspiel_is_drawn_as_often_as_elsewhere():
    ties = [state.result().metrics["tie"] for state in random_games(rules_of("goofspiel"), 2, 2000)]
    assert fmean(ties) == about(0.0143, len(ties))


def test_goofspiel_with_four_cards_is_drawn_exactly_7_times_in_36():
    # Under random play the order of the prizes changes nothing, so one order stands for all 24.
    positions = every_position(start(rules_of("goofspiel", "rules.cards=4"), 2, Stacked()), Fraction(1))
    assert sum(chance for state, chance in positions if state.over and state.result().metrics["tie"]) == Fraction(7, 36)


def test_kuhn_poker_has_its_known_odds_and_views():
    tree = list(whole_tree(rules_of(KUHN), 3))
    ends = [(state.result(), chance) for state, chance in tree if state.over]
    assert sum(chance for result, chance in ends if result.winners == (0,)) == Fraction(9, 16)
    assert sum(chance * result.scores[0] for result, chance in ends) == Fraction(1, 8)
    views = Counter(repr(state.view(state.player)) for state, _ in tree if not state.over)
    assert list(views.values()) == [2] * 12  # Each stands for both cards that the rival might hold.


def test_in_pig_a_one_loses_the_pot_and_the_goal_wins_unasked():
    state = start(rules_of("pig", "rules.goal=10"), 2, Loaded(4, 6, 1, 1, 2, 3, 5))
    for player, action in [(0, "bank"), (1, "roll again"), (1, "roll again"), (1, "roll again")]:
        assert (state.player, list(state.actions)) == (player, ["roll again", "bank"])
        state.apply(action)
    assert state.over and (state.result().winners, state.result().scores) == ((1,), (4, 10))


@pytest.mark.parametrize(
    ("names", "score"),
    [
        (["Coin", "Trap", "Gem"], 4),
        (["Key", "Map", "Coin"], 3),
        (["Key", "Crown", "Coin"], 10),
        (["Crown", "Trap", "Trap"], 0),
    ],
)
def test_a_turn_of_one_more_door(names, score):
    rules = rules_of("one-more-door", "rules.rounds=1")

    class Dealt(Stacked):
        def shuffle(self, cards):
            for place, name in enumerate(names):
                card = next(card for card in cards[place:] if rules.kinds[table.kind_of[card]].name == name)
                cards.remove(card)
                cards.insert(place, card)

    table = start(rules, 2, Stacked()).table
    state = start(rules, 2, Dealt())
    for action in ["go on", "go on", "go home"][: 3 if score else 2] * 2:
        state.apply(action)
    assert state.over and (state.result().metrics["turn_score"], state.result().winners) == (score, (0, 1))


@pytest.mark.parametrize("players", [2, 5])
def test_crazy_eights_is_won_by_the_one_empty_hand(players):
    for state in random_games(rules_of("crazy-eights"), players, 50):
        empty = [seat for seat, pile in enumerate(state.table.pile_at["hand"][:players]) if not state.piles[pile]]
        assert len(empty) == 1 and list(state.result().winners) == empty

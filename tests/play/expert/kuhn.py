"""How far a policy for Kuhn poker can be exploited, worked out exactly from every deal and every reply."""

from itertools import permutations, product

from generator.base.diagnostics import Report
from generator.play.chance import Stacked
from generator.play.loading import load
from generator.play.rules.compiling.program import program_for
from generator.play.rules.running.state import Playing
from tests.play.expert.matches import FOLDERS

CARDS = JACK, QUEEN, KING = range(3)
MOMENTS = [(), ("pass", "bet")], [("pass",), ("bet",)]
"""For each seat, what has been played when it must decide."""

LOTTERY = """  verbs:
    pay RIVAL:
      - roll the lot as drawn
      - if drawn <= 2 + your stake: add 1 to RIVAL's gain
      - if drawn > 2 + your stake: add 1 to your gain
  dice:
    lot: [1, 2, 3, 4]
  winner: highest gain
"""


def for_chips(folder):
    """The expert plays to win, so here each chip that a player gains adds as much to their chance of winning."""
    text = (FOLDERS["kuhn"] / "game.yaml").read_text()
    (folder / "game.yaml").write_text(text[: text.index("  verbs:")] + LOTTERY)
    return program_for(load(folder, [], Report()).setup, 2)


def dealt(program, cards, played=()):
    class Dealing(Stacked):
        def shuffle(self, deck):
            deck[:] = [*cards, *set(CARDS) - set(cards)]

    state = Playing(program, Dealing()).run()
    assert [state.piles[pile] for pile in program.table.pile_at["hand"][:2]] == [[card] for card in cards]
    for action in played:
        state.apply(action)
    return state


def betting(program, policy):
    """Its chance of a bet, by its card and what has been played."""
    found = {}
    for seat, card in product(range(2), CARDS):
        for played in MOMENTS[seat]:
            state = dealt(program, (card, (card + 1) % 3)[:: -1 if seat else 1], played)
            chances = policy.chances(state.view(seat), policy.memories.new(seat), state.actions)
            found[card, played] = float(chances[state.actions.index("bet")])
    return found


def _expected(bets, cards, seat, worth, played=()):
    if played in (("pass", "pass"), ("bet", "bet"), ("pass", "bet", "bet")):
        stake = 1 + ("bet" in played)
        return worth(stake if cards[seat] > cards[1 - seat] else -stake)
    if played[-2:] == ("bet", "pass"):
        return worth(1 if len(played) % 2 == seat else -1)
    bet = bets[cards[len(played) % 2], played]
    outcomes = [_expected(bets, cards, seat, worth, (*played, action)) for action in ("bet", "pass")]
    return bet * outcomes[0] + (1 - bet) * outcomes[1]


def exploitable(bets, worth=lambda chips: chips):
    """What the best reply gains in a hand, over both seats. Against perfect play it is nought."""
    total = 0
    for seat in range(2):
        moments = list(product(CARDS, MOMENTS[seat]))
        replies = [bets | dict(zip(moments, pure, strict=True)) for pure in product((0, 1), repeat=len(moments))]
        total += max(sum(_expected(each, cards, seat, worth) for cards in permutations(CARDS, 2)) for each in replies)
    return total / 12


def win(chips):
    """So that `exploitable` gives the best reply's share of the wins beyond a half."""
    return 0.5 if chips > 0 else -0.5

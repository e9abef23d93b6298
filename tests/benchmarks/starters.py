"""How long each starter takes to check and to play at random: python -m tests.benchmarks.starters [STARTER...]

Hearts is also set beside a bare loop, which plays by the same rules but keeps no record and no secrets.
"""

import gc
import sys
import tempfile
from pathlib import Path
from random import Random
from time import process_time

from generator.base.diagnostics import Report
from generator.base.resources import STARTERS
from generator.play.loading import load
from generator.play.playout import Match, play_games
from generator.playtest.summary import Summary
from tests.benchmarks.building import measure

TURNS, GAMES = 10, 50
DECK = range(52)
"""Suit by suit, from the two up."""
SUITS = [set(DECK[first : first + 13]) for first in DECK[::13]]
HEARTS, TWO_OF_CLUBS, QUEEN_OF_SPADES = SUITS[2], 0, 49
COSTS = dict.fromkeys(HEARTS, 1) | {QUEEN_OF_SPADES: 13}


def bare_hearts(luck):
    cards = list(DECK)
    luck.shuffle(cards)
    hands, scores = [set(cards[seat::4]) for seat in range(4)], [0] * 4
    seat, costly = cards.index(TWO_OF_CLUBS) % 4, set(COSTS)
    for number in range(13):
        leads = hands[seat] if any(scores) else hands[seat] - HEARTS or hands[seat]
        best = luck.choice(tuple(leads)) if number else TWO_OF_CLUBS
        hands[seat].remove(best)
        suit, cost = SUITS[best // 13], COSTS.get(best, 0)
        for follower in [(seat + step) % 4 for step in (1, 2, 3)]:
            hand = hands[follower]
            card = luck.choice(tuple(hand & suit or (number == 0 and hand - costly) or hand))
            hand.remove(card)
            cost += COSTS.get(card, 0)
            if card in suit and card > best:
                seat, best = follower, card
        scores[seat] += cost
    return scores


def seconds_each(play, numbers):
    start = process_time()
    play(numbers)
    return (process_time() - start) / len(numbers)


def time_starter(name, scratch):
    """The least of several turns, which is the one that other programs disturbed least."""
    loaded, luck = load(STARTERS / name, [], Report()), Random(1)
    counts = loaded.setup.player_counts
    match = Match(4 if 4 in counts else max(counts), ("random",), 1)

    def by_the_rules(numbers):
        return Summary.of(play_games(loaded.engine.play, loaded.setup, match, numbers))

    def bare(numbers):
        return [bare_hearts(luck) for _ in numbers]

    turns = [range(1 + turn * GAMES, 1 + (turn + 1) * GAMES) for turn in range(TURNS)]
    timed = [(seconds_each(by_the_rules, numbers), seconds_each(bare, numbers)) for numbers in turns]
    game, floor = map(min, zip(*timed, strict=True))
    check = measure(["check", str(STARTERS / name)], scratch, is_first=True).cpu_seconds
    print(f"{name:<15}check {check:4.1f} s; {1 / game:6,.0f} random games a second, with {match.players} players")
    if name == "hearts":
        print(f"{'':<15}that takes {game / floor:.1f} times as long as the bare loop")


if __name__ == "__main__":
    gc.set_threshold(1_000_000, 5, 5)  # As the command does.
    with tempfile.TemporaryDirectory() as folder:
        for starter in sys.argv[1:] or sorted(each.name for each in STARTERS.iterdir()):
            time_starter(starter, Path(folder))

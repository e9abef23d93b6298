"""How well the expert plays, and how long it learns: python -m tests.benchmarks.expert [GAME:PLAYERS | kuhn]..."""

import gc
import sys
import tempfile
from pathlib import Path
from time import process_time

from generator.play.expert import bot
from generator.play.expert.learning import learn
from generator.play.rules.compiling.program import program_for
from tests.play.expert import kuhn
from tests.play.expert.matches import match, rules_of
from tests.play.expert.rules_of_thumb import RULES_OF_THUMB

GAMES = 2_000
MUST_WIN = {
    "hearts:4": 0.65,
    "pig:2": 0.88,
    "one-more-door:4": 0.83,
    "goofspiel:2": 0.70,
    "cheese-chase:2": 0.83,
    "cheese-chase:3": 0.75,
    "cheese-chase:5": 0.39,
    "cheese-chase:9": 0.45,
    **dict.fromkeys(("crazy-eights:4", "draft:4", "deduction:4", "deck-builder:4", "track:2"), 0),
}
"""Among random players."""


def is_strong_enough(case):
    name, players = case.split(":")
    program, start = program_for(rules_of(name), int(players)), process_time()
    policy = learn(program, bot.WORK)
    print(f"{case}: learnt from {policy.progress.games:,} games in {process_time() - start:.0f} s of processor time")
    wins, must = match(program, policy, None, GAMES)[0], MUST_WIN.get(case, 0)
    print(f"  among random players it wins {wins:.1%}" + f", and must win {must:.0%}" * bool(must))
    print(f"  among experts, {match(program, policy, policy, GAMES // 20)[2]:.1%} of games stall")
    own, theirs = 1, 0
    if rule := RULES_OF_THUMB.get(name):
        own, theirs, _ = match(program, policy, rule, GAMES)
        print(f"  among players with the rule of thumb it wins {own:.1%}, and each of them {theirs:.1%}")
        print(f"  among random players the rule of thumb wins {match(program, rule, None, GAMES // 4)[0]:.1%}")
    sys.stdout.flush()
    return wins >= must and own > theirs


def bluffs():
    with tempfile.TemporaryDirectory() as folder:
        program = kuhn.for_chips(Path(folder))
    bets = kuhn.betting(program, learn(program, bot.WORK))
    chances = ", ".join(f"{bets[card, ()]:.0%}" for card in kuhn.CARDS)
    print(f"kuhn: it opens with a bet on {chances} of Jacks, Queens and Kings")
    print(f"  after a pass it bets on {bets[kuhn.JACK, ('pass',)]:.0%} of Jacks")
    print(f"  the best reply gains {kuhn.exploitable(bets):.3f} chips a hand")
    return bets[kuhn.JACK, ()] + bets[kuhn.JACK, ("pass",)] > 0.1


if __name__ == "__main__":
    gc.set_threshold(200_000, 5, 5)
    results = [bluffs() if case == "kuhn" else is_strong_enough(case) for case in sys.argv[1:] or [*MUST_WIN, "kuhn"]]
    sys.exit(not all(results))

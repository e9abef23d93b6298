"""Spoils rules at random. For a long run: python -m tests.play.rules.checking.mutating SECONDS [FIRST_SEED]"""

import random
import re
import resource
import signal
import sys
import time
import traceback

from generator.base.diagnostics import OverLimit, Report
from generator.play.chance import Chance
from generator.play.rules.checking.coverage import Coverage
from generator.play.rules.checking.unreached import report_unreached
from generator.play.rules.compiling.program import program_for
from generator.play.rules.running.state import Playing
from tests.play.rules.made import loaded

TOP = "rules: {goal: 9, worth: {sun: 1, moon: 2, 3+: 4}, stakes: [1, 2, x]}"
CARDS = """\
name,suit,rank,text,effect,when,then,copies
Ace,sun,1,Draw 2.,draw 2,,,3
Raid,moon,2,,each rival: announce an attack: subtract 1 from your score,,,3
Fence,sun,3,,add 1 to the pot,"an attack, while in your hand",cancel the attack,3
Pebble,,,,,,,4
"""
RULES = """\
piles:
  deck: {starts_with: cards, seen_by: nobody, refilled_from: discard, keeping: 1}
  hand: {each: player, seen_by: owner}
  row: {seen_by: everyone, order: row}
  discard: {seen_by: everyone}
counters:
  score: {each: player, min: 0, max: rules.goal * 2}
  pot: 1
  tally: {holds: list}
  mood: {holds: word}
  boss: {holds: player}
pawns:
  pawn: {each: team, track: path, loops: true}
teams: [Red, Blue]
dice: {sky: [sun, moon], big: 20}
formulas:
  points: your score + sum(your hand, rules.worth[suit])
  twice(n): n * 2
verbs:
  draw N: move N cards from the deck to your hand if you can
steps:
  - shuffle the deck
  - deal 2 cards from the deck to each player's hand if you can
  - give the turn to a random player
  - take turns until turns >= rules.goal:
      - roll 2 dice as pips
      - roll the sky die as weather
      - set mood to weather & pips
      - move your pawn forward pips spaces
      - choose one:
          - rest if count(your hand) < 3:
              - draw 1
          - choose a card from your hand to play as played:
              - if you can, suit == weather
              - move played to the discard
              - do the effect of played
          - choose a rival to rob as target:
              - choose up to 2 cards from target's hand as loot
              - move loot to the row
              - set boss to target
          - choose a value from rules.stakes as stake:
              - add stake to tally
      - if max(groups(row, suit), count(group)) > 1 and not any(tally, it == 2):
          - let best be the card in the row with highest rank
          - swap best with the top card of the deck
          - sort the row by lowest rank
      - otherwise:
          - add twice(pips) // 3 % 4 to your score
      - each player at once:
          - choose a number from 0 to min(your score, 2) secretly as bid
          - add bid / 2 to the pot
      - each different(row, rank) as one:
          - say one
      - repeat count(runs(row, rank)) times:
          - you may skip the next player's turn
      - pass each player's hand to the next player
ending:
  - measure size as if(pot > 3, round(pot), abs(-1))
winner: highest points, then lowest count(hand)
needs: [rules.goal >= 1]
cards_called: name & rank
stalls_after: 30
"""
SETS = "\nsets: {cards: {items: cards.csv}, path: {items: [{name: A}, {name: B}]}}"
_ODD = (
    *("0", "-1", "1.5", "9" * 30, "9" * 400 + ".5", "1e999", "nan", "²", "٣", '""', "[]", "{}", "(", ")", ":", ";"),
    *("nobody", "them", "it", "this card", "everyone", "box", "rules.worth", "rules.stakes", "sets.cards", "yes"),
)
_WORDS = re.compile(r"[\w.]+")
_LEAVES = re.compile(
    r"(?:your |the )?\b(?:deck|hand|row|discard|score|pot|tally|mood|boss|pawn|pips|weather|played|target|loot|stake"
    r"|best|bid|rank|suit|points|rules\.\w+|\d+)\b"
)


def mutated(text, luck):
    for _ in range(luck.choice((1, 1, 2))):
        how = luck.random()
        if how < 0.15:
            lines = text.splitlines()
            lines.insert(luck.randrange(len(lines)), lines.pop(luck.randrange(len(lines))))
            text = "\n".join(lines)
            continue
        found = list((_WORDS if how < 0.35 else _LEAVES).finditer(text))
        old = luck.choice(found)
        new = luck.choice(_ODD) if luck.random() < 0.3 else luck.choice(found)[0]
        text = text[: old.start()] + new + text[old.end() :]
    return text


def try_one(seed):
    """Gives whether the rules could be played."""
    luck = random.Random(seed)
    texts = [RULES, CARDS, TOP]
    which = luck.choice((0,) * 10 + (1, 2))
    texts[which] = mutated(texts[which], luck) if seed else texts[which]
    try:
        game, report = loaded(texts[0], cards=texts[1], top=texts[2] + SETS)
    except OverLimit:
        return False
    if report.has_errors or game.setup is None:
        return False
    coverage = Coverage(game.setup)
    for number in (1, 2):
        chance = Chance(number)
        state = Playing(program_for(game.setup, 3), chance, watch=coverage.watch).run()
        while not state.over and state.decisions < 300:
            state.apply(chance.pick(state.actions))
        coverage.note(state, number)
        list(game.engine.play.tell(game.setup, [state]))
        state.result()
    report_unreached(coverage, lambda players, number: "", Report())
    return True


def _too_slow(*_):
    raise TimeoutError


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    signal.signal(signal.SIGALRM, _too_slow)
    seed = first = int((*sys.argv, 0)[2])
    end, played, said = time.monotonic() + int(sys.argv[1]), 0, set()
    while time.monotonic() < end:
        signal.alarm(10)
        try:
            played += try_one(seed)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)[-2:]
            if (where := " < ".join(f"{each.filename[-32:]}:{each.lineno}" for each in frames[::-1])) not in said:
                said.add(where)
                print(seed, repr(error)[:120], where)
        seed += 1
    print(f"{seed - first} tried, {played} played, {len(said)} faults")

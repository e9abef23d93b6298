"""Small games with rules, for tests."""

import tempfile
from pathlib import Path
from textwrap import dedent, indent

from generator.base.diagnostics import Report
from generator.play.chance import Chance, Stacked
from generator.play.loading import load
from generator.play.rules.engine import start
from generator.play.rules.running.table import NOBODY

CARDS = """\
name,suit,rank,cost,copies
Ace,sun,1,2,1
Two,sun,2,,1
Three,sun,3,1,1
Four,moon,4,5,1
Six,moon,6,1,1
Pebble,,,,3
"""
PILES = """\
piles:
  deck: {starts_with: cards, seen_by: nobody}
  hand: {each: player, seen_by: owner}
  discard: {seen_by: everyone}
  won: {each: player, seen_by: everyone}
counters:
  score: {each: player}
  pot:
winner: highest score
"""


def loaded(play, cards=CARDS, players=3, top="", settings=(), allowed=("never-shuffled",)):
    """Gives the game, or None, and its report. These games leave their decks in order on purpose."""
    with tempfile.TemporaryDirectory() as folder:
        head = f"title: Trial\nplayers: {{min: {players}, max: {players}}}\n{dedent(top)}\n"
        sets = "" if "sets:" in top else "sets: {cards: {items: cards.csv}}\n"
        Path(folder, "game.yaml").write_text(f"{head}{sets}play:\n{indent(dedent(play), '  ')}", encoding="utf-8")
        Path(folder, "cards.csv").write_text(dedent(cards), encoding="utf-8")
        report, game = Report(), None
        with report.catching():
            game = load(Path(folder), settings, report)
        kept = Report()
        kept.extend(each for each in report if each.code not in allowed)
        return game, kept


def with_steps(steps, more=""):
    return f"{PILES}{dedent(more)}\nsteps:\n{indent(dedent(steps), '  ')}"


def errors(play, **options):
    return [each for each in loaded(play, **options)[1] if each.severity == "error"]


class Table:
    """A game in progress, asked about by name. With no seed, nothing is shuffled."""

    def __init__(self, play, seed=None, players=3, **options):
        game, report = loaded(play, players=players, **options)
        assert not report.has_errors, list(report)
        self.rules = game.setup
        self.state = start(self.rules, players, Stacked() if seed is None else Chance(seed))

    def take(self, *actions):
        for action in actions:
            self.state.apply(action)
        return self

    @property
    def actions(self):
        return list(self.state.actions)

    def names(self, kinds):
        return [None if kind is None else self.rules.kinds[kind].name for kind in kinds]

    def pile(self, name, player=0, seen_by=None):
        """From the bottom up."""
        table = self.state.table
        at = table.pile_at[name][player]
        if seen_by is not None:
            return self.names(self.state.view(seen_by).piles[at])
        return self.names(table.kind_of[card] for card in self.state.piles[at])

    def counter(self, name, player=0):
        return self.state.counters[self.state.table.counter_at[name][player]]

    def each(self, name):
        return [self.counter(name, seat) for seat in range(self.state.table.players)]

    @property
    def turns(self):
        return [event.player for event in self.state.account(NOBODY) if event.what == "turn"]

    @property
    def faults(self):
        return [fault.code for fault in self.state.faults]


def played(steps, more="", **options):
    return Table(with_steps(steps, more), **options)

"""An engine in Python names its choices. Habits point to a suspect in each, which is then forced on fresh games."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.play.choices import Trial
from generator.play.playout import Match
from generator.playtest.figures import share_of
from generator.playtest.habits import Habits
from generator.playtest.statistics import Estimate, estimate
from generator.playtest.summary import Summary

MOST_CHOICES, SUSPICIOUS = 2, 0.02


class Forced(NamedTuple):
    trial: Trial
    games: int
    wins: Estimate
    par: float


def try_choices(groups: Sequence[Habits], match: Match, run: Callable[[Match], Summary]) -> Iterator[Forced]:
    suspects = [(group, row) for group in groups for row in group.rows if row.option == group.most_doubtful]
    doubted = [(group, row) for group, row in suspects if group.doubt(row) > SUSPICIOUS]
    for group, row in doubted[:MOST_CHOICES]:
        trial = Trial(group.choice.name, row.option, forced=True)
        found = run(replace(match, seed=match.seed + 1, trial=trial))
        # The tested player sits in each seat in turn, so left free they would win as often as anyone.
        yield Forced(trial, found.games, estimate(share_of(found.tested["wins",], found.games), True), group.par)

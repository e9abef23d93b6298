"""What is tried, and the wins that it gains or costs.

Whenever chance decides whether a player gets something, the surprise is 1 or 0 less the probability that they would.
Nothing that went before can foretell a surprise, so whatever goes with it afterwards is caused by it. The effect is
the sum of surprise times (won less par), over the sum of the surprises' variances. Games are the sample.
"""

from collections.abc import Iterable
from math import fsum, sqrt
from typing import Literal, NamedTuple

from generator.playtest.statistics import RISK, Estimate, normal

FEWEST_GAMES = 30


class Subject(NamedTuple):
    way: Literal["draw", "gain", "use", "option"]
    """A card is drawn by luck, chosen from those that others might have, or chosen for its effect."""
    words: str
    """What it is chosen for, such as `buy`, or the option itself."""
    kind: int = -1


class Evidence(NamedTuple):
    """From one game, about one subject."""

    gain: float
    variance: float


class Effect(NamedTuple):
    mean: float
    """The change in its player's chance of winning, each time."""
    error: float
    games: int

    @classmethod
    def of(cls, games: Iterable[Evidence]) -> "Effect | None":
        told = [game for game in games if game.variance > 0]
        if len(told) < FEWEST_GAMES:
            return None
        variance = fsum(game.variance for game in told)
        mean = fsum(game.gain for game in told) / variance
        return cls(mean, sqrt(fsum((game.gain - mean * game.variance) ** 2 for game in told)) / variance, len(told))

    def within(self, comparisons: int = 1) -> Estimate:
        """Its 95% interval, widened for being one of so many."""
        spread = normal(RISK / comparisons) * self.error
        return Estimate(self.mean, self.mean - spread, self.mean + spread)


class Liking(NamedTuple):
    """What players do when they are left to choose."""

    taken: int = 0
    offered: int = 0
    evenly: float = 0
    """How often it would have been taken at random."""

    @property
    def share(self) -> float:
        return self.taken / max(self.offered, 1)

    @property
    def is_shunned(self) -> bool:
        return self.offered >= FEWEST_GAMES and self.share <= 0.1 and self.taken <= self.evenly / 3

    @property
    def is_a_habit(self) -> bool:
        return self.offered >= FEWEST_GAMES and self.share >= 0.95

    def plus(self, more: "Liking") -> "Liking":
        return Liking(self.taken + more.taken, self.offered + more.offered, self.evenly + more.evenly)

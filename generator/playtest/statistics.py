"""Means with their 95% intervals, and whether two of them differ. A sample is a count of each value seen."""

from collections.abc import Mapping
from math import fsum, sqrt
from statistics import NormalDist
from typing import NamedTuple, TypeAlias

Sample: TypeAlias = Mapping[float, int]
RISK = 0.05


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float


class Difference(NamedTuple):
    change: float
    real: bool
    """It is more than noise."""


def _moments(sample: Sample) -> tuple[int, float, float]:
    """Size, mean and variance. Exact sums make them the same in whatever order the games came."""
    size = sum(sample.values())
    mean = fsum(value * times for value, times in sample.items()) / size
    return size, mean, fsum((value - mean) ** 2 * times for value, times in sample.items()) / max(1, size - 1)


def deviation(sample: Sample) -> float:
    return sqrt(_moments(sample)[2])


def normal(risk: float) -> float:
    return NormalDist().inv_cdf(1 - risk / 2)


def _student(risk: float, freedom: int) -> float:
    """Student's t, by the series in Abramowitz and Stegun 26.7.5."""
    z, n = normal(risk), max(1, freedom)
    terms = ((z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return z + sum(term / n**power for power, term in enumerate(terms, 1))


def estimate(sample: Sample, share: bool = False) -> Estimate:
    size, mean, variance = _moments(sample)
    if not share:
        spread = _student(RISK, size - 1) * sqrt(variance / size)
        return Estimate(mean, mean - spread, mean + spread)
    return _wilson(mean, size)


def _wilson(mean: float, size: float) -> Estimate:
    """Wilson's interval, which stays honest for something that never or always happened."""
    z = normal(RISK)
    centre = (mean * size + z * z / 2) / (size + z * z)
    spread = z * sqrt(mean * (1 - mean) * size + z * z / 4) / (size + z * z)
    return Estimate(mean, max(0.0, min(mean, centre - spread)), min(1.0, max(mean, centre + spread)))


def difference(before: Sample, after: Sample, share: bool, comparisons: int, slack: float = 0) -> Difference:
    """The 5% risk of a false alarm is split between all the comparisons made together.

    The first `slack` standard deviations of a change count for nothing.
    """
    risk = RISK / comparisons
    (size_a, mean_a, variance_a), (size_b, mean_b, variance_b) = _moments(before), _moments(after)
    allowed = slack * sqrt((variance_a + variance_b) / 2)
    if share:
        # Agresti and Caffo: add one success and one failure to each side.
        a, b = (mean_a * size_a + 1) / (size_a + 2), (mean_b * size_b + 1) / (size_b + 2)
        real = abs(b - a) - allowed > normal(risk) * sqrt(a * (1 - a) / (size_a + 2) + b * (1 - b) / (size_b + 2))
    else:
        freedom = min(size_a, size_b) - 1
        noise = _student(risk, freedom) * sqrt(variance_a / size_a + variance_b / size_b)
        real = freedom > 1 and abs(mean_b - mean_a) - allowed > noise
    return Difference(mean_b - mean_a, real)


def proportion(games: Mapping[tuple[int, int], int]) -> Estimate:
    """The share of players who did something, from how many games had each (players who did, players who might).

    Players at one table aren't independent, so the games are the sample. With nobody who might, nothing is known.
    """
    size = sum(times for (_, might), times in games.items() if might)
    players = sum(might * times for (_, might), times in games.items())
    if not players:
        return Estimate(0.0, 0.0, 1.0)
    mean = sum(did * times for (did, _), times in games.items()) / players
    variance = fsum((did - mean * might) ** 2 * times for (did, might), times in games.items()) / players**2
    # As many independent players as would be this sure. A few games can agree by luck, so it is never more than played.
    worth = min(players, mean * (1 - mean) / variance * (size - 1) / size) if variance > 1e-12 and size > 1 else size
    return _wilson(mean, worth)

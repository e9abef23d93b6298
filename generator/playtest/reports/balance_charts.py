"""The numbers behind the balance report's charts. The template turns them into SVG."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from generator.play.protocol import HeatMap
from generator.playtest.figures import Finding

MOST_BARS = 20
SHADES = 6


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, 20 and so on, or their tenths, that is at least this."""
    power = 10.0 ** floor(log10(least))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= least)


def rounded(value: float, step: float = 1) -> str:
    """To two decimals, or to as many as it takes to show this value, and a step of this size from it."""
    finest = min(step, abs(value)) if abs(value) > 1e-9 * step else step
    decimals = 2 if finest > 0.0099 else 1 - floor(log10(finest))
    return f"{round(value, decimals) + 0.0:.15g}"  # Adding 0.0 turns -0 into 0.


class Histogram(NamedTuple):
    title: str
    labels: list[str]
    shares: list[list[float]]
    """For each run, the share of games in each bar."""
    top: float


def histogram(finding: Finding) -> Histogram:
    values = {value for sample in finding.samples for value in sample}
    span = max(values) - min(values)
    # A bar narrower than the gap between values would leave every other one empty.
    ordered = sorted(values)
    gap = min((b - a for a, b in pairwise(ordered)), default=1)
    width = gap * max(1, ceil(span / gap / (MOST_BARS - 1) - 1e-9))
    bars = floor(span / width + 1e-9) + 1
    shares = []
    for sample in finding.samples:
        counts = Counter[int]()
        for value, times in sample.items():
            counts[floor((value - ordered[0]) / width + 1e-9)] += times
        shares.append([counts[bar] / max(1, counts.total()) for bar in range(bars)])
    is_regular = all(abs((steps := (value - ordered[0]) / gap) - round(steps)) < 1e-6 for value in ordered)
    labels = []
    for bar in range(bars):
        start = ordered[0] + bar * width
        held = [] if is_regular else [each for each in ordered if floor((each - ordered[0]) / width + 1e-9) == bar]
        ends = (held[0], held[-1]) if held else (start, min(start + width - gap, ordered[-1]))
        labels.append((" to " if ends[0] < 0 else "–").join(dict.fromkeys(rounded(end, width) for end in ends)))
    return Histogram(finding.metric.title, labels, shares, ceil(max(map(max, shares)) * 20) / 20)


class HeatCell(NamedTuple):
    column: int
    row: int
    shade: int
    rate: float
    """Times in 100 games."""
    label: str


def heat_step(rates: list[float]) -> float:
    """The width of one shade. The busiest few spaces are left to the darkest, or they would wash out the rest."""
    busy = sorted(rate for rate in rates if rate)
    return round_step(busy[int(len(busy) * 0.95)] / (SHADES + 1)) if busy else 1


def heat_rates(grid: HeatMap, spots: Mapping[tuple[int, int], int], games: int) -> dict[tuple[int, int], float]:
    spaces = ((column, row) for row in range(1, grid.rows + 1) for column in range(1, grid.lanes + 1))
    return {space: 100 * spots.get(space, 0) / games for space in spaces}


def heat_cells(grid: HeatMap, rates: Mapping[tuple[int, int], float], step: float) -> list[HeatCell]:
    return [
        HeatCell(*space, min(SHADES, ceil(rate / step)), rate, grid.labels.get(space, ""))
        for space, rate in rates.items()
    ]

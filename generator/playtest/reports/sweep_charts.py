"""The numbers behind a sweep's charts: one line through the first key's values for each setting of the other keys."""

from math import ceil, floor
from typing import NamedTuple

from generator.playtest.figures import Finding
from generator.playtest.reports.balance_charts import round_step
from generator.playtest.sweep import Sweep

MOST_LINES = 6
"""On one chart. `balance.css` has a colour and a dash for each."""


class SweepPoint(NamedTuple):
    """Places run from 0 to 1, across and up."""

    x: float
    mean: float
    low: float
    high: float
    words: str


class SweepChart(NamedTuple):
    title: str
    labels: list[str]
    ticks: list[tuple[float, str]]
    lines: list[list[SweepPoint]]
    aim: float | None
    names: list[str]
    """Of its lines."""


def _line_names(sweep: Sweep) -> list[str]:
    return list(dict.fromkeys(", ".join(sweep.settings(run)[1:]) for run in range(len(sweep.values))))


def sweep_charts(sweep: Sweep, row: Finding) -> list[SweepChart]:
    """Lines that are too many to tell apart are shared among several charts, with one scale."""
    aim = sweep.aim.value if sweep.aim and row is sweep.aimed else None
    ends = [end for found in row.estimates if found for end in found] + ([] if aim is None else [aim])
    step = round_step((max(ends) - min(ends)) / 4 or 0.25)
    first = floor(min(ends) / step)
    last = max(first + 1, ceil(max(ends) / step))

    def height(value: float) -> float:
        return (value / step - first) / (last - first)

    labels, names = list(dict.fromkeys(values[0] for values in sweep.values)), _line_names(sweep)
    each = ceil(len(names) / ceil(len(names) / MOST_LINES))
    lines: list[list[SweepPoint]] = [[] for _ in names]
    for run, found in enumerate(row.estimates):
        if found:
            line = names.index(", ".join(sweep.settings(run)[1:]))
            # Lines stand a little apart, so that their intervals don't hide each other.
            x = (labels.index(sweep.values[run][0]) + 0.5 + 0.25 * ((line % each + 0.5) / each - 0.5)) / len(labels)
            words = f"{', '.join(sweep.settings(run))}: {row.stated(found)}"
            lines[line].append(SweepPoint(x, height(found.mean), height(found.low), height(found.high), words))
    ticks = [
        (height(tick * step), f"{tick * step * 100:g}%" if row.metric.share else f"{tick * step:g}")
        for tick in range(first, last + 1)
    ]
    level = None if aim is None else height(aim)
    return [
        SweepChart(row.metric.title, labels, ticks, lines[at : at + each], level, names[at : at + each])
        for at in range(0, len(names), each)
    ]

"""One figure, measured in one run of games or in several."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.play.protocol import Metric
from generator.playtest.statistics import Difference, Estimate, Sample, difference, estimate
from generator.playtest.summary import Summary

STALLED = Metric("stalled", "Games that stall", share=True)


class Finding(NamedTuple):
    metric: Metric
    samples: tuple[Sample, ...]
    """One for each run, such as the original and then its tweak. A sample is empty if no game gave a value."""
    estimates: tuple[Estimate | None, ...]
    difference: Difference | None
    """From the first run to the second, if there are just two."""
    slack: float = 0
    """As `difference` takes it, for runs whose bots learnt apart."""

    @classmethod
    def of(cls, metric: Metric, samples: Sequence[Sample], comparisons: int = 1) -> "Finding":
        estimates = tuple(estimate(sample, metric.share) if sample else None for sample in samples)
        both = len(samples) == 2 and all(samples)
        change = difference(samples[0], samples[1], metric.share, comparisons) if both else None
        return cls(metric, tuple(samples), estimates, change)

    def figure(self, value: float) -> str:
        return f"{value:z.1%}" if self.metric.share else f"{value:z.2f}"

    def interval(self, found: Estimate) -> str:
        return f"{self.figure(found.low)} to {self.figure(found.high)}"

    def stated(self, found: Estimate | None) -> str:
        return f"{self.figure(found.mean)} ({self.interval(found)})" if found else "none"

    @property
    def verdict(self) -> str:
        if self.difference is None:
            return "can't compare"
        change, real = self.difference
        amount = f"{change * 100:+z.1f} in 100" if self.metric.share else f"{change:+z.2f}"
        return f"{amount}: {'more than noise' if real else 'could be noise'}"

    def extremes(self) -> tuple[int, int]:
        """The runs with the lowest mean and the highest."""
        means = {run: found.mean for run, found in enumerate(self.estimates) if found}
        return min(means, key=means.__getitem__), max(means, key=means.__getitem__)

    def varies(self, figures: int) -> bool:
        """Whether the runs differ by more than noise. Picking out the two ends counts as comparing every pair."""
        (low, high), runs = self.extremes(), len(self.samples)
        pairs = runs * (runs - 1) // 2
        ends = self.samples[low], self.samples[high]
        return low != high and difference(*ends, self.metric.share, pairs * figures, self.slack).real


def share_of(times: int, games: int) -> Sample:
    return +Counter[float]({1: times, 0: games - times})


def measured(metrics: Sequence[Metric], summaries: Sequence[Summary], comparisons: int = 1) -> tuple[Finding, ...]:
    """Each metric that any game gave a value for, and then the stalls."""
    rows: list[tuple[Metric, list[Sample]]] = [
        (metric, [each.metrics.get(metric.name, {}) for each in summaries]) for metric in metrics
    ]
    rows.append((STALLED, [share_of(each.stalled, each.games) for each in summaries]))
    return tuple(Finding.of(metric, samples, comparisons) for metric, samples in rows if any(samples))


def as_json(rows: Sequence[Finding], run: int) -> dict[str, dict[str, float]]:
    return {row.metric.name: found._asdict() for row in rows if (found := row.estimates[run])}

"""What a run of games shows, as figures ready to print."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from generator.play.playout import Match
from generator.play.protocol import HeatMap, Metric
from generator.play.statistics import Difference, Estimate, Sample, difference, estimate
from generator.play.summary import Summary

Rows: TypeAlias = list[tuple[Metric, list[Sample]]]
STALLED = Metric("stalled", "Games that stall", share=True)


@dataclass(frozen=True)
class PlayedVersion:
    """The games played with one version of the rules."""

    summary: Summary
    heat_maps: Sequence[HeatMap] = ()


class Finding(NamedTuple):
    metric: Metric
    samples: tuple[Sample, ...]
    """The original's, then the tweak's if there is one. A sample is empty if no game gave a value."""
    estimates: tuple[Estimate | None, ...]
    difference: Difference | None

    def figure(self, value: float) -> str:
        return f"{value:.1%}" if self.metric.share else f"{value:.2f}"

    def interval(self, found: Estimate) -> str:
        return f"{self.figure(found.low)} to {self.figure(found.high)}"

    @property
    def verdict(self) -> str:
        if self.difference is None:
            return "can't compare"
        change, real = self.difference
        amount = f"{change * 100:+.1f} points" if self.metric.share else f"{change:+.2f}"
        return f"{amount}: {'more than noise' if real else 'could be noise'}"


@dataclass(frozen=True)
class Findings:
    title: str
    match: Match
    settings: tuple[str, ...]
    """Values changed for both runs."""
    tweak: tuple[str, ...]
    runs: tuple[PlayedVersion, ...]
    metrics: tuple[Finding, ...]
    seats: tuple[Finding, ...]
    bots: tuple[Finding, ...]

    @classmethod
    def of(
        cls,
        title: str,
        match: Match,
        metrics: Sequence[Metric],
        runs: Sequence[PlayedVersion],
        settings: Sequence[str] = (),
        tweak: Sequence[str] = (),
    ) -> "Findings":
        summaries = [run.summary for run in runs]
        measured: Rows = [(metric, [each.metrics.get(metric.name, {}) for each in summaries]) for metric in metrics]
        measured.append((STALLED, [_share(each.stalled, each.games) for each in summaries]))
        seats: Rows = [
            (_seat(seat), [_share(each.seat_wins[seat], each.games) for each in summaries])
            for seat in range(match.players)
        ]
        bots: Rows = [
            (Metric(bot, bot, share=True), [each.bot_wins.get(bot, {}) for each in summaries])
            for bot in dict.fromkeys(match.bots)
        ]
        comparisons = len(measured) + len(seats) + len(bots)

        def found(rows: Rows) -> Iterator[Finding]:
            for metric, samples in rows:
                if any(samples):
                    estimates = tuple(estimate(sample, metric.share) if sample else None for sample in samples)
                    both = len(samples) == 2 and all(samples)
                    change = difference(samples[0], samples[1], metric.share, comparisons) if both else None
                    yield Finding(metric, tuple(samples), estimates, change)

        groups = (tuple(found(rows)) for rows in (measured, seats, bots))
        return cls(title, match, tuple(settings), tuple(tweak), tuple(runs), *groups)

    @property
    def games(self) -> int:
        return self.runs[0].summary.games

    @property
    def groups(self) -> dict[str, tuple[Finding, ...]]:
        return {"The game": self.metrics, "Wins by seat": self.seats, "Wins by bot": self.bots}

    def as_json(self) -> dict[str, Any]:
        keyed = {"metrics": self.metrics, "wins_by_seat": self.seats, "wins_by_bot": self.bots}

        def estimates(run: int) -> dict[str, Any]:
            return {
                key: {row.metric.name: found._asdict() for row in rows if (found := row.estimates[run])}
                for key, rows in keyed.items()
            }

        match = self.match
        whole = {"games": self.games, "players": match.players, "seed": match.seed, "bots": match.bots, **estimates(0)}
        if self.tweak:
            differences = {
                key: {row.metric.name: row.difference._asdict() for row in rows if row.difference}
                for key, rows in keyed.items()
            }
            whole["vs"] = {"settings": self.tweak, **estimates(1), "differences": differences}
        return whole


def _share(times: int, games: int) -> Sample:
    return +Counter[float]({1: times, 0: games - times})


def _seat(seat: int) -> Metric:
    return Metric(str(seat + 1), f"Seat {seat + 1}" + ", who starts" * (seat == 0), share=True)

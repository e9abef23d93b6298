"""One game played with each of several settings, and the setting that comes nearest to an aim."""

from dataclasses import dataclass
from math import inf
from typing import Any, NamedTuple

from generator.play.protocol import Metric
from generator.playtest.figures import Finding, as_json
from generator.playtest.statistics import Estimate, difference


class Aim(NamedTuple):
    metric: Metric
    value: float


@dataclass(frozen=True)
class Sweep:
    keys: tuple[str, ...]
    values: tuple[tuple[str, ...], ...]
    """For each run, the value of each key."""
    figures: tuple[Finding, ...]
    aim: Aim | None = None
    fresh_seed: int = 0
    confirmed: Estimate | None = None
    """The best run's figure when played again from `fresh_seed`. The first was picked, so its luck flatters it."""

    def settings(self, run: int) -> list[str]:
        return [f"{key}={value}" for key, value in zip(self.keys, self.values[run], strict=True)]

    @property
    def aimed(self) -> Finding | None:
        return next((row for row in self.figures if self.aim and row.metric == self.aim.metric), None)

    @property
    def order(self) -> list[int]:
        """The runs, with the nearest to the aim first."""
        aim, row, runs = self.aim, self.aimed, list(range(len(self.values)))
        if not (aim and row):
            return runs
        return sorted(runs, key=lambda run: abs(found.mean - aim.value) if (found := row.estimates[run]) else inf)

    @property
    def moved(self) -> list[Finding]:
        """The figure aimed at, and then each that the settings change by more than noise."""
        aimed = self.aimed
        others = [row for row in self.figures if row is not aimed and row.varies(len(self.figures))]
        return [aimed, *others] if aimed else others

    @property
    def as_good(self) -> list[int]:
        """The other runs that these games can't tell from the best."""
        row, (best, *rest) = self.aimed, self.order
        return [
            run
            for run in rest
            if row
            and row.samples[run]
            and not difference(row.samples[best], row.samples[run], row.metric.share, len(rest), row.slack).real
        ]

    @property
    def is_reached(self) -> bool:
        return bool(self.aim and self.confirmed and self.confirmed.low <= self.aim.value <= self.confirmed.high)

    def as_json(self) -> dict[str, Any]:
        whole: dict[str, Any] = {
            "sweep": [{"settings": self.settings(run), "metrics": as_json(self.figures, run)} for run in self.order]
        }
        if self.aim and self.confirmed:
            whole["aim"] = {
                "metric": self.aim.metric.name,
                "value": self.aim.value,
                "settings": self.settings(self.order[0]),
                "seed": self.fresh_seed,
                "confirmed": self.confirmed._asdict(),
                "reached": self.is_reached,
            }
        return whole

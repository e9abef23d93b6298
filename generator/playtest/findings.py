"""What a run of games shows, as figures ready to print."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.play.choices import Trial
from generator.play.playout import Match
from generator.play.protocol import Choice, HeatMap, Metric
from generator.playtest.figures import Finding, as_json, measured, share_of
from generator.playtest.habits import Habits, habits_json
from generator.playtest.headlines.headline import Headline
from generator.playtest.played_cards import PlayedCard
from generator.playtest.skill import Skill
from generator.playtest.summary import Summary
from generator.playtest.sweep import Sweep

if TYPE_CHECKING:
    from generator.play.loading import Loaded
    from generator.playtest.trials.judging import Trials


@dataclass(frozen=True)
class PlayedVersion:
    """The games played with one version of the rules."""

    summary: Summary
    heat_maps: Sequence[HeatMap] = ()
    choices: Sequence[Choice] = ()
    cards: Sequence[PlayedCard] | None = None
    loaded: "Loaded | None" = None


class Tweak(NamedTuple):
    setting: str
    """As it was typed: KEY=VALUE."""
    old: str | None = None
    """None if the game doesn't give this key."""

    def __str__(self) -> str:
        return f"{self.setting} (was {'not given' if self.old is None else self.old})"


@dataclass(frozen=True, kw_only=True)
class Findings:
    title: str
    match: Match
    """Its trial, if it has one, binds only the second run."""
    runs: tuple[PlayedVersion, ...]
    metrics: tuple[Finding, ...]
    seats: tuple[Finding, ...]
    bots: tuple[Finding, ...]
    settings: tuple[str, ...] = ()
    """Values changed for every run."""
    tweak: tuple[Tweak, ...] = ()
    against: str = ""
    """The folder of the second version, whose differences are then the tweak."""
    headlines: tuple[Headline, ...] = ()
    trials: "Trials | None" = None
    skill: Skill | None = None
    sweep: Sweep | None = None
    command: str = "cheesepress simulate GAME"
    """What to type to play these games again, for suggestions to build on."""

    @classmethod
    def of(cls, title: str, match: Match, metrics: Sequence[Metric], runs: Sequence[PlayedVersion]) -> "Findings":
        summaries, names = [run.summary for run in runs], dict.fromkeys(match.bots)
        comparisons = len(metrics) + 1 + match.players + len(names)
        seats = [
            Finding.of(_seat(seat), [share_of(each.seat_wins[seat], each.games) for each in summaries], comparisons)
            for seat in range(match.players)
        ]
        bots = [
            Finding.of(Metric(bot, bot, share=True), wins, comparisons)
            for bot in names
            if any(wins := [each.bot_wins.get(bot, Counter[float]()) for each in summaries])
        ]
        figures = measured(metrics, summaries, comparisons)
        return cls(title=title, match=match, runs=tuple(runs), metrics=figures, seats=tuple(seats), bots=tuple(bots))

    @property
    def games(self) -> int:
        return self.runs[0].summary.games

    @property
    def versions(self) -> list[str]:
        if trial := self.match.trial:
            return ["Free", "Forced" if trial.forced else "Forbidden"]
        return (["This version", "The other"] if self.against else ["Original", "Tweak"])[: len(self.runs)]

    @property
    def other_version(self) -> str:
        return f"the version in {self.against}" if self.against else "the tweak"

    @property
    def groups(self) -> dict[str, tuple[Finding, ...]]:
        return {"The game": self.metrics, "Wins by seat": self.seats, "Wins by bot": self.bots}

    def habits(self, run: int = 0) -> list[Habits]:
        played = self.runs[run]
        return [Habits.of(each, played.summary, self.match.players) for each in played.choices if each.options]

    def tested(self, trial: Trial) -> tuple[Finding, ...]:
        """The bound player's wins and takings, beside those of the same seat in the same games played freely."""
        rows = {
            ("wins",): Metric("wins", "Wins", share=True),
            (trial.choice, trial.option): Metric("taken", f"Takes {trial.choice} {trial.option}", share=True),
        }
        return tuple(
            Finding.of(metric, [share_of(run.summary.tested[key], self.games) for run in self.runs])
            for key, metric in rows.items()
        )

    def as_json(self) -> dict[str, Any]:
        keyed = {"metrics": self.metrics, "wins_by_seat": self.seats, "wins_by_bot": self.bots}

        def estimates(run: int) -> dict[str, Any]:
            found = {key: as_json(rows, run) for key, rows in keyed.items()} | {
                "choices": habits_json(self.habits(run))
            }
            if (cards := self.runs[run].cards) is not None:
                found["cards"] = {
                    card.id: {"played": card.played._asdict(), "wins": card.wins._asdict()} for card in cards
                }
            return found

        def differences(rows: Sequence[Finding]) -> dict[str, Any]:
            return {row.metric.name: row.difference._asdict() for row in rows if row.difference}

        match = self.match
        whole = {"games": self.games, "players": match.players, "seed": match.seed, "bots": match.bots, **estimates(0)}
        whole["findings"] = [each.as_json() for each in self.headlines]
        if len(self.runs) > 1:
            whole["vs"] = {
                "settings": [each.setting for each in self.tweak],
                "was": [each.old for each in self.tweak],
                **estimates(1),
                "differences": {key: differences(rows) for key, rows in keyed.items()},
            }
        if match.trial:
            rows = self.tested(match.trial)
            sides = {"free": as_json(rows, 0), "bound": as_json(rows, 1), "differences": differences(rows)}
            whole["trial"] = match.trial._asdict() | sides
        if self.skill:
            whole["skill"] = self.skill.as_json()
        return whole | (self.sweep.as_json() if self.sweep else {})


def _seat(seat: int) -> Metric:
    return Metric(str(seat + 1), f"Seat {seat + 1}" + ", who starts" * (seat == 0), share=True)

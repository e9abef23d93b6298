"""Whether a figure depends on who plays, and how much skill matters, from short runs with other bots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from generator.play.playout import Match
from generator.play.protocol import Metric, Play
from generator.playtest.figures import Finding, as_json, measured
from generator.playtest.summary import Summary

FEWEST_GAMES, MOST_GAMES = 20, 200


class Duel(NamedTuple):
    """One bot alone at a table of another."""

    rival: str
    wins: Finding
    """The lone bot's wins, and then those of a rival's seat."""

    @property
    def verdict(self) -> str:
        # The two are at one table, so only intervals that don't meet are taken as proof.
        lone, rival = self.wins.estimates
        assert lone and rival
        return "stronger" if lone.low > rival.high else "weaker" if lone.high < rival.low else "too close to call"


@dataclass(frozen=True)
class Skill:
    games: int
    """In each short run."""
    tables: tuple[str, ...]
    """Who played each run that `figures` holds. The first is the main run."""
    figures: tuple[Finding, ...]
    lead: str
    duels: tuple[Duel, ...]

    @property
    def dependent(self) -> list[Finding]:
        return [row for row in self.figures if row.varies(len(self.figures))]

    def spread(self, row: Finding) -> str:
        low, high = (
            f"{row.figure(found.mean)} with {self.tables[run]}"
            for run in row.extremes()
            if (found := row.estimates[run])
        )
        return f"from {low} to {high}"

    def as_json(self) -> dict[str, Any]:
        def against(duel: Duel) -> dict[str, Any]:
            return {
                key: each._asdict()
                for key, each in zip(("wins", "rival_wins"), duel.wins.estimates, strict=True)
                if each
            }

        return {
            "games": self.games,
            "depends_on_who_plays": [row.metric.name for row in self.dependent],
            "tables": {bot: as_json(self.figures, run) for run, bot in enumerate(self.tables) if run},
            "bot": self.lead,
            "against": {duel.rival: against(duel) for duel in self.duels},
        }


def planned_matches(play: Play[Any], match: Match) -> tuple[list[Match], list[Match]]:
    """Tables of one bot each, and duels. A slow default bot plays only if it is in the main run."""
    lead = match.bots[0]
    quick = [bot for bot in play.bots if bot in play.check_mix or bot not in play.default_mix]
    known = list(dict.fromkeys([*match.bots, *quick, "random"]))
    others = [bot for bot in known if {bot} != set(match.bots)]
    # Nearly everything differs under random play, so it stands in only when there is nothing better.
    tables = [bot for bot in others if bot != "random"] or others
    rivals = [bot for bot in known if bot != lead and match.players > 1]
    return (
        [replace(match, bots=(bot,)) for bot in tables],
        [replace(match, bots=(lead, *[bot] * (match.players - 1))) for bot in rivals],
    )


def games_for_skill(games: int) -> int:
    """For each short run: a fifth of the main run, and none if that would be too few to show anything."""
    return min(MOST_GAMES, games // 5) if games // 5 >= FEWEST_GAMES else 0


def measure_skill(play: Play[Any], match: Match, main: Summary, run: Callable[[Match, int], Summary]) -> Skill:
    (tables, duels), games = planned_matches(play, match), games_for_skill(main.games)

    def duel(bots: Sequence[str], summary: Summary) -> Duel:
        wins = [summary.bot_wins[bot] for bot in bots[:2]]
        return Duel(bots[1], Finding.of(Metric(bots[1], bots[1], share=True), wins))

    return Skill(
        games,
        (match.bots[0] if len(set(match.bots)) == 1 else "the mix", *(table.bots[0] for table in tables)),
        measured(play.metrics, [main, *(run(table, games) for table in tables)]),
        match.bots[0],
        tuple(duel(each.bots, run(each, games)) for each in duels),
    )

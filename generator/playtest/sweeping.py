"""`--sweep`: each combination of some values, read and then played with the same luck."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import prod
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import COMMAND_LINE, Report, listing
from generator.play.loading import Loaded
from generator.play.playing import load_playable, match_for
from generator.play.playout import Match
from generator.play.protocol import Metric
from generator.playtest.experiments import play_alike, read_sweep, refuse_repeats, with_changes, wrong_call
from generator.playtest.figures import measured
from generator.playtest.game_pool import GamePool
from generator.playtest.relearning import learn_apart, with_slack
from generator.playtest.sweep import Aim, Sweep

MOST_COMBINATIONS = 200
PLAYERS = "players"


class SweepPlan(NamedTuple):
    keys: tuple[str, ...]
    runs: dict[tuple[str, ...], tuple[Loaded, Match]]
    """By the value of each key."""


def plan_sweep(
    folder: Path, original: Loaded, match: Match, settings: Sequence[str], sweeps: Sequence[str], report: Report
) -> SweepPlan | None:
    """None if a combination has an error."""
    keys, values = zip(*map(read_sweep, sweeps), strict=True)
    refuse_repeats(original, keys, "--sweep")
    if (count := prod(map(len, values))) > MOST_COMBINATIONS:
        message = f"This sweep has {count:,} combinations, and the limit is {MOST_COMBINATIONS}."
        raise wrong_call(message, "Try a few values that are far apart, and then sweep between the best.")
    runs: dict[tuple[str, ...], tuple[Loaded, Match]] = {}
    versions: dict[tuple[str, ...], Loaded] = {(): original}
    for combination in product(*values):
        chosen = dict(zip(keys, combination, strict=True))
        players = chosen.pop(PLAYERS, str(match.players))
        if not (players.isdecimal() and len(players) < 4):
            raise wrong_call(f"'{players}' is not a number of players.", "Write it like --sweep players=2,3,4.")
        changes = tuple(f"{key}={value}" for key, value in chosen.items())
        loaded = versions.get(changes) or load_playable(folder, with_changes(original, settings, changes), report)
        if loaded is None:
            message = f"The sweep wasn't played, since the game has an error with {listing(changes)}."
            report.note("bad-sweep", COMMAND_LINE, message, "Leave out that value.")
            return None
        versions[changes] = loaded
        runs[combination] = loaded, match_for(loaded, int(players), match.bots, match.seed)
    plan = SweepPlan(keys, runs)
    _warn_of_idle_keys(plan, [each[0] for each in values], report)
    return plan


def _warn_of_idle_keys(plan: SweepPlan, firsts: Sequence[str], report: Report) -> None:
    for at, key in enumerate(plan.keys):
        pairs = [
            (loaded, plan.runs[(*values[:at], firsts[at], *values[at + 1 :])][0])
            for values, (loaded, _) in plan.runs.items()
            if values[at] != firsts[at]
        ]
        if key != PLAYERS and pairs and all(play_alike(*pair) for pair in pairs):
            message = f"Sweeping '{key}' changes nothing that the engine plays."
            report.warning("changes-nothing", COMMAND_LINE, message, "Sweep a rule, or a field that the engine reads.")


def play_sweep(pool: GamePool, plan: SweepPlan, metrics: Sequence[Metric], games: int, aim: Aim | None) -> Sweep:
    runs = list(plan.runs.values())
    summaries = [
        pool.play(loaded, match, games, f"playing setting {number} of {len(runs)}")
        for number, (loaded, match) in enumerate(runs, 1)
    ]
    figures = measured(metrics, summaries)
    if learn_apart([loaded for loaded, _ in runs], runs[0][1]):
        figures = with_slack(figures)
    sweep = Sweep(plan.keys, tuple(plan.runs), figures, aim)
    if not (aim and sweep.aimed):
        return sweep
    loaded, match = runs[sweep.order[0]]
    fresh = replace(match, seed=match.seed + 1)
    again = measured(metrics, [pool.play(loaded, fresh, games, "confirming the best")])
    confirmed = next((row.estimates[0] for row in again if row.metric == aim.metric), None)
    return replace(sweep, fresh_seed=fresh.seed, confirmed=confirmed)

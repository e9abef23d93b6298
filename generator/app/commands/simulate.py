"""`simulate`: many games, and what they show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.base.diagnostics import COMMAND_LINE, Report
from generator.base.files.writer import write_files
from generator.play.loading import Loaded
from generator.play.playing import load_playable, match_for, play_of
from generator.play.playout import Match
from generator.playtest.experiments import (
    key_of,
    read_aim,
    read_trial,
    read_tweak,
    refuse_repeats,
    with_changes,
    wrong_call,
)
from generator.playtest.findings import Findings, PlayedVersion, Tweak
from generator.playtest.game_pool import GamePool
from generator.playtest.reports.balance import balance_html
from generator.playtest.skill import games_for_skill, measure_skill, planned_matches
from generator.playtest.sweeping import plan_sweep, play_sweep


@dataclass(frozen=True, kw_only=True)
class Simulation:
    """The command's options, as they were typed."""

    games: int
    players: int | None = None
    seed: int = 1
    bots: Sequence[str] = ()
    settings: Sequence[str] = ()
    tweak: Sequence[str] = ()
    force: Sequence[str] = ()
    forbid: Sequence[str] = ()
    sweep: Sequence[str] = ()
    aim: Sequence[str] = ()
    no_skill: bool = False
    jobs: int | None = None


def write_balance(findings: Findings, folder: Path) -> Path:
    write_files(folder, {"balance.html": balance_html(findings).encode()})
    return folder / "balance.html"


def simulate(
    folder: Path,
    asked: Simulation,
    report: Report,
    progress: Callable[[str, int, int], None] = lambda stage, done, total: None,
) -> Findings | None:
    """None if the game, or any version of it, has an error. All are read before any is played."""
    _require_one_question(asked)
    if not (loaded := load_playable(folder, asked.settings, report)):
        return None
    play, games = play_of(loaded), asked.games
    match = match_for(loaded, asked.players, asked.bots, asked.seed)
    versions = [(loaded, match, f"playing {games:,} games")]
    tweak: tuple[Tweak, ...] = ()
    if asked.tweak:
        refuse_repeats(loaded, list(map(key_of, asked.tweak)), "--vs")
        if not (tweaked := load_playable(folder, with_changes(loaded, asked.settings, asked.tweak), report)):
            return None
        match_for(tweaked, match.players, match.bots, match.seed)
        tweak = read_tweak(loaded, tweaked, asked.tweak, report)
        versions.append((tweaked, match, "playing the tweak"))
    for given in (*asked.force, *asked.forbid):
        trial = read_trial(loaded, given, forced=bool(asked.force))
        versions.append((loaded, replace(match, trial=trial), "playing the test"))
    aim = read_aim(loaded, asked.aim[0]) if asked.aim else None
    plan = plan_sweep(folder, loaded, match, asked.settings, asked.sweep, report) if asked.sweep else None
    if report.has_errors:
        return None

    is_plain = len(versions) == 1 and not plan
    short_runs = (
        games_for_skill(games) * (is_plain and not asked.no_skill) * sum(map(len, planned_matches(play, match)))
    )
    planned = games * (len(versions) + (len(plan.runs) if plan else 0) + bool(aim)) + short_runs
    with GamePool(asked.jobs, planned, progress) as pool:
        runs = [_played(pool, version, players, games, stage) for version, players, stage in versions]
        found = Findings.of(loaded.game.title, versions[-1][1], play.metrics, runs)
        if short_runs:
            stage = "trying other bots"
            skill = measure_skill(play, match, runs[0].summary, lambda other, n: pool.play(loaded, other, n, stage))
            found = replace(found, skill=skill)
        if plan:
            found = replace(found, sweep=play_sweep(pool, plan, play.metrics, games, aim))
    report.extend(pool.stalls)
    if aim and found.sweep and not found.sweep.aimed:
        message = f"No game gave a value for '{aim.metric.name}', so the sweep isn't sorted."
        report.warning("nothing-to-aim-at", COMMAND_LINE, message, "Do all the games stall?")
    return replace(found, settings=tuple(asked.settings), tweak=tweak)


def _require_one_question(asked: Simulation) -> None:
    questions = [*["--vs"] * bool(asked.tweak), *["--sweep"] * bool(asked.sweep)]
    questions += ["--force"] * len(asked.force) + ["--forbid"] * len(asked.forbid)
    if len(questions) > 1:
        hint = "Run one after the other. To change a value for every run, use --set."
        raise wrong_call(f"{questions[0]} and {questions[1]} are two tests, and one is played at a time.", hint)
    if len(asked.aim) > 1:
        raise wrong_call("A sweep is sorted by one --aim.", "Give the one that matters most. The others are shown too.")
    if asked.aim and not asked.sweep:
        raise wrong_call("--aim sorts a sweep, and there is none.", "Add the values to try, as in --sweep KEY=1,2,3.")


def _played(pool: GamePool, loaded: Loaded, match: Match, games: int, stage: str) -> PlayedVersion:
    play, setup = play_of(loaded), loaded.setup
    heat_maps = play.heat_maps(setup) if play.heat_maps else ()
    return PlayedVersion(pool.play(loaded, match, games, stage), heat_maps, play.choices(setup) if play.choices else ())

"""`simulate`: many games, and what they show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.app.commands.played_games import peoples_games
from generator.base.diagnostics import COMMAND_LINE, Report
from generator.base.files.writer import write_files
from generator.play.loading import Loaded
from generator.play.playing import load_playable, match_for, play_of
from generator.play.playout import Match
from generator.play.protocol import Metric
from generator.playtest.experiments import (
    key_of,
    play_alike,
    read_aim,
    read_trial,
    read_tweak,
    refuse_repeats,
    with_changes,
    wrong_call,
)
from generator.playtest.findings import Findings, PlayedVersion, Tweak
from generator.playtest.game_pool import GamePool
from generator.playtest.headlines.gathering import with_headlines
from generator.playtest.played_cards import played_cards
from generator.playtest.relearning import discounted, learn_apart, with_borrowed_expert
from generator.playtest.replaying import as_typed
from generator.playtest.reports.balance import balance_html
from generator.playtest.skill import games_for_skill, measure_skill, planned_matches
from generator.playtest.sweeping import plan_sweep, play_sweep
from generator.playtest.versions import differences


@dataclass(frozen=True, kw_only=True)
class Simulation:
    """The command's options, as they were typed."""

    games: int
    players: int | None = None
    seed: int = 1
    bots: Sequence[str] = ()
    settings: Sequence[str] = ()
    tweak: Sequence[str] = ()
    against: Path | None = None
    against_name: str = ""
    against_settings: Sequence[str] | None = None
    """In place of its path, and of `settings`."""
    force: Sequence[str] = ()
    forbid: Sequence[str] = ()
    sweep: Sequence[str] = ()
    aim: Sequence[str] = ()
    no_skill: bool = False
    jobs: int | None = None


def write_balance(findings: Findings, folder: Path) -> Path:
    named, loaded = dict.fromkeys(id for each in findings.headlines for id in each.cards), findings.runs[0].loaded
    pictures = None
    if named and loaded:
        from generator.app.commands.card_pictures import card_pictures  # Drawing is slow to load.

        pictures = card_pictures(loaded, named)
    people = peoples_games(loaded) if loaded else None
    write_files(folder, {"balance.html": balance_html(findings, pictures, people).encode()})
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
    versions, runs = [loaded], [(loaded, match, f"playing {games:,} games")]
    tweak: tuple[Tweak, ...] = ()
    if asked.tweak or asked.against:
        if not (second := _second_version(folder, loaded, match, asked, report)):
            return None
        other, tweak = second
        versions.append(other)
        runs.append((other, match, "playing the other version" if asked.against else "playing the tweak"))
    for given in (*asked.force, *asked.forbid):
        trial = read_trial(loaded, match.players, given, forced=bool(asked.force))
        free = (loaded, replace(match, compared_with=trial), runs[0][2])
        runs = [free, (loaded, replace(match, trial=trial), "playing the test")]
    aim = read_aim(loaded, asked.aim[0]) if asked.aim else None
    plan = plan_sweep(folder, loaded, match, asked.settings, asked.sweep, report) if asked.sweep else None
    if report.has_errors:
        return None

    is_plain = len(runs) == 1 and not plan and not asked.no_skill
    short_runs = games_for_skill(games) * is_plain * sum(map(len, planned_matches(play, match)))
    planned = games * (len(runs) + (len(plan.runs) if plan else 0) + bool(aim)) + short_runs
    metrics = list({metric.name: metric for each in versions for metric in play_of(each).metrics}.values())
    with GamePool(asked.jobs, planned, progress) as pool:
        pool.learn([*((version, match) for version in versions), *(plan.runs.values() if plan else ())])
        played = [_played(pool, version, players, games, stage) for version, players, stage in runs]
        found = Findings.of(loaded.game.title, runs[-1][1], metrics, played)
        against = asked.against_name or (as_typed(asked.against) if asked.against else "")
        found = replace(found, settings=tuple(asked.settings), tweak=tweak, against=against)
        if learn_apart(versions, match):
            found = discounted(found, _with_one_expert(pool, found, versions, metrics))
        if short_runs:
            stage = "trying other bots"
            skill = measure_skill(play, match, played[0].summary, lambda other, n: pool.play(loaded, other, n, stage))
            found = replace(found, skill=skill)
        if plan:
            found = replace(found, sweep=play_sweep(pool, plan, play.metrics, games, aim))
        found = with_headlines(found, pool, versions, has_trials=is_plain or (len(versions) > 1 and not asked.no_skill))
    report.extend(pool.stalls)
    if aim and found.sweep and not found.sweep.aimed:
        message = f"No game gave a value for '{aim.metric.name}', so the sweep isn't sorted."
        report.warning("nothing-to-aim-at", COMMAND_LINE, message, "Do all the games stall?")
    return found


def _second_version(
    folder: Path, loaded: Loaded, match: Match, asked: Simulation, report: Report
) -> tuple[Loaded, tuple[Tweak, ...]] | None:
    """With what differs in it."""
    refuse_repeats(loaded, list(map(key_of, asked.tweak)), "--vs")
    settings = asked.settings if asked.against_settings is None else asked.against_settings
    if not (other := load_playable(asked.against or folder, with_changes(loaded, settings, asked.tweak), report)):
        return None
    match_for(other, match.players, match.bots, match.seed)
    if not asked.against:
        return other, read_tweak(loaded, other, asked.tweak, report)
    if play_alike(loaded, other):
        message = f"The version in {asked.against} plays just as this one does, so both runs are the same."
        report.warning("changes-nothing", COMMAND_LINE, message, "Is it the folder that you meant?")
    return other, differences(loaded.game, other.game)


def _with_one_expert(
    pool: GamePool, found: Findings, versions: Sequence[Loaded], metrics: Sequence[Metric]
) -> Findings | None:
    """None if the second version can't be played so, or there is no difference to account for."""
    match, rows = found.match, [row for rows in found.groups.values() for row in rows]
    if not any(row.difference and row.difference.real for row in rows):
        return None
    if not (borrowed := with_borrowed_expert(versions[0], versions[1], match.players)):
        return None
    summary = pool.play(borrowed, match, found.games, "playing both versions with one expert", is_planned=False)
    return Findings.of(found.title, match, metrics, [found.runs[0], PlayedVersion(summary)])


def _require_one_question(asked: Simulation) -> None:
    questions = [*["--vs"] * bool(asked.tweak), *["--sweep"] * bool(asked.sweep)]
    questions += ["--against"] * bool(asked.against) + ["--force"] * len(asked.force) + ["--forbid"] * len(asked.forbid)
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
    summary, choices = pool.play(loaded, match, games, stage), play.choices(setup) if play.choices else ()
    return PlayedVersion(summary, heat_maps, choices, played_cards(setup, match.players, summary), loaded)

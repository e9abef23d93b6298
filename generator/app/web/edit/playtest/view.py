from typing import Any

from generator.app.commands.played_games import peoples_games
from generator.app.commands.simulate import Simulation
from generator.app.web.edit.app import App
from generator.app.web.edit.handed_out import HandedOut
from generator.app.web.edit.jobs import Job
from generator.app.web.edit.playtest.apart import run_apart
from generator.app.web.edit.playtest.running import Playtest, play
from generator.app.web.edit.playtest.tweaks import chosen_tweaks, subjects
from generator.app.web.edit.reading import Reading
from generator.app.web.routes import Refusal, as_json
from generator.base.diagnostics import Problem
from generator.kit.reprint.kept_version import open_version
from generator.play.loading import Loaded
from generator.play.playing import usual_players

_MOST_GAMES = 100_000


def add_to(app: App) -> None:
    charts = HandedOut(app, "/charts")

    def simulate(job: Job) -> dict[str, Any] | None:
        bench, asked = app.bench, job.asked
        reading, games, players = bench.reading, asked.get("games"), asked.get("players")
        if not (isinstance(games, int) and 0 < games <= _MOST_GAMES and isinstance(players, int | None)):
            raise Refusal("Choose how many games to play, and with how many players.")
        tweaks = chosen_tweaks(reading, asked.get("tweaks")) if asked.get("compare") == "tweak" else {}
        bots = [str(asked["bot"])] if asked.get("bot") else []
        simulation = Simulation(games=games, players=players, bots=bots, settings=bench.settings, tweak=list(tweaks))
        output = app.output / bench.folder.name
        wanted = Playtest(bench.folder, output, simulation, is_against_print=asked.get("compare") == "printed")
        found, messages = run_apart(play, wanted, job.progress, job.should_stop.is_set)
        job.report.extend(messages)
        if found is None:
            return None
        offered = charts.offer(bench.folder, output, found.pop("pages"))
        return found | {"charts": offered, "edition": reading.edition, "tweaks": list(tweaks.values())}

    app.add_job(simulate, "Playtesting")
    app.routes.get("/playtest", lambda _: as_json(_choices(app.bench.reading)))
    app.routes.get("/playtest/people", lambda _: as_json(_people(app.bench.reading)))


def _playable(reading: Reading) -> Loaded | None:
    loaded = reading.composed.loaded if reading.composed else None
    return loaded if loaded and loaded.engine and loaded.engine.play else None


def _people(reading: Reading) -> dict[str, Any] | None:
    loaded = _playable(reading)
    return peoples_games(loaded) if loaded and loaded.setup is not None else None


def _choices(reading: Reading) -> dict[str, Any] | None:
    """None if the game has no rules to play by."""
    if not (loaded := _playable(reading)):
        return None
    why_not_as_printed = ""
    try:
        open_version(reading.folder).close()
    except Problem as problem:
        why_not_as_printed = f"{problem} {problem.hint}".strip()
    return {
        "players": list(loaded.game.player_counts),
        "usualPlayers": usual_players(loaded.game),
        "subjects": subjects(reading),
        "whyNotAsPrinted": why_not_as_printed,
    }

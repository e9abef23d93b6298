"""One run of `simulate`, with its findings as the page shows them."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from generator.app.commands.simulate import Simulation, simulate, write_balance
from generator.base.diagnostics import Diagnostic, Problem, Report
from generator.kit.reprint.kept_version import restore_version
from generator.playtest.figures import Finding
from generator.playtest.findings import Findings, Tweak
from generator.playtest.people.beside_bots import bots_figures

_MOST_DIFFERENCES = 12


class Playtest(NamedTuple):
    game: Path
    output: Path
    simulation: Simulation
    is_against_print: bool


def play(wanted: Playtest, progress: Callable[[str, int, int], None]) -> tuple[dict[str, Any] | None, list[Diagnostic]]:
    report, shown = Report(), None
    folder, asked = wanted.game, wanted.simulation
    try:
        with ExitStack() as stack:
            if wanted.is_against_print:
                # The printed version is played first, so that "up" and "down" tell what your changes have done.
                folder = Path(stack.enter_context(TemporaryDirectory()), wanted.game.name)
                asked = replace(
                    asked, against=wanted.game, against_name="the workbench", against_settings=asked.settings
                )
                asked = replace(asked, settings=restore_version(wanted.game, folder))
            if found := simulate(folder, asked, report, progress):
                shown = _shown(found, wanted.is_against_print)
                if not wanted.is_against_print:  # The charts would call the printed version "this" one.
                    shown["pages"].append(write_balance(found, wanted.output).name)
    except Problem as problem:
        report.problem(problem)
    return shown, list(report)


def _shown(found: Findings, is_against_print: bool) -> dict[str, Any]:
    versions = ["As printed", "Now"] if is_against_print else ["Now", "With the tweak"][: len(found.runs)]
    groups = {"The game": found.metrics, "Wins by seat": found.seats}
    differences = list(map(_in_words, found.tweak)) if is_against_print else []
    if more := len(differences[_MOST_DIFFERENCES:]):
        differences[_MOST_DIFFERENCES:] = [f"… and {more} more."]
    return {
        "games": found.games,
        "players": found.match.players,
        "versions": versions,
        "differences": differences,
        "findings": [each.as_json() for each in found.headlines],
        "groups": [{"title": title, "rows": list(map(_row, rows))} for title, rows in groups.items() if rows],
        "besidePeople": bots_figures(found),
        "pages": [],
    }


def _in_words(tweak: Tweak) -> str:
    key, _, now = tweak.setting.partition("=")
    steps = key.split(".")
    if steps[0] == "sets":
        steps = steps[3:]
    elif steps[0] in ("rules", "values"):
        steps = steps[1:]
    return f"{', '.join(steps).replace('_', ' ').capitalize()}: {tweak.old or '(not given)'} → {now}"


def _row(row: Finding) -> dict[str, Any]:
    return {
        "title": row.metric.title,
        "figures": [each and {"mean": row.figure(each.mean), "range": row.interval(each)} for each in row.estimates],
        "verdict": row.verdict if len(row.estimates) > 1 else "",
        "isReal": bool(row.difference and row.difference.real),
    }

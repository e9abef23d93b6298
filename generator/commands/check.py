"""`check`: everything that a build would find, and then the playtests."""

from collections.abc import Iterable
from pathlib import Path

from generator.diagnostics import Report
from generator.pipeline.composing import compose_game
from generator.pipeline.kit import lay_out_whole
from generator.pipeline.leftovers import note_leftovers
from generator.pipeline.playtests import playtest
from generator.pipeline.rulebook import check_rulebook
from generator.sheets.options import PrintOptions


def check(folder: Path, settings: Iterable[str], options: PrintOptions, report: Report) -> None:
    composed = compose_game(folder, settings, report, options)
    if composed is None:
        return
    lay_out_whole(composed, options, report)
    check_rulebook(composed, options, report)
    note_leftovers(composed, report)
    if not report.has_errors:
        playtest(composed.loaded, report)

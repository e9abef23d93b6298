"""`rulebook`: write only the rulebook."""

from collections.abc import Iterable
from pathlib import Path

from generator.base.diagnostics import Report
from generator.base.files.writer import write_files
from generator.kit.composing import compose_game
from generator.kit.folders import game_folder
from generator.kit.rulebook import booklet_file, check_rulebook, note_old_booklet, rulebook_files
from generator.kit.translations import report_gaps
from generator.printing.sheets.options import PrintOptions


def write_rulebook(
    folder: Path, output: Path, settings: Iterable[str], options: PrintOptions, report: Report, booklet: bool = False
) -> bool:
    """It leaves the rest of a kit as it is."""
    composed = compose_game(folder, settings, report, PrintOptions(language=options.language))
    book = check_rulebook(composed, options, report, or_reference=True, to_print=True) if composed else None
    files = rulebook_files(book, options)
    if book and booklet:
        files |= booklet_file(book, options)
    if composed and files:
        place = game_folder(output, folder, options.language)
        report_gaps(composed.game, report)
        note_old_booklet(place, files, report)
        write_files(place, files, chosen=output)
    return bool(files)

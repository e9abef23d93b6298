"""`rulebook`: write only the rulebook."""

from collections.abc import Iterable
from pathlib import Path

from generator.diagnostics import Report
from generator.pipeline.composing import compose_game
from generator.pipeline.rulebook import booklet_file, check_rulebook, note_old_booklet, rulebook_files
from generator.sheets.options import PrintOptions
from generator.store.writer import write_files


def write_rulebook(
    folder: Path, output: Path, settings: Iterable[str], options: PrintOptions, report: Report, booklet: bool = False
) -> bool:
    """It leaves the rest of a kit as it is."""
    composed = compose_game(folder, settings, report)
    book = check_rulebook(composed, options, report, or_reference=True) if composed else None
    files = rulebook_files(book, options)
    if book and booklet:
        files |= booklet_file(book, options)
    if files:
        note_old_booklet(output / folder.name, files, report)
        write_files(output / folder.name, files)
    return bool(files)

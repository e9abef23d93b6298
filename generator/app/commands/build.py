"""`build`: check the content, and write the whole kit."""

from collections.abc import Iterable
from pathlib import Path

from generator.base.diagnostics import Report
from generator.base.files.origins import note_origin
from generator.base.files.writer import write_files
from generator.kit.composing import Progress, compose_game, quietly
from generator.kit.folders import game_folder
from generator.kit.reprint.kept_version import keep_version
from generator.kit.rulebook import note_old_booklet
from generator.kit.sheet_files import Kit
from generator.kit.whole_kit import make_kit
from generator.printing.sheets.options import PrintOptions


def kit_folder(output: Path, game: Path, options: PrintOptions) -> Path:
    folder = game_folder(output, game, options.language)
    return folder / "only" if options.only else folder


def build(
    folder: Path,
    output: Path,
    settings: Iterable[str],
    options: PrintOptions,
    report: Report,
    progress: Progress = quietly,
) -> Kit | None:
    composed = compose_game(folder, settings, report, options, progress)
    kit = make_kit(composed, options, report, progress) if composed else None
    if kit:
        place = kit_folder(output, folder, options)
        note_old_booklet(place, kit.files, report)
        write_files(place, kit.files, replacing_kit=True, chosen=output)
        note_origin(place, folder)
        keep_version(place, kit.composed.loaded)
    return kit

"""Every file of a build, in memory."""

from typing import TYPE_CHECKING

from generator.base.diagnostics import Report
from generator.content.translation.languages import rulebook_file
from generator.kit.composing import Composed, Progress
from generator.kit.front_page.files import add_calibration, add_front_page
from generator.kit.leftovers import note_leftovers
from generator.kit.on_show.values import game_values
from generator.kit.reprint.rulebook_record import rulebook_record
from generator.kit.rulebook import check_rulebook, rulebook_files
from generator.kit.sheet_files import Kit, add_manifest, add_sheets, lay_out_whole
from generator.kit.translations import report_gaps
from generator.printing.sheets.options import PrintOptions

if TYPE_CHECKING:
    from generator.rulebook.document import Rulebook


def checked_kit(composed: Composed, options: PrintOptions, report: Report) -> "tuple[Kit, Rulebook | None] | None":
    """Its sheets and its rulebook, with no files yet. None after errors."""
    kit = lay_out_whole(composed, options, report)
    rulebook = None if options.only else check_rulebook(composed, options, report, to_print=True)
    if report.has_errors:
        return None
    if not options.only or not rulebook_file(composed.game):
        note_leftovers(composed, report)
        if report.has_errors:
            return None
    report_gaps(composed.game, report)
    return kit, rulebook


def make_kit(
    composed: Composed, options: PrintOptions, report: Report, progress: Progress, to_send: bool = False
) -> Kit | None:
    """None after errors. A kit `to_send` carries its own calibration sheet, and no manifest."""
    if not (checked := checked_kit(composed, options, report)):
        return None
    kit, rulebook = checked
    add_sheets(kit, progress)
    kit.files |= rulebook_files(rulebook, options)
    if to_send:
        add_calibration(kit)
    add_front_page(kit)
    if not to_send:
        recorded = rulebook_record(rulebook, composed, options.ink)
        add_manifest(kit, game_values(kit.on_show, rulebook), rulebook=recorded.model_dump() if recorded else None)
    return kit

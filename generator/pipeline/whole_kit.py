"""Every file of a build, in memory."""

from generator.content.translation.finding import rulebook_file
from generator.diagnostics import Report
from generator.pipeline.composing import Composed, Progress, quietly
from generator.pipeline.front_page import add_calibration, add_front_page
from generator.pipeline.kit import Kit, add_manifest, add_sheets, lay_out_whole
from generator.pipeline.leftovers import note_leftovers
from generator.pipeline.rulebook import check_rulebook, rulebook_files
from generator.pipeline.rulebook_record import rulebook_record
from generator.pipeline.translations import report_gaps
from generator.sheets.options import PrintOptions


def make_kit(
    composed: Composed, options: PrintOptions, report: Report, progress: Progress = quietly, to_send: bool = False
) -> Kit | None:
    """None after errors. A kit `to_send` carries its own calibration sheet."""
    kit = lay_out_whole(composed, options, report)
    rulebook = None if options.only else check_rulebook(composed, options, report)
    if report.has_errors:
        return None
    if not options.only or not rulebook_file(composed.game):
        note_leftovers(composed, report)
    report_gaps(composed.game, report)
    add_sheets(kit, progress)
    kit.files |= rulebook_files(rulebook, options)
    if to_send:
        add_calibration(kit)
    add_front_page(kit)
    recorded = rulebook_record(rulebook, composed, options.ink)
    add_manifest(kit, rulebook=recorded.model_dump() if recorded else None)
    return kit

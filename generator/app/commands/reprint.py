"""`reprint`: only what is new or changed since the kit was printed."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from generator.base.diagnostics import Place, Report
from generator.base.files.folder import shown
from generator.base.files.origins import note_origin
from generator.base.files.writer import write_files
from generator.kit.composing import Progress, compose_game, quietly
from generator.kit.folders import game_folder
from generator.kit.front_page.files import add_front_page
from generator.kit.front_page.titles import unmarked
from generator.kit.manifest import placement_entries, rules_hash
from generator.kit.on_show.parts import OnShow
from generator.kit.on_show.values import game_values
from generator.kit.reprint.changes import part_changes, value_changes
from generator.kit.reprint.changes_page import CHANGES, Changes, changes_html
from generator.kit.reprint.comparing import Comparison, compare
from generator.kit.reprint.earlier_hashes import with_todays_hashes
from generator.kit.reprint.earlier_records import as_printed
from generator.kit.reprint.former_ids import give_present_ids
from generator.kit.reprint.kept_version import keep_version
from generator.kit.reprint.kit_options import inherited
from generator.kit.reprint.record import REPRINT, Printed, Record, read_record
from generator.kit.reprint.record_path import record_path
from generator.kit.reprint.rulebook_record import RulebookChange, rulebook_change, rulebook_record
from generator.kit.reprint.snapshots import first_placements, snapshots
from generator.kit.rulebook import PDF, check_rulebook, rulebook_files
from generator.kit.sheet_files import Kit, add_manifest, add_sheets, lay_out
from generator.kit.translations import report_gaps
from generator.printing.pieces.parts import HASH_VERSION
from generator.printing.sheets.options import PrintOptions


@dataclass(frozen=True)
class Reprint:
    kit: Kit
    take_out: list[str]
    """In plain words, what no longer belongs in the box."""
    changes: Changes
    inherited: dict[str, str]
    """The print options that were taken from the record."""


def reprint(
    folder: Path,
    output: Path,
    settings: Iterable[str],
    options: PrintOptions,
    report: Report,
    progress: Progress = quietly,
) -> Reprint | None:
    record, place = read_record(folder, options.language), game_folder(output, folder, options.language) / REPRINT
    recorded_at = Place(shown(record_path(folder, options.language)))
    from_record = inherited(record, options, recorded_at)
    options = options.with_typed(from_record, recorded_at)
    composed = compose_game(folder, settings, report, options, progress)
    if composed is None:
        return None
    give_present_ids(record, composed.game)
    on_show = OnShow(composed, options.backs)
    values = game_values(on_show, check_rulebook(composed, options, Report()))
    record = as_printed(record, on_show, values)
    record = with_todays_hashes(record, composed.components)
    table: list[Printed] = []
    untouched: list[Printed] = []
    for old in record.components:
        (table if not options.only or old.id.partition("/")[0] in options.only else untouched).append(old)
    comparison = compare(table, composed.chosen(options), options)
    kit = lay_out(composed, comparison.wanted, options, report)
    if report.has_errors:
        return None
    take_out, rulebook = comparison.take_out(with_ids=True), rulebook_change(record, composed, options, report)
    _explain(record, options, bool(kit.wanted or take_out), report)
    report_gaps(composed.game, report)
    add_sheets(kit, progress)
    if rulebook and rulebook.book and not options.only:
        kit.files |= rulebook_files(rulebook.book, options)
    if rulebook:
        _tell_of(rulebook, PDF in kit.files, report)
    if kit.wanted:
        add_front_page(kit, comparison.take_out(composed.game.say))
    changes = _changes(record, comparison, rulebook, on_show, values)
    if changes:
        _explain_upgrade(record, changes, report)
        _add_changes_page(kit, changes, record)
    after = _record_after(record, kit, rulebook, [*untouched, *comparison.table_after(options, on_show)], values)
    add_manifest(kit, values, take_out=comparison.take_out(), kit=after.as_written())
    write_files(place, kit.files, replacing_kit=True, chosen=output)
    note_origin(place, folder)
    keep_version(place, None if options.only else composed.loaded)  # With `only`, the box holds two versions.
    return Reprint(kit, take_out, changes, from_record)


def _changes(
    record: Record, comparison: Comparison, rulebook: RulebookChange | None, on_show: OnShow, now: dict[str, str]
) -> Changes:
    parts, values = list(part_changes(comparison, record, on_show)), value_changes(record.values, now)
    if rulebook is None:
        return Changes(parts, values, None, [])
    # A rulebook shows and quotes parts, so an edit to any of them may be why it has changed.
    is_unedited = rules_hash(on_show.composed.game) == record.rules_hash and all(part.is_redrawn for part in parts)
    is_redrawn = record.is_from_another_release and rulebook.kind == "changed" and is_unedited
    return Changes(parts, values, rulebook.kind, rulebook.chapters, is_redrawn)


def _add_changes_page(kit: Kit, changes: Changes, record: Record) -> None:
    game, placements = kit.composed.game, placement_entries(kit.documents, kit.options)
    sides, backs = first_placements(placements), first_placements(placements, "back")
    sides |= {part.id: backs[part.id] for part in changes.parts if part.is_only_the_back and part.id in backs}
    pictures = snapshots(sides, kit.files.__getitem__)
    versions = record.version or "", game.spec.version
    title = unmarked(game.title, kit.composed.studio.pictures.has)
    kit.files[CHANGES] = changes_html(
        title, versions, changes, pictures, kit.files.get(PDF), kit.composed.studio, game.language
    ).encode()


def _record_after(
    record: Record, kit: Kit, rulebook: RulebookChange | None, parts: list[Printed], values: dict[str, str]
) -> Record:
    """A rulebook that has changed, and isn't in this reprint, is still owed."""
    game, options = kit.composed.game, kit.options
    after = Record(
        hash_version=record.hash_version if options.only else HASH_VERSION,
        rules_hash=record.rules_hash,
        players=options.players,
        backs=record.backs,
        options=record.options,
        components=parts,
        version=record.version if options.only else game.spec.version,
        rulebook=record.rulebook,
        values=record.values if options.only else values,
    )
    if rulebook is None or rulebook.kind == "gone" or PDF in kit.files:
        after.rules_hash = rules_hash(game)
        if rulebook:
            after.rulebook = rulebook_record(rulebook.book, kit.composed, options.ink)
    return after


def _tell_of(rulebook: RulebookChange, is_included: bool, report: Report) -> None:
    if rulebook.kind == "gone":
        report.note("new-rules", None, "The game no longer has a rulebook.", "Take the old one out of the box.")
    elif is_included:
        report.note("new-rules", None, "The rulebook has changed.", f"Print the {PDF} that is in this reprint.")
    else:
        message = "The rules have changed, so the rulebook on the table may be out of date."
        report.note("new-rules", None, message, "`cheesepress rulebook` writes a new one.")


def _explain_upgrade(record: Record, changes: Changes, report: Report) -> None:
    """Only if something is listed that no edit accounts for. A record with no values can account for nothing."""
    has_redrawn_parts = any(part.is_redrawn or record.values is None for part in changes.parts)
    if record.is_from_another_release and (has_redrawn_parts or changes.is_rulebook_redrawn):
        message = "A new release of cheesepress draws parts differently, so some are listed that you haven't changed."
        hint = (
            "If you have changed nothing, not even a layout or a picture, you may keep your old parts: "
            "run `cheesepress build` and `cheesepress printed`."
        )
        report.warning("hashes-changed", None, message, hint)


def _explain(record: Record, options: PrintOptions, has_changed: bool, report: Report) -> None:
    """Of what was asked for, where it is unlike the kit."""
    if record.backs == "none" != options.backs:
        message = "The kit on the table was printed with no backs, and the cards that you keep still have none."
        report.note("other-backs", None, message, "Leave out --backs to match them, or build and print them all again.")
    inks = {old.ink for old in record.components}
    if has_changed and len(inks) == 1 and (ink := inks.pop()) not in (None, options.ink):
        message = f"The kit on the table was printed in {ink} ink, so these parts will stand out from the rest."
        report.note("other-ink", None, message, "To match it, leave out --ink.")

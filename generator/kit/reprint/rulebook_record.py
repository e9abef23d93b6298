"""What is remembered of a rulebook, and whether it still holds."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from generator.base import limits
from generator.base.diagnostics import Report
from generator.kit.composing import Composed
from generator.kit.manifest import rules_hash
from generator.kit.rulebook import check_rulebook
from generator.printing.sheets.options import PrintOptions

if TYPE_CHECKING:
    from generator.kit.reprint.record import PrintedRulebook, Record
    from generator.rulebook.document import Rulebook


def rulebook_record(book: "Rulebook | None", composed: Composed, ink: str) -> "PrintedRulebook | None":
    if book is None:
        return None
    from generator.kit.reprint.record import PrintedRulebook
    from generator.rulebook.digest import chapter_digests, whole_digest

    players = composed.game.spec.players
    chapters = chapter_digests(book, f"{players.min} {players.max}")
    listed = chapters if sum(map(len, chapters)) <= limits.RECORDED_CHARACTERS // 100 else {}
    return PrintedRulebook(hash=whole_digest(book, chapters), ink=ink, chapters=listed)


class RulebookChange(NamedTuple):
    kind: Literal["changed", "new", "gone"]
    book: "Rulebook | None"
    """None if it has gone, or has faults."""
    chapters: list[str]


def rulebook_change(
    record: "Record", composed: Composed, options: PrintOptions, report: Report
) -> RulebookChange | None:
    """A fault in the rulebook doesn't hold up the parts."""
    rules, before, found = rules_hash(composed.game), record.rulebook, Report()
    if rules is None:
        return RulebookChange("gone", None, []) if before else None
    if before is None and rules == record.rules_hash:  # Release 0.1 recorded only the rulebook's source.
        return None
    # Its pictures are compared in the ink that they were printed in.
    ink = before.ink if before else options.ink
    book = check_rulebook(composed, replace(options, ink=ink), found, to_print=True)
    now = rulebook_record(book, composed, ink)
    # A short book has no cover, but may have been printed with one. That is only typesetting.
    covered = rulebook_record(replace(book, has_cover_page=True), composed, ink) if book else None
    if before and now and covered and before.hash in (now.hash, covered.hash):
        return None
    if book is None:
        message = "The rulebook has faults, so it is left out of this reprint."
        report.warning("rulebook-left-out", None, message, "`cheesepress check` lists them.")
    elif ink != options.ink:
        book = check_rulebook(composed, options, found)
    if book:
        report.extend(found)
    old, new = (before.chapters, now.chapters) if before and now and before.chapters else ({}, {})
    chapters = [title for title, digest in new.items() if old.get(title) != digest]
    chapters += [composed.game.say("{name} (taken out)", name=title) for title in old if new and title not in new]
    return RulebookChange("changed" if record.rules_hash else "new", book, chapters)

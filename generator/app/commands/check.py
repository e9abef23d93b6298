"""`check`: everything that a build would find, and then the playtests."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from generator.base.diagnostics import Report
from generator.content.translation.languages import languages_begun, languages_with_files
from generator.kit.composing import Composed, compose_game, compose_loaded
from generator.kit.leftovers import note_leftovers
from generator.kit.rulebook import check_rulebook
from generator.kit.sheet_files import lay_out_whole
from generator.play.loading import translated
from generator.playtest.checking import playtest
from generator.printing.sheets.options import PrintOptions

MOST_LANGUAGES = 30


def check(folder: Path, settings: Iterable[str], options: PrintOptions, report: Report) -> None:
    """With no language chosen, it checks them all."""
    settings = tuple(settings)
    composed = compose_game(folder, settings, report, options)
    if composed is None:
        return
    lay_out_whole(composed, options, report)
    check_rulebook(composed, options, report)
    of_translations, translations = Report(), None
    if not (options.language or report.has_errors):
        translations = list(_checked_translations(composed, settings, options, of_translations))
    note_leftovers(composed, report, None if of_translations.has_errors else translations)
    if not report.has_errors:
        playtest(composed.loaded.original or composed.loaded, report)
    said = set(report)
    for diagnostic in of_translations:
        if replace(diagnostic, message=diagnostic.message.partition(": ")[2]) not in said:
            report.add(diagnostic)


def _checked_translations(
    composed: Composed, settings: Sequence[str], options: PrintOptions, report: Report
) -> Iterator[Composed]:
    """A column such as art_bg may be no translation at all, so a language with no file gets only notes."""
    with_files = languages_with_files(composed.game)
    codes = [*with_files, *languages_begun(composed.game)]
    if codes[MOST_LANGUAGES:]:
        message = f"Only the first {MOST_LANGUAGES} languages are checked together."
        report.note("many-languages", None, message, "Check the others with --language.")
    for code in codes[:MOST_LANGUAGES]:
        found = Report()
        with found.catching():
            if loaded := translated(composed.loaded, settings, code, found):
                translation = compose_loaded(loaded, found, options)
                lay_out_whole(translation, options, found)
                check_rulebook(translation, options, found)
                note_leftovers(translation, found)
                yield translation
        for each in found:
            severity = each.severity if code in with_files else "note"
            report.add(replace(each, severity=severity, message=f"With --language {code}: {each.message}"))

"""A game's rulebook. Markdown and the page layout are imported only for a game that has one."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from generator.base.diagnostics import Place, Report
from generator.base.files.folder import RULEBOOK, read_text, shown
from generator.base.language.phrasebook import speaking
from generator.base.resources import TEMPLATES
from generator.content.game import Item
from generator.content.quoting.bilingual import printing
from generator.content.translation.languages import has_untranslated_rulebook, rulebook_file
from generator.kit.composing import Composed
from generator.kit.on_show.parts import OnShow
from generator.kit.translations import check_rulebook_translation
from generator.printing.pieces.compose import unprinted_parts
from generator.printing.sheets.options import PrintOptions

if TYPE_CHECKING:
    from generator.rulebook.document import Rulebook

HTML, PDF, BOOKLET = "rulebook.html", "rulebook.pdf", "rulebook-booklet.pdf"


def check_rulebook(
    composed: Composed, options: PrintOptions, report: Report, or_reference: bool = False, to_print: bool = False
) -> "Rulebook | None":
    """Finds all of its faults, even after others. None after errors, or with nothing to write it from."""
    game, (engine, setup) = composed.game, (composed.loaded.engine, composed.loaded.setup)
    with report.catching(Place(shown(game.folder.root / RULEBOOK))), speaking(game.language):
        in_words = partial(engine.in_words, game, setup) if engine and engine.in_words and setup is not None else dict
        stand_in = TEMPLATES / "rulebook" / ("reference.md" if in_words is dict else "first.md")
        path = rulebook_file(game) or (stand_in if or_reference or in_words is not dict else None)
        if path is None:
            if misnamed := game.folder.find(f"{RULEBOOK}.txt"):
                message = "This isn't read, so the game has no rulebook."
                report.error("misnamed-file", Place(shown(misnamed)), message, f"Rename it to {RULEBOOK}.")
            return None
        from generator.play.engine.checking_examples import checked_examples
        from generator.rulebook.figures import Easel, Figures
        from generator.rulebook.helpers import FromEngine
        from generator.rulebook.pdf_columns import page_area
        from generator.rulebook.read import read_rulebook

        with report.catching(options.place("margin", "paper")):
            page_area(options.paper, options.margin)
        unprinted = partial(unprinted_parts, game, studio=composed.studio, artwork=composed.artwork, report=report)
        easel = Easel(composed.studio, composed.parts, unprinted, partial(_fields_shown, OnShow(composed)))
        played = None
        if setup is not None or not game.spec.engine:
            figures = engine.figures(game, setup, easel) if engine and engine.figures else Figures()
            played = FromEngine(checked_examples(composed.loaded, Report()), figures, in_words)
            if played.examples and not (figures.caption or game.language.is_english):
                message = f"The engine tells its examples in English, and not in '{game.language.code}'."
                tell = report.warning if game.language.source else report.note
                tell("untranslated", game.place("engine"), message, "See docs/translating.md.")
        check_rulebook_translation(game, report)
        with printing(counts_as_source=has_untranslated_rulebook(game)):
            source, is_low_ink = read_text(path, report), options.ink == "low"
            book = read_rulebook(source, shown(path), game, easel, played, is_low_ink, report)
        if played:
            checked_examples(composed.loaded, report, book.examples if book and to_print else ())
        return None if report.has_errors else book
    return None


def _fields_shown(on_show: OnShow, item: Item) -> list[str]:
    return [*on_show.fields(item), *["name"] * on_show.has_name(item)] if item in on_show.faces else []


def _html(book: "Rulebook", options: PrintOptions) -> str:
    from generator.rulebook.html import rulebook_html

    return rulebook_html(book, options.paper, options.margin)


def rulebook_html(composed: Composed, options: PrintOptions, report: Report, or_reference: bool = False) -> str | None:
    """The web page alone, in memory. None after errors, or with no rulebook.md unless `or_reference`."""
    book = check_rulebook(composed, options, report, or_reference)
    return _html(book, options) if book else None


def rulebook_files(book: "Rulebook | None", options: PrintOptions) -> dict[str, bytes]:
    if book is None:
        return {}
    from generator.rulebook.pdf import rulebook_pdf

    return {HTML: _html(book, options).encode(), PDF: rulebook_pdf(book, options.paper, options.margin)}


def booklet_file(book: "Rulebook", options: PrintOptions) -> dict[str, bytes]:
    from generator.rulebook.booklet import booklet_pdf

    return {BOOKLET: booklet_pdf(book, options.paper, options.margin)}


def note_old_booklet(folder: Path, files: Mapping[str, bytes], report: Report) -> None:
    """Call it before the files are written. Only `rulebook --booklet` brings a booklet up to date."""
    booklet, earlier = folder / BOOKLET, folder / PDF
    with suppress(OSError):
        if PDF in files and BOOKLET not in files and booklet.is_file() and earlier.read_bytes() != files[PDF]:
            message = "The rulebook has changed, and this booklet is still the earlier one."
            hint = "Run `cheesepress rulebook` with --booklet before you print it."
            report.note("old-booklet", Place(shown(booklet)), message, hint)

"""The order of the pages. Each section fills whole leaves, so that a front is always on an odd page."""

from collections.abc import Sequence
from dataclasses import replace

from generator.base.diagnostics import Report, located
from generator.content.game import Game
from generator.kit.composing import Composed, Progress
from generator.kit.export.one_pdf.making import Section, how_to_make
from generator.kit.front_page.supplies import box_pages
from generator.kit.front_page.titles import unmarked
from generator.kit.sheet_files import Kit
from generator.kit.whole_kit import checked_kit
from generator.printing.sheets.impose import Document
from generator.printing.sheets.options import PrintOptions
from generator.printing.sheets.pages import document_title
from generator.rulebook.pdf import book_pages
from generator.rulebook.pdf_columns import Band
from generator.rulebook.pdf_file import bookmarked, bound_pdf

_BLANK = Band(0)
_OF_A_KIT = {"cards", "cards-backs", "board", "pieces", "sheets", "rulebook", "rulebook-booklet", "calibration"}


def file_name(game: Game) -> str:
    """It lies beside the kit's own files, and must not replace one."""
    return f"{game.name}-whole.pdf" if game.name.casefold() in _OF_A_KIT else f"{game.name}.pdf"


def one_pdf(composed: Composed, options: PrintOptions, report: Report, progress: Progress) -> bytes | None:
    if options.backs == "separate":  # One file has no other to keep its backs in.
        options = replace(options, backs="duplex")
    if not (checked := checked_kit(composed, options, report)):
        return None
    (kit, book), game = checked, composed.game
    rules: list[Band] = []
    if book:
        rules = _to_read(book_pages(book, options.paper, options.margin), options)
        rules = bookmarked(rules, game.say("Rules of play"), book.title_id or "+rules")
    sheets: list[Band] = []
    for done, document in enumerate(kit.documents, 1):
        sheets += bookmarked(_sheets(kit, document), document_title(document, game.say), f"+{document.name}")
        progress("Exporting", done, len(kit.documents))
    # The instructions give the pages that come after them, and so depend on their own length.
    room = 2
    with located(options.place("margin", "paper")):
        while True:
            guide = how_to_make(kit, book, _sections(kit, len(rules) + room + 1), len(rules))
            making = _to_read(book_pages(guide, options.paper, options.margin, are_numbered=False), options)
            if len(making) <= room:
                break
            room = len(making)
    making = bookmarked(making + [_BLANK] * (room - len(making)), game.say("How to make it"), "+making")
    title = game.say("{name}: print and play", name=unmarked(game.title, composed.studio.pictures.has))
    return bound_pdf(guide, rules + making + sheets, options.paper, title, options.flip)


def _one_sided(pages: Sequence[Band]) -> list[Band]:
    return [side for page in pages for side in (page, _BLANK)]


def _to_read(pages: list[Band], options: PrintOptions) -> list[Band]:
    """Where a leaf turns top to bottom, words on its back would be upside down."""
    return pages + [_BLANK] * (len(pages) % 2) if options.mirrors_columns else _one_sided(pages)


def _sheets(kit: Kit, document: Document) -> list[Band]:
    pages = [Band(kit.options.paper.height, (draw(),)) for draw in kit.pages[document.name]]
    return pages if document.is_duplex else _one_sided(pages)


def _sections(kit: Kit, first: int) -> list[Section]:
    sections, boxes = [], dict(box_pages(kit.documents))
    for document in kit.documents:
        of_boxes = [first + 2 * (sheet - 1) + side for sheet in boxes.get(document.name, ()) for side in (0, 1)]
        sections.append(Section(document, first, first + 2 * document.sheets - 1, of_boxes))
        first += 2 * document.sheets
    return sections

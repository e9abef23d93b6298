"""`index.html`: what to print and with which settings, and how to cut and assemble it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from generator.content.game import Game
from generator.diagnostics import counted
from generator.pieces.parts import Component
from generator.render.svg import SvgWriter
from generator.reports.html import render, style_sheet
from generator.reports.samples import fan, samples
from generator.reports.supplies import boards, book_sheets, box_pages, kinds_on, stock, wants_card
from generator.reports.titles import unmarked
from generator.sheets.impose import Document
from generator.sheets.options import PrintOptions
from generator.sheets.settings import printer_settings

_HOLDS = {
    "card": "cards",
    "board": "board tiles",
    "token": "tokens",
    "standee": "standees",
    "box": "boxes",
    "sheet": "sheets to play with",
}


class FileRow(NamedTuple):
    name: str
    holds: str
    sheets: int
    settings: str
    wants_card: bool
    takes_new_sheets: bool


def front_page_html(
    game: Game,
    options: PrintOptions,
    wanted: Sequence[tuple[Component, int]],
    documents: Sequence[Document],
    files: Mapping[str, bytes],
    has_icon: Callable[[str], bool],
    take_out: Sequence[str] | None = None,
) -> str:
    """`files` is the rest of the kit. A `take_out` list, even an empty one, makes this the page of a reprint."""
    writer, plain = SvgWriter(), partial(unmarked, has_icon=has_icon)
    shown, components = samples(wanted, writer, options, plain), [component for component, _ in wanted]
    book = book_sheets(files, documents)
    needed = stock(documents, book, options)
    facts = [
        take_out is not None and "Reprint",
        f"{counted(sum(needed), 'sheet')} of {options.paper_name}" if sum(needed) else "Nothing to print",
        wanted and counted(sum(copies for _, copies in wanted), "part"),
        options.players and f"For {counted(options.players, 'player')}",
        options.only and f"Only {', '.join(options.only)}",
        options.ink == "low" and "Low ink",
        game.spec.version and f"Version {plain(game.spec.version)}",
    ]
    return render(
        "reports/front-page.html",
        title=plain(game.title),
        style=style_sheet("reports/front-page.css", game.title + "".join(each.title for each in shown)),
        fan=fan(shown),
        facts=filter(None, facts),
        take_out=take_out and list(map(plain, take_out)),
        rows=[_row(each, options) for each in documents],
        files=files,
        book=book,
        stock=needed,
        boards=[(plain(name), size) for name, size in boards(components)],
        box_pages=box_pages(documents),
        counted=counted,
        options=options,
        needs=_needs(components, documents, options),
        samples=shown,
        definitions=writer.definitions(),
    )


def _row(document: Document, options: PrintOptions) -> FileRow:
    settings, is_new = printer_settings(document, options), not document.pages[0].is_reverse
    return FileRow(document.name, _holds(document), document.sheets, settings, wants_card(document, options), is_new)


def _holds(document: Document) -> str:
    if document.pages[0].is_reverse:
        return "The backs of the cards"
    kinds = {kind for page in document.pages for kind in kinds_on(page)}
    return ", ".join(words for kind, words in _HOLDS.items() if kind in kinds).capitalize()


def _needs(components: Sequence[Component], documents: Sequence[Document], options: PrintOptions) -> set[str]:
    """The names of the instructions that apply."""
    needs = {"sheets"} if documents else set()
    for component in components:
        part = component.part
        if part.kind == "token":
            needs.add("folded-token" if part.back else "token")
            continue
        needs.add(part.kind)
        if part.kind == "card" and part.back:
            needs.add(options.backs)
            if options.backs == "none" and part.item_set.spec.two_sided:
                needs.add("second-side")
        elif part.kind == "sheet" and part.back:
            needs.add("sheet-back")
        elif part.kind == "board" and component.tabs[2]:
            needs.add("side-tab")
    return needs

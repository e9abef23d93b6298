"""`index.html`: what to print and with which settings, and how to cut and assemble it."""

from collections.abc import Collection, Sequence

from generator.content.game import Game
from generator.diagnostics import counted
from generator.pieces.parts import Component
from generator.render.svg import SvgWriter
from generator.reports.html import render, style_sheet
from generator.reports.samples import fan, samples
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
_RULEBOOKS = {
    "rulebook.pdf": ("The rulebook", "Single- or double-sided"),
    "rulebook.html": ("The rulebook", "To read on a screen"),
}


def front_page_html(
    game: Game,
    options: PrintOptions,
    wanted: Sequence[tuple[Component, int]],
    documents: Sequence[Document],
    files: Collection[str],
    take_out: Sequence[str] | None = None,
) -> str:
    """`files` names the rest of the kit. A `take_out` list, even an empty one, makes this the page of a reprint."""
    writer = SvgWriter()
    shown = samples(wanted, writer, options)
    rows = [
        (each.name, _holds(each), counted(each.sheets, "sheet"), printer_settings(each, options)) for each in documents
    ]
    rows += [(name, holds, "", settings) for name, (holds, settings) in _RULEBOOKS.items() if name in files]
    # Backs in a file of their own go on sheets that are already counted.
    sheets = sum(each.sheets for each in documents if not each.pages[0].is_reverse)
    facts = [
        take_out is not None and "Reprint",
        f"{counted(sheets, 'sheet')} of {options.paper_name}" if sheets else "Nothing to print",
        wanted and counted(sum(copies for _, copies in wanted), "part"),
        options.players and f"For {counted(options.players, 'player')}",
        options.only and f"Only {', '.join(options.only)}",
        options.ink == "low" and "Low ink",
        game.spec.version and f"Version {game.spec.version}",
    ]
    return render(
        "reports/front-page.html",
        title=game.title,
        style=style_sheet("reports/front-page.css", game.title + "".join(each.title for each in shown)),
        fan=fan(shown),
        facts=filter(None, facts),
        take_out=take_out,
        rows=rows,
        options=options,
        needs=_needs([component for component, _ in wanted], documents, options),
        samples=shown,
        definitions=writer.definitions(),
    )


def _holds(document: Document) -> str:
    if document.pages[0].is_reverse:
        return "The backs of the cards"
    kinds = {placed.component.part.kind for page in document.pages for placed in page.placements}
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

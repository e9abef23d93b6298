"""`index.html`: what to print and with which settings, and how to cut and assemble it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from generator.base.language.phrasebook import Say
from generator.graphics.render.html import in_language, letters_of, page_say, render, style_sheet
from generator.graphics.render.svg import SvgWriter
from generator.kit.front_page.samples import fan, samples
from generator.kit.front_page.supplies import boards, book_sheets, box_pages, kinds_on, stock, tools, wants_card
from generator.kit.front_page.titles import unmarked
from generator.kit.on_show.parts import OnShow
from generator.printing.pieces.parts import Component
from generator.printing.sheets.cut_plans import CutPlan
from generator.printing.sheets.impose import Document
from generator.printing.sheets.machines import MARK_LENGTH, MARK_THICKNESS, mark_inset
from generator.printing.sheets.options import PrintOptions
from generator.printing.sheets.settings import edge_name, printer_settings

# Each is a file of templates/reports/steps, in the order of the page, with the needs that call for it.
_STEPS = {
    "machine": {"machine"},
    "fold": {"fold"},
    "cards": {"card-by-hand"},
    "sleeves": {"none"},
    "board": {"board"},
    "standees": {"standee"},
    "tokens": {"token"},
    "folded-tokens": {"folded-token"},
    "dice": {"folded-die", "die-stickers"},
    "sheets": {"sheet-by-hand", "sheet-back"},
    "boxes": {"box"},
}


class FileRow(NamedTuple):
    name: str
    holds: str
    sheets: int
    settings: str
    wants_card: bool
    takes_new_sheets: bool


def front_page_html(
    on_show: OnShow,
    options: PrintOptions,
    wanted: Sequence[tuple[Component, int]],
    documents: Sequence[Document],
    files: Mapping[str, bytes],
    has_icon: Callable[[str], bool],
    take_out: Sequence[str] | None,
    plans: Sequence[CutPlan],
) -> str:
    """`files` is the rest of the kit. A `take_out` list, even an empty one, makes this the page of a reprint."""
    game = on_show.composed.game
    writer, plain, say = SvgWriter(), partial(unmarked, has_icon=has_icon), game.say
    shown, components = samples(wanted, writer, options, plain, on_show), [component for component, _ in wanted]
    book = book_sheets(files, documents)
    needed = stock(documents, book, options)
    facts = [
        take_out is not None and say("Reprint"),
        game.spec.author and say("By {author}", author=game.spec.author),
        say("{count} sheet of {paper}|{count} sheets of {paper}", count=sum(needed), paper=options.paper_name)
        if sum(needed)
        else say("Nothing to print"),
        wanted and say("{count} part|{count} parts", count=sum(copies for _, copies in wanted)),
        options.players and say("For {count} player|For {count} players", count=options.players),
        options.only and say("Only {sets}", sets=", ".join(options.only)),
        options.scale != (100, 100) and say("Corrected for one printer"),
        options.ink == "low" and say("Low ink"),
        game.spec.version and say("Version {version}", version=plain(game.spec.version)),
    ]
    needs = needs_of(components, documents, options)
    letters = game.title + game.spec.author + "".join(each.title for each in shown) + letters_of(game.language)
    return render(
        "reports/front-page.html",
        title=plain(game.title),
        style=style_sheet("reports/front-page.css", letters),
        fan=fan(shown),
        facts=filter(None, facts),
        take_out=take_out and list(map(plain, take_out)),
        rows=[_row(each, options, say) for each in documents],
        files=files,
        book=book,
        stock=needed,
        tools=tools(needs, [(plain(name), size) for name, size in boards(components)], page_say(game.language)),
        box_pages=box_pages(documents),
        edge=edge_name(options.flip, say),
        book_edge=edge_name("long" if options.paper.height > options.paper.width else "short", say),
        options=options,
        plans=plans,
        **for_steps(needs, documents, options),
        samples=shown,
        definitions=writer.definitions(),
        **in_language(game.language),
    )


def for_steps(needs: set[str], documents: Sequence[Document], options: PrintOptions) -> dict[str, object]:
    """The steps of cutting and making that apply, and what their templates read."""
    return {
        "marks": {"inset": mark_inset(options), "length": MARK_LENGTH, "thickness": MARK_THICKNESS},
        "by_hand": _cut_by_hand(documents) if options.is_for_machine else [],
        "needs": needs,
        "steps": [step for step, needed_for in _STEPS.items() if needs & needed_for],
    }


def _row(document: Document, options: PrintOptions, say: Say) -> FileRow:
    settings, is_new = printer_settings(document, options, say), not document.pages[0].is_reverse
    return FileRow(
        document.name, _holds(document, say), document.sheets, settings, wants_card(document, options), is_new
    )


def _holds(document: Document, say: Say) -> str:
    if document.pages[0].is_reverse:
        return say("The backs of the cards")
    kinds = {kind for page in document.pages for kind in kinds_on(page)}
    names = {
        "card": say("cards"),
        "board": say("board tiles"),
        "token": say("tokens"),
        "standee": say("standees"),
        "die": say("dice"),
        "box": say("boxes"),
        "sheet": say("sheets to play with"),
    }
    held = ", ".join(words for kind, words in names.items() if kind in kinds)
    return held[:1].upper() + held[1:]


def _cut_by_hand(documents: Sequence[Document]) -> list[tuple[str, str]]:
    """Each file with sheets that a machine can't cut, and their numbers."""
    found = {
        each.name: [str(page.sheet) for page in each.pages if not (page.is_for_machine or page.is_reverse)]
        for each in documents
    }
    return [(name, ", ".join(sheets)) for name, sheets in found.items() if sheets]


def needs_of(components: Sequence[Component], documents: Sequence[Document], options: PrintOptions) -> set[str]:
    """The names of the instructions that apply."""
    needs = {"sheets"} if documents else set()
    for page in (page for document in documents for page in document.pages if not page.is_reverse):
        needs |= {"machine"} if page.is_for_machine else {f"{kind}-by-hand" for kind in kinds_on(page)}
    for component in components:
        part = component.part
        if part.kind == "token":
            needs.add("folded-token" if part.back else "token")
            continue
        needs.add(part.kind)
        if part.kind == "card" and part.back:
            needs.add(options.backs)
            if options.backs == "none" and part.is_two_sided:
                needs.add("second-side")
        elif part.kind == "sheet" and part.back:
            needs.add("sheet-back")
        elif part.kind == "die":
            needs.add("folded-die" if component.is_whole_die else "die-stickers")
        elif part.kind == "board" and component.tabs[2]:
            needs.add("side-tab")
    return needs

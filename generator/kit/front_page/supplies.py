"""What a kit takes to make: sheets of card and of paper, tools, and room on the table."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.base.language.phrasebook import Say
from generator.base.units import Size
from generator.kit.rulebook import PDF
from generator.printing.pieces.parts import Component
from generator.printing.sheets.impose import Document, Page
from generator.printing.sheets.options import PrintOptions


class Stock(NamedTuple):
    """Numbers of sheets."""

    card: int
    paper: int


class BookSheets(NamedTuple):
    pages: int
    is_double_sided: bool

    @property
    def sheets(self) -> int:
        return -(-self.pages // 2) if self.is_double_sided else self.pages


def book_sheets(files: Mapping[str, bytes], documents: Sequence[Document]) -> BookSheets:
    """It is counted as double-sided when the cards are."""
    pages = len(re.findall(rb"/Type /Page\n", files.get(PDF, b"")))
    return BookSheets(pages, pages > 1 and any(each.is_duplex for each in documents))


def wants_card(document: Document, options: PrintOptions) -> bool:
    """Paper will do for what is written on, sleeved, or folded double."""
    kinds = {kind for page in document.pages for kind in kinds_on(page)}
    is_sleeved = options.backs == "none" and kinds == {"card"}
    return not (kinds == {"sheet"} or is_sleeved or document.pages[0].fold)


def stock(documents: Sequence[Document], book: BookSheets, options: PrintOptions) -> Stock:
    # Backs in a file of their own go on sheets that are already counted.
    fronts = [each for each in documents if not each.pages[0].is_reverse]
    card = sum(each.sheets for each in fronts if wants_card(each, options))
    return Stock(card, sum(each.sheets for each in fronts) - card + book.sheets)


def kinds_on(page: Page) -> set[str]:
    return {placed.component.part.kind for placed in page.placements}


def box_pages(documents: Sequence[Document]) -> list[tuple[str, list[int]]]:
    """Each file that has boxes, with the numbers of their pages."""
    found = [(each.name, [n for n, page in enumerate(each.pages, 1) if "box" in kinds_on(page)]) for each in documents]
    return [(name, pages) for name, pages in found if pages]


def boards(components: Iterable[Component]) -> list[tuple[str, Size]]:
    """The name of each, and its size once joined."""
    parts = dict.fromkeys(each.part for each in components if each.part.kind == "board")
    return [
        (part.item.name if len(part.item_set.items) > 1 else part.item_set.title, part.front.size) for part in parts
    ]


def tools(needs: set[str], boards: Sequence[tuple[str, Size]], say: Say) -> list[str]:
    """Besides scissors and a ruler. `needs` are the names of the instructions that apply."""
    is_folded = bool(needs & {"fold", "standee", "folded-token", "folded-die", "box"})
    lines = [
        (is_folded or needs & {"board", "sheet-back", "die-stickers"}) and say("A **glue stick**."),
        "die-stickers" in needs and say("A **blank die** for each six stickers."),
        is_folded and say("An **empty ballpoint pen**, to score the folds."),
        "machine" in needs and say("A **cutting machine**, with its mat."),
        "none" in needs and say("A **sleeve** and an **old playing card** for each card."),
        needs & {"token", "folded-token"}
        and say("If you like, **thick card**, such as a cereal box, to stiffen the tokens."),
        "standee" in needs and say("If you like, a small **coin** to weigh down each standee."),
        "sheet" in needs and say("A **pencil**, if you are to write on the loose sheets."),
    ]
    for name, (width, height) in boards:
        room = say("Room for the board.") if len(boards) == 1 else say("Room for the board “{name}”.", name=name)
        measures = say(
            "Once joined, it measures **{width} × {height} cm** ({inches_wide} × {inches_high} in).",
            width=round(width / 10, 1),
            height=round(height / 10, 1),
            inches_wide=round(width / 25.4, 1),
            inches_high=round(height / 25.4, 1),
        )
        lines.append(room + " " + measures)  # Joined so that HTML stays HTML.
    return [line for line in lines if isinstance(line, str)]

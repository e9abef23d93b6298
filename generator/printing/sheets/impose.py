"""Components to files, pages and placements, with each back behind its own front."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from generator.base.diagnostics import Report
from generator.base.records import record
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.printing.pieces.parts import Component
from generator.printing.sheets.machines import arrangement, machine_part_area, warn_of_hand_cutting
from generator.printing.sheets.options import PrintOptions
from generator.printing.sheets.packing import Piece, fits, pack
from generator.printing.sheets.too_large import report_too_large

_FILES = {
    "card": "cards",
    "board": "board",
    "token": "pieces",
    "standee": "pieces",
    "die": "pieces",
    "box": "pieces",
    "sheet": "sheets",
}
_FOLD_GUTTER = 1.5


class Placement(NamedTuple):
    component: Component
    side: str
    box: Box
    turn: int
    cell: Box


class Page(NamedTuple):
    sheet: int
    placements: list[Placement]
    strip: Box
    is_reverse: bool = False
    """The second side of its sheet, which --back-offset moves."""
    fold: tuple[tuple[float, float], tuple[float, float]] | None = None
    is_for_machine: bool = False
    """A machine cuts it, from this side. All of its parts are cut alike."""


@record
class Document:
    name: str
    pages: list[Page]
    is_duplex: bool = False

    @property
    def sheets(self) -> int:
        return self.pages[-1].sheet


Side = tuple[Component, str]


def impose(wanted: Sequence[tuple[Component, int]], options: PrintOptions, report: Report) -> list[Document]:
    """`wanted` gives each component with its number of copies."""
    by_file: dict[str, list[Component]] = {name: [] for name in _FILES.values()}
    whole, halves = [options.part_area], [half for half, _ in _halves(options)]
    for component, copies in wanted:
        piece, areas = _piece(component, options), halves if _is_folded(component, options) else whole
        if any(fits(piece, area) for area in areas):
            by_file[_FILES[component.part.kind]] += [component] * copies
        else:
            report_too_large(component, piece, areas, options, report)
    cards = by_file.pop("cards")
    documents = _card_documents(cards, options)
    for name, parts in by_file.items():
        pages = _single_sided(_sides([each for each in parts if each.part.kind != "box"], True), options)
        # Boxes have sheets to themselves, since they are optional and want stiffer paper.
        pages += _single_sided([(each, "front") for each in parts if each.part.kind == "box"], options, len(pages) + 1)
        documents.append(Document(f"{name}.pdf", pages))
    if options.is_for_machine:
        by_hand = [page for each in documents for page in each.pages if not (page.is_for_machine or page.is_reverse)]
        for are_folded in (False, True):
            placed = (placed for page in by_hand if bool(page.fold) == are_folded for placed in page.placements)
            warn_of_hand_cutting((each.component for each in placed), are_folded, report)
    return [document for document in documents if document.pages]


def _is_folded(component: Component, options: PrintOptions) -> bool:
    return options.backs == "fold" and component.back is not None and component.part.kind == "card"


def _piece(component: Component, options: PrintOptions) -> Piece:
    has_own_bleed = options.bleed and not component.is_shaped and component.part.kind != "sheet"
    return Piece(
        component.size,
        (options.bleed, options.bleed, options.bleed, options.bleed) if has_own_bleed else component.tabs,
    )


def _sides(components: list[Component], every_back: bool) -> list[Side]:
    sides = []
    for component in components:
        sides.append((component, "front"))
        if component.back and (every_back or component.part.is_two_sided):
            sides.append((component, "back"))
    return sides


def _packed(sides: list[Side], options: PrintOptions, first: int, area: Box) -> list[Page]:
    pieces = [_piece(component, options) for component, _ in sides]
    are_tiles = bool(sides) and sides[0][0].part.kind == "board"
    sheets = pack(pieces, area, are_tiles, options.spacing)
    return [
        Page(
            number, [Placement(*sides[slot.piece], slot.box, slot.turn, slot.cell) for slot in sheet.slots], sheet.strip
        )
        for number, sheet in enumerate(sheets, first)
    ]


def _single_sided(sides: list[Side], options: PrintOptions, first: int = 1) -> list[Page]:
    """For a machine, parts that are cut alike have sheets to themselves, so one file of outlines serves them all."""
    if not options.is_for_machine:
        return _packed(sides, options, first, options.part_area)
    area, keys = machine_part_area(options), {each: arrangement(each) for each in dict(sides)}
    too_large = {each.part.item_set for each in keys if not fits(_piece(each, options), area)}
    alike: dict[Hashable, list[Side]] = {}
    for side in sides:
        if side[0].part.item_set not in too_large:
            alike.setdefault(keys[side[0]], []).append(side)
    pages: list[Page] = []
    for same in alike.values():
        pages += [page._replace(is_for_machine=True) for page in _packed(same, options, first + len(pages), area)]
    by_hand = [side for side in sides if side[0].part.item_set in too_large]
    return pages + _packed(by_hand, options, first + len(pages), options.part_area)


def _card_documents(cards: list[Component], options: PrintOptions) -> list[Document]:
    backed, plain = [card for card in cards if card.back], [card for card in cards if not card.back]
    if options.backs == "none" or not backed:
        return [Document("cards.pdf", _single_sided(_sides(cards, False), options))]
    if options.backs == "fold":
        pages = _folded(backed, options)
        return [Document("cards.pdf", pages + _single_sided(_sides(plain, False), options, len(pages) + 1))]
    fronts = _single_sided([(card, "front") for card in backed + plain], options)
    columns = options.mirrors_columns
    backs = [
        Page(page.sheet, _backs_of(page, options.paper, columns), _mirrored(page.strip, options.paper, columns), True)
        for page in fronts
    ]
    if options.backs == "separate":
        return [Document("cards.pdf", fronts), Document("cards-backs.pdf", backs)]
    return [Document("cards.pdf", [page for pair in zip(fronts, backs, strict=True) for page in pair], is_duplex=True)]


def _mirrored(box: Box, paper: Size, columns: bool) -> Box:
    """Against the whole page, never the filled part of it."""
    return box._replace(x=paper.width - box.right) if columns else box._replace(y=paper.height - box.bottom)


def _backs_of(page: Page, paper: Size, columns: bool) -> list[Placement]:
    return [
        Placement(
            card,
            "back",
            _mirrored(box, paper, columns),
            ((0 if columns else 180) - turn) % 360,
            _mirrored(cell, paper, columns),
        )
        for card, _, box, turn, cell in page.placements
        if card.back
    ]


def _halves(options: PrintOptions) -> list[tuple[Box, bool]]:
    """The fronts' half of a folded sheet, and whether the fold is upright."""
    area = options.part_area
    return [
        (area._replace(width=area.width / 2 - _FOLD_GUTTER), True),
        (area._replace(height=area.height / 2 - _FOLD_GUTTER), False),
    ]


def _folded(cards: list[Component], options: PrintOptions) -> list[Page]:
    """All cards fold the way that takes fewest sheets; any that can't, fold the other way."""
    plans = []
    for halves in (_halves(options), _halves(options)[::-1]):
        pages: list[Page] = []
        left = cards
        for half, is_upright in halves:
            fitting = {card: fits(_piece(card, options), half) for card in dict.fromkeys(left)}
            sides = [(card, "front") for card in left if fitting[card]]
            left = [card for card in left if not fitting[card]]
            pages += [_with_fold(page, is_upright, options) for page in _packed(sides, options, len(pages) + 1, half)]
        plans.append(pages)
    return min(plans, key=len)


def _with_fold(page: Page, is_upright: bool, options: PrintOptions) -> Page:
    area, ink = options.part_area, options.ink_area
    x, y = area.centre
    on_top = page.strip.width > page.strip.height
    strip = page.strip._replace(width=area.width) if on_top else page.strip._replace(height=area.height)
    ink = ink.grown(0 if on_top else ink.x - strip.right, ink.y - strip.bottom if on_top else 0, 0, 0)
    fold = ((x, ink.y), (x, ink.bottom)) if is_upright else ((ink.x, y), (ink.right, y))
    return Page(page.sheet, page.placements + _backs_of(page, options.paper, is_upright), strip, fold=fold)

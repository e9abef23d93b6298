"""One page of placements, drawn."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from generator.base.language.phrasebook import Say
from generator.graphics.drawing.geometry import Box, Transform, laid
from generator.graphics.drawing.nodes import Group, Node, group
from generator.graphics.drawing.outline import Outline, polyline, rectangle
from generator.layout.fonts_and_art import Studio
from generator.printing.pieces.guides import fold_line
from generator.printing.sheets.cut_marks import bleed_boxes, cut_marks, full_lines, underlapped
from generator.printing.sheets.impose import Document, Page
from generator.printing.sheets.machines import machine_ink_area, registration_marks
from generator.printing.sheets.options import PrintOptions
from generator.printing.sheets.ruler import strip

_OUTER_BLEED = 2.0
_OUTER_BLEED_ON_BACKS = 3.5  # A printer drifts by this much between the sides.


def in_ink(ink: str) -> Callable[[Node], Node]:
    if ink != "low":
        return lambda node: node
    from generator.graphics.drawing.low_ink import LowInk

    return LowInk().redraw


def document_title(document: Document, say: Say) -> str:
    stem = document.name.removesuffix(".pdf").removesuffix("-backs")
    return {"cards": say("Cards"), "board": say("Board"), "pieces": say("Pieces"), "sheets": say("Sheets")}[stem]


def pages_to_draw(
    document: Document, title: str, options: PrintOptions, studio: Studio, redraw: Callable[[Node], Node]
) -> list[Callable[[], Node]]:
    """Each is drawn when it is first called, since a preview shows few of them."""

    def draw(page: Page, label: str) -> Node:
        ruler = strip(page.strip, label, studio, not page.is_reverse) if min(page.strip.size) else None
        return group([*_parts(page, options, redraw), ruler], options.for_printer(page.is_reverse))

    say, name = studio.say, document_title(document, studio.say)
    pages: list[Callable[[], Node]] = []
    for page in document.pages:
        label = say("{name}, sheet {number} of {total}", name=name, number=page.sheet, total=document.sheets)
        label = say("{sheet} (back)", sheet=label) if page.is_reverse else label
        pages.append(cache(partial(draw, page, f"{label}  ·  {title}")))
    return pages


def _clear_of_strip(area: Box, strip: Box) -> Box:
    if not min(strip.size):
        return area
    x, y = area.centre
    if strip.width > strip.height:
        return area.grown(0, area.y - strip.bottom, 0, 0) if strip.y < y else area.grown(0, 0, 0, strip.y - area.bottom)
    return area.grown(area.x - strip.right, 0, 0, 0) if strip.x < x else area.grown(0, 0, strip.x - area.right, 0)


def _parts(page: Page, options: PrintOptions, redraw: Callable[[Node], Node]) -> list[Node]:
    if not page.placements:
        return []
    limit = _clear_of_strip(machine_ink_area(options) if page.is_for_machine else options.ink_area, page.strip)
    outer = max(0, (_OUTER_BLEED_ON_BACKS if page.is_reverse else _OUTER_BLEED) - options.bleed)
    bleeds = underlapped(tuple(bleed_boxes(tuple(placed.cell for placed in page.placements), outer, limit)))
    nodes: list[Node] = []
    guides: list[Node] = []
    for (component, side, box, turn, _), bleed in zip(page.placements, bleeds, strict=True):
        face = component.back if side == "back" else component.front
        assert face
        where = laid(component.size, box, turn)
        clip = None if component.is_shaped else _window(where, bleed)
        nodes.append(Group((redraw(face),), where, clip))
        if component.guides:
            guides.append(Group((component.guides,), where))
    # Where there are two sides to line up, only the fronts are marked.
    unmarked = [
        placed.component.is_shaped or (placed.side == "back" and bool(page.is_reverse or page.fold))
        for placed in page.placements
    ]
    marked = tuple(placed.box for placed, skip in zip(page.placements, unmarked, strict=True) if not skip)
    if options.marks == "silhouette" and page.is_for_machine:
        guides.append(registration_marks(options))
    elif marked and options.marks != "none":
        others = tuple(placed.cell for placed, skip in zip(page.placements, unmarked, strict=True) if skip)
        guides.append((full_lines if options.marks == "lines" else cut_marks)(marked, others, limit))
    if page.fold:
        guides.append(fold_line(polyline(*page.fold)))
    return nodes + guides


@lru_cache(maxsize=1024)
def _window(where: Transform, bleed: Box) -> Outline:
    """What shows of a face, in its own coordinates. Sheet after sheet has the same ones."""
    return rectangle(where.inverse().box(bleed))

"""Sheets for a cutting machine: the marks that a Silhouette looks for, the room they leave, and what shares a sheet."""

import math
from collections.abc import Hashable, Iterable

from generator.base.diagnostics import Report, listing
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Path
from generator.graphics.drawing.outline import polyline, rectangle
from generator.printing.pieces.cut_lines import cut_lines
from generator.printing.pieces.parts import Component
from generator.printing.sheets.options import PrintOptions

MARK_LENGTH = 20.0
MARK_THICKNESS = 0.5
_SQUARE = 5.0
_LEAST_INSET = 10
_CLEAR = 1.0
_CLEAR_WITH_BLEED = 3.0
_BLACK = "#000000"


def mark_inset(options: PrintOptions) -> int:
    """From each edge of the paper, in whole millimetres, since it is typed into the machine's program."""
    area = options.part_area
    return max(_LEAST_INSET, math.ceil(max(area.x, area.y) + MARK_THICKNESS / 2))


def _frame(options: PrintOptions) -> Box:
    return Box(0, 0, *options.paper).inset(mark_inset(options))


def registration_marks(options: PrintOptions) -> Group:
    frame = _frame(options)
    left, top, right, bottom = frame.x, frame.y, frame.right, frame.bottom
    corners = polyline((right - MARK_LENGTH, top), (right, top), (right, top + MARK_LENGTH))
    corners += polyline((left, bottom - MARK_LENGTH), (left, bottom), (left + MARK_LENGTH, bottom))
    square = Path(rectangle(Box(left, top, _SQUARE, _SQUARE)), _BLACK)
    return Group((square, Path(corners, stroke=_BLACK, width=MARK_THICKNESS, cap="butt", join="miter")))


def _between_marks(area: Box, clear: float, options: PrintOptions) -> Box:
    """The machine searches the whole of each corner, so both ends of the paper stay blank."""
    start, (width, height) = mark_inset(options) + MARK_LENGTH + clear, options.paper
    if height > width:
        return area._replace(y=start, height=height - 2 * start)
    return area._replace(x=start, width=width - 2 * start)


def machine_part_area(options: PrintOptions) -> Box:
    if options.marks != "silhouette":
        return options.part_area
    return _between_marks(_frame(options), _CLEAR_WITH_BLEED, options)


def machine_ink_area(options: PrintOptions) -> Box:
    return _between_marks(options.ink_area, _CLEAR, options) if options.marks == "silhouette" else options.ink_area


def arrangement(component: Component) -> Hashable:
    """Components share sheets if they are cut alike. Tiles never do, which keeps them in order."""
    if component.part.kind == "board":
        return component.id
    return component.size, component.tabs, *(line.digest for line in cut_lines(component))


def warn_of_hand_cutting(components: Iterable[Component], are_folded: bool, report: Report) -> None:
    if sets := list(dict.fromkeys(component.part.item_set for component in components)):
        why, hint = "they don't fit between its marks", "Larger paper may leave room for them."
        if are_folded:
            why, hint = "they are folded before they are cut", "Give --backs duplex or --backs separate."
        names = listing((each.name for each in sets), most=len(sets))
        message = f"A machine can't cut these, since {why}: {names}. Their sheets are for cutting by hand."
        report.warning("cut-by-hand", sets[0].place(), message, hint)

"""The error for a part that can't fit, which says what would."""

from dataclasses import replace

from generator.base.diagnostics import Report
from generator.base.units import PAPER_SIZES, Size
from generator.graphics.drawing.geometry import Box
from generator.printing.pieces.parts import Component
from generator.printing.sheets.options import PrintOptions
from generator.printing.sheets.packing import Piece, fits

_SIZED_FOR_US = {
    "board": ("A tile", "Tiles are made for A4 and Letter, and are the same on every paper."),
    "box": ("The flat box", "A box is made from one piece."),
}


def report_too_large(
    component: Component, piece: Piece, areas: list[Box], options: PrintOptions, report: Report
) -> None:
    """`areas` are where it might have lain: the sheet, or each half of a folded one."""
    extra = Size(piece.cell.width - piece.size.width, piece.cell.height - piece.size.height)
    largest = max((area.size for area in areas), key=min)
    largest = Size(max(0, largest.width - extra.width), max(0, largest.height - extra.height))
    papers = [
        f"--paper {name}"
        for name, size in PAPER_SIZES.items()
        if fits(piece, replace(options, paper=size).part_area) and size != options.paper
    ]
    ways = papers[:1] + ["--backs duplex"] * (len(areas) > 1 and fits(piece, options.part_area))
    by_default = PrintOptions(options.paper, scale=options.scale)
    ways += ["the default --margin"] * (len(areas) == 1 and fits(piece, by_default.part_area))
    ways += ["no --bleed"] * any(options.bleed > 0 and fits(Piece(piece.size, component.tabs), area) for area in areas)
    if len(areas) == 1 and fits(piece, replace(options, scale=(100, 100)).part_area):
        narrower = range(int(max(options.margin)), -1, -1)
        margins = [mm for mm in narrower if fits(piece, replace(options, margin=(mm, mm)).part_area)]
        ways += [f"--margin {mm}, if your printer reaches that far, since --scale enlarges it" for mm in margins[:1]]
    sides = zip(piece.cell, options.margin, options.scale, strict=True)
    needed = Size(*(side * max(1, scale / 100) + 2 * margin for side, margin, scale in sides))
    remedy = " or ".join(ways) or f"paper of {needed}, or as kind: board"
    hint = f"The most that fits is {largest}. This would fit with {remedy}."
    item_set = component.part.item_set
    message = f"'{item_set.name}' is {component.size}, which doesn't fit inside the margins of {options.paper} paper."
    if component.part.kind in _SIZED_FOR_US and ways:
        what, why = _SIZED_FOR_US[component.part.kind]
        message = f"{what} of '{item_set.name}' doesn't fit inside the margins of {options.paper} paper. {why}"
        hint = f"It would fit with {remedy}. To print the rest on this paper, name the other sets with --only."
    report.error("too-large", item_set.place("size"), message, hint)

"""The error for a part that can't fit, which says what would."""

from dataclasses import replace

from generator.diagnostics import Report
from generator.drawing.geometry import Box
from generator.pieces.parts import Component
from generator.sheets.options import PrintOptions
from generator.sheets.packing import STRIP, Piece, fits, spaces_in
from generator.units import PAPER_SIZES, Size


def report_too_large(
    component: Component, piece: Piece, areas: list[Box], options: PrintOptions, report: Report
) -> None:
    """`areas` are where it might have lain: the sheet, or each half of a folded one."""
    extra = Size(piece.cell.width - piece.size.width, piece.cell.height - piece.size.height)
    largest = max((space for area in areas for space in spaces_in(area).values()), key=lambda space: min(space))
    largest = Size(max(0, largest.width - extra.width), max(0, largest.height - extra.height))
    papers = [
        f"--paper {name}"
        for name, size in PAPER_SIZES.items()
        if fits(piece, replace(options, paper=size).part_area) and size != options.paper
    ]
    ways = papers[:1] + ["--backs duplex"] * (len(areas) > 1 and fits(piece, options.part_area))
    ways += ["the default --margin"] * (len(areas) == 1 and fits(piece, PrintOptions(options.paper).part_area))
    ways += ["no --bleed"] * any(options.bleed > 0 and fits(Piece(piece.size, component.tabs), area) for area in areas)
    needed = Size(*(side + 2 * margin + STRIP for side, margin in zip(piece.cell, options.margin, strict=True)))
    remedy = " or ".join(ways) or f"paper of {needed}, or as kind: board"
    hint = f"The most that fits is {largest}. This would fit with {remedy}."
    item_set = component.part.item_set
    message = f"'{item_set.name}' is {component.size}, which doesn't fit inside the margins of {options.paper} paper."
    report.error("too-large", item_set.place("size"), message, hint)

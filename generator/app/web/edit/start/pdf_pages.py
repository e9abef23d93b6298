"""A dropped PDF, for setting its grid by eye: a page as a picture, and where the cuts would be."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.base.diagnostics import COMMAND_LINE
from generator.base.units import CARD_SIZES
from generator.content.ready.pdf_cell import glance
from generator.content.ready.pdf_checks import best_guess
from generator.content.ready.pdf_cutter import first_sheets
from generator.content.ready.pdf_file import PdfFile
from generator.content.ready.pdf_grids import CardGrid
from generator.content.ready.settings import SetKeys
from generator.content.tree import mapping, scalar
from generator.graphics.drawing.geometry import Box


def page_picture(path: Path, number: int) -> bytes:
    pdf, file = PdfFile(path), io.BytesIO()
    with pdf.page(min(max(1, number), pdf.count)) as page:
        glance(page, page.box).save(file, "JPEG", quality=88)
    return file.getvalue()


def layout_of(path: Path, settings: Mapping[str, str]) -> dict[str, Any]:
    """As the settings have it, or else as it looks. With no grid, each page is a card."""
    pdf = PdfFile(path)
    with pdf.page(1) as page:
        number, box, grid = 1, page.box, None
    seen = first_sheets(pdf)
    if found := best_guess(seen):
        number, box, grid = found[0].number, found[0].box, found[1]
    if {"sets.cards.grid", "sets.cards.size"} & settings.keys():
        grid = _as_set(settings, box)
    cell = CARD_SIZES["poker"]
    fitting = CardGrid(
        max(1, int(box.width // cell.width)), max(1, int(box.height // cell.height)), cell, (0, 0), (0, 0)
    )
    return {
        "pages": pdf.count,
        "page": number,
        "size": box.size,
        "isSheet": bool(seen),
        "hasGrid": grid is not None,
        "grid": _shown(grid or fitting.centred_on(box)),
    }


def _as_set(settings: Mapping[str, str], page: Box) -> CardGrid | None:
    written = (
        (scalar(key.rpartition(".")[2], COMMAND_LINE), scalar(value, COMMAND_LINE)) for key, value in settings.items()
    )
    keys = SetKeys("cards", mapping(written, COMMAND_LINE))
    if not (counts := keys.grid()):
        return None
    corner = keys.lengths("offset")
    grid = CardGrid(*counts, keys.size() or CARD_SIZES["standard"], keys.lengths("gap") or (0, 0), corner or (0, 0))
    return grid if corner else grid.centred_on(page)


def _shown(grid: CardGrid) -> dict[str, float]:
    names = ("across", "down", "width", "height", "gapAcross", "gapDown", "left", "top")
    values = (grid.across, grid.down, *grid.cell, *grid.gap, *grid.corner)
    return {name: max(0, round(value, 2)) for name, value in zip(names, values, strict=True)}

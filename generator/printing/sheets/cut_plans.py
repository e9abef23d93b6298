"""The outlines of each run of sheets that a machine cuts alike."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.graphics.drawing.geometry import Box, box_around, laid
from generator.graphics.drawing.outline import Outline
from generator.printing.pieces.cut_lines import cut_lines
from generator.printing.sheets.impose import Document, Page
from generator.printing.sheets.machines import arrangement


class CutPlan(NamedTuple):
    """In true millimetres from the paper's top left corner, whatever `scale` does to the PDF."""

    file: str
    sheets: list[int]
    pages: list[int]
    """Of the PDF, which has two to a sheet if it is double-sided."""
    cuts: list[Outline]
    folds: list[Outline]

    @property
    def sheet_range(self) -> str:
        return "-".join(map(str, dict.fromkeys((self.sheets[0], self.sheets[-1]))))

    @property
    def name(self) -> str:
        return f"{self.file.removesuffix('.pdf')}-sheet{'s' * (len(self.sheets) > 1)}-{self.sheet_range}"

    @property
    def bounds(self) -> Box:
        return box_around(outline.bounds for outline in self.cuts)


def cut_plans(documents: Sequence[Document], corner_radius: float) -> Iterator[CutPlan]:
    for document in documents:
        pages = [(number, page) for number, page in enumerate(document.pages, 1) if page.is_for_machine]
        for _, alike in groupby(pages, key=lambda pair: arrangement(pair[1].placements[0].component)):
            yield _plan(document.name, dict(alike), corner_radius)


def _plan(file: str, pages: dict[int, Page], corner_radius: float) -> CutPlan:
    """The first sheet is the fullest, and the rest keep its places."""
    placements = pages[min(pages)].placements
    cuts, folds = cut_lines(placements[0].component, corner_radius)
    places = [laid(placed.component.size, placed.box, placed.turn) for placed in placements]
    return CutPlan(
        file,
        [page.sheet for page in pages.values()],
        list(pages),
        [cuts.transformed(where) for where in places],
        [folds.transformed(where) for where in places if folds.verbs],
    )

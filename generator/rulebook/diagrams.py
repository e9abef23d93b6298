"""Fenced text, in which every character keeps its column."""

import math
import unicodedata
from collections.abc import Iterator

from generator.graphics.drawing.font import Font
from generator.graphics.text.scripts import clusters
from generator.rulebook.document import Diagram, Piece

_TAB = 4
_MOST_COLUMNS = 140


def diagram(text: str, font: Font) -> Diagram:
    lines = (line.expandtabs(_TAB).rstrip() for line in text.rstrip().split("\n"))
    return Diagram(tuple(row for line in lines for row in _rows(line, font)))


def _rows(line: str, font: Font) -> Iterator[tuple[Piece, ...]]:
    """A line too long for any page is prose, and wraps at a space."""
    row: list[Piece] = []
    start = 0
    for piece in _pieces(line, font):
        if row and piece.column + piece.columns - start > _MOST_COLUMNS:
            yield tuple(row)
            row, start = [], piece.column
        row.append(piece._replace(column=piece.column - start))
    yield tuple(row)


def _pieces(line: str, font: Font) -> list[Piece]:
    pieces: list[Piece] = []
    column = 0
    for cluster in clusters(line):
        is_wide = unicodedata.east_asian_width(cluster[0]) in "WF" or "\ufe0f" in cluster
        piece = Piece(column, 1 + is_wide, cluster, is_borrowed=is_wide or not all(map(font.has, cluster)))
        column += piece.columns
        if cluster.isspace():
            continue
        last = pieces[-1] if pieces else None
        gap = piece.column - last.column - last.columns if last else math.inf
        if last and last.columns < _MOST_COLUMNS and _joins(last, piece, gap):
            pieces[-1] = last._replace(columns=column - last.column, text=last.text + " " * int(gap) + cluster)
        else:
            pieces.append(piece)
    return pieces


def _joins(last: Piece, piece: Piece, gap: float) -> bool:
    """Words of a script such as Arabic are shaped and ordered together. Any other borrowed character stands alone."""
    if not (last.is_borrowed or piece.is_borrowed):
        return gap == 0
    are_letters = last.text[0].isalpha() and piece.text[0].isalpha()
    return last.is_borrowed and piece.is_borrowed and are_letters and piece.columns == 1 and gap <= 1

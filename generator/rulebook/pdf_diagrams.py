"""Fenced text on paper, in type as large as lets its longest line fit."""

from generator.base.units import MM_PER_POINT
from generator.rulebook.document import EVEN_FONT, Diagram, Span
from generator.rulebook.pdf_columns import Band, gathered
from generator.rulebook.pdf_lines import Type, Typesetter

_POINTS = 9
_COLUMN_EMS = 0.6
_LEADING = 1.25  # The lines of boxes just meet.
_AMPLE = 400  # In mm, so that no piece wraps.


def diagram_bands(diagram: Diagram, width: float, typesetter: Typesetter) -> list[Band]:
    points = min(_POINTS, width / (max(1, diagram.columns) * _COLUMN_EMS * MM_PER_POINT))
    em, bands = points * MM_PER_POINT, []
    for row in diagram.rows:
        placed = []
        for piece in row:
            words, room = (Span(piece.text),), piece.columns * _COLUMN_EMS * em
            style = Type(points, EVEN_FONT, align="centre", leading=_LEADING)
            if piece.is_borrowed and (needed := typesetter.extent(words, style)[1]) > room:
                style = style._replace(points=points * room / needed, leading=_LEADING * needed / room)
            middle = piece.column * _COLUMN_EMS * em + room / 2
            # A diagram runs from left to right in any book.
            x = (width - middle if typesetter.is_mirrored else middle) - _AMPLE / 2
            placed += [(band, x, 0.0) for band in typesetter.lines(words, _AMPLE, style)]
        bands.append(gathered(placed, _LEADING * em))
    return bands

"""Small drawings, and setting them beside or below each other."""

from collections.abc import Iterable, Sequence

from generator.base.colours import INK, WHITE
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box, moved
from generator.graphics.drawing.nodes import Node, Path, group
from generator.graphics.drawing.outline import rectangle
from generator.graphics.text.style import TextStyle
from generator.layout.fonts_and_art import Studio
from generator.rulebook.figures import Figure

COLUMN_MM, LINE_MM = 82, 3.3
RED = "#c23b22"
SMALL = TextStyle(7.5, 5.5)
_WIDEST_WORDS_MM = 70


def placed(figure: Figure, x: float, y: float) -> Node:
    return group([figure.drawing], moved(x, y))


def beside(figures: Iterable[Figure], gap: float, share: float = 0.5) -> Figure:
    """`share` of any spare height goes above each."""
    figures, nodes, x = list(figures), [], 0.0
    height = max((each.size.height for each in figures), default=0)
    for each in figures:
        nodes.append(placed(each, x, (height - each.size.height) * share))
        x += each.size.width + gap
    return Figure(group(nodes), Size(max(0, x - gap), height))


def below(figures: Iterable[Figure], gap: float, least_width: float = 0) -> Figure:
    figures, nodes, y = [each for each in figures if each.size.height], [], 0.0
    width = max([least_width, *(each.size.width for each in figures)])
    for each in figures:
        nodes.append(placed(each, (width - each.size.width) / 2, y))
        y += each.size.height + gap
    return Figure(group(nodes), Size(width, max(0, y - gap)))


def wrapped(figures: Sequence[Figure], width: float, gap: float, share: float = 0.5) -> Figure:
    rows: list[list[Figure]] = [[]]
    for each in figures:
        if rows[-1] and sum(other.size.width + gap for other in rows[-1]) + each.size.width > width:
            rows.append([])
        rows[-1].append(each)
    return below([beside(row, gap, share) for row in rows], min(gap, 2))


def words(studio: Studio, text: str, style: TextStyle = SMALL, most: float = _WIDEST_WORDS_MM) -> Figure:
    """One line, which is as wide as its letters."""
    height = LINE_MM * style.size / SMALL.size
    label = studio.label(text, Box(0, -0.5, most, height + 1), style)
    ink = label.bounds
    return Figure(group([label], moved(-ink.x, 0)), Size(ink.width, height))


def plate(studio: Studio, text: str, fill: str = WHITE, points: float = 9, most: float = _WIDEST_WORDS_MM) -> Figure:
    """A number or a few words, in a rounded frame."""
    is_plain = fill == WHITE
    label = words(studio, text, TextStyle(points, 5.5, "title", INK if is_plain else WHITE), most)
    height = label.size.height * 1.3
    box = Box(0, 0, max(height, label.size.width + height * 0.55), height)
    frame = Path(rectangle(box.inset(0.15), height / 2 - 0.15), fill, INK if is_plain else WHITE, 0.3)
    inside = placed(label, (box.width - label.size.width) / 2, (height - label.size.height) / 2)
    return Figure(group([frame, inside], ink="same"), box.size)

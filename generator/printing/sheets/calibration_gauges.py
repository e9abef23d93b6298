"""The marks on the calibration sheet that are read off.

The front's cross is centred, so it lies in the same place whichever way the sheet is turned. Seen through the paper,
on scales that are part of the back, its position is how far the back must move: there is no sign to reverse.
"""

from collections.abc import Iterator

from generator.base.units import Size
from generator.graphics.drawing.geometry import Box, Point, laid
from generator.graphics.drawing.nodes import Group, Node, Path
from generator.graphics.drawing.outline import circle, joined, polyline, rectangle
from generator.graphics.text.style import TextStyle
from generator.layout.fonts_and_art import Studio
from generator.printing.sheets.options import PART_MARGIN, PrintOptions

CROSS = 127  # A whole number both of millimetres and of inches.
CLEAR_OF_CROSS = 18
"""Nothing else is printed this near the page's middle lines, on either side, so that the marks show through."""
MARGINS = (PART_MARGIN, *range(7, 21))
_MARGIN_BOX = Size(8, 5)
CLEAR_OF_EDGE = MARGINS[-1] + _MARGIN_BOX.height + 2
OFFSETS = [halves / 2 for halves in range(-10, 11)]
_PITCH = 4
_FIRST_DASH = 17  # From the middle, which leaves room for the other scale's figures.
_SPOT = 82
_BLACK = "#000000"
_LEADER = "#b4b4b4"
_FIGURE = TextStyle(size=8, bold=True, colour=_BLACK, wrap=False)


def _around(x: float, y: float, width: float, height: float) -> Box:
    return Box(x - width / 2, y - height / 2, width, height)


def cross(paper: Size) -> Node:
    (x, y), arm = Box(0, 0, *paper).centre, CROSS / 2
    lines = [polyline((x - arm, y), (x + arm, y)), polyline((x, y - arm), (x, y + arm))]
    lines += [polyline((x + end, y - 2), (x + end, y + 2)) for end in (-arm, arm)]
    lines += [polyline((x - 2, y + end), (x + 2, y + end)) for end in (-arm, arm)]
    return Path(joined(lines), stroke=_BLACK, width=0.5, cap="butt")


def offset_scales(paper: Size, studio: Studio) -> Iterator[Node]:
    """A dash for each half millimetre, in a row of its own, so that one of them lies on the cross."""
    middle_x, middle_y = Box(0, 0, *paper).centre
    for name, is_across in (("A", True), ("B", False)):

        def at(aside: float, along: float, is_across: bool = is_across) -> Point:
            return (middle_x + aside, middle_y + along) if is_across else (middle_x + along, middle_y + aside)

        for offset in OFFSETS:
            along = 2 * offset * _PITCH + (_FIRST_DASH if offset >= 0 else _PITCH - _FIRST_DASH)
            side = -1 if offset.is_integer() else 1
            yield Path(polyline(at(offset, along), at(7 * side, along)), stroke=_LEADER, width=0.15)
            yield Path(polyline(at(offset, along - 1.7), at(offset, along + 1.7)), stroke=_BLACK, width=0.4, cap="butt")
            yield studio.text(f"{offset:g}", _around(*at((10.5 if is_across else 9.5) * side, along), 7, 4), _FIGURE)
        yield studio.text(
            name, _around(*at(0, -CROSS / 2 + 2.5), 8, 8), _FIGURE._replace(size=15, font="title", bold=False)
        )


def _spot_place(paper: Size) -> Point:
    x, y = Box(0, 0, *paper).centre
    return (x, y - _SPOT) if paper.height > paper.width else (x - _SPOT, y)


def spot(paper: Size) -> Node:
    return Path(circle(*_spot_place(paper), 3.5), _BLACK)


def ring_name(flip: str, studio: Studio) -> str:
    return studio.say("long") if flip == "long" else studio.say("short")


def flip_rings(paper: Size, studio: Studio) -> Iterator[Node]:
    """Where the front's spot shows through after each flip."""
    (x, y), (middle_x, middle_y) = _spot_place(paper), Box(0, 0, *paper).centre
    for flip in ("long", "short"):
        mirrors_columns = PrintOptions(paper, flip=flip).mirrors_columns
        ring_x, ring_y = (paper.width - x, y) if mirrors_columns else (x, paper.height - y)
        yield Path(circle(ring_x, ring_y, 11), stroke=_BLACK, width=0.5)
        further = 1 + 19 / _SPOT
        label = _around(middle_x + (ring_x - middle_x) * further, middle_y + (ring_y - middle_y) * further, 13, 8)
        yield studio.text(ring_name(flip, studio), label, _FIGURE._replace(size=13))


def margin_boxes(paper: Size, studio: Studio) -> Iterator[Node]:
    """Along each edge, boxes that are as many millimetres from it as they say."""
    length = len(MARGINS) * _MARGIN_BOX.width
    for turn in (0, 90, 180, 270):
        edge = paper.turned() if turn % 180 else paper
        nodes: list[Node] = []
        for index, margin in enumerate(MARGINS):
            box = Box((edge.width - length) / 2 + index * _MARGIN_BOX.width, margin, *_MARGIN_BOX).grown(
                -0.4, 0, -0.4, 0
            )
            nodes.append(Path(rectangle(box.inset(0.15)), stroke=_BLACK, width=0.3, join="miter"))
            figure = studio.text(f"{margin:g}", Box(0, 0, *box.size), _FIGURE)
            nodes.append(Group((figure,), laid(box.size, box, 180 if turn == 180 else 0)))
        yield Group(tuple(nodes), laid(edge, Box(0, 0, *paper), turn))

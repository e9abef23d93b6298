"""`part: SET/ITEM`: a face of another part, fitted to a box."""

from collections.abc import Callable
from typing import NamedTuple

from generator.base.colours import INK, WHITE, with_opacity
from generator.base.diagnostics import Problem
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box, Point, moved, scaled
from generator.graphics.drawing.nodes import Group, Path
from generator.graphics.drawing.outline import Outline

_EDGE = with_opacity(INK, 0.45)
_EDGE_MM = 0.15
_SAME_MM = 0.05


class OtherPart(NamedTuple):
    size: Size
    outline: Outline
    drawing: Group
    cost: int


FindPart = Callable[[str, str], OtherPart]
"""From a name and a side."""


def fitted(other: OtherPart, box: Box, anchor: Point, cut: Box | None) -> Group:
    """As it looks once cut out. One that takes up the whole face keeps its bleed."""
    if min(box.size) < 0.1:
        raise Problem("no-room", None, "There is no room for the part.", "Give it a larger box.")
    scale = min(box.width / other.size.width, box.height / other.size.height)
    width, height = other.size.width * scale, other.size.height * scale
    area = Box(box.x + (box.width - width) * anchor[0], box.y + (box.height - height) * anchor[1], width, height)
    where = scaled(scale).then(moved(area.x, area.y))
    if cut and area.contains(cut, slack=_SAME_MM):
        return Group((other.drawing,), where, is_other_part=True)
    paper = Group((Path(other.outline, WHITE),), ink="same")
    edge = Group((Path(other.outline, stroke=_EDGE, width=_EDGE_MM / scale),), ink="same")
    return Group((paper, Group((other.drawing,), clip=other.outline), edge), where, is_other_part=True)

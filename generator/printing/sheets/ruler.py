"""The strip on each sheet: a ruler to check the printer's scale against, and a label."""

from functools import lru_cache

from generator.base.colours import INK
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box, laid, moved
from generator.graphics.drawing.nodes import Group, Node, Path, group
from generator.graphics.drawing.outline import joined, polyline
from generator.layout.fonts_and_art import Studio
from generator.printing.pieces.guides import NOTE


@lru_cache(maxsize=4)
def ruler(millimetres: int) -> Group:
    """From the origin, with its ticks hanging down."""
    ticks = (polyline((mm, 0), (mm, 3 if mm % 10 == 0 else 2 if mm % 5 == 0 else 1.2)) for mm in range(millimetres + 1))
    outline = joined([polyline((0, 0), (millimetres, 0)), *ticks])
    return Group((Path(outline, stroke=INK, width=0.12, cap="butt"),), reusable=True)


def strip(box: Box, label: str, studio: Studio, has_ruler: bool) -> Node:
    length = max(box.size)
    nodes: list[Node] = []
    start = 0.0
    if has_ruler:
        millimetres = 100 if length >= 190 else 50 if length >= 100 else 20
        nodes.append(Group((ruler(millimetres),), moved(0.5, 0.8)))
        start, label = millimetres + 2, f"{millimetres} mm  ·  {label}"
    if length - start > 5:
        nodes.append(studio.label(label, Box(start, 0.3, length - start, 4), NOTE._replace(align="left")))
    return group(nodes, laid(Size(length, min(box.size)), box, 0 if box.width > box.height else 270))

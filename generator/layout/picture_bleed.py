"""Carrying a picture on past the cut."""

from collections.abc import Sequence
from itertools import product

from generator.graphics.drawing.geometry import Box, scaled
from generator.graphics.drawing.nodes import Group, Node, group
from generator.graphics.drawing.outline import rectangle
from generator.layout.measures import BLEED

_COPIES_ALL_ROUND = 8
_UNDERLAP = 0.1


def bare_corners(nodes: Sequence[Node | None]) -> Node | None:
    """What squares the round corners of a picture that fills the face, if it is the lowest thing there.

    Without it, the paper would show as notches between the picture and its bleed.
    """
    match next(filter(None, nodes), None):
        case Group(children=(Group(children=(Group(children=(corners, reflected)),)), *others, picture)):
            return corners if reflected is picture and 1 + len(others) == _COPIES_ALL_ROUND else None
    return None


def mirrored_into_bleed(picture: Node, cut: Box, corners: Node | None) -> Node:
    """A picture that ends at the cut is reflected past it. Enlarging it instead would crop what the designer chose."""
    edge = picture.bounds
    across = [x for x, own in ((cut.x, edge.x), (cut.right, edge.right)) if abs(x - own) < 0.3]
    down = [y for y, own in ((cut.y, edge.y), (cut.bottom, edge.bottom)) if abs(y - own) < 0.3]
    copies: list[Node] = []
    for x, y in list(product([None, *across], [None, *down]))[1:]:
        left = edge.x if x is None else x - BLEED if x == cut.x else x
        top = edge.y if y is None else y - BLEED if y == cut.y else y
        strip = Box(left, top, edge.width if x is None else BLEED, edge.height if y is None else BLEED)
        # The mirror stands a little inside the picture, so that no hairline shows where the two meet.
        axis = [
            min(max(at or 0, low + 0.15), high - 0.15)
            for at, low, high in ((x, edge.x, edge.right), (y, edge.y, edge.bottom))
        ]
        mirror = scaled(1 if x is None else -1, 1 if y is None else -1, (axis[0], axis[1]))
        copies.append(Group((group((corners, picture), mirror),), clip=rectangle(strip), underlap=_UNDERLAP))
    return Group((*copies, picture)) if copies else picture

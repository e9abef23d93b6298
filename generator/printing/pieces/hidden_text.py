"""Letters that a picture or a shape is drawn over."""

import math
import operator
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from generator.base.colours import rgba
from generator.graphics.drawing.colour_at import Layers, colours_at
from generator.graphics.drawing.geometry import IDENTITY, Box, Point, Transform
from generator.graphics.drawing.nodes import Group, Image, Node, Path, Text, overlapping
from generator.graphics.text.letter_boxes import letter_boxes, line_box
from generator.layout.item_messages import Message

_MOST_SEEN_THROUGH = 0.1
_WATERMARK_OPACITY = 0.5  # Text as faint as this is there to lie behind other things.
_THIN_MM = 1
_ACROSS_A_LETTER = ((0.5, 0.5), (0.25, 0.2), (0.75, 0.2), (0.25, 0.8), (0.75, 0.8))
_HINT = (
    "Elements are drawn in order, so put the text after it in `draw`, or move one of their boxes. "
    "If it is meant, as for a stamp, give the element on top hides_text: true."
)


def hidden_text(node: Group, transform: Transform = IDENTITY, above: Layers = ()) -> Iterator[Message]:
    """`above` is what is drawn later."""
    if node.ink == "low" or node.is_other_part or node.opacity <= _WATERMARK_OPACITY:
        return
    if node.transform is not IDENTITY:
        transform = node.transform.then(transform)
    later: list[Node] = []
    for child in reversed(node.children):
        if child.is_only_shapes or isinstance(child, Image):
            later.append(child)
            continue
        over = _over(child, above, later, transform) if above or later else []
        if isinstance(child, Group):
            yield from hidden_text(child, transform, over)
            later.append(child)
        elif over and isinstance(child, Text) and (letters := _hidden_letters(child, transform, _covers(over))):
            text = f"Something is drawn over the text, and hides the letters '{letters[:30]}'."
            yield Message("error", "text-hidden", child.place, text, _HINT, topic=str(child.place))


def _over(child: Node, above: Layers, later: list[Node], transform: Transform) -> Layers:
    layers = [*above, *[(node, transform) for node in overlapping(child.bounds, later)]]
    return layers and _reaching(_placed(child, transform), layers)


def _covers(layers: Layers) -> tuple[tuple[Node, Transform], ...]:
    return tuple([(cover, at) for node, at in layers if (cover := _as_cover(node, at.scale))])


@lru_cache(maxsize=256)
def _as_cover(node: Node, scale: float) -> Node | None:
    return _without_stamps(node) if _may_hide(node, scale) else None


def _without_stamps(node: Node) -> Node:
    """A stamp that is meant excuses nothing else in the element that holds it."""
    if not isinstance(node, Group) or node.reusable:
        return node
    kept = [_without_stamps(child) for child in node.children if not (isinstance(child, Group) and child.hides_text)]
    is_whole = len(kept) == len(node.children) and all(map(operator.is_, kept, node.children))
    return node if is_whole else replace(node, children=tuple(kept))


def _placed(node: Node, transform: Transform) -> Box:
    return node.bounds if transform is IDENTITY else transform.box(node.bounds)


def _reaching(box: Box, layers: Layers) -> list[tuple[Node, Transform]]:
    return [(node, at) for node, at in layers if box.overlaps(_placed(node, at)) and not _is_frame_round(box, node, at)]


def _is_frame_round(box: Box, node: Node, transform: Transform) -> bool:
    """A border lies over every text of a card, and it would be slow to try each letter against it."""
    if not isinstance(node, Path) or node.fill or node.outline.verbs not in ("MLLLZ", "MLCLCLCLCZ"):
        return False
    clear = transform.inverse().box(box).inset(-node.width / 2)
    return all(node.outline.contains(*corner) for corner in clear.corners)


def _may_hide(node: Node, scale: float) -> bool:
    if isinstance(node, Group):
        is_excused = node.ink == "low" or node.hides_text
        return not is_excused and any(_may_hide(child, scale * node.transform.scale) for child in node.children)
    if isinstance(node, Path):
        return bool(node.fill or node.width * scale > _THIN_MM)
    return not isinstance(node, Text)


@lru_cache(maxsize=256)
def _hidden_letters(text: Text, transform: Transform, covers: tuple[tuple[Node, Transform], ...]) -> str:
    if not covers or rgba(text.colour)[3] <= _WATERMARK_OPACITY:
        return ""
    hidden = ""
    for run in text.runs:
        near = _reaching(transform.box(line_box(run, text)), covers)
        for letter, (x, y, width, height) in letter_boxes(run, text) if near else ():
            points = (transform.point(x + across * width, y + down * height) for across, down in _ACROSS_A_LETTER)
            if all(_is_covered(point, near) for point in points):
                hidden += letter
    return hidden


def _is_covered(point: Point, covers: Layers) -> bool:
    colours = (colour for node, at in covers for colour in colours_at(node, *at.inverse().point(*point), at.scale))
    return math.prod(1 - rgba(colour)[3] for colour in colours) <= _MOST_SEEN_THROUGH

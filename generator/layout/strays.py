"""What is drawn where nobody will see it. Decoration may be meant to stray, so most of these are notes."""

from collections.abc import Iterator, Sequence

from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Node, Text, leaves
from generator.graphics.text.letter_boxes import letter_boxes
from generator.layout.elements import Element
from generator.layout.item_messages import Message

_MEASURED_FROM = "Lengths are in mm, and a box is measured inside the element that holds it."
_LEAST_SHARE_SEEN = 0.1


def may_stray(element: Element, box: Box, cut: Box | None, is_askew: bool) -> bool:
    """Text that crosses the cut is found by the print checks. What is askew is judged whole, with all inside it."""
    if cut is None or element.sort in ("text", "table"):
        return False
    return is_askew or bool(element.sort and not cut.contains(box))


def off_the_part(element: Element, node: Node, box: Box, cut: Box, is_askew: bool) -> Iterator[Message]:
    is_art = element.sort in ("picture", "icon", "part") and not is_askew
    if not (box if is_art else node.bounds).overlaps(cut) and (is_art or node.digest):
        text = f"'{element.name}' lies wholly outside the part, and won't be printed."
        is_lost = is_art and not element.repeat
        yield Message("error" if is_lost else "note", "off-the-part", element.place, text, _MEASURED_FROM)
    elif not is_askew and _shared_area(box, cut) < _LEAST_SHARE_SEEN * min(
        box.width * box.height, cut.width * cut.height
    ):
        text = f"'{element.name}' lies almost wholly outside the part."
        yield Message("note", "off-the-part", element.place, text, _MEASURED_FROM)


def _shared_area(one: Box, other: Box) -> float:
    shared = one.shared_with(other)
    return shared.width * shared.height


def clipped_away(holder: Element, inside: Sequence[Node | None], window: Box) -> Iterator[Message]:
    for node in inside:
        if node is None or window.contains(node.bounds, slack=0.1) or not node.digest:
            continue
        if lost := _text_outside(node, window):
            text = f"Text runs outside '{holder.name}', whose `clip` hides some of its letters."
            hint = f"Keep the text's box inside it, or remove `clip`. {_MEASURED_FROM}"
            hint += f" If it is meant, give '{holder.name}' the key hides_text: true."
            yield Message("error", "text-hidden", lost.place or holder.place, text, hint)
        elif not window.overlaps(node.bounds):
            text = f"Something inside '{holder.name}' lies wholly outside it, and is clipped away."
            yield Message("note", "clipped-away", holder.place, text, _MEASURED_FROM)
        elif not (isinstance(node, Group) and node.is_only_shapes):
            for leaf, transform in leaves(node):
                if isinstance(leaf, Text) and not window.contains(transform.box(leaf.bounds), slack=0.1):
                    text = f"Text runs outside '{holder.name}', which clips it."
                    yield Message("note", "clipped-away", leaf.place or holder.place, text, _MEASURED_FROM)


def _text_outside(node: Node, window: Box) -> Text | None:
    """One that loses a whole letter. A large initial may be meant to lose an edge."""
    if isinstance(node, Group) and (node.is_only_shapes or node.is_other_part):
        return None
    for leaf, transform in leaves(node):
        if isinstance(leaf, Text):
            letters = (box for run in leaf.runs for _, box in letter_boxes(run, leaf))
            if not all(window.overlaps(transform.box(box)) for box in letters):
                return leaf
    return None


def piled_up(element: Element, repeats: Sequence[Node | None]) -> Iterator[Message]:
    nodes = [node for node in repeats if node]
    if len(nodes) > 1 and nodes[0].digest and all(node.digest == nodes[0].digest for node in nodes):
        text = f"The repeats of '{element.name}' lie on top of one another, so only one shows."
        yield Message("error", "piled-up", element.place, text, "Add rows: 1 to set them side by side.")

"""The layout language: what each element draws, for one face."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from generator import limits
from generator.diagnostics import OverLimit, Problem
from generator.drawing.colours import INK
from generator.drawing.geometry import IDENTITY, Box, turned
from generator.drawing.nodes import Group, Node, Path, group
from generator.layout.arranging import repeat_cell, stack_slots
from generator.layout.element_drawing import ElementDrawer, outline_of, painted
from generator.layout.elements import Condition, Element, Quote
from generator.layout.face_names import FaceNames
from generator.layout.grids import Seams, hex_grid, square_grid
from generator.layout.item_messages import Message
from generator.layout.measures import box_in
from generator.layout.memo import remembered
from generator.quoting.templates import Expression
from generator.units import Size

Keys = dict[str, Any]

# What these cost to draw, beside a plain shape.
_PATTERN_ELEMENTS = 20
_LETTERS_AN_ELEMENT = 50


@dataclass(slots=True, eq=False)
class Drawn:
    """All that comes of drawing one element, with those inside it."""

    element: Element
    size: Size
    """Of the whole face."""
    drawer: ElementDrawer
    node: Node | None = None
    cost: int = 0
    seams: tuple[Seams, ...] = ()
    messages: tuple[Message, ...] = ()

    def spend(self, elements: int) -> None:
        self.cost += elements
        if self.cost > limits.ELEMENTS_ON_A_FACE:
            message = f"One face has more than the limit of {limits.ELEMENTS_ON_A_FACE:,} elements."
            raise OverLimit(self.element.place, message)

    def take_in(self, child: "Drawn") -> Node | None:
        self.spend(child.cost)
        self.seams += child.seams
        self.messages += child.messages
        return child.node


@remembered()
def quoted_value(quote: Quote, names: FaceNames) -> Any:
    """None when it comes out blank."""
    try:
        text = quote.template.render(names)
        return quote.key.parse(text) if text.strip() else None
    except Problem as problem:
        raise names.blame(problem, quote.template, quote.place) from None


@remembered()
def _worked_out(expression: Expression, names: FaceNames) -> Any:
    return expression.value(names)


def _value(condition: Condition, names: FaceNames) -> Any:
    try:
        return _worked_out(condition.expression, names)
    except Problem as problem:
        raise names.blame(problem, None, condition.place) from None


def _is_shown(element: Element, names: FaceNames) -> bool:
    return element.when is None or bool(_value(element.when, names))


def _keys(element: Element, names: FaceNames, only: tuple[str, ...] = ()) -> Keys:
    keys = element.fixed.copy()
    for name, quote in element.quoted.items():
        if not only or name in only:
            value = quoted_value(quote, names)
            if value is not None or name in ("fill", "stroke"):
                keys[name] = value
    return keys


@remembered(unless=lambda drawn: drawn.messages)
def _element(
    element: Element, names: FaceNames, parent: Box, cut: Box | None, size: Size, drawer: ElementDrawer
) -> Drawn:
    """An element at fault draws nothing, and the rest go on, so that one run finds every fault."""
    drawn = Drawn(element, size, drawer, cost=1)
    try:
        if element.repeat:
            drawn.node = _repeated(drawn, names, parent, cut)
        elif _is_shown(element, names):
            keys = _keys(element, names)
            drawn.node = _in_its_box(drawn, keys, names, box_in(parent, keys), cut)
    except OverLimit:
        raise
    except Problem as problem:
        drawn.messages += (Message.of(names.blame(problem, None, element.place)),)
    return drawn


def _repeated(drawn: Drawn, names: FaceNames, parent: Box, cut: Box | None) -> Node:
    element = drawn.element
    assert element.repeat
    variable, source = element.repeat
    entries = _value(source, names)
    if isinstance(entries, int | float):
        entries = range(1, int(entries) + 1)
    elif isinstance(entries, str) and not entries:
        entries = ()
    elif not isinstance(entries, list | tuple | range | Mapping):
        raise Problem("bad-value", source.place, f"'{entries}' can't be repeated over.", "Give a number or a list.")
    drawn.spend(len(entries))
    nodes = []
    for index, entry in enumerate(entries):
        loop = {"index": index + 1, "length": len(entries), "first": index == 0, "last": index == len(entries) - 1}
        inner = names.extended({variable: entry, "loop": loop})
        if _is_shown(element, inner):
            keys = _keys(element, inner)
            cell = repeat_cell(box_in(parent, keys), keys, index, len(entries))
            nodes.append(_in_its_box(drawn, keys, inner, cell, cut))
    return group(nodes)


def _in_its_box(drawn: Drawn, keys: Keys, names: FaceNames, box: Box, cut: Box | None) -> Node | None:
    element = drawn.element
    transform = turned(keys["turn"], box.centre) if keys.get("turn") else IDENTITY
    if transform is not IDENTITY:
        # A quarter turn keeps the box where it was written, and lays the contents along it.
        is_square = keys["turn"] % 90 == 0
        box = transform.box(box) if is_square else box
        cut = transform.inverse().box(cut) if cut and is_square else None
    drawn.spend(_PATTERN_ELEMENTS * ("pattern" in keys) + len(keys.get("text", "")) // _LETTERS_AN_ELEMENT)
    if cut and ("picture" in keys or "icon" in keys) and min(box.size) > 0 and not box.overlaps(cut):
        message = f"'{element.name}' lies wholly outside the part, and won't be printed."
        drawn.messages += (Message("warning", "off-the-part", element.place, message, "Lengths are in mm."),)
    if "note" in keys:
        drawn.messages += (Message("note", "layout-note", names.item.place(), keys["note"], ""),)
        return None
    earlier = len(drawn.seams)
    node = _grid(drawn, keys, names, box) if "grid" in keys else _with_children(drawn, keys, names, box, cut)
    if transform is not IDENTITY:
        drawn.seams = (*drawn.seams[:earlier], *(seams.turned(transform) for seams in drawn.seams[earlier:]))
    if node and (transform is not IDENTITY or "ink" in keys):
        return Group((node,), transform, ink=keys.get("ink", "auto"))
    return node


def _with_children(drawn: Drawn, keys: Keys, names: FaceNames, box: Box, cut: Box | None) -> Node | None:
    element = drawn.element
    try:
        own = drawn.drawer.draw(element.sort, keys, box, cut, drawn.size, element.place)
    except Problem as problem:
        quote = element.quoted.get(element.sort)
        raise names.blame(problem, quote.template if quote else None, element.place) from None
    if not element.children:
        return own
    inside = draw_children(drawn, keys, names, box, cut)
    return _clipped(own, inside, keys, box, cut) if keys.get("clip") else group([own, *inside])


def _grid(drawn: Drawn, keys: Keys, names: FaceNames, box: Box) -> Node:
    columns, rows = keys.get("columns", 1), keys.get("rows", 1)
    drawn.spend(columns * rows)
    spaces, seams = (hex_grid if keys["grid"] == "hex" else square_grid)(box, columns, rows)
    drawn.seams += (seams,)
    fills = [painted(space.outline, {**keys, "stroke": None}, drawn.size) for space in spaces if keys.get("fill")]
    lines = [
        painted(space.outline, {**keys, "fill": None, "stroke": keys.get("stroke", INK)}, drawn.size)
        for space in spaces
    ]
    inside = []
    for number, space in enumerate(spaces, 1):
        inner = names.extended({"space": {"row": space.row, "column": space.column, "number": number}})
        inside += draw_children(drawn, keys, inner, space.box, None)
    return group([*fills, *inside, *lines])


def draw_children(drawn: Drawn, keys: Keys, names: FaceNames, box: Box, cut: Box | None) -> list[Node | None]:
    """Each lies in the whole box, or in its own slot of a stack."""
    if "padding" in keys:
        box = box_in(box, {"inset": keys["padding"]})
    children = drawn.element.children
    slots = [box] * len(children)
    if "stack" in keys:
        children = [child for child in children if child.repeat or _is_shown(child, names)]
        slots = stack_slots(box, keys, [_keys(child, names, only=("width", "height", "grow")) for child in children])
    return [
        drawn.take_in(_element(child, names, slot, cut, drawn.size, drawn.drawer))
        for child, slot in zip(children, slots, strict=True)
    ]


def _clipped(own: Node | None, inside: list[Node | None], keys: Keys, box: Box, cut: Box | None) -> Node:
    """A shape's outline goes on top of what it clips."""
    clipped = group(inside, clip=outline_of(keys, box, cut))
    if isinstance(own, Path) and own.stroke:
        return group([replace(own, stroke=None) if own.fill else None, clipped, replace(own, fill=None)])
    return group([own, clipped])

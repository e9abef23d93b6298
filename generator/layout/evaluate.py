"""The layout language: what each element draws, for one face."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from generator.diagnostics import Problem
from generator.drawing.colours import INK
from generator.drawing.geometry import IDENTITY, Box, turned
from generator.drawing.nodes import Group, Node, Path, group, leaves
from generator.drawing.outline import Outline
from generator.layout.arranging import box_of, repeat_cell, stack_slots
from generator.layout.drawn import Drawn
from generator.layout.element_drawing import ElementDrawer, outline_of, painted
from generator.layout.elements import Condition, Element, Quote
from generator.layout.face_names import FaceNames
from generator.layout.grids import hex_grid, square_grid
from generator.layout.item_messages import Message, has_errors
from generator.layout.keys import KEYS
from generator.layout.measures import box_in
from generator.layout.memo import remembered
from generator.layout.paint.compound import assembled
from generator.layout.paint.effects import with_effects
from generator.layout.strays import clipped_away, off_the_part, piled_up
from generator.layout.tables.cells import CELL_ELEMENTS, rows_of
from generator.quoting.sandbox import is_given
from generator.quoting.templates import Expression
from generator.units import Size

Keys = dict[str, Any]

# What these cost to draw, beside a plain shape.
_PATTERN_ELEMENTS = 20
_LETTERS_AN_ELEMENT = 50
# With one of these left out, all else still lies where it should.
_ONLY_PAINT = ("colour", "fill", "stroke", "opacity", "shadow", "glow", "tint", "fade")


@remembered()
def quoted_value(quote: Quote, names: FaceNames) -> Any:
    """None when it comes out blank."""
    if isinstance(quote.template, Expression):
        value = quote.template.value(names)
        return value if is_given(value) else None
    text = quote.template.render(names)
    return quote.key.parse(text) if text.strip() else None


@remembered()
def _worked_out(expression: Expression, names: FaceNames) -> Any:
    return expression.value(names)


def _value(drawn: Drawn, condition: Condition, names: FaceNames) -> Any:
    """Blank, if it is at fault."""
    try:
        return _worked_out(condition.expression, names)
    except Problem as problem:
        drawn.fault(problem, condition.place)
        return ""


def _is_shown(drawn: Drawn, element: Element, names: FaceNames) -> bool:
    return element.when is None or bool(_value(drawn, element.when, names))


def _keys(drawn: Drawn, element: Element, names: FaceNames, only: tuple[str, ...] = ()) -> Keys:
    """Without those that are at fault."""
    keys, is_in_doubt = element.fixed.copy(), False
    for name, quote in element.quoted.items():
        if not only or name in only:
            try:
                value = quoted_value(quote, names)
            except Problem as problem:
                drawn.fault(problem, quote.place, quote.template.names)
                is_in_doubt |= name.partition(".")[0] not in _ONLY_PAINT
                continue
            if value is not None or name in ("fill", "stroke"):
                keys[name] = value
    drawn.is_in_doubt |= is_in_doubt
    return keys


@remembered(unless=lambda drawn: has_errors(drawn.messages))
def _element(
    element: Element, names: FaceNames, parent: Box, stack: str, cut: Box | None, size: Size, drawer: ElementDrawer
) -> Drawn:
    """An element at fault draws nothing, and the rest go on, so that one run finds every fault."""
    drawn = Drawn(element, size, drawer, cost=1)
    try:
        if element.repeat:
            drawn.node = _repeated(drawn, names, parent, stack, cut)
        elif _is_shown(drawn, element, names):
            keys = _keys(drawn, element, names)
            drawn.node = _in_its_box(drawn, keys, names, box_of(element.name, keys, parent, stack), cut)
    except Problem as problem:
        drawn.fault(problem, element.place)
    if drawn.is_in_doubt:
        drawn.node = None
    return drawn


def _repeated(drawn: Drawn, names: FaceNames, parent: Box, stack: str, cut: Box | None) -> Node | None:
    element = drawn.element
    assert element.repeat
    variable, source = element.repeat
    entries = _value(drawn, source, names)
    if isinstance(entries, int | float):
        entries = range(1, int(entries) + 1)
    elif isinstance(entries, str) and not entries:
        entries = ()
    elif not isinstance(entries, list | tuple | range | Mapping):
        hint = "Give a number or a list. `split` makes a list from text, as in `tags | split`."
        problem = Problem("bad-value", None, f"'{entries}' can't be repeated over.", hint)
        drawn.fault(problem, source.place, source.expression.names)
        return None
    drawn.spend(len(entries))
    nodes = []
    for index, entry in enumerate(entries):
        loop = {"index": index + 1, "length": len(entries), "first": index == 0, "last": index == len(entries) - 1}
        inner = names.extended({variable: entry, "loop": loop})
        if _is_shown(drawn, element, inner):
            keys = _keys(drawn, element, inner)
            cell = repeat_cell(box_of(element.name, keys, parent, stack), keys, index, len(entries))
            nodes.append(_in_its_box(drawn, keys, inner, cell, cut))
    drawn.tell(piled_up(element, nodes))
    return group(nodes)


def _in_its_box(drawn: Drawn, keys: Keys, names: FaceNames, box: Box, cut: Box | None) -> Node | None:
    transform = turned(keys["turn"], box.centre) if keys.get("turn") else IDENTITY
    own_box, own_cut = box, cut
    if transform is not IDENTITY:
        # A quarter turn keeps the box where it was written, and lays the contents along it.
        is_square = keys["turn"] % 90 == 0
        own_box = transform.box(box) if is_square else box
        own_cut = transform.inverse().box(cut) if cut and is_square else None
    drawn.spend(_PATTERN_ELEMENTS * ("pattern" in keys) + len(keys.get("text", "")) // _LETTERS_AN_ELEMENT)
    if "note" in keys:
        drawn.tell([Message("note", "layout-note", None, keys["note"], "")])
        return None
    earlier, keys = len(drawn.seams), assembled(keys)
    if "grid" in keys:
        node: Node | None = _grid(drawn, keys, names, own_box)
    else:
        node = _with_children(drawn, keys, names, own_box, own_cut)
    node = with_effects(drawn, node, keys, own_box, own_cut)
    if transform is not IDENTITY:
        drawn.seams = (*drawn.seams[:earlier], *(seams.turned(transform) for seams in drawn.seams[earlier:]))
    if node and (transform is not IDENTITY or "ink" in keys):
        node = Group((node,), transform, ink=keys.get("ink", "auto"))
    if cut:
        drawn.tell(off_the_part(drawn.element, node, box, cut, is_askew=own_cut is None))
    return node


def _with_children(drawn: Drawn, keys: Keys, names: FaceNames, box: Box, cut: Box | None) -> Node | None:
    element, own = drawn.element, None
    try:
        if "table" in keys:
            rows, heading = rows_of(keys["table"], keys.get("fields", ()), keys.get("heading"))
            drawn.spend(sum(CELL_ELEMENTS * (1 + len(cell) // _LETTERS_AN_ELEMENT) for row in rows for cell in row))
            keys = {**keys, "table": rows, "heading": heading}
        own = drawn.drawer.draw(element.sort, keys, box, cut, drawn.size, element.place)
    except Problem as problem:
        quote = element.quoted.get(element.sort)
        drawn.fault(problem, element.place, quote.template.names if quote else ())
    if own and keys.get("small_print") and element.sort in KEYS["small_print"].applies_to:
        drawn.small_print += tuple([leaf for leaf, _ in leaves(own)])
    if not element.children:
        return own
    inside = draw_children(drawn, keys, names, box, cut)
    return _clipped(drawn, own, inside, outline_of(keys, box, cut)) if keys.get("clip") else group([own, *inside])


def _grid(drawn: Drawn, keys: Keys, names: FaceNames, box: Box) -> Node:
    columns, rows = keys.get("columns", 1), keys.get("rows", 1)
    drawn.spend(columns * rows)
    spaces, seams = (hex_grid if keys["grid"] == "hex" else square_grid)(box, columns, rows)
    drawn.seams += (seams,)
    fills = [painted(space.outline, {**keys, "stroke": None}, drawn.size, box) for space in spaces if keys.get("fill")]
    lines = [
        painted(space.outline, {**keys, "fill": None, "stroke": keys.get("stroke", INK)}, drawn.size, box)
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
        children = [child for child in children if child.repeat or _is_shown(drawn, child, names)]
        sizes = [_keys(drawn, child, names, only=("width", "height", "grow")) for child in children]
        slots = stack_slots(box, keys, sizes)
    return [
        drawn.take_in(_element(child, names, slot, keys.get("stack", ""), cut, drawn.size, drawn.drawer))
        for child, slot in zip(children, slots, strict=True)
    ]


def _clipped(drawn: Drawn, own: Node | None, inside: list[Node | None], outline: Outline) -> Node:
    """A shape's outline goes on top of what it clips."""
    drawn.tell(clipped_away(drawn.element, inside, outline.bounds))
    clipped = group(inside, clip=outline)
    if isinstance(own, Path) and own.stroke:
        return group([replace(own, stroke=None) if own.fill else None, clipped, replace(own, fill=None)])
    return group([own, clipped])

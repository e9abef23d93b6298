"""The layout language: what each element draws, for one face."""

from dataclasses import replace
from itertools import groupby

from generator.base.colours import INK
from generator.base.diagnostics import Problem
from generator.base.units import Size
from generator.content.quoting.bilingual import printing
from generator.graphics.drawing.geometry import IDENTITY, Box, turned
from generator.graphics.drawing.nodes import Group, Node, Path, group, leaves
from generator.graphics.drawing.outline import Outline
from generator.layout.arranging import box_of, repeat_cell
from generator.layout.drawn import Drawn
from generator.layout.element_drawing import ElementDrawer, outline_of, painted
from generator.layout.elements import Element
from generator.layout.face_names import FaceNames
from generator.layout.flow.entries import needs_measuring
from generator.layout.flow.lettering import as_set, note_type_size
from generator.layout.flow.recalling import placed_or_recalled
from generator.layout.flow.state import AT_EASE, Flow
from generator.layout.grids import hex_grid, square_grid
from generator.layout.item_messages import Message, has_errors
from generator.layout.keys import KEYS
from generator.layout.measures import box_in
from generator.layout.memo import remembered
from generator.layout.paint.compound import assembled
from generator.layout.paint.effects import with_effects
from generator.layout.strays import clipped_away, off_the_part, piled_up
from generator.layout.tables.cells import CELL_ELEMENTS, rows_of
from generator.layout.tracing import Trace
from generator.layout.values import Keys, is_shown, keys_of, repeats

# What these cost to draw, beside a plain shape.
_PATTERN_ELEMENTS = 20
_LETTERS_AN_ELEMENT = 50


@remembered(unless=lambda drawn: has_errors(drawn.messages))
def _element(
    element: Element,
    names: FaceNames,
    room: Box | None,
    box: Box | None,
    cut: Box | None,
    size: Size,
    drawer: ElementDrawer,
    flow: Flow,
) -> Drawn:
    """An element at fault draws nothing, and the rest go on, so that one run finds every fault.

    With a `box`, it has been placed: it is one of its repeats, and it is shown. Otherwise it finds its box in `room`.
    """
    drawn = Drawn(element, size, drawer, cost=1, room=room)
    try:
        if box is not None:
            drawn.node = _in_its_box(drawn, keys_of(drawn, element, names), names, box, cut, flow)
        elif room and element.repeat:
            drawn.node = _repeated(drawn, names, room, cut, flow)
        elif room and is_shown(drawn, element, names):
            keys = keys_of(drawn, element, names)
            drawn.node = _in_its_box(drawn, keys, names, box_of(element.name, keys, room), cut, flow)
    except Problem as problem:
        drawn.fault(problem, element.place)
    if drawn.is_in_doubt:
        drawn.node = None
    return drawn


def _repeated(drawn: Drawn, names: FaceNames, parent: Box, cut: Box | None, flow: Flow) -> Node | None:
    element, nodes = drawn.element, []
    for index, count, inner in repeats(drawn, element, names):
        keys = keys_of(drawn, element, inner)
        cell = repeat_cell(box_of(element.name, keys, parent), keys, index, count)
        nodes.append(_in_its_box(drawn, keys, inner, cell, cut, flow))
    drawn.tell(piled_up(element, nodes))
    return group(nodes)


def _in_its_box(drawn: Drawn, keys: Keys, names: FaceNames, box: Box, cut: Box | None, flow: Flow) -> Node | None:
    """The one place where an element meets its final box."""
    transform = turned(keys["turn"], box.centre) if keys.get("turn") else IDENTITY
    own_box, own_cut = box, cut
    if transform is not IDENTITY:
        # A quarter turn keeps the box where it was written, and lays the contents along it.
        is_square = keys["turn"] % 90 == 0
        own_box = transform.box(box) if is_square else box
        own_cut = transform.inverse().box(cut) if cut and is_square else None
        flow = flow.inside(transform, keys["turn"] % 180 == 90).bearing_on(drawn.element)
    drawn.spend(_PATTERN_ELEMENTS * ("pattern" in keys) + len(keys.get("text", "")) // _LETTERS_AN_ELEMENT)
    if "note" in keys:
        drawn.tell([Message("note", "layout-note", None, keys["note"], "")])
        return None
    earlier, traces, keys = len(drawn.seams), drawn.traces, assembled(keys)
    if "grid" in keys:
        node: Node | None = _grid(drawn, keys, names, own_box, flow)
    else:
        node = _with_children(drawn, keys, names, own_box, own_cut, flow)
    node = with_effects(drawn, node, keys, own_box, own_cut)
    if transform is not IDENTITY:
        drawn.seams = (*drawn.seams[:earlier], *(seams.turned(transform) for seams in drawn.seams[earlier:]))
    if node and (transform is not IDENTITY or "ink" in keys or keys.get("hides_text")):
        node = Group((node,), transform, ink=keys.get("ink", "auto"), hides_text=keys.get("hides_text", False))
    if cut:
        drawn.tell(off_the_part(drawn.element, node, box, cut, is_askew=own_cut is None))
    if drawn.drawer.is_traced:
        inside = drawn.traces[len(traces) :]
        entry = names.own.get(drawn.element.repeat[0]) if drawn.element.repeat else None
        drawn.traces = (*traces, Trace(drawn.element, keys, box, drawn.room, transform, node, inside, entry))
    return node


def _with_children(drawn: Drawn, keys: Keys, names: FaceNames, box: Box, cut: Box | None, flow: Flow) -> Node | None:
    element, own = drawn.element, None
    try:
        if "table" in keys:
            with printing():
                rows, heading = rows_of(keys["table"], keys.get("fields", ()), keys.get("heading"))
            drawn.spend(sum(CELL_ELEMENTS * (1 + len(cell) // _LETTERS_AN_ELEMENT) for row in rows for cell in row))
            keys = {**keys, "table": rows, "heading": heading}
        if "part" in keys and (other := drawn.drawer.other_part(keys)):
            drawn.spend(other.cost)
        if flow is not AT_EASE and ("text" in keys or "table" in keys):
            keys = as_set(drawn, keys, box, flow)
        own = drawn.drawer.draw(element.sort, keys, box, cut, drawn.size, element.place)
        if own and flow.type_sizes is not None and element.sort in ("text", "table"):
            note_type_size(drawn, keys, box)
    except Problem as problem:
        quote = element.quoted.get(element.sort)
        drawn.fault(problem, element.place, quote.template.names if quote else ())
    if own and keys.get("small_print") and element.sort in KEYS["small_print"].applies_to:
        drawn.small_print += tuple([leaf for leaf, _ in leaves(own)])
    if not element.children:
        return own
    inside = draw_children(drawn, keys, names, box, cut, flow)
    if not keys.get("clip"):
        return group([own, *inside])
    outline = outline_of(keys, box, cut)
    if not keys.get("hides_text"):
        drawn.tell(clipped_away(drawn.element, inside, outline.bounds))
    return _clipped(own, inside, outline)


def _grid(drawn: Drawn, keys: Keys, names: FaceNames, box: Box, flow: Flow) -> Node:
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
        inside += draw_children(drawn, keys, inner, space.box, None, flow)
    return group([*fills, *inside, *lines])


def draw_children(
    drawn: Drawn, keys: Keys, names: FaceNames, box: Box, cut: Box | None, flow: Flow = AT_EASE
) -> list[Node | None]:
    """Each lies in the whole box, or in its own slot of a stack."""
    if "padding" in keys:
        box = box_in(box, {"inset": keys["padding"]})
    size, drawer = drawn.size, drawn.drawer
    if "stack" not in keys and not needs_measuring(drawn.element, keys, names, flow):
        return [
            drawn.take_in(_element(child, names, box, None, cut, size, drawer, flow.bearing_on(child)))
            for child in drawn.element.children
        ]
    nodes = []
    for child, each_repeat in groupby(placed_or_recalled(drawn, keys, names, box, flow), key=lambda each: each.element):
        own = []
        for each in each_repeat:
            room = each.room if drawer.is_traced else None  # More faces share an element without it.
            inside = _element(child, each.names, room, each.box, cut, size, drawer, each.flow.bearing_on(child))
            own.append(drawn.take_in(inside))
        drawn.tell(piled_up(child, own))
        nodes += own
    return nodes


def _clipped(own: Node | None, inside: list[Node | None], outline: Outline) -> Node:
    """A shape's outline goes on top of what it clips."""
    clipped = group(inside, clip=outline)
    if isinstance(own, Path) and own.stroke:
        return group([replace(own, stroke=None) if own.fill else None, clipped, replace(own, fill=None)])
    return group([own, clipped])

"""The layout language: what each element draws, for one face."""

from dataclasses import replace
from itertools import groupby
from typing import cast

from generator.base.colours import INK
from generator.base.diagnostics import Problem
from generator.content.quoting.bilingual import printing
from generator.graphics.drawing.geometry import IDENTITY, Box
from generator.graphics.drawing.nodes import Group, Node, Path, group, leaves
from generator.graphics.drawing.outline import Outline
from generator.layout.arranging import box_of, repeat_cell
from generator.layout.drawn import Drawn
from generator.layout.element_drawing import outline_of, painted
from generator.layout.face_names import FaceNames
from generator.layout.flow.lettering import as_set, note_type_size
from generator.layout.flow.state import Flow
from generator.layout.grids import hex_grid, square_grid
from generator.layout.item_messages import Message, has_errors
from generator.layout.keys import KEYS
from generator.layout.memo import NOT_KNOWN
from generator.layout.paint.effects import with_effects
from generator.layout.slots import Frame, Inside, Slot
from generator.layout.strays import clipped_away, off_the_part, piled_up
from generator.layout.tables.cells import CELL_ELEMENTS, rows_of
from generator.layout.tracing import Trace
from generator.layout.values import Keys, filled_in, is_shown, repeats

# What these cost to draw, beside a plain shape.
_PATTERN_ELEMENTS = 20
_LETTERS_AN_ELEMENT = 50


def draw_children(drawn: Drawn, inside: Inside, names: FaceNames) -> list[Node | None]:
    nodes, slots, has_repeats = [], inside.slots(drawn, names), False
    for slot, own in slots:
        if own is None:
            own = names
        else:
            has_repeats = True
        if (child := slot.drawn.get(key := slot.element.read_all(own.fingerprints))) is None:
            child = _element(drawn, slot, own)
            if not (child.messages and has_errors(child.messages)):  # Those belong to one item.
                slot.drawn[key] = child
        nodes.append(drawn.take_in(child))
    if has_repeats:
        for element, alike in groupby(zip(slots, nodes, strict=True), lambda pair: pair[0][0].element):
            drawn.tell(piled_up(element, [node for _, node in alike]))
    return nodes


def _element(holder: Drawn, slot: Slot, names: FaceNames) -> Drawn:
    """An element at fault draws nothing, and the rest go on, so that one run finds every fault."""
    drawn = Drawn(slot.element, holder.size, holder.drawer, None, 1)
    drawn.room = slot.room
    try:
        if slot.box is None and slot.element.repeat:
            drawn.node = _repeated(drawn, slot, names)
        elif frame := _frame(drawn, slot, names):
            drawn.node = _in_frame(drawn, frame, names)
    except Problem as problem:
        drawn.fault(problem, slot.element.place)
    if drawn.is_in_doubt:
        drawn.node = None
    return drawn


def _frame(drawn: Drawn, slot: Slot, names: FaceNames) -> Frame | None:
    """None if it isn't shown."""
    element = slot.element
    frame: Frame | None = slot.frames.get(key := element.read_framing(names.fingerprints), NOT_KNOWN)
    if frame is NOT_KNOWN:
        frame = None
        if slot.box or is_shown(drawn, element, names):
            keys = filled_in(drawn, element.fixed, element.framing, names)
            box = slot.box or box_of(element.name, keys, cast(Box, slot.room))
            frame = Frame(drawn, keys, box, slot.cut, slot.flow)
        if not drawn.messages:
            slot.frames[key] = frame
    return frame


def _repeated(drawn: Drawn, slot: Slot, names: FaceNames) -> Node | None:
    element, nodes = drawn.element, []
    for index, count, inner in repeats(drawn, element, names):
        keys = filled_in(drawn, element.fixed, element.framing, inner)
        cell = repeat_cell(box_of(element.name, keys, cast(Box, slot.room)), keys, index, count)
        nodes.append(_in_frame(drawn, Frame(drawn, keys, cell, slot.cut, slot.flow), inner))
    drawn.tell(piled_up(element, nodes))
    return group(nodes)


def _in_frame(drawn: Drawn, frame: Frame, names: FaceNames) -> Node | None:
    element, keys, transform = drawn.element, frame.keys, frame.transform
    words = filled_in(drawn, {}, element.words, names) if element.words else {}
    if "pattern" in keys or element.sort == "text":
        letters = len((words or keys).get("text", ""))
        drawn.spend(_PATTERN_ELEMENTS * ("pattern" in keys) + letters // _LETTERS_AN_ELEMENT)
    if "note" in keys:
        drawn.tell([Message("note", "layout-note", None, keys["note"], "")])
        return None
    earlier, traces = len(drawn.seams), drawn.traces
    if "grid" in keys:
        node: Node | None = _grid(drawn, keys, names, frame.own_box, frame.flow)
    else:
        if element.words:
            node = _own(drawn, frame, words | frame.keys_in_flow) if words else None
        else:
            node = drawn.take_in(frame.own or _own_for_all(drawn, frame)) if element.sort else None
        if element.children:
            node = _with_children(drawn, frame, node, names)
    node = with_effects(drawn, node, keys, frame.own_box, frame.own_cut)
    if transform is not IDENTITY:
        drawn.seams = (*drawn.seams[:earlier], *(seams.turned(transform) for seams in drawn.seams[earlier:]))
    if node and (transform is not IDENTITY or "ink" in keys or keys.get("hides_text")):
        node = Group((node,), transform, ink=keys.get("ink", "auto"), hides_text=keys.get("hides_text", False))
    if frame.may_stray and node and frame.cut:
        drawn.tell(off_the_part(element, node, frame.box, frame.cut, is_askew=frame.own_cut is None))
    if drawn.drawer.is_traced:
        inside = drawn.traces[len(traces) :]
        entry = names.own.get(element.repeat[0]) if element.repeat else None
        drawn.traces = (*traces, Trace(element, keys | words, frame.box, drawn.room, transform, node, inside, entry))
    return node


def _own_for_all(drawn: Drawn, frame: Frame) -> Drawn:
    own = Drawn(drawn.element, drawn.size, drawn.drawer)
    own.node = _own(own, frame, frame.keys_in_flow)
    if not own.messages:
        frame.own = own
    return own


def _own(drawn: Drawn, frame: Frame, keys: Keys) -> Node | None:
    """What it draws by itself."""
    element, box, flow, own = drawn.element, frame.own_box, frame.flow, None
    try:
        if "table" in keys:
            with printing():
                rows, heading = rows_of(keys["table"], keys.get("fields", ()), keys.get("heading"))
            drawn.spend(sum(CELL_ELEMENTS * (1 + len(cell) // _LETTERS_AN_ELEMENT) for row in rows for cell in row))
            keys = {**keys, "table": rows, "heading": heading}
        if "part" in keys and (other := drawn.drawer.other_part(keys)):
            drawn.spend(other.cost)
        if "text" in keys and (flow.carried or flow.obstacles):
            keys = as_set(drawn, keys, box, flow)
        own = drawn.drawer.draw(element.sort, keys, box, frame.own_cut, drawn.size, element.place)
        if own and flow.type_sizes is not None and element.sort in ("text", "table"):
            note_type_size(drawn, keys, box)
    except Problem as problem:
        quote = element.quoted.get(element.sort)
        drawn.fault(problem, element.place, quote.template.names if quote else ())
    if own and keys.get("small_print") and element.sort in KEYS["small_print"].applies_to:
        drawn.small_print += tuple([leaf for leaf, _ in leaves(own)])
    return own


def _with_children(drawn: Drawn, frame: Frame, own: Node | None, names: FaceNames) -> Node:
    keys = frame.keys
    frame.inside = frame.inside or Inside.of(drawn, keys, frame.own_box, frame.own_cut, frame.flow)
    inside = draw_children(drawn, frame.inside, names)
    if not keys.get("clip"):
        return group([own, *inside])
    outline = outline_of(keys, frame.own_box, frame.own_cut)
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
        inside += draw_children(drawn, Inside.of(drawn, keys, space.box, None, flow), inner)
    return group([*fills, *inside, *lines])


def _clipped(own: Node | None, inside: list[Node | None], outline: Outline) -> Node:
    """A shape's outline goes on top of what it clips."""
    clipped = group(inside, clip=outline)
    if isinstance(own, Path) and own.stroke:
        return group([replace(own, stroke=None) if own.fill else None, clipped, replace(own, fill=None)])
    return group([own, clipped])

"""The final box of each element in a stack, or in any holder where some have to be measured first."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from generator.base.diagnostics import Problem
from generator.graphics.drawing.geometry import Box
from generator.layout.arranging import box_of, repeat_cell, repeat_shape
from generator.layout.drawn import Drawn
from generator.layout.elements import Element
from generator.layout.face_names import FaceNames
from generator.layout.flow.entries import AXIS_OF, SIDES, SIZES, WRAPPING, Placeable, entries_of
from generator.layout.flow.lettering import largest_scale
from generator.layout.flow.measuring import breadth_of, need, need_in_stack, tracks, with_width, wrapped
from generator.layout.flow.sharing import Lengths, Strip, settled, total
from generator.layout.flow.spans import gap_in, in_slot, past, span
from generator.layout.flow.state import ACROSS, DOWN, Flow
from generator.layout.measures import Length, box_in
from generator.layout.values import Keys

_SHARE = {"start": 0, "top": 0, "left": 0, "centre": 0.5, "middle": 0.5, "end": 1, "bottom": 1, "right": 1}


class Placed(NamedTuple):
    element: Element
    names: FaceNames
    box: Box
    flow: Flow
    room: Box | None = None
    """What its box was measured from."""


def placed(drawn: Drawn, keys: Keys, names: FaceNames, box: Box, flow: Flow) -> list[Placed]:
    """In the order of drawing, and without those that are blank or have no room."""
    entries = entries_of(drawn, drawn.element, keys.get("stack", ""), names)
    found = [Placed(entry.element, entry.names, box, flow) for entry in entries if "note" in entry.keys]
    entries = [entry for entry in entries if entry.element.sort != "note"]
    if "stack" not in keys:
        return found + _overlaid(drawn, entries, box, flow)
    for side, axis in (("pack", AXIS_OF[keys["stack"]]), ("line_up", 1 - AXIS_OF[keys["stack"]])):
        if keys.get(side) in SIDES[1 - axis]:
            message = f"With `stack: {keys['stack']}`, `{side}` can't be '{keys[side]}'."
            hint = f"Write {SIDES[axis][0]}, centre or {SIDES[axis][1]}. `pack` is along a stack, and `line_up` across."
            raise Problem("bad-value", None, message, hint)
    return found + list((_wrapping if keys["stack"] in WRAPPING else _stacked)(drawn, keys, entries, box, flow))


@contextmanager
def _blaming(drawn: Drawn, entry: Placeable) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        drawn.fault(problem, entry.element.place)


def _overlaid(drawn: Drawn, entries: list[Placeable], box: Box, flow: Flow) -> list[Placed]:
    """What text runs round is placed first, wherever it comes in the order of drawing."""
    found: list[list[Placed]] = [[] for _ in entries]
    for index, entry in sorted(enumerate(entries), key=lambda pair: not pair[1].element.is_obstacle):
        with _blaming(drawn, entry):
            found[index] = list(_alone(drawn, entry, box, flow))
        for each in found[index] if entry.element.is_obstacle else ():
            flow = past(entry, each.box, flow)
    return [each for some in found for each in some]


def _alone(
    drawn: Drawn, entry: Placeable, parent: Box, flow: Flow, stack: str = "", lean: float = 0.5
) -> Iterator[Placed]:
    """An `auto` side gets what it needs, but no more than there is. What it holds then says if that is too little."""
    flow, written = entry.within(flow), entry
    if entry.cells and not entry.has_tracks:  # They share one place in a stack.
        for _, cell in entry.cells:
            yield from _alone(drawn, cell._replace(keys={**cell.keys, **entry.keys}), parent, flow, stack)
        return
    if written.is_auto(ACROSS):
        width = need(drawn, entry, parent, ACROSS, flow)
        if width is None:
            return
        entry = entry.sized(ACROSS, width)
    if written.is_auto(DOWN):
        room, most = entry.room_in(parent).height, entry.limits(DOWN, parent.height)[1]
        unlimited = entry._replace(keys={key: value for key, value in entry.keys.items() if key != "max_height"})
        (height,), flow, _ = settled(
            Strip([entry], DOWN, min(room, most), 0, lambda *_: None),
            flow,
            lambda _, flow, at: need(drawn, unlimited, parent, DOWN, flow, at or entry.room_in(parent)),
            lambda lengths: [box_in(parent, entry.sized(DOWN, min(room, lengths[0] or 0)).keys)],
        )
        if height is None:
            return
        entry = entry.sized(DOWN, min(height, room))
    box = box_of(entry.element.name, entry.keys, parent, stack)
    if stack and not entry.keys.keys() & set(SIDES[axis := 1 - AXIS_OF[stack]]) and SIZES[axis] in entry.keys:
        inset = entry.keys["inset"].of(min(parent.size)) if "inset" in entry.keys else 0
        box = span(
            box, axis, parent[axis] + inset + (parent.size[axis] - 2 * inset - box.size[axis]) * lean, box.size[axis]
        )
    if entry.cells:
        yield from (cell._replace(room=parent) for cell in _cells(drawn, entry, box, flow))
    else:
        yield Placed(entry.element, entry.names, box, flow, parent)


def _cells(drawn: Drawn, entry: Placeable, box: Box, flow: Flow) -> Iterator[Placed]:
    first = entry.cells[0][1]
    if first.is_auto(ACROSS) or first.is_auto(DOWN):
        columns, rows = (tracks(drawn, entry, box, axis, flow) for axis in (ACROSS, DOWN))
        for index, cell in entry.cells:
            row, column = divmod(index, repeat_shape(entry.keys, entry.repeats)[ACROSS])
            if columns[column][1] and rows[row][1]:
                yield Placed(
                    entry.element, cell.names, span(span(box, ACROSS, *columns[column]), DOWN, *rows[row]), flow
                )
    else:
        for index, cell in entry.cells:
            yield Placed(entry.element, cell.names, repeat_cell(box, cell.keys, index, entry.repeats), flow)


def _starts(lengths: Lengths, start: float, whole: float, gap: float, pack: str) -> list[float]:
    spare, gaps = max(0, whole - total(lengths, gap)), len(lengths) - lengths.count(None) - 1
    if pack == "spread" and gaps > 0:
        gap += spare / gaps
    else:
        start += spare * _SHARE.get(pack, 0.5)
    starts = []
    for length in lengths:
        starts.append(start)
        start += 0 if length is None else length + gap
    return starts


def _stacked(drawn: Drawn, keys: Keys, entries: list[Placeable], box: Box, flow: Flow) -> Iterator[Placed]:
    axis = AXIS_OF[keys["stack"]]
    whole, gap = box.size[axis], gap_in(box, keys, axis)

    def slots(lengths: Lengths) -> Iterator[tuple[Box, Placeable]]:
        starts = _starts(lengths, box[axis], whole, gap, keys.get("pack", "centre"))
        for entry, start, length in zip(entries, starts, lengths, strict=True):
            yield in_slot(entry, box, axis, start, length or 0)

    lengths, inner, short_by = settled(
        Strip(entries, axis, whole, gap, lambda *_: None),
        flow,
        lambda index, flow, at: need_in_stack(drawn, entries[index], box, axis, flow, at),
        lambda lengths: [with_width(drawn, entry, slot, flow).room_in(slot) for slot, entry in slots(lengths)],
    )
    if short_by:
        _too_full(drawn, short_by, axis, inner)
        return
    for (slot, entry), length in zip(slots(lengths), lengths, strict=True):
        if length is not None:
            with _blaming(drawn, entry):
                stack, lean = ("across", "down")[axis], _SHARE[keys.get("line_up", "centre")]
                yield from _alone(drawn, entry, slot, inner, stack, lean)


def _wrapping(drawn: Drawn, keys: Keys, entries: list[Placeable], box: Box, flow: Flow) -> Iterator[Placed]:
    """Each row or column is a stack of its own, as tall or as wide as what it holds."""
    axis = 1 - AXIS_OF[keys["stack"]]
    whole, gap = box.size[axis], gap_in(box, keys, 1 - axis)
    entries = [entry.sized(axis, size.of(whole)) if (size := entry.fixed(axis)) else entry for entry in entries]

    def shrunk(scale: float) -> Flow:
        return flow._replace(scales=(scale, scale))

    @cache
    def lines_at(scale: float) -> tuple[list[list[Placeable]], Lengths]:
        lines = list(wrapped(drawn, keys, entries, box, shrunk(scale)))
        return lines, [breadth_of(drawn, keys, line, box, shrunk(scale)) for line in lines]

    scale = largest_scale(lambda scale: total(lines_at(scale)[1], gap) <= whole + 1e-6, flow.scale)
    lines, breadths = lines_at(scale or 0)
    if scale is None:
        _too_full(drawn, total(breadths, gap) - whole, axis, shrunk(0))
        return
    if open_ended := sum(not breadth for breadth in breadths):
        spare = whole - total([breadth or 0 for breadth in breadths], gap)
        breadths = [breadth or max(0, spare) / open_ended for breadth in breadths]
    starts = _starts(breadths, box[axis], whole, gap, keys.get("line_up", "centre"))
    for line, start, breadth in zip(lines, starts, breadths, strict=True):
        area = span(box, axis, start, breadth or 0)
        yield from _stacked(drawn, {**keys, "gap": Length(gap)}, line, area, shrunk(scale))


def _too_full(drawn: Drawn, short_by: float, axis: int, flow: Flow) -> None:
    holder = drawn.element
    message = f"This stack is {max(0.1, short_by):.1f} mm too {('narrow', 'short')[axis]}"
    if not (holder.holds_type and flow.is_measured):
        drawn.fault(Problem("no-room", None, f"{message}.", "Make its elements smaller."), holder.place)
        return
    hint = "Shorten the text, or give the stack a larger box."
    problem = Problem("text-overflow", None, f"{message}, even with its text at its smallest.", hint)
    quotes = (each.quoted.get(each.sort) for each in holder.walk() if each.sort in ("text", "table"))
    drawn.fault(problem, holder.place, {name for quote in quotes if quote for name in quote.template.names})

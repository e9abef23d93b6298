"""How much room an element needs for what it draws itself."""

from math import inf
from typing import NamedTuple

from generator.base.diagnostics import OverLimit, Problem
from generator.graphics.drawing.geometry import Box
from generator.layout.drawn import Drawn
from generator.layout.elements import MEASURED_AFRESH
from generator.layout.flow.entries import SIZES, Placeable
from generator.layout.flow.lettering import in_flow, runs_on
from generator.layout.flow.state import ACROSS, DOWN, Flow
from generator.layout.tables.cells import CELL_ELEMENTS, rows_of
from generator.layout.text_styles import style_of
from generator.layout.values import Keys

_AS_WIDE_AS_TALL = ("circle", "hexagon", "diamond", "triangle", "star", "burst")
_LEAST_PICTURE_MM = 10
_AT_FAULT_MM = 3
_SLACK_MM = 0.001  # So that rounding never pushes a word on to the next line.
_LETTERS_A_STEP = 50


class Measured(NamedTuple):
    entry: Placeable
    box: Box
    axis: int
    is_auto: bool
    flow: Flow
    length: float | None
    steps: int


def own_length(drawn: Drawn, entry: Placeable, box: Box, axis: int, is_auto: bool, flow: Flow) -> float | None:
    """None if it is blank, and 0 if it takes whatever it is given. Of `box`, the other side counts."""
    before = drawn.measured
    length = _own_length(drawn, entry, box, axis, is_auto, flow)
    if drawn.lengths_asked is not None and entry.element.sort in MEASURED_AFRESH:
        drawn.lengths_asked.append(Measured(entry, box, axis, is_auto, flow, length, drawn.measured - before))
    return length


def _own_length(drawn: Drawn, entry: Placeable, box: Box, axis: int, is_auto: bool, flow: Flow) -> float | None:
    element, keys, sort = entry.element, entry.keys, entry.element.sort
    if not entry.is_sound:
        return _AT_FAULT_MM
    if sort not in keys or sort == "note":
        return None
    try:
        if sort == "text":
            return _text(drawn, entry, box, axis, flow)
        if sort == "table":
            return _table(drawn, in_flow(element, keys, flow, drawn.size), box, axis)
        if sort in ("picture", "icon", "part"):
            return _picture(drawn, entry, box, axis, is_auto, flow)
    except OverLimit:
        raise
    except Problem:
        return _AT_FAULT_MM  # It is reported when it is drawn.
    if not is_auto or element.children:
        return 0
    if sort == "qr" or keys.get("shape") in _AS_WIDE_AS_TALL:
        return box.size[1 - axis]
    message = f"'{element.name}' holds nothing to measure, so its {SIZES[axis]} can't be `auto`."
    drawn.fault(Problem("bad-value", None, message, "Give it a length, or put elements inside it."), element.place)
    return _AT_FAULT_MM


def _text(drawn: Drawn, entry: Placeable, box: Box, axis: int, flow: Flow) -> float | None:
    keys, setter = in_flow(entry.element, entry.keys, flow, drawn.size), drawn.drawer.studio.setter
    gives_way = axis == DOWN and runs_on(entry.element, flow)
    if not keys["text"] or (gives_way and flow.asks == "least"):
        return None
    drawn.measure(len(entry.keys["text"]) // _LETTERS_A_STEP)
    style, typography = style_of(keys, drawn.size)
    if typography.arc != "none":
        return min(box.size)
    if axis == ACROSS:
        return setter.passage(keys["text"], style, typography).width(keys["largest"]) + _SLACK_MM
    lines = 1 if gives_way and flow.asks == "a line" else None
    return setter.height_in(keys["text"], box, style, typography, lines) + _SLACK_MM


def _table(drawn: Drawn, keys: Keys, box: Box, axis: int) -> float | None:
    rows, heading = rows_of(keys["table"], keys.get("fields", ()), keys.get("heading"))
    if not any(rows):
        return None
    drawn.measure(CELL_ELEMENTS * sum(map(len, rows)))
    table = drawn.drawer.table_setter({**keys, "table": rows, "heading": heading}, drawn.size)
    return _SLACK_MM + (table.width() if axis == ACROSS else sum(table.largest_fit(box._replace(height=inf)).heights))


def _picture(drawn: Drawn, entry: Placeable, box: Box, axis: int, is_auto: bool, flow: Flow) -> float | None:
    drawer, sort = drawn.drawer, entry.element.sort
    if sort == "part" and (other := drawer.other_part(entry.keys)):
        size = other.size
    elif sort != "part" and (name := drawer.picture_name(sort, entry.keys)) is not None:
        size = drawer.studio.pictures.get(name).size
    else:
        return None
    length = box.size[1 - axis] * size[axis] / size[1 - axis]
    if is_auto:
        return length
    # One that is cropped or stretched has no proportions to keep, and is often a panel's ground.
    keeps_shape = entry.keys.get("fit", "fit") == "fit"
    return length if keeps_shape and flow.asks == "all" else min(length, _LEAST_PICTURE_MM)

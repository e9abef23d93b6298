"""Sharing a box out among stacked or repeated elements."""

import math
from typing import Any

from generator.base.diagnostics import Problem
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.layout.drawn import Drawn
from generator.layout.element_drawing import ElementDrawer
from generator.layout.elements import STACKING_KEYS, Element
from generator.layout.face_names import FaceNames
from generator.layout.measures import AUTO, Length, box_in
from generator.layout.memo import remembered
from generator.layout.values import is_shown, keys_of

Slots = list[tuple[Element, Box]]

_NO_GAP = Length(0)
_ALONG = {"down": ("height", "top", "bottom", "y"), "across": ("width", "left", "right", "x")}


def box_of(name: str, keys: dict[str, Any], parent: Box, stack: str) -> Box:
    """In a stack, the stack places what has a size of its own, so a side that would move it is refused."""
    if keys.get("height") is AUTO or keys.get("width") is AUTO:
        message = f"'{name}' is repeated, so its size can't be a quote that gives `auto`."
        raise Problem("bad-value", None, message, "Write auto by itself, with no braces.")
    box = box_in(parent, keys)
    if stack and _ALONG[stack][0] in keys:
        size, *sides = _ALONG[stack]
        axis, side = int(stack == "down"), next(filter(keys.__contains__, sides), None)
        if side and abs(box.centre[axis] - parent.centre[axis]) > 0.01:
            message = f"'{name}' is in a stack, which places it, so its box can't have both '{size}' and '{side}'."
            hint = f"Remove '{side}'. For room between elements, give the stack a `gap` or `padding`."
            raise Problem("side-in-stack", None, message, hint)
    return box


def stacked(drawn: Drawn, keys: dict[str, Any], names: FaceNames, box: Box) -> Slots:
    """Each child of a stack that is shown, with its slot."""
    stack = box, keys["stack"] == "down", keys.get("gap", _NO_GAP)
    return _if_sound(drawn.element, names, drawn.size, drawn.drawer, *stack) or _stacked(drawn, names, *stack)


@remembered(reads="stacking_inputs")
def _if_sound(holder: Element, names: FaceNames, size: Size, drawer: ElementDrawer, *stack: Any) -> Slots:
    """Most cards of a deck are stacked alike. One with a fault is worked out again, so that the fault is its own."""
    trial = Drawn(holder, size, drawer)
    try:
        slots = _stacked(trial, names, *stack)
    except Problem:
        return []
    return [] if trial.messages else slots


def _stacked(drawn: Drawn, names: FaceNames, box: Box, is_down: bool, gap: Length) -> Slots:
    children = [child for child in drawn.element.children if child.repeat or is_shown(drawn, child, names)]
    given = [keys_of(drawn, child, names, only=STACKING_KEYS) for child in children]
    sizes = [each.get("height" if is_down else "width") or each.get("grow", 1) for each in given]
    return list(zip(children, _slots(box, is_down, gap, sizes), strict=True))


def _slots(box: Box, is_down: bool, between: Length, sizes: list[Length | float]) -> list[Box]:
    """Those with a size of their own take it, and the others share what is left."""
    whole = box.height if is_down else box.width
    gap = between.of(whole)
    spare = whole - gap * (len(sizes) - 1) - sum(size.of(whole) for size in sizes if isinstance(size, Length))
    shares = sum(size for size in sizes if not isinstance(size, Length))
    if spare < -1e-6:
        raise Problem("no-room", None, f"This stack is {-spare:.1f} mm too short.", "Make its elements smaller.")
    at = 0.0 if shares else spare / 2
    slots = []
    for size in sizes:
        length = size.of(whole) if isinstance(size, Length) else spare * size / shares
        # One with a size of its own centres itself in a slot as long as the stack, so per cent keeps its meaning.
        start, slot = (at + (length - whole) / 2, whole) if isinstance(size, Length) else (at, length)
        slots.append(
            Box(box.x, box.y + start, box.width, slot) if is_down else Box(box.x + start, box.y, slot, box.height)
        )
        at += length + gap
    return slots


def repeat_shape(keys: dict[str, Any], count: int) -> tuple[int, int]:
    """Its columns and rows."""
    columns = keys.get("columns") or math.ceil(count / keys["rows"])
    return columns, max(keys.get("rows", 1), math.ceil(count / columns))


def repeat_cell(box: Box, keys: dict[str, Any], index: int, count: int) -> Box:
    """A repeat shares its box out in columns and rows, or with neither draws each in the whole of it."""
    if "grid" in keys or not keys.keys() & {"columns", "rows"}:
        return box
    columns, rows = repeat_shape(keys, count)
    gap = keys["gap"].of(min(box.size)) if "gap" in keys else 0
    width, height = (box.width + gap) / columns - gap, (box.height + gap) / rows - gap
    if min(width, height) < 0:
        raise Problem("no-room", None, f"{count} repeats have no room in {box.size}.", "Make the gap smaller.")
    return Box(box.x + index % columns * (width + gap), box.y + index // columns * (height + gap), width, height)

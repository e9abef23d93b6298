"""An element's box in its holder, and the cell of each of its repeats."""

import math
from typing import Any

from generator.base.diagnostics import Problem
from generator.graphics.drawing.geometry import Box
from generator.layout.measures import AUTO, box_in

_ALONG = {"down": ("height", "top", "bottom", "y"), "across": ("width", "left", "right", "x")}


def box_of(name: str, keys: dict[str, Any], parent: Box, stack: str = "") -> Box:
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

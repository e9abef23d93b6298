"""A text's or a table's type, as its surroundings have it: shrunk, held to its set's size, run round or run on."""

from collections.abc import Callable
from math import floor

from generator.base.units import MM_PER_POINT, Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.text.fitting import STEP_PT, smallest_size
from generator.graphics.text.style import TextStyle
from generator.layout.drawn import Drawn
from generator.layout.elements import Element
from generator.layout.flow.state import Flow
from generator.layout.measures import Length
from generator.layout.text_styles import style_of
from generator.layout.values import Keys

_CLEARANCE = Length(1)
_SCALES = 64


def largest_scale(fits: Callable[[float], object], most: float = 1, steps: int = _SCALES) -> float | None:
    """At a scale of 0, all type is at its floor. None if even that doesn't fit."""
    if fits(most):
        return most
    if not most or not fits(0):
        return None
    good, bad = 0, steps
    while (middle := (good + bad) // 2) > good:
        good, bad = (middle, bad) if fits(most * middle / steps) else (good, middle)
    return most * good / steps


def points_at(style: TextStyle, scale: float) -> float:
    return style.size if scale == 1 else max(smallest_size(style), floor(style.size * scale / STEP_PT) * STEP_PT)


def runs_on(element: Element, flow: Flow) -> bool:
    return flow.carried is not None and bool(element.fixed.get("continues"))


def in_flow(element: Element, keys: Keys, flow: Flow, part: Size) -> Keys:
    """Adds `largest`, the most points that it may have, and `obstacles`."""
    style, keys = style_of(keys, part)[0], keys.copy()
    carried = flow.carried if runs_on(element, flow) else None
    points = points_at(style, carried.scale if carried else flow.scale)
    keys["largest"] = min(points, dict(flow.type_sizes).get(element, points)) if flow.type_sizes else points
    if carried:
        carried.styles.add(style)
        keys["min_size"] = Length(keys["largest"] * MM_PER_POINT)
        if element in carried.rest:
            keys["text"] = carried.rest[element]
    if "around" in keys:
        boxes, clear = dict(flow.obstacles), keys.get("clearance", _CLEARANCE).of(min(part))
        keys["obstacles"] = tuple([boxes[name].inset(-clear) for name in keys["around"] if name in boxes])
    return keys


def as_set(drawn: Drawn, keys: Keys, box: Box, flow: Flow) -> Keys:
    """After `in_flow`, for drawing in its final box. What runs on is cut off, and kept in `drawn` for the next face."""
    element, setter = drawn.element, drawn.drawer.studio.setter
    keys, (style, typography) = keys.copy(), style_of(keys, drawn.size)
    if runs_on(element, flow):
        keys["text"], rest = setter.divide(keys["text"], box, style, typography)
        drawn.left_over += ((element, rest),)
        if not keys["text"] or (flow.carried and flow.carried.is_trial):
            del keys["text"]
            return keys
    if typography.around and style.valign != "top" and typography.arc == "none":
        # Lower down its lines may meet more of an obstacle than they did when it was measured.
        at_top = setter.size_in(keys["text"], box, style._replace(valign="top"), typography)
        if at_top > setter.size_in(keys["text"], box, style, typography):
            keys["valign"] = "top"
    return keys


def note_type_size(drawn: Drawn, keys: Keys, box: Box) -> None:
    """Of a text or table that fits, so that its set can find the one size that suits every card."""
    style, typography = style_of(keys, drawn.size)
    if "table" in keys:
        points = drawn.drawer.table_setter(keys, drawn.size).largest_fit(box).points
    else:
        points = drawn.drawer.studio.setter.size_in(keys["text"], box, style, typography)
    drawn.type_sizes += ((drawn.element, points),)

"""Placing a stack once for all the faces on which it comes out the same."""

from typing import Any

from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.layout.drawn import Drawn
from generator.layout.element_drawing import ElementDrawer
from generator.layout.elements import Element
from generator.layout.face_names import FaceNames
from generator.layout.flow.entries import needs_measuring
from generator.layout.flow.placing import Placed, placed
from generator.layout.flow.state import Flow
from generator.layout.memo import remembered
from generator.layout.values import Keys


def placed_or_recalled(drawn: Drawn, keys: Keys, names: FaceNames, box: Box, flow: Flow) -> list[Placed]:
    holder = drawn.element
    if needs_measuring(holder, keys, names, flow) or any(child.repeat for child in holder.children):
        return placed(drawn, keys, names, box, flow)
    stack = tuple((key, keys[key]) for key in ("stack", "gap", "pack", "line_up") if key in keys)
    found, trial = _as_written(holder, names, stack, box, flow, drawn.size, drawn.drawer)
    drawn.take_in(trial)
    return [each._replace(names=names) for each in found]


@remembered(reads="stacking_inputs", unless=lambda result: result[1].messages)
def _as_written(
    holder: Element,
    names: FaceNames,
    keys: tuple[tuple[str, Any], ...],
    box: Box,
    flow: Flow,
    size: Size,
    drawer: ElementDrawer,
) -> tuple[list[Placed], Drawn]:
    """Cards whose words differ are still stacked alike, so long as no length depends on the words."""
    trial = Drawn(holder, size, drawer)
    return placed(trial, dict(keys), names, box, flow), trial

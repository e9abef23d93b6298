"""Placing a holder's contents once for all the faces on which they come out the same.

Words count only through the room that they need. So the memo holds a tree: each text that placing measured, and for
each length that it has had, what was measured next. A face that follows a branch to its end takes the boxes there.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from generator.graphics.drawing.geometry import Box
from generator.layout.drawn import Drawn
from generator.layout.elements import Element
from generator.layout.face_names import FaceNames
from generator.layout.flow.entries import Placeable, needs_measuring
from generator.layout.flow.own_size import own_length
from generator.layout.flow.placing import Placed, placed
from generator.layout.flow.state import Carried, Flow
from generator.layout.values import Keys, keys_of

_STACKING_KEYS = ("stack", "gap", "pack", "line_up")
_ANY_CARRIED = Carried({}, 0)


@dataclass(frozen=True, eq=False)
class _Question:
    element: Element
    box: Box
    axis: int
    flow: Flow


class _Outcome(NamedTuple):
    found: list[Placed]
    steps: int
    """Of measuring, besides those of the questions."""


def placed_or_recalled(drawn: Drawn, keys: Keys, names: FaceNames, box: Box, flow: Flow) -> list[Placed]:
    holder = drawn.element
    if any(child.repeat for child in holder.children):
        return placed(drawn, keys, names, box, flow)
    is_measured = needs_measuring(holder, keys, names, flow)
    inputs = map(names.fingerprints.__getitem__, holder.measuring_inputs if is_measured else holder.stacking_inputs)
    stack = tuple(map(keys.get, _STACKING_KEYS))
    root = placed, holder, stack, is_measured, box, _carrying(flow, _ANY_CARRIED), drawn.size, drawn.drawer, *inputs
    if outcome := _recalled(root, drawn, names, flow):
        drawn.measure(outcome.steps)
        return [Placed(at.element, names, at.box, _carrying(at.flow, flow.carried), at.room) for at in outcome.found]
    trial = Drawn(holder, drawn.size, drawn.drawer, texts_measured=[])
    try:
        found = placed(trial, keys, names, box, flow)
    finally:
        drawn.take_in(trial)
    if not trial.messages:
        _remember(root, trial, names, found)
    return found


def _carrying(flow: Flow, carried: Carried | None) -> Flow:
    """What is carried over differs on every face, but counts only in the length of a text."""
    return flow._replace(carried=carried) if flow.carried else flow


def _recalled(root: Hashable, drawn: Drawn, names: FaceNames, flow: Flow) -> _Outcome | None:
    step, steps = names.memo.get(root), 0
    while isinstance(step, _Question):
        scratch = Drawn(step.element, drawn.size, drawn.drawer)
        entry = Placeable(step.element, names, keys_of(scratch, step.element, names))
        if scratch.messages:
            return None
        length = own_length(scratch, entry, step.box, step.axis, False, _carrying(step.flow, flow.carried))
        steps += scratch.measured
        step = names.memo.get((step, length))
    return _Outcome(step.found, step.steps + steps) if step else None


def _remember(root: Hashable, trial: Drawn, names: FaceNames, found: list[Placed]) -> None:
    """A repeated text has names of its own, and its words are among the root's inputs."""
    own = [each for each in trial.texts_measured or () if each.entry.names is names]
    key = root
    for entry, box, axis, flow, length, _ in own:
        question = names.memo.get(key) or _Question(entry.element, box, axis, _carrying(flow, _ANY_CARRIED))
        names.memo[key] = question
        key = question, length
    names.memo[key] = _Outcome(found, trial.measured - sum(each.steps for each in own))

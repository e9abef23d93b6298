"""Placing a holder's contents once for all the faces on which they come out the same.

Words and pictures count only through the room that they need. So the memo holds a tree: each one that placing
measured, and for each length that it has had, what was measured next. A face that follows a branch to its end takes
the boxes there.
"""

from collections.abc import Hashable

from generator.base.records import record
from generator.graphics.drawing.geometry import Box
from generator.layout.drawn import Drawn
from generator.layout.elements import Element
from generator.layout.face_names import FaceNames
from generator.layout.flow.entries import Placeable, needs_measuring
from generator.layout.flow.own_size import own_length
from generator.layout.flow.placing import Placed, placed
from generator.layout.flow.state import Carried, Flow
from generator.layout.memo import Memo
from generator.layout.values import Keys, keys_of

ANY_CARRIED = Carried({}, 0, False, set())


@record
class _Question:
    element: Element
    box: Box
    axis: int
    is_auto: bool
    flow: Flow
    answers: Memo


@record
class Placing:
    found: list[Placed]
    names: FaceNames
    """Of the face that it was first made for. Only a repeat has others."""
    steps: int = 0
    """Of measuring, besides those of the questions."""


class Placings:
    """For one holder, in one box."""

    def __init__(self, holder: Element, keys: Keys, box: Box) -> None:
        self._holder, self._keys, self._box = holder, keys, box
        self._has_repeats = any(child.repeat for child in holder.children)
        self._are_measured, self._tree = Memo(), Memo()

    def on_face(self, drawn: Drawn, names: FaceNames, flow: Flow) -> Placing | None:
        """None if each child simply finds its own box in the holder's."""
        root = self._holder.read_stacking(names.fingerprints)
        if (is_measured := self._are_measured.get(root)) is None:
            is_measured = self._are_measured[root] = needs_measuring(self._holder, self._keys, names, flow)
        if not is_measured and "stack" not in self._keys:
            return None
        if self._has_repeats:
            return Placing(placed(drawn, self._keys, names, self._box, flow), names)
        root = is_measured, self._holder.read_measuring(names.fingerprints) if is_measured else root
        return self._recalled(root, drawn, names, flow) or self._worked_out(root, drawn, names, flow)

    def _recalled(self, root: Hashable, drawn: Drawn, names: FaceNames, flow: Flow) -> Placing | None:
        step, steps = self._tree.get(root), 0
        while type(step) is _Question:
            key = step.element.read_all(names.fingerprints), flow.carried
            if (answer := step.answers.get(key)) is None:
                scratch = Drawn(step.element, drawn.size, drawn.drawer)
                entry = Placeable(step.element, names, keys_of(scratch, step.element, names))
                inner = carrying(step.flow, flow.carried)
                length = own_length(scratch, entry, step.box, step.axis, step.is_auto, inner)
                if scratch.messages:
                    return None
                answer = step.answers[key] = length, scratch.measured
            step, steps = self._tree.get((step, answer[0])), steps + answer[1]
        if step:
            drawn.measure(step.steps + steps)
        return step

    def _worked_out(self, root: Hashable, drawn: Drawn, names: FaceNames, flow: Flow) -> Placing:
        trial = Drawn(self._holder, drawn.size, drawn.drawer, lengths_asked=[])
        try:
            found = placed(trial, self._keys, names, self._box, flow)
        finally:
            drawn.take_in(trial)
        # What is repeated has names of its own, and all its inputs are in the root.
        asked = [each for each in trial.lengths_asked or () if each.entry.names is names]
        placing = Placing(found, names, trial.measured - sum(each.steps for each in asked))
        if not trial.messages:
            key = root
            for entry, box, axis, is_auto, inner, length, _ in asked:
                if not (question := self._tree.get(key)):
                    question = _Question(entry.element, box, axis, is_auto, carrying(inner, ANY_CARRIED), Memo())
                    self._tree[key] = question
                key = question, length
            self._tree[key] = placing
        return placing


def carrying(flow: Flow, carried: Carried | None) -> Flow:
    """What is carried over differs on every face, but counts only in the length of a text."""
    return flow._replace(carried=carried) if flow.carried else flow

"""What the faces of a set have in common: each element's place, and its frame there.

Each is made once and leads to the next, so a face finds things by little more than the values that it reads.
"""

from generator.graphics.drawing.geometry import IDENTITY, Box, turned
from generator.layout.drawn import Drawn
from generator.layout.elements import Element
from generator.layout.face_names import FaceNames
from generator.layout.flow.lettering import in_flow
from generator.layout.flow.recalling import ANY_CARRIED, Placings, carrying
from generator.layout.flow.state import AT_EASE, Flow
from generator.layout.measures import box_in
from generator.layout.memo import Memo
from generator.layout.paint.compound import assembled
from generator.layout.strays import may_stray
from generator.layout.values import Keys

_STACKING_KEYS = ("stack", "gap", "pack", "line_up")


class Slot:
    """With a `box`, the element has been placed: it is one of its repeats, and it is shown.

    Otherwise it finds its box in `room`.
    """

    __slots__ = ("box", "cut", "drawn", "element", "flow", "frames", "room")

    def __init__(self, element: Element, room: Box | None, box: Box | None, cut: Box | None, flow: Flow) -> None:
        self.element, self.room, self.box, self.cut, self.flow = element, room, box, cut, flow
        self.drawn, self.frames = Memo(), Memo()


class Frame:
    """An element in its final box, with all its values but its words. The one place where the two meet."""

    def __init__(self, drawn: Drawn, keys: Keys, box: Box, cut: Box | None, flow: Flow) -> None:
        self.keys, self.box, self.cut = assembled(keys), box, cut
        self.transform = turned(keys["turn"], box.centre) if keys.get("turn") else IDENTITY
        if self.transform is not IDENTITY:
            # A quarter turn keeps the box where it was written, and lays the contents along it.
            is_square = keys["turn"] % 90 == 0
            box = self.transform.box(box) if is_square else box
            cut = self.transform.inverse().box(cut) if cut and is_square else None
            flow = flow.inside(self.transform, keys["turn"] % 180 == 90).bearing_on(drawn.element)
        self.own_box, self.own_cut, self.flow = box, cut, flow
        self.may_stray = may_stray(drawn.element, self.box, self.cut, is_askew=cut is None)
        is_in_flow = flow is not AT_EASE and drawn.element.sort in ("text", "table")
        self.keys_in_flow = in_flow(drawn.element, self.keys, flow, drawn.size) if is_in_flow else self.keys
        self.own: Drawn | None = None
        """What it draws by itself, if it has no words."""
        self.inside: Inside | None = None


class Inside:
    """Where a holder's children go. Each lies in the whole box, or in its own place in a stack."""

    def __init__(self, placings: Placings, box: Box, cut: Box | None, flow: Flow) -> None:
        self._placings, self._box, self._cut, self._flow = placings, box, cut, flow
        self._slots = Memo()

    @classmethod
    def of(cls, drawn: Drawn, keys: Keys, box: Box, cut: Box | None, flow: Flow) -> "Inside":
        if "padding" in keys:
            box = box_in(box, {"inset": keys["padding"]})
        memo, holder = drawn.drawer.memo, (drawn.element, drawn.size, box, *map(keys.get, _STACKING_KEYS))
        if (inside := memo.get(key := (Inside, holder, cut, flow))) is None:
            if (placings := memo.get(shared := (Placings, holder, carrying(flow, ANY_CARRIED)))) is None:
                stack = {name: keys[name] for name in _STACKING_KEYS if name in keys}
                placings = memo[shared] = Placings(drawn.element, stack, box)
            inside = memo[key] = cls(placings, box, cut, flow)
        return inside

    def slots(self, drawn: Drawn, names: FaceNames) -> list[tuple[Slot, FaceNames | None]]:
        """On this face, in the order of drawing. A repeat comes with its own names."""
        placing = self._placings.on_face(drawn, names, self._flow)
        slots: list[tuple[Slot, FaceNames | None]] | None = self._slots.get(placing)
        if slots is not None:
            return slots
        if placing is None:
            slots = [(self._slot(drawn, child, self._box, None, self._flow), None) for child in drawn.element.children]
        else:
            slots = []
            for child, own, box, flow, room in placing.found:
                room = room if drawn.drawer.is_traced else None  # More faces share an element without it.
                slot = self._slot(drawn, child, room, box, carrying(flow, self._flow.carried))
                slots.append((slot, None if own is placing.names else own))
        self._slots[placing] = slots
        return slots

    def _slot(self, drawn: Drawn, element: Element, room: Box | None, box: Box | None, flow: Flow) -> Slot:
        place = element, room, box, self._cut, flow.bearing_on(element)
        if (slot := drawn.drawer.memo.get(key := (Slot, drawn.size, place))) is None:
            slot = drawn.drawer.memo[key] = Slot(*place)
        return slot

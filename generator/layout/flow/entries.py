"""What a holder has to place on one face, with the values worked out."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from generator.base.diagnostics import Problem
from generator.graphics.drawing.geometry import Box
from generator.layout.drawn import Drawn
from generator.layout.elements import Element
from generator.layout.face_names import FaceNames
from generator.layout.flow.state import ACROSS, DOWN, Flow
from generator.layout.measures import AUTO, Length, box_in
from generator.layout.values import Keys, is_shown, keys_of, quoted_value, repeats

SIZES = ("width", "height")
SIDES = (("left", "right", "x"), ("top", "bottom", "y"))
AXIS_OF = {"across": ACROSS, "rows": ACROSS, "down": DOWN, "columns": DOWN}
WRAPPING = ("rows", "columns")


class Placeable(NamedTuple):
    """An element, or one of its repeats."""

    element: Element
    names: FaceNames
    keys: Keys
    is_sound: bool = True
    cells: tuple[tuple[int, "Placeable"], ...] = ()
    """The repeats, by index, where they share one box."""
    repeats: int = 1
    measured: tuple[int, ...] = ()
    """The axes along which `auto` has been replaced by a length."""

    @property
    def has_tracks(self) -> bool:
        return "grid" not in self.keys and ("columns" in self.keys or "rows" in self.keys)

    def is_auto(self, axis: int) -> bool:
        return self.keys.get(SIZES[axis]) is AUTO

    def fixed(self, axis: int) -> Length | None:
        size = self.keys.get(SIZES[axis])
        return size if isinstance(size, Length) else None

    def sized(self, axis: int, length: float) -> "Placeable":
        measured = self.measured + (axis,) * self.is_auto(axis)
        return self._replace(keys={**self.keys, SIZES[axis]: Length(length)}, measured=measured)

    def limits(self, axis: int, whole: float) -> tuple[float, float]:
        least, most = (self.keys.get(f"{end}_{SIZES[axis]}") for end in ("min", "max"))
        low = max(0, least.of(whole)) if least else 0
        return low, max(low, most.of(whole)) if most else float("inf")

    def room_in(self, parent: Box) -> Box:
        """Its box, with each `auto` side as long as it could be."""
        entry = self
        for axis in filter(self.is_auto, (ACROSS, DOWN)):
            whole = parent.size[axis]
            inset = self.keys["inset"].of(min(parent.size)) if "inset" in self.keys else 0
            start, end, middle = (self.keys[side].of(whole) if side in self.keys else inset for side in SIDES[axis])
            room = 2 * (min(middle, whole - middle) - inset) if SIDES[axis][2] in self.keys else whole - start - end
            least, most = self.limits(axis, whole)
            entry = entry.sized(axis, max(least, min(room, most)))
        return box_in(parent, entry.keys)

    def within(self, flow: Flow) -> Flow:
        """What has a size of its own gives no room by shrinking, so it doesn't."""
        for axis in (ACROSS, DOWN):
            if self.is_auto(axis) or axis in self.measured:
                flow = flow if flow.scales[axis] is not None else flow.scaled(axis, 1)
            elif self.fixed(axis):
                flow = flow.scaled(axis, None)
        return flow


def needs_measuring(holder: Element, keys: Keys, names: FaceNames, flow: Flow) -> bool:
    """If not, what it holds is placed by its written lengths alone."""
    if holder.measures_children or flow.is_measured:
        return True
    if "stack" in keys and keys["stack"] in WRAPPING:
        return True
    for quote in holder.quoted_sizes:
        with suppress(Problem):  # It is reported when its element is drawn.
            if quoted_value(quote, names) is AUTO:
                return True
    return False


def entries_of(drawn: Drawn, holder: Element, stack: str, names: FaceNames) -> list[Placeable]:
    entries: list[Placeable] = []
    for child in holder.children:
        found = Drawn(child, drawn.size, drawn.drawer, cost=1)
        entries += _entries(found, stack, names)
        drawn.measure(found.cost)
        drawn.tell(each for each in found.messages if each not in drawn.messages)
    return entries


def _entries(found: Drawn, stack: str, names: FaceNames) -> Iterator[Placeable]:
    element = found.element
    if not element.repeat:
        if is_shown(found, element, names):
            yield Placeable(element, names, keys_of(found, element, names), not found.is_in_doubt)
        return
    cells = [
        (index, Placeable(element, inner, keys_of(found, element, inner), not found.is_in_doubt, repeats=count))
        for index, count, inner in repeats(found, element, names)
    ]
    if not cells:
        return
    first = cells[0][1]
    if first.has_tracks:
        yield first._replace(cells=tuple(cells))
    elif not stack or stack in WRAPPING or first.is_auto(AXIS_OF[stack]):
        yield from (cell for _, cell in cells)
    else:  # They share one place in the stack.
        own = (SIZES[AXIS_OF[stack]], "grow")
        yield first._replace(keys={key: first.keys[key] for key in own if key in first.keys}, cells=tuple(cells))

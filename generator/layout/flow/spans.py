"""The sums of boxes that measuring and placing share."""

from collections.abc import Sequence

from generator.graphics.drawing.geometry import Box, turned
from generator.layout.flow.entries import SIDES, SIZES, Placeable
from generator.layout.flow.state import DOWN, Flow
from generator.layout.measures import Length
from generator.layout.values import Keys

NO_LENGTH = Length(0)


def span(box: Box, axis: int, start: float, length: float) -> Box:
    return box._replace(y=start, height=length) if axis == DOWN else box._replace(x=start, width=length)


def gap_in(box: Box, keys: Keys, axis: int) -> float:
    gap: Length = keys.get("gap", NO_LENGTH)
    return gap.of(box.size[axis])


def repeat_gap(entry: Placeable, box: Box) -> float:
    gap: Length = entry.keys.get("gap", NO_LENGTH)
    return gap.of(min(box.size))


def longest_of(lengths: Sequence[float | None]) -> float | None:
    """Blank, if all that has a size is blank: a rule or a ground isn't worth keeping for its own sake."""
    longest = max((length for length in lengths if length is not None), default=None)
    return None if not longest and None in lengths else longest


def past(entry: Placeable, box: Box, flow: Flow) -> Flow:
    """With one more obstacle, unless that is blank."""
    if entry.element.sort not in entry.keys and not entry.element.children:
        return flow
    box = turned(entry.keys["turn"], box.centre).box(box) if entry.keys.get("turn", 0) % 90 else box
    return flow._replace(obstacles=(*flow.obstacles, (entry.element.name, box)))


def whole_for(entry: Placeable, box: Box, axis: int, size: Length) -> float:
    """The shortest holder in which it has this size. A length in per cent is a share of that holder."""
    if size == NO_LENGTH:
        return 0
    # An inset is a share of the holder's shorter side, which may turn out to be this one.
    inset = entry.keys.get("inset", NO_LENGTH)
    by_other_side = _whole_with(entry, axis, size, Length(inset.of(box.size[1 - axis])))
    return min(by_other_side, _whole_with(entry, axis, size, inset) or by_other_side)


def _whole_with(entry: Placeable, axis: int, size: Length, inset: Length) -> float:
    start, end, middle = (entry.keys.get(side, inset) for side in SIDES[axis])
    sums = [(start, size, end)]
    if SIDES[axis][2] in entry.keys:
        half = Length(size.mm / 2, size.share / 2)
        sums = [(middle, half, inset), (Length(-middle.mm, 1 - middle.share), half, inset)]
    return max(solved(*lengths) for lengths in sums)


def solved(*lengths: Length) -> float:
    """The length that these add up to, when their shares are of that same length."""
    mm, share = sum(each.mm for each in lengths), sum(each.share for each in lengths)
    return max(0, mm / (1 - share)) if share < 0.999 else 0


def in_slot(entry: Placeable, box: Box, axis: int, start: float, length: float) -> tuple[Box, Placeable]:
    """One with a size centres itself in a slot as long as the stack, so that per cent keeps its meaning."""
    if SIZES[axis] not in entry.keys:
        return span(box, axis, start, length), entry
    whole = box.size[axis]
    slot = span(box, axis, start + (length - whole) / 2, whole)
    return slot, entry.sized(axis, length) if entry.is_auto(axis) else entry

"""Sharing one length out among those that ask for it, and shrinking their type together if it is too short."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from generator.graphics.drawing.geometry import Box
from generator.layout.flow.entries import Placeable
from generator.layout.flow.lettering import largest_scale
from generator.layout.flow.state import ACROSS, DOWN, Flow

Lengths = list[float | None]
"""None is an entry that takes no room and no gap."""

_ATTEMPTS = 6
_ROUNDING_MM = 1e-6
_SHARE_KEPT_BY_WRAPPING = 0.25


class Shares(NamedTuple):
    lengths: Lengths
    flow: Flow
    short_by: float = 0


def total(lengths: Sequence[float | None], gap: float) -> float:
    present = [length for length in lengths if length is not None]
    return sum(present) + gap * max(0, len(present) - 1)


class Strip(NamedTuple):
    entries: Sequence[Placeable]
    axis: int
    whole: float
    gap: float
    need: Callable[[int, Flow], float | None]
    """Of the entry with this index."""

    def shared(self, flow: Flow) -> Shares:
        scale = flow.scales[self.axis]
        wanted = cache(lambda flow: [self.need(index, flow) for index in range(len(self.entries))])
        if scale is None and not any(entry.is_auto(self.axis) for entry in self.entries):
            fixed = [entry.fixed(self.axis) for entry in self.entries]
            least: Lengths = [size.of(self.whole) if size else 0 for size in fixed]
            return Shares(self._grown(least), flow, self._excess(least))
        flow = flow.scaled(self.axis, 1 if scale is None else scale)
        if not self._excess(wanted(flow)):
            return Shares(self._grown(wanted(flow)), flow)
        least_at = cache(lambda scale: self._least(flow.scaled(self.axis, scale)))
        found = largest_scale(lambda scale: not self._excess(least_at(scale)), flow.scales[self.axis] or 0)
        flow, least = flow.scaled(self.axis, found or 0), least_at(found or 0)
        if found is None and self.axis == ACROSS:
            least = self._wrapped(least)
        elif found is not None and flow.carried:
            least = self._in_reading_order(least, wanted(flow), wanted(flow._replace(asks="a line")))
        return Shares(self._grown(least), flow, self._excess(least))

    def _excess(self, lengths: Lengths) -> float:
        excess = total(lengths, self.gap) - self.whole
        return excess if excess > _ROUNDING_MM else 0

    def _grows(self, entry: Placeable) -> bool:
        return not (entry.is_auto(self.axis) or entry.fixed(self.axis))

    def _least(self, flow: Flow) -> Lengths:
        lengths = []
        for index, entry in enumerate(self.entries):
            gives_way = self._grows(entry) or (flow.carried and entry.element.holds_continuing)
            length = self.need(index, flow._replace(asks="least") if gives_way else flow)
            if length and self.axis == ACROSS and self._grows(entry):
                length = min(length, max(self.whole * _SHARE_KEPT_BY_WRAPPING, entry.limits(ACROSS, self.whole)[0]))
            lengths.append(length)
        return lengths

    def _wrapped(self, lengths: Lengths) -> Lengths:
        """The widest texts give up what is lacking, and take more lines."""
        lengths = list(lengths)
        texts = {
            index: length
            for index, (entry, length) in enumerate(zip(self.entries, lengths, strict=True))
            if length and entry.is_auto(ACROSS) and entry.element.holds_type
        }
        room = sum(texts.values()) - self._excess(lengths)
        for done, index in enumerate(sorted(texts, key=texts.__getitem__) if room > 0 else ()):
            lengths[index] = share = min(texts[index], room / (len(texts) - done))
            room -= share
        return lengths

    def _in_reading_order(self, least: Lengths, wanted: Lengths, one_line: Lengths) -> Lengths:
        """A text that continues gets room only when those before it have ended."""
        lengths = list(least)
        for index, entry in enumerate(self.entries):
            if entry.element.holds_continuing and (most := wanted[index]) is not None:
                room = self.whole - total([*lengths[:index], 0, *lengths[index + 1 :]], self.gap)
                if room >= (one_line[index] or 0):
                    lengths[index] = min(most, room)
                if room < most:
                    break
        return lengths

    def _grown(self, least: Lengths) -> Lengths:
        """Those with no size share the spare room by `grow`, though each keeps within its limits."""
        lengths = list(least)
        waiting = {
            index: (entry.keys.get("grow", 1), max(length, limits[0]), limits[1])
            for index, (entry, length) in enumerate(zip(self.entries, least, strict=True))
            if length is not None and self._grows(entry) and (limits := entry.limits(self.axis, self.whole))
        }
        while waiting:
            room = self.whole - total([0 if at in waiting else each for at, each in enumerate(lengths)], self.gap)
            unit = room / sum(grow for grow, _, _ in waiting.values())
            over = {}
            for index, (grow, low, high) in waiting.items():
                lengths[index] = length = max(low, min(high, grow * unit))
                over[index] = length - grow * unit
            excess = sum(over.values())
            waiting = {
                at: each for at, each in waiting.items() if abs(excess) > _ROUNDING_MM and over[at] * excess <= 0
            }
        return lengths


def settled(
    line: Strip,
    flow: Flow,
    measure: Callable[[int, Flow, Box | None], float | None],
    locate: Callable[[Lengths], list[Box]],
) -> Shares:
    """Text that runs round something needs a height that depends on where it lies, which depends on its height.

    So it is measured again wherever it lands, and keeps the most that it has needed, until that is enough.
    """
    tried: list[list[Box]] = []

    def most_needed(index: int, flow: Flow) -> float | None:
        clear = measure(index, flow._replace(obstacles=()), None)
        if clear is None or not line.entries[index].element.holds_around:
            return clear
        return max([clear, *(measure(index, flow, boxes[index]) or 0 for boxes in tried)])

    measure, line = cache(measure), line._replace(need=most_needed)
    shares = line.shared(flow)
    if line.axis == DOWN and any(entry.element.holds_around for entry in line.entries):
        while len(tried) < _ATTEMPTS and not shares.short_by and (boxes := locate(shares.lengths)) not in tried:
            tried.append(boxes)
            shares = line.shared(flow)
    return shares

"""How much room an element needs, with all that it holds.

A height may ask for widths, but a width never asks for a height, and each asks once for each element inside.
That is what keeps the work from doubling with each level of nesting.
"""

from collections.abc import Iterator

from generator.graphics.drawing.geometry import Box, turned
from generator.layout.arranging import repeat_shape
from generator.layout.drawn import Drawn
from generator.layout.flow.entries import AXIS_OF, SIZES, Placeable, entries_of
from generator.layout.flow.own_size import own_length
from generator.layout.flow.sharing import Lengths, Strip, total
from generator.layout.flow.spans import (
    NO_LENGTH,
    gap_in,
    in_slot,
    longest_of,
    past,
    repeat_gap,
    solved,
    span,
    whole_for,
)
from generator.layout.flow.state import ACROSS, DOWN, Flow
from generator.layout.measures import Length
from generator.layout.values import Keys

Tracks = list[tuple[float, float]]


def need(drawn: Drawn, entry: Placeable, parent: Box, axis: int, flow: Flow, box: Box | None = None) -> float | None:
    """The length of its box, or None if it is blank. `box` is where it would lie, if that is known."""
    whole = parent.size[axis]
    if size := entry.fixed(axis):
        return size.of(whole)
    box = box or (with_width(drawn, entry, parent, flow) if axis == DOWN else entry).room_in(parent)
    length = _contents(drawn, entry, box, axis, entry.within(flow))
    if length is None:
        return 0 if "grow" in entry.keys and not entry.is_auto(axis) else None
    least, most = entry.limits(axis, whole)
    # Text wraps in whatever width there is, and a picture that is `auto` both ways fits inside its room.
    return max(least, min(length, most, box.width) if axis == ACROSS else min(length, most))


def with_width(drawn: Drawn, entry: Placeable, parent: Box, flow: Flow) -> Placeable:
    return entry.sized(ACROSS, need(drawn, entry, parent, ACROSS, flow) or 0) if entry.is_auto(ACROSS) else entry


def need_in_stack(
    drawn: Drawn, entry: Placeable, box: Box, axis: int, flow: Flow, at: Box | None = None
) -> float | None:
    """What has no size of its own fills its slot but for its margins, so the slot has to hold those too."""
    length = need(drawn, entry, box, axis, flow, at)
    is_sized = SIZES[axis] in entry.keys
    return length if length is None or is_sized else whole_for(entry, box, axis, Length(length))


def _contents(drawn: Drawn, entry: Placeable, box: Box, axis: int, flow: Flow) -> float | None:
    drawn.measure(1)
    if entry.cells:
        return _repeats(drawn, entry, box, axis, flow)
    keys, is_auto = entry.keys, entry.is_auto(axis)
    if keys.get("turn"):
        turn, is_on_its_side = turned(keys["turn"], box.centre), keys["turn"] % 180 == 90
        flow = flow.inside(turn, is_on_its_side)
        if is_on_its_side and axis == ACROSS and entry.element.children:
            return box.width
        box, axis = (turn.box(box), 1 - axis) if is_on_its_side else (box, axis)
    own = own_length(drawn, entry, box, axis, is_auto, flow)
    if not entry.element.children or "grid" in keys:
        return own
    padding = keys["padding"].of(min(box.size)) if "padding" in keys else 0
    inner = box.inset(min(padding, min(box.size) / 2))
    entries = entries_of(drawn, entry.element, keys.get("stack", ""), entry.names)
    inside = (
        _stacked(drawn, keys, entries, inner, axis, flow)
        if "stack" in keys
        else _overlaid(drawn, entries, inner, axis, flow)
    )
    is_a_ground = entry.element.sort not in ("text", "table")
    if inside is None:
        return None if is_a_ground else own
    return max(inside + 2 * padding, 0 if is_a_ground and inside else own or 0)


def _overlaid(drawn: Drawn, entries: list[Placeable], box: Box, axis: int, flow: Flow) -> float | None:
    lengths = []
    for entry in sorted(entries, key=lambda entry: not entry.element.is_obstacle):
        if axis == DOWN:
            entry = with_width(drawn, entry, box, flow)
        length = need(drawn, entry, box, axis, flow)
        lengths.append(_holder_for(drawn, entry, box, axis, flow, length))
        if axis == DOWN and length is not None and entry.element.is_obstacle:
            flow = past(entry, (entry.sized(DOWN, length) if entry.is_auto(DOWN) else entry).room_in(box), flow)
    return longest_of(lengths)


def _stacked(drawn: Drawn, keys: Keys, entries: list[Placeable], box: Box, axis: int, flow: Flow) -> float | None:
    stack = keys["stack"]
    if stack == "columns" and axis == ACROSS:
        return box.width
    if axis == AXIS_OF[stack]:
        lengths: Lengths = []
        sizes, at = [], box[axis]
        for entry in entries:
            below = box._replace(y=at) if axis == DOWN else box
            lengths.append(length := need_in_stack(drawn, entry, below, axis, flow))
            if length is not None:
                sizes += [keys.get("gap", NO_LENGTH), entry.fixed(axis) or Length(length)]
                at += length + gap_in(box, keys, axis)
        shares = (_holder_for_share(drawn, entry, box, axis, flow) for entry in entries)
        return None if longest_of(lengths) is None else max(solved(*sizes[1:]), *shares)
    if axis == ACROSS:
        return longest_of([_breadth(drawn, entry, box, ACROSS, flow) for entry in entries])
    lines = wrapped(drawn, keys, entries, box, flow) if stack == "rows" else [entries]
    breadths = [breadth_of(drawn, keys, line, box, flow) for line in lines]
    return None if longest_of(breadths) is None else total(breadths, gap_in(box, keys, ACROSS))


def _breadth(drawn: Drawn, entry: Placeable, box: Box, axis: int, flow: Flow) -> float | None:
    return _holder_for(drawn, entry, box, axis, flow, need(drawn, entry, box, axis, flow))


def _holder_for(drawn: Drawn, entry: Placeable, box: Box, axis: int, flow: Flow, length: float | None) -> float | None:
    if length is None:
        return None
    whole = whole_for(entry, box, axis, entry.fixed(axis) or Length(length))
    return max(whole, _holder_for_share(drawn, entry, box, axis, flow))


def _holder_for_share(drawn: Drawn, entry: Placeable, box: Box, axis: int, flow: Flow) -> float:
    """A text with a size in per cent needs a holder of which that share is enough."""
    size = entry.fixed(axis)
    if not size or size.share <= 0 or not entry.element.holds_type:
        return 0
    room = (with_width(drawn, entry, box, flow) if axis == DOWN else entry).room_in(box)
    return ((_contents(drawn, entry, room, axis, entry.within(flow)) or 0) - size.mm) / size.share


def breadth_of(drawn: Drawn, keys: Keys, line: list[Placeable], box: Box, flow: Flow) -> float | None:
    """How tall a row is, or how wide a column."""
    if AXIS_OF[keys["stack"]] == DOWN:
        return longest_of([_breadth(drawn, entry, box, ACROSS, flow) for entry in line])
    gap = gap_in(box, keys, ACROSS)
    shares = Strip(line, ACROSS, box.width, gap, lambda at, flow: need_in_stack(drawn, line[at], box, ACROSS, flow))
    widths, flow, _ = shares.shared(flow)
    breadths: Lengths = []
    x = box.x
    for entry, width in zip(line, widths, strict=True):
        if width is None:
            breadths.append(None)
        else:
            slot, entry = in_slot(entry, box, ACROSS, x, width)
            breadths.append(_breadth(drawn, entry, slot, DOWN, flow))
            x += width + gap
    return longest_of(breadths)


def wrapped(drawn: Drawn, keys: Keys, entries: list[Placeable], box: Box, flow: Flow) -> Iterator[list[Placeable]]:
    """The rows or columns of a stack that wraps."""
    axis, line, used = AXIS_OF[keys["stack"]], list[Placeable](), 0.0
    gap = gap_in(box, keys, axis)
    for entry in entries:
        if (length := need_in_stack(drawn, entry, box, axis, flow)) is None:
            continue
        if line and used + length > box.size[axis] + 1e-6:
            yield line
            line, used = [], 0
        line.append(entry)
        used += length + gap
    if line:
        yield line


def _repeats(drawn: Drawn, entry: Placeable, box: Box, axis: int, flow: Flow) -> float | None:
    if not entry.has_tracks:
        return _overlaid(drawn, [cell for _, cell in entry.cells], box, axis, flow)
    columns = tracks(drawn, entry, box, ACROSS, flow) if axis == DOWN else None
    lengths = _track_needs(drawn, entry, box, flow, columns)
    longest = longest_of(lengths)
    if longest is not None and not entry.cells[0][1].is_auto(axis):
        lengths = [longest] * len(lengths)
    return None if longest is None else total(lengths, repeat_gap(entry, box))


def _track_needs(drawn: Drawn, entry: Placeable, box: Box, flow: Flow, columns: Tracks | None) -> Lengths:
    """Of each column of a repeat, or of each row once the columns are known."""
    across, down = repeat_shape(entry.keys, entry.repeats)
    lengths: Lengths = [None] * (down if columns else across)
    height = (
        box.height if entry.cells[0][1].is_auto(DOWN) else (box.height - repeat_gap(entry, box) * (down - 1)) / down
    )
    for index, cell in entry.cells:
        row, column = divmod(index, across)
        if columns:
            track, length = row, _contents(drawn, cell, span(box, ACROSS, *columns[column]), DOWN, flow)
        else:
            track, length = column, _contents(drawn, cell, box._replace(height=max(0, height)), ACROSS, flow)
        if length is not None:
            lengths[track] = max(length, lengths[track] or 0)
    return lengths


def tracks(drawn: Drawn, entry: Placeable, box: Box, axis: int, flow: Flow) -> Tracks:
    """The start and length of a repeat's columns or rows: all alike, or with `auto` by what each needs."""
    lengths: Lengths = [1] * repeat_shape(entry.keys, entry.repeats)[axis]
    if entry.cells[0][1].is_auto(axis):
        columns = tracks(drawn, entry, box, ACROSS, flow) if axis == DOWN else None
        lengths = _track_needs(drawn, entry, box, flow, columns)
    gap, wanted = repeat_gap(entry, box), total(lengths, 0)
    share = max(0, box.size[axis] - total(lengths, gap) + wanted) / (wanted or 1)
    found, at = [], box[axis]
    for length in lengths:
        found.append((at, (length or 0) * share))
        at += 0 if length is None else length * share + gap
    return found

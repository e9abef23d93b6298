"""How much room an element needs, with all that it holds.

A height may ask for widths, but a width never asks for a height, and each asks once for each element inside.
That is what keeps the work from doubling with each level of nesting.
"""

from collections.abc import Iterator, Sequence

from generator.drawing.geometry import Box, turned
from generator.layout.arranging import repeat_shape
from generator.layout.drawn import Drawn
from generator.layout.flow.entries import AXIS_OF, SIDES, SIZES, Entry, entries_of
from generator.layout.flow.own_size import own_length
from generator.layout.flow.sharing import Lengths, Line, total
from generator.layout.flow.state import ACROSS, DOWN, Flow
from generator.layout.measures import Length
from generator.layout.values import Keys

Tracks = list[tuple[float, float]]

_NO_LENGTH = Length(0)


def span(box: Box, axis: int, start: float, length: float) -> Box:
    return box._replace(y=start, height=length) if axis == DOWN else box._replace(x=start, width=length)


def gap_in(box: Box, keys: Keys, axis: int) -> float:
    gap: Length = keys.get("gap", _NO_LENGTH)
    return gap.of(box.size[axis])


def need(drawn: Drawn, entry: Entry, parent: Box, axis: int, flow: Flow, box: Box | None = None) -> float | None:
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


def with_width(drawn: Drawn, entry: Entry, parent: Box, flow: Flow) -> Entry:
    return entry.sized(ACROSS, need(drawn, entry, parent, ACROSS, flow) or 0) if entry.is_auto(ACROSS) else entry


def need_in_stack(drawn: Drawn, entry: Entry, box: Box, axis: int, flow: Flow, at: Box | None = None) -> float | None:
    """What has no size of its own fills its slot but for its margins, so the slot has to hold those too."""
    length = need(drawn, entry, box, axis, flow, at)
    is_sized = SIZES[axis] in entry.keys
    return length if length is None or is_sized else _whole_for(entry, box, axis, Length(length))


def _contents(drawn: Drawn, entry: Entry, box: Box, axis: int, flow: Flow) -> float | None:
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


def _largest(lengths: Sequence[float | None]) -> float | None:
    """Blank, if all that has a size is blank: a rule or a ground isn't worth keeping for its own sake."""
    longest = max((length for length in lengths if length is not None), default=None)
    return None if not longest and None in lengths else longest


def _overlaid(drawn: Drawn, entries: list[Entry], box: Box, axis: int, flow: Flow) -> float | None:
    lengths = []
    for entry in sorted(entries, key=lambda entry: not entry.element.is_obstacle):
        if axis == DOWN:
            entry = with_width(drawn, entry, box, flow)
        length = need(drawn, entry, box, axis, flow)
        lengths.append(None if length is None else _whole_for(entry, box, axis, entry.fixed(axis) or Length(length)))
        if axis == DOWN and length is not None and entry.element.is_obstacle:
            flow = past(entry, (entry.sized(DOWN, length) if entry.is_auto(DOWN) else entry).room_in(box), flow)
    return _largest(lengths)


def past(entry: Entry, box: Box, flow: Flow) -> Flow:
    """With one more obstacle, unless that is blank."""
    if entry.element.sort not in entry.keys and not entry.element.children:
        return flow
    box = turned(entry.keys["turn"], box.centre).box(box) if entry.keys.get("turn", 0) % 90 else box
    return flow._replace(obstacles=(*flow.obstacles, (entry.element.name, box)))


def _whole_for(entry: Entry, box: Box, axis: int, size: Length) -> float:
    """The shortest holder in which it has this size. A length in per cent is a share of that holder."""
    if size == _NO_LENGTH:
        return 0
    inset = Length(entry.keys["inset"].of(min(box.size))) if "inset" in entry.keys else _NO_LENGTH
    start, end, middle = (entry.keys.get(side, inset) for side in SIDES[axis])
    sums = [(start, size, end)]
    if SIDES[axis][2] in entry.keys:
        half = Length(size.mm / 2, size.share / 2)
        sums = [(middle, half, inset), (Length(-middle.mm, 1 - middle.share), half, inset)]
    return max(_solved(*lengths) for lengths in sums)


def _solved(*lengths: Length) -> float:
    """The length that these add up to, when their shares are of that same length."""
    mm, share = sum(each.mm for each in lengths), sum(each.share for each in lengths)
    return max(0, mm / (1 - share)) if share < 0.999 else 0


def _stacked(drawn: Drawn, keys: Keys, entries: list[Entry], box: Box, axis: int, flow: Flow) -> float | None:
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
                sizes += [keys.get("gap", _NO_LENGTH), entry.fixed(axis) or Length(length)]
                at += length + gap_in(box, keys, axis)
        return None if _largest(lengths) is None else _solved(*sizes[1:])
    if axis == ACROSS:
        return _largest([_breadth(drawn, entry, box, ACROSS, flow) for entry in entries])
    lines = wrapped(drawn, keys, entries, box, flow) if stack == "rows" else [entries]
    breadths = [breadth_of(drawn, keys, line, box, flow) for line in lines]
    return None if _largest(breadths) is None else total(breadths, gap_in(box, keys, ACROSS))


def _breadth(drawn: Drawn, entry: Entry, box: Box, axis: int, flow: Flow) -> float | None:
    length = need(drawn, entry, box, axis, flow)
    return None if length is None else _whole_for(entry, box, axis, entry.fixed(axis) or Length(length))


def breadth_of(drawn: Drawn, keys: Keys, line: list[Entry], box: Box, flow: Flow) -> float | None:
    """How tall a row is, or how wide a column."""
    if AXIS_OF[keys["stack"]] == DOWN:
        return _largest([_breadth(drawn, entry, box, ACROSS, flow) for entry in line])
    gap = gap_in(box, keys, ACROSS)
    shares = Line(line, ACROSS, box.width, gap, lambda at, flow: need_in_stack(drawn, line[at], box, ACROSS, flow))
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
    return _largest(breadths)


def in_slot(entry: Entry, box: Box, axis: int, start: float, length: float) -> tuple[Box, Entry]:
    """One with a size centres itself in a slot as long as the stack, so that per cent keeps its meaning."""
    if SIZES[axis] not in entry.keys:
        return span(box, axis, start, length), entry
    whole = box.size[axis]
    slot = span(box, axis, start + (length - whole) / 2, whole)
    return slot, entry.sized(axis, length) if entry.is_auto(axis) else entry


def wrapped(drawn: Drawn, keys: Keys, entries: list[Entry], box: Box, flow: Flow) -> Iterator[list[Entry]]:
    """The rows or columns of a stack that wraps."""
    axis, line, used = AXIS_OF[keys["stack"]], list[Entry](), 0.0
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


def _repeats(drawn: Drawn, entry: Entry, box: Box, axis: int, flow: Flow) -> float | None:
    if not entry.has_tracks:
        return _overlaid(drawn, [cell for _, cell in entry.cells], box, axis, flow)
    columns = tracks(drawn, entry, box, ACROSS, flow) if axis == DOWN else None
    lengths = _track_needs(drawn, entry, box, flow, columns)
    longest = _largest(lengths)
    if longest is not None and not entry.cells[0][1].is_auto(axis):
        lengths = [longest] * len(lengths)
    return None if longest is None else total(lengths, _repeat_gap(entry, box))


def _repeat_gap(entry: Entry, box: Box) -> float:
    gap: Length = entry.keys.get("gap", _NO_LENGTH)
    return gap.of(min(box.size))


def _track_needs(drawn: Drawn, entry: Entry, box: Box, flow: Flow, columns: Tracks | None) -> Lengths:
    """Of each column of a repeat, or of each row once the columns are known."""
    across, down = repeat_shape(entry.keys, entry.repeats)
    lengths: Lengths = [None] * (down if columns else across)
    height = (
        box.height if entry.cells[0][1].is_auto(DOWN) else (box.height - _repeat_gap(entry, box) * (down - 1)) / down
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


def tracks(drawn: Drawn, entry: Entry, box: Box, axis: int, flow: Flow) -> Tracks:
    """The start and length of a repeat's columns or rows: all alike, or with `auto` by what each needs."""
    lengths: Lengths = [1] * repeat_shape(entry.keys, entry.repeats)[axis]
    if entry.cells[0][1].is_auto(axis):
        columns = tracks(drawn, entry, box, ACROSS, flow) if axis == DOWN else None
        lengths = _track_needs(drawn, entry, box, flow, columns)
    gap, wanted = _repeat_gap(entry, box), total(lengths, 0)
    share = max(0, box.size[axis] - total(lengths, gap) + wanted) / (wanted or 1)
    found, at = [], box[axis]
    for length in lengths:
        found.append((at, (length or 0) * share))
        at += 0 if length is None else length * share + gap
    return found

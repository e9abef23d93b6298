"""The spaces of any track, for the board and for figures.

All that a limit decides lies strictly inside its segment, so that changing one reprints only the tiles it is on.
"""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import groupby

from generator.games.hold_the_cheese.artwork.palette import WHITE, TrackColours
from generator.games.hold_the_cheese.rules.hill import NO_LIMIT, Hill
from generator.games.hold_the_cheese.rules.schema import Track
from generator.games.hold_the_cheese.spaces import SPACE
from generator.plugin.drawing import (
    Box,
    Node,
    Path,
    Studio,
    TextStyle,
    circle,
    group,
    mix,
    moved,
    path_outline,
    polyline,
    rectangle,
)

_BORDER = 0.5
_CORNER = 2.0


def space_box(lane: int, row: int, origin: tuple[float, float] = (0, 0)) -> Box:
    """`origin` is the top left corner of lane 1, row 1. Row 0, the start line, lies above it."""
    return Box(origin[0] + (lane - 1) * SPACE.width, origin[1] + (row - 1) * SPACE.height, *SPACE)


def spaces_box(lanes: range, rows: range, origin: tuple[float, float] = (0, 0)) -> Box:
    first = space_box(lanes.start, rows.start, origin)
    return Box(first.x, first.y, len(lanes) * SPACE.width, len(rows) * SPACE.height)


def draw_spaces(
    track: Track,
    palette: TrackColours,
    studio: Studio,
    *,
    lanes: range | None = None,
    rows: range | None = None,
    origin: tuple[float, float] = (0, 0),
    keep_clear: Collection[tuple[int, int]] = (),
) -> Node:
    """Each space lies at its `space_box`, and a segment that runs on past `rows` is left open there.

    A (lane, row) in `keep_clear` shows only its small limit, and its roundel moves down the segment.
    """
    lanes, rows = _part_of(lanes, len(track.lanes)), _part_of(rows, track.rows)
    area, hill, stamps = spaces_box(lanes, rows, origin), Hill(track), _Stamps(palette, studio)
    nodes: list[Node] = [group([Path(rectangle(area), palette.ink)], ink="full")]
    for lane in lanes:
        segments = []
        for _, run in groupby(range(1, track.rows + 1), hill.segments[lane].__getitem__):
            whole = list(run)
            if shown := {row: space_box(lane, row, origin) for row in whole if row in rows}:
                panel = spaces_box(range(lane, lane + 1), range(whole[0], whole[-1] + 1), origin)
                clear = [row for row in shown if (lane, row) in keep_clear]
                segments.append(group(stamps.segment(hill.limits[lane][whole[0]], panel, shown, clear)))
        nodes.append(group(segments))
    return group(nodes, clip=rectangle(area) if len(rows) < track.rows else None)


def _part_of(wanted: range | None, count: int) -> range:
    return range(1, count + 1) if wanted is None else range(max(1, wanted.start), min(count + 1, wanted.stop))


class _Stamps:
    """Draws each kind of space once, at the origin, to be moved into place."""

    def __init__(self, palette: TrackColours, studio: Studio) -> None:
        self._palette, self._studio = palette, studio
        self._small_limit, self._roundel = cache(self._draw_small_limit), cache(self._draw_roundel)
        self._chevron, self._halftone = cache(self._draw_chevron), cache(self._draw_halftone)
        self._divider = Path(polyline((_BORDER, 0), (SPACE.width - _BORDER, 0)), None, palette.ink, 0.2, cap="butt")

    def segment(self, limit: int, panel: Box, spaces: dict[int, Box], clear: list[int]) -> Iterator[Node]:
        is_limited = limit != NO_LIMIT
        colour = self._palette.of_limit(limit) if is_limited else self._palette.no_limit
        yield Path(rectangle(panel.inset(_BORDER), _CORNER), colour)
        signed = next((row for row in spaces if is_limited and row not in clear), None)
        for row, box in spaces.items():
            # The number comes first: with only the plain panel beneath it, its contrast is quick to check.
            marks: list[Node] = []
            if row == signed:
                marks.append(self._roundel(limit))
            elif is_limited:
                marks += [self._small_limit(limit), *([] if row in clear else [self._chevron(colour)])]
            if box.bottom >= panel.bottom and is_limited and row != signed:
                marks.append(self._halftone(colour))
            if box.y > panel.y:
                marks.append(self._divider)
            yield group(marks, moved(box.x, box.y))
        accent = Path(rectangle(panel.inset(1.05), _CORNER - 0.55), None, colour, 0.6) if is_limited else None
        border = Path(rectangle(panel.inset(_BORDER), _CORNER), None, self._palette.ink, 0.5)
        yield group([accent, border], ink="low")

    def _draw_small_limit(self, limit: int) -> Node:
        style = TextStyle(9, font="title", colour=self._palette.ink, align="left", valign="top")
        return self._studio.text(str(limit), Box(2.4, 2.4, 8, 5), style)

    def _draw_roundel(self, limit: int) -> Node:
        (x, y), palette = Box(0, 0, *SPACE).centre, self._palette
        full = [Path(circle(x, y, 7), palette.red, palette.ink, 0.5), Path(circle(x, y, 5.2), WHITE)]
        low = Path(circle(x, y, 6), None, palette.red, 0.6)
        style = TextStyle(19 if limit < 10 else 15.5, font="title", colour=palette.ink, wrap=False)
        number = self._studio.text(str(limit), Box(x - 4.3, y - 5, 8.6, 10), style)
        return group([group(full, ink="full"), group([low], ink="low"), number])

    def _draw_chevron(self, colour: str) -> Node:
        outline = path_outline("M6.5 7.2L11 10.4L15.5 7.2V10L11 13.2L6.5 10Z")
        return group([Path(outline, mix(colour, self._palette.ink, 0.1))], ink="full")

    def _draw_halftone(self, colour: str) -> Node:
        """Dots that thicken towards the segment's lower end, so that it reads as a ledge."""
        shade, lines = mix(colour, self._palette.ink, 0.16), []
        for line in range(5):
            start, y = 2 + 0.6 * (line % 2), SPACE.height - 1.3 - 0.75 * line
            outline = polyline((start, y), (SPACE.width - 1.7, y))
            lines.append(Path(outline, None, shade, 0.8 - 0.12 * line, dash=(0.01, 1.19)))
        return group(lines, ink="full")

"""A played example: the stretch of hill where it happens, with the cards beside it."""

from collections.abc import Iterator
from itertools import groupby

from generator.games.hold_the_cheese.artwork.palette import WHITE
from generator.games.hold_the_cheese.artwork.track import space_box, spaces_box
from generator.games.hold_the_cheese.figures.hands import Played, draw_hands
from generator.games.hold_the_cheese.figures.pieces import Pieces
from generator.games.hold_the_cheese.rules.events import Event
from generator.games.hold_the_cheese.rules.hill import Hill, Space
from generator.games.hold_the_cheese.rules.story import Story
from generator.plugin import Size, captioned
from generator.plugin.drawing import Box, Figure, Node, arrow, disc, group, moved, scaled

_PRINTED_WIDTH = 82
_LARGEST_SCALE = 0.56
_LEFT, _TOP, _BETWEEN, _HANDS = 10, 8, 9, 80
_DISC = 3.9


def tell_example(pieces: Pieces, example: Played) -> str:
    story = Story(pieces.setup, example.before.track.rows, pieces.game)
    return captioned(story.of_example(example.before, example.events), example.stopped)


def draw_example(pieces: Pieces, example: Played) -> Figure:
    track, spaces = example.before.track, _spaces(example)
    if not spaces or (example.events and not any(event.end for event in example.events)):
        return _printed(*draw_hands(pieces, example, Box(0, 0, 2 * _HANDS, 0), columns=2))
    lanes = _around([space.lane for space in spaces], 3, 1, len(track.lanes))
    numbers = [space.row for space in spaces]
    rows = _around(numbers, 4, min(1, *numbers), max(track.rows, *numbers))
    area = spaces_box(lanes, rows)
    hands, beside = draw_hands(pieces, example, Box(area.right + _BETWEEN, area.y - _TOP, _HANDS, 0))
    everywhere = {Space(lane, row) for lane in lanes for row in rows}
    nodes = [pieces.hill(track, lanes, rows, everywhere), *_signs(pieces, example, lanes, rows)]
    nodes += [hands, *_action(pieces, example)]
    for lane in lanes:
        name = pieces.game.say("Lane {lane}", lane=lane)
        nodes.append(pieces.label(name, space_box(lane, 1)._replace(y=area.y - _TOP, height=7), 14))
    size = Size(_LEFT + area.width + _BETWEEN + beside.width, max(beside.height, _TOP + area.height + 1))
    return _printed(group(nodes, moved(_LEFT - area.x, _TOP - area.y)), size)


def _printed(drawing: Node, size: Size) -> Figure:
    scale = min(_LARGEST_SCALE, _PRINTED_WIDTH / size.width)
    return Figure(group([drawing], scaled(scale)), Size(size.width * scale, size.height * scale))


def _spaces(example: Played) -> list[Space]:
    before = example.before
    standing = [Space(racer.lane, racer.row) for racer in before.racers]
    visited = [event.end for event in example.events if event.end]
    return [*standing, *visited, *before.obstacles, *([before.cheese] if before.cheese else [])]


def _around(numbers: list[int], least: int, first: int, last: int) -> range:
    """All of the numbers, and at least so many, between the first and the last."""
    low, high = min(numbers), max(numbers)
    while high - low + 1 < min(least, last - first + 1):
        if high < last and (low == first or high - max(numbers) <= min(numbers) - low):
            high += 1
        else:
            low -= 1
    return range(low, high + 1)


def _signs(pieces: Pieces, example: Played, lanes: range, rows: range) -> Iterator[Node]:
    """One small roundel for each segment in view, since the board's own would lie under the trails."""
    after, hill = example.after, Hill(example.after.track)
    occupied = {*(Space(racer.lane, racer.row) for racer in after.racers), *after.obstacles, after.cheese}
    for lane in lanes:
        for segment, run in groupby(rows, hill.segments[lane].__getitem__):
            row = min(run, key=lambda row: (lane, row) in occupied)
            box = space_box(lane, row)
            if segment:
                yield pieces.roundel(hill.limits[lane][row], box.x + 6.8, box.y + 6.6)


def _stop(space: Space) -> tuple[float, float]:
    """A trail runs down the right of each space, clear of what is on it."""
    box = space_box(*space)
    return box.right - 3.6, box.bottom - 4.6


def _action(pieces: Pieces, example: Played) -> Iterator[Node]:
    after, events = example.after, example.events
    for space, kind in after.obstacles.items():
        yield pieces.obstacle(kind, space)
    yield from (_arrow(pieces, event) for event in events if event.kind in ("move", "grab", "catch", "swap", "pick"))
    if after.cheese:
        yield pieces.cheese(space_box(*after.cheese).grown(-1, -2, -5, -2.5))
    for seat, racer in sorted(enumerate(after.racers), key=lambda each: each[1].row):
        box = space_box(racer.lane, racer.row)
        beside = sum((other.lane, other.row) == (racer.lane, racer.row) for other in after.racers[:seat])
        aside = 5 * (beside + ((racer.lane, racer.row) in after.obstacles))
        yield pieces.racer(seat, box.x + 8 - aside, box.bottom - 0.5)
        if racer.holds_cheese:
            yield pieces.cheese(Box(box.x - 4 - aside, box.y + 6, 11, 9))
    yield from _speeds(pieces, example)
    for event in events:
        if event.kind == "injury" and event.end:
            x, y = _stop(event.end)
            yield disc(pieces.studio, (x + 7, y - 4.5), 4.8, "", WHITE)
            yield pieces.injury(Box(x + 3.3, y - 8.2, 7.4, 7.4))


def _arrow(pieces: Pieces, event: Event) -> Node:
    assert event.start and event.end
    start, end = _stop(event.start), _stop(event.end)
    if event.kind != "move":
        return arrow(start, end, pieces.palette.ink, 1.2, 3 if end < start else -3, _DISC + 0.4, dashed=True)
    colour = pieces.palette.ink if event.racer is None else pieces.colour(event.racer)
    bend = 7 if event.why in ("jump", "skip") else 0
    return arrow(start, end, colour, 1.5, bend, _DISC + 0.3, dashed=event.why in ("slide", "roll", "veer"))


def _speeds(pieces: Pieces, example: Played) -> Iterator[Node]:
    """A white disc where each began, and a coloured one on each space entered, with the Speed there."""
    for racer in example.before.racers:
        centre = _stop(Space(racer.lane, racer.row))
        yield disc(pieces.studio, centre, _DISC, str(racer.speed), WHITE)
    if example.before.cheese:
        yield disc(pieces.studio, _stop(example.before.cheese), 0.7 * _DISC, "", WHITE)
    for event in example.events:
        if event.kind == "move" and event.end:
            radius, text = (0.7 * _DISC, "") if event.racer is None else (_DISC, str(event.speed))
            yield disc(pieces.studio, _stop(event.end), radius, text, pieces.colour(event.racer))

"""The track as the board shows it: with its start, its row numbers, the Cheese's place and the finish line."""

from collections.abc import Iterator

from generator.games.hold_the_cheese.artwork.palette import WHITE, TrackColours
from generator.games.hold_the_cheese.artwork.plan import KERB, Plan
from generator.games.hold_the_cheese.artwork.track import draw_spaces
from generator.games.hold_the_cheese.rules.setup import Setup, obstacle_rows
from generator.games.hold_the_cheese.spaces import SPACE
from generator.plugin.drawing import Box, Node, Path, Studio, TextStyle, group, path_outline, polyline, rectangle

_CHEQUER = SPACE.width / 8
_FRAME = 0.9


def draw_course(setup: Setup, plan: Plan, palette: TrackColours, studio: Studio) -> Node:
    track, cheese = plan.track, setup.cheese_start
    frame = rectangle(track.grown(KERB, SPACE.height, KERB, 2 * _CHEQUER), 2)
    return group(
        [
            Path(frame, palette.paper),
            group(_row_numbers(setup, plan, palette, studio)),
            group(_start(plan, palette, studio)),
            draw_spaces(setup.track, palette, studio, origin=(track.x, track.y), keep_clear=[cheese]),
            _cheese_start(plan.space(*cheese), palette, studio),
            _finish_line(plan, palette),
            group([Path(rectangle(track), None, palette.ink, 0.5, join="miter")], ink="full"),
            Path(frame, None, palette.ink, _FRAME),
        ]
    )


def _row_numbers(setup: Setup, plan: Plan, palette: TrackColours, studio: Studio) -> Iterator[Node]:
    obstacles = obstacle_rows(setup.rules, plan.rows)
    style = TextStyle(10 if plan.rows < 100 else 8, bold=True, colour=palette.ink, wrap=False)
    for row in range(plan.rows + 1):
        top = plan.space(1, row).y
        for x in (plan.track.x - KERB, plan.track.right):
            cell, is_last = Box(x, top, KERB, SPACE.height), row == plan.rows
            cells: list[Node] = []
            if row:
                cells.append(Path(polyline((x, top), (cell.right, top)), None, palette.ink, 0.4, cap="butt"))
            fill = palette.cheese if is_last else palette.obstacle_rows if row in obstacles else None
            if fill:
                cells.append(group([Path(rectangle(cell.grown(0, -0.1, 0, -0.1)), fill)], ink="full"))
            yield group([*cells, studio.text(str(row), cell.inset(0.7), style)])
            if fill:
                yield group([Path(rectangle(cell.inset(0.6)), None, fill, 0.5)], ink="low")


def _start(plan: Plan, palette: TrackColours, studio: Studio) -> Iterator[Node]:
    for lane in range(1, plan.lanes + 1):
        box = plan.space(lane, 0)
        yield Path(rectangle(box), WHITE, palette.ink, 0.5)
        line = Path(rectangle(Box(box.x, box.bottom - 2.4, box.width, 2.4)), palette.red, palette.ink, 0.5)
        yield group([line], ink="full")
        yield group([Path(rectangle(Box(box.x, box.bottom - 1.2, box.width, 1)), palette.red)], ink="low")
        word = TextStyle(8, bold=True, colour=palette.ink)
        yield studio.text(studio.say("LANE"), Box(box.x, box.y + 2, box.width, 4), word)
        number = TextStyle(22, font="title", colour=palette.ink)
        yield studio.text(str(lane), Box(box.x, box.y + 5.5, box.width, 9.5), number)


def _cheese_start(box: Box, palette: TrackColours, studio: Studio) -> Node:
    label = Box(box.x + 1.8, box.bottom - 6, box.width - 3.6, 4)
    return group(
        [
            studio.picture("cheese", Box(box.x + 6.6, box.y + 1.5, 13.4, 10.8)),
            Path(rectangle(label, 1.2), WHITE, palette.ink, 0.3),
            studio.text(studio.say("starts here"), label, TextStyle(8, bold=True, colour=palette.ink, wrap=False)),
        ]
    )


def _finish_line(plan: Plan, palette: TrackColours) -> Node:
    band = Box(plan.track.x, plan.track.bottom, plan.track.width, 2 * _CHEQUER)
    corners = [(band.x + _CHEQUER * at, band.y + _CHEQUER * (at % 2)) for at in range(round(band.width / _CHEQUER))]
    squares = path_outline("".join(f"M{x} {y}h{_CHEQUER}v{_CHEQUER}h{-_CHEQUER}Z" for x, y in corners))
    return group([Path(rectangle(band), WHITE, palette.ink, 0.4), Path(squares, palette.ink)], ink="same")

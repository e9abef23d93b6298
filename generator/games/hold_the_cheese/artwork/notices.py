"""Signs beside the track, each pointing at the row that it speaks of."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.games.hold_the_cheese.artwork.palette import TrackColours
from generator.games.hold_the_cheese.artwork.plan import KERB, Plan
from generator.games.hold_the_cheese.rules.setup import Setup, obstacle_rows
from generator.plugin import Say
from generator.plugin.drawing import Box, Node, Path, Studio, TextStyle, group, polygon

_WIDTH, _HEIGHT, _POINT = 28, 14.5, 4


class Notice(NamedTuple):
    words: str
    colour: str
    box: Box
    is_left: bool


def notices(setup: Setup, plan: Plan, palette: TrackColours, say: Say) -> Iterator[Notice]:
    def notice(words: str, colour: str, row: int, is_left: bool) -> Notice:
        width = min(_WIDTH, plan.verge - _POINT - 1.5)
        x = plan.verge - _POINT - width if is_left else plan.track.right + KERB + _POINT
        return Notice(words, colour, Box(x, plan.space(1, row).centre[1] - _HEIGHT / 2, width, _HEIGHT), is_left)

    rows = obstacle_rows(setup.rules, plan.rows)
    if len(rows) == 1:
        yield notice(say("**Obstacles**\non row {row}", row=rows[0]), palette.obstacle_rows, rows[0], True)
    elif rows:
        yield notice(say("**Obstacles**\nfrom row {row}", row=rows[0]), palette.obstacle_rows, rows[0], True)
        yield notice(say("**Obstacles**\nto row {row}", row=rows[-1]), palette.obstacle_rows, rows[-1], True)
    waits = "\n" + say("The Cheese\nwaits here") if setup.rules.cheese.at_bottom == "waits" else ""
    yield notice(say("**Last row**") + waits, palette.cheese, plan.rows, False)


def draw_notice(notice: Notice, palette: TrackColours, studio: Studio) -> Node:
    box = notice.box
    near, far, point = (box.right, box.x, _POINT) if notice.is_left else (box.x, box.right, -_POINT)
    arrow = polygon((far, box.y), (near, box.y), (near + point, box.centre[1]), (near, box.bottom), (far, box.bottom))
    words = studio.text(notice.words, box.inset(1.5), TextStyle(10.5, line_height=1.05, colour=palette.ink, wrap=False))
    return group([Path(arrow, notice.colour, palette.ink, 0.6), words])

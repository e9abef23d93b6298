"""The board with its pawns: all of it, or the stretch that an example's pawns cross."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import dist

from generator.base.colours import INK, WHITE
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box, Transform, box_around, moved, scaled
from generator.graphics.drawing.nodes import Node, Path, group, within
from generator.graphics.drawing.outline import rectangle
from generator.play.engine.scenes import BoardPiece
from generator.play.rules.examples.example import Played
from generator.play.rules.figures.blocks import COLUMN_MM, RED
from generator.play.rules.figures.counters import values_of
from generator.play.rules.scenes.board import Board
from generator.play.rules.telling.names import Names
from generator.rulebook.arrows import arrow
from generator.rulebook.figures import Figure

_ROOM = Size(COLUMN_MM - 2, 62)
_LARGEST_SPACE_MM = 18
_FADED = 0.5


def _fitting(area: Box, room: Size) -> tuple[Transform, Size]:
    scale = min(room.width / area.width, room.height / area.height)
    return moved(-area.x, -area.y).then(scaled(scale)), Size(area.width * scale, area.height * scale)


def _drawn(piece: BoardPiece, opacity: float = 1) -> Node:
    scale = piece.box.width / piece.figure.size.width
    return replace(group([piece.figure.drawing], scaled(scale).then(moved(piece.box.x, piece.box.y))), opacity=opacity)


def _halo(piece: BoardPiece, colour: str, is_dashed: bool = False) -> Node:
    """It lifts a pawn off the board's art."""
    side = max(piece.box.size)
    dash = (0.1 * side, 0.12 * side) if is_dashed else ()
    edge = rectangle(piece.box.inset(-0.08 * side), min(piece.box.size) * 0.55)
    return group([Path(edge, WHITE, colour, (0.08 if colour == RED else 0.04) * side, dash=dash)], ink="same")


def whole_board(board: Board, names: Names, counters: Sequence[int], room: Size) -> Figure:
    assert board.figure
    transform, size = _fitting(Box(0, 0, *board.figure.size), room)
    return Figure(group([board.figure.drawing, *map(_drawn, board.pieces(names, counters))], transform), size)


def stretch(board: Board, names: Names, played: Played) -> Figure:
    """A pawn is pale where it started."""
    journeys = [
        [board.space(spec.track, number) for number in numbers]
        for at, (spec, _, _) in enumerate(names.table.counters)
        if spec.track and (len(numbers := values_of(played, at)) > 1 or at in played.before.named_counters)
    ]
    if not (journeys and board.figure):
        return Figure(group([]), Size(0, 0))
    area = _around([space for journey in journeys for space in journey], board.figure.size)
    transform, size = _fitting(area, _ROOM)
    now = list(board.pieces(names, played.after.counters))
    places = {piece.name: piece.box for piece in now}
    earlier = board.pieces(names, played.before.counters)
    has_left = [each for each in earlier if dist(each.box.centre, places[each.name].centre) > each.box.width * 1.1]
    has_left = [_clear_of(now, each) for each in has_left]
    movers = {each.name for each in has_left}
    pawns = [node for each in has_left for node in (_halo(each, INK, is_dashed=True), _drawn(each, _FADED))]
    pawns += [node for each in now for node in (_halo(each, RED if each.name in movers else INK), _drawn(each))]
    edge = rectangle(Box(0, 0, *size).inset(0.15), 1.5)
    picture = group([group([within(group([board.figure.drawing, *pawns]), area)], transform)], clip=edge)
    arrows = [each for journey in journeys for each in _hops([transform.box(space) for space in journey], size)]
    return Figure(group([picture, Path(edge, None, INK, 0.3), *arrows]), size)


def _clear_of(others: Sequence[BoardPiece], piece: BoardPiece) -> BoardPiece:
    box = piece.box
    if any(box.inset(0.1 * box.width).overlaps(other.box) for other in others):
        return piece._replace(box=box._replace(x=box.x - 0.4 * box.width, y=box.y - 0.8 * box.height))
    return piece


def _around(spaces: Sequence[Box], board: Size) -> Box:
    """With a little of their neighbours, and as wide as the column will show."""
    side = max(max(space.size) for space in spaces)
    area = box_around(spaces).inset(-0.3 * side)
    scale = min(_LARGEST_SPACE_MM / side, _ROOM.width / area.width, _ROOM.height / area.height)
    width, height = min(board.width, _ROOM.width / scale), min(board.height, area.height)
    x = max(0, min(area.centre[0] - width / 2, board.width - width))
    return Box(x, max(0, min(area.y, board.height - height)), width, height)


def _hops(spaces: Sequence[Box], size: Size) -> Iterator[Node]:
    for start, end in pairwise(spaces):
        tail, head, side = start.centre, end.centre, min(start.size)
        is_level = abs(head[0] - tail[0]) >= abs(head[1] - tail[1])
        # It bows upwards, or else towards the middle, to stay in the picture.
        is_to_its_left = head[0] > tail[0] if is_level else (head[1] > tail[1]) == (tail[0] < size.width / 2)
        bend = min(0.4 * side, 0.22 * dist(tail, head))
        yield arrow(tail, head, RED, 0.8, bend if is_to_its_left else -bend, 0.27 * side)

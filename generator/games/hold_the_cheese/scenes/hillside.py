"""The printed board, and what stands on it."""

from collections.abc import Iterator, Sequence

from generator.games.hold_the_cheese.artwork.course import draw_course
from generator.games.hold_the_cheese.artwork.plan import KERB, Plan
from generator.games.hold_the_cheese.figures.pieces import Pieces
from generator.games.hold_the_cheese.rules.hill import Space
from generator.games.hold_the_cheese.rules.table import Table
from generator.plugin import Size
from generator.plugin.drawing import BoardPiece, Box, Figure, Move

_RACER, _CHEESE, _HELD = Size(18, 27), Size(16, 13), Size(11, 9)
_ROWS_AHEAD = 8


class Hillside:
    def __init__(self, pieces: Pieces) -> None:
        setup = pieces.setup
        self._pieces, self._plan = pieces, Plan(setup.hill.lanes, setup.hill.rows)
        self._racers = [
            Figure(pieces.racer(seat, _RACER.width / 2, _RACER.height, _RACER.height), _RACER)
            for seat in range(len(setup.racers))
        ]
        self._cheese = Figure(pieces.cheese(Box(0, 0, *_CHEESE)), _CHEESE)
        token = self._plan.space(1, 1).size
        self._obstacles = {
            kind: Figure(pieces.easel.part(f"obstacles/{kind}", Box(0, 0, *token).inset(0.8)), Size(*token))
            for kind in setup.hazards
        }

    def board(self) -> Figure:
        """As it is printed or, in a game that prints none of the track's size, the bare course."""
        pieces, size = self._pieces, self._plan.size
        face = pieces.easel.face(pieces.first_of("board"))
        is_printed = face is not None and face.size == size
        drawing = (
            face.drawing
            if face and is_printed
            else draw_course(pieces.setup, self._plan, pieces.palette, pieces.studio)
        )
        return Figure(drawing, size, "The hill")

    def box(self, space: Space) -> Box:
        return self._plan.space(max(1, space.lane), space.row)

    def around(self, space: Space, moves: Sequence[Move]) -> Box:
        """A racer, the rows ahead, and wherever they may go."""
        boxes = [self.box(space), self.box(Space(1, space.row + _ROWS_AHEAD)), *(m.spot for m in moves if m.spot)]
        top = min(box.y for box in boxes) - _RACER.height
        track = self._plan.track.inset(-KERB)
        return Box(track.x, top, track.width, max(box.bottom for box in boxes) - top)

    def pieces(self, table: Table) -> Iterator[BoardPiece]:
        for lane, rows in enumerate(table.obstacles):
            for row, kind in enumerate(rows):
                if kind:
                    name = f"{table.hazards[kind].name} on row {row} of lane {lane}"
                    yield BoardPiece(name, self._obstacles[kind], self.box(Space(lane, row)))
        cheese, held = table.cheese, None
        if cheese.loose:
            x, y = self.box(cheese.space).centre
            box = Box(x - _CHEESE.width / 2, y - _CHEESE.height / 2, *_CHEESE)
            yield BoardPiece("The Cheese", self._cheese, box, self._pieces.colour(None))
        for racer in sorted((racer for racer in table.racers if racer.lane), key=lambda racer: racer.row):
            sharing = [other for other in table.racers if other.space == racer.space]
            box = self.box(racer.space)
            aside = (sharing.index(racer) - (len(sharing) - 1) / 2) * min(9, box.width / len(sharing))
            stand = Box(box.centre[0] + aside - _RACER.width / 2, box.bottom - 1 - _RACER.height, *_RACER)
            yield BoardPiece(
                self._pieces.setup.racers[racer.seat].name,
                self._racers[racer.seat],
                stand,
                self._pieces.colour(racer.seat),
            )
            if cheese.holder is racer:
                held = Box(stand.x - 3, stand.centre[1], *_HELD)
        if held:
            yield BoardPiece("The Cheese", self._cheese, held)

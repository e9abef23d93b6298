"""Where things lie on the board, in millimetres from its top left corner."""

from dataclasses import dataclass
from math import ceil

from generator.games.hold_the_cheese.artwork.track import space_box
from generator.games.hold_the_cheese.spaces import SPACE
from generator.plugin import Size
from generator.plugin.drawing import BoardSize, Box

# The head and the foot each fill a tile together with five rows, and 80 rows then make 1,650 mm.
HEAD = 93.0
"""From the top of the board to row 1: the sky, then the start line's row."""
FOOT = 77.0
"""From the finish line to the bottom of the board."""
KERB = 7.0
"""The strip of row numbers on each side of the track."""

_USUAL_ROWS = 80
_ONE_TILE_WIDE, _ONE_UPRIGHT_TILE_WIDE, _TAB = 248.0, 197.0, 10.0
_NARROWEST_BOARD = 182.0
_USUAL_SIDE, _NARROWEST_SIDE = 47.0, 36.0


@dataclass(frozen=True)
class Plan:
    lanes: int
    rows: int

    @property
    def usual(self) -> "Plan":
        """Every hill is drawn as this one, cut short or carried on, so that a new length reprints only its end."""
        return Plan(self.lanes, _USUAL_ROWS)

    @property
    def side(self) -> float:
        """The room beside the track. It gives a little, where that keeps the board one tile wide."""
        across = self.lanes * SPACE.width
        spare = (_ONE_TILE_WIDE - across) / 2
        return spare if _NARROWEST_SIDE <= spare < _USUAL_SIDE else max(_USUAL_SIDE, (_NARROWEST_BOARD - across) / 2)

    @property
    def verge(self) -> float:
        """The width of the scenery on each side."""
        return self.side - KERB

    @property
    def track(self) -> Box:
        return Box(self.side, HEAD, self.lanes * SPACE.width, self.rows * SPACE.height)

    @property
    def size(self) -> Size:
        return Size(self.track.right + self.side, self.track.bottom + FOOT)

    def space(self, lane: int, row: int) -> Box:
        return space_box(lane, row, (self.side, HEAD))

    def depth(self, y: float) -> float:
        """How far down the hill this is, from 0 to 1, which the usual hill reaches at its foot."""
        return min(1, max(0, (y - HEAD) / self.usual.track.height))

    @property
    def seams(self) -> list[float]:
        """From the top, each tile holds all the rows that it can, however many come after it."""
        width = self.size.width

        def columns(paper: float) -> int:
            return 1 if width <= paper else ceil(width / (paper - _TAB))

        is_on_its_side = columns(_ONE_TILE_WIDE) < columns(_ONE_UPRIGHT_TILE_WIDE)
        room = (_ONE_UPRIGHT_TILE_WIDE if is_on_its_side else _ONE_TILE_WIDE) - _TAB
        first, each = int((room - HEAD) / SPACE.height), int(room / SPACE.height)
        return [self.space(1, row).bottom for row in range(first, self.rows, each)]

    def board_size(self) -> BoardSize:
        across = tuple(self.space(lane, 1).x for lane in range(2, self.lanes + 1))
        # The last row goes with the foot, where they won't both fit on the tile above.
        return BoardSize(self.size, across, tuple(sorted({*self.seams, self.space(1, self.rows).y})))

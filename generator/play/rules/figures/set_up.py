"""The table after the set-up, with the players round it."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import cos, pi, sin

from generator.base.units import Size
from generator.graphics.drawing.geometry import Box, box_around, moved
from generator.graphics.drawing.nodes import Path, group
from generator.graphics.drawing.outline import rectangle
from generator.play.rules.dice import dice_rolled
from generator.play.rules.figures.blocks import SMALL, below, beside, placed, plate, words, wrapped
from generator.play.rules.figures.counters import die
from generator.play.rules.figures.piles import Heap, Scale, needs_no_title, spread, title_of
from generator.play.rules.figures.track import whole_board
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import IN_THE_BOX, NOBODY
from generator.play.rules.scenes.board import Board
from generator.play.rules.telling.names import Names
from generator.rulebook.figures import Easel, Figure

_TABLE, _EDGE = "#f0dfb4", "#8a6a3c"
_WIDTH, _RIM, _CLEAR = 84, 4, 1.5
_HEIGHTS = (17, 15, 13, 11)
_BOARD, _BETWEEN_SEATS = Size(72, 66), 40
_MOST_BACKS, _MOST_FACES = 3, 6


class SetUp:
    def __init__(self, easel: Easel, names: Names, board: Board, state: Playing) -> None:
        self._easel, self._names, self._board, self._state, self._table = easel, names, board, state, state.table

    def figure(self) -> Figure:
        """In a ring if that fits a column, and otherwise along two sides."""
        for height in _HEIGHTS:
            seats = [self._seat(seat, height) for seat in range(self._table.players)]
            if table := _in_a_ring(self._middle(height, _BOARD.width if len(seats) < 4 else _BETWEEN_SEATS), seats):
                break
        else:
            table = _along_two_sides(self._middle(_HEIGHTS[1], _BOARD.width), seats)
        count = self._table.players
        return table._replace(
            caption=self._names.say("Ready for {count} player.|Ready for {count} players.", count=count)
        )

    def _middle(self, height: float, width: float) -> Figure:
        things = [*self._piles(NOBODY, height), *self._dice(), *self._counters(NOBODY)]
        counters = self._state.counters
        board = [whole_board(self._board, self._names, counters, _BOARD)] if self._board.figure else []
        return below([*board, wrapped(things, width, 2.5, 1)], 2.5)

    def _seat(self, seat: int, height: float) -> Figure:
        names = self._names
        title = " · ".join([names.seat(seat), *([names.team(seat)] if names.rules.teams else [])])
        name = [words(self._easel.studio, title, SMALL._replace(bold=True), 30), *self._pawns(seat)]
        things = wrapped(
            [*self._piles(seat, height), *self._counters(seat)], 60 if self._table.players < 3 else 36, 1.8, 1
        )
        return below([beside(name, 1), things], 0.8)

    def _pawns(self, seat: int) -> Iterator[Figure]:
        for spec, owner, _ in self._table.counters:
            if spec.track and owner == seat:
                yield self._board.piece_to_fit(spec, owner, 5)

    def _piles(self, owner: int, height: float) -> Iterator[Figure]:
        """An empty pile of the table's has its place marked, unless it has been dealt out."""
        held = [at for at, each in enumerate(self._table.owners) if each == owner and self._state.piles[at]]
        for at, (spec, each, _) in enumerate(self._table.piles):
            has_a_place = owner == NOBODY and not spec.starts_with
            if at > IN_THE_BOX and each == owner and (self._state.piles[at] or has_a_place):
                heaps = self._heaps(at)
                is_open = owner == NOBODY and spec.seen_by == "everyone" and len(heaps) <= 5
                cards = spread(self._easel, self._names, heaps, Scale(height, 1 if is_open else 0.4)).figure
                is_plain = needs_no_title(self._table, held) and not any(self._counters(owner))
                yield cards if is_plain else self._labelled(cards, title_of(self._names, self._table.piles[at]))

    def _heaps(self, pile: int) -> list[Heap]:
        cards, spec, kind_of = self._state.piles[pile], self._table.piles[pile].spec, self._table.kind_of
        side = "front" if spec.seen_by == "everyone" else "back"
        is_varied = side == "front" and len({kind_of[card] for card in cards}) > 1
        most = _MOST_FACES if is_varied else 1 if spec.order == "stack" else _MOST_BACKS
        if len(cards) > most:
            if not (is_varied and spec.order != "stack"):
                return [Heap(kind_of[cards[-1]], tuple(cards), side)]
            by_kind = {kind_of[card]: tuple(each for each in cards if kind_of[each] == kind_of[card]) for card in cards}
            if len(by_kind) <= _MOST_FACES:
                return [Heap(kind, alike) for kind, alike in by_kind.items()]
            return [Heap(kind_of[cards[-1]], tuple(cards))]
        return [Heap(kind_of[card], (card,), side) for card in cards]

    def _counters(self, owner: int) -> Iterator[Figure]:
        """Only numbers, since the rest are the rules' own bookkeeping."""
        names = self._names
        for at, spot in enumerate(self._table.counters):
            if (
                at
                and spot.owner == owner
                and spot.spec.holds == "number"
                and not (spot.spec.track or names.is_flag(at))
            ):
                value = plate(self._easel.studio, names.held(at, self._state.counters[at]))
                if spot.spec.tokens:
                    value = beside([self._board.piece_to_fit(spot.spec, NOBODY, 6.5), value], 0.4)
                yield self._labelled(value, title_of(names, spot))

    def _dice(self) -> Iterator[Figure]:
        rules = self._table.rules
        faces = [(step, rules.dice[name][-1] if name else 5) for name, step in dice_rolled(rules)]
        if faces:
            yield wrapped([die(self._easel, self._names, step, face, 8) for step, face in faces], 28, 0.8)

    def _labelled(self, figure: Figure, title: str) -> Figure:
        return below(
            [figure, words(self._easel.studio, title, SMALL._replace(size=7), max(18, figure.size.width))], 0.6
        )


def _in_a_ring(middle: Figure, seats: Sequence[Figure]) -> Figure | None:
    """Clockwise from the top, in the lowest ring where nothing touches."""
    angles = [2 * pi * seat / len(seats) for seat in range(len(seats))]
    widest = max(abs(sin(angle)) for angle in angles)
    across = (_WIDTH / 2 - _RIM - max(seat.size.width for seat in seats) / 2) / max(widest, 0.9)
    for down in range(14, 46):
        centres = [(across * sin(angle), -down * cos(angle)) for angle in angles]
        centres.insert(0, (0, (max(y for _, y in centres) - down) / 2))
        figures = [middle, *seats]
        boxes = [
            Box(x - each.size.width / 2, y - each.size.height / 2, *each.size)
            for each, (x, y) in zip(figures, centres, strict=True)
        ]
        if not any(one.inset(-_CLEAR).overlaps(other) for one, other in combinations(boxes, 2)):
            return _on_a_table(figures, boxes) if box_around(boxes).width <= _WIDTH - 2 * _RIM + 0.01 else None
    return None


def _along_two_sides(middle: Figure, seats: Sequence[Figure]) -> Figure:
    half, width = (len(seats) + 1) // 2, _WIDTH - 2 * _RIM
    whole = below([wrapped(seats[:half], width, 6, 0), middle, wrapped(seats[half:][::-1], width, 6, 0)], 3)
    return _on_a_table([whole], [Box(0, 0, *whole.size)])


def _on_a_table(figures: Sequence[Figure], boxes: Sequence[Box]) -> Figure:
    """Its corners are as round as what lies on it allows."""
    used = box_around(boxes).inset(-_RIM)
    spare = max(0, (_WIDTH - used.width) / 2)
    area = used.grown(spare, 0, spare, 0)
    corners = [corner for box in boxes for corner in box.inset(-0.8).corners]
    for share in (0.5, 0.44, 0.38, 0.32, 0.26, 0.2, 0.15, 0.1, 0.05):
        top = rectangle(area.inset(0.5), share * (min(area.size) - 1))
        if all(top.contains(*corner) for corner in corners):
            break
    things = [placed(figure, box.x, box.y) for figure, box in zip(figures, boxes, strict=True)]
    return Figure(group([Path(top, _TABLE, _EDGE, 0.8), *things], moved(-area.x, -area.y)), area.size)

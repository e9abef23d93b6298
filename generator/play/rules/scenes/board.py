"""The boards of a game's tracks, one below another, and the pawns that stand on them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import ceil, sqrt

from generator.base.colours import INK, WHITE
from generator.base.diagnostics import Problem
from generator.base.units import Size
from generator.content.game import Game
from generator.graphics.drawing.geometry import Box, box_around, scaled
from generator.graphics.drawing.nodes import Node, Path, group
from generator.graphics.drawing.outline import ellipse, polyline, rectangle
from generator.graphics.text.style import TextStyle
from generator.play.engine.scenes import BoardPiece
from generator.play.rules.model import Counter, Rules
from generator.play.rules.running.table import NOBODY
from generator.play.rules.running.view import View
from generator.play.rules.scenes.spaces import find_spaces
from generator.play.rules.telling.english import capitalised
from generator.play.rules.telling.names import Names
from generator.rulebook.figures import Easel, Figure

_COLOURS = ("#d9442b", "#2f74c9", "#3fa34d", "#f0b429", "#8e55c4", "#22b3b3", "#f07fb0", "#8a6a4a")
_SPACE_MM, _GAP_MM, _COLUMNS = 30, 4, 5
_PAPER = "#fbf3df"


def seat_colour(seat: int) -> str:
    return _COLOURS[seat % len(_COLOURS)]


class Board:
    def __init__(self, game: Game, rules: Rules, easel: Easel, names: Names) -> None:
        self._game, self._easel = game, easel
        self._spaces: dict[str, list[Box]] = {}
        """By track."""
        self._figures: dict[tuple[str, int], Figure] = {}
        self._tops: dict[str, float] = {}
        self._nodes: list[Node] = []
        self._size = Size(0, 0)
        pawns = [spec for spec in rules.counters.values() if spec.track]
        for pawn in sorted(pawns, key=lambda each: not each.board):
            if pawn.board and pawn.track not in self._spaces:
                with suppress(Problem):  # The checks have told of it, and play goes on while a part is being mended.
                    self._spaces[pawn.track] = self._printed(rules, pawn)
            if pawn.track not in self._spaces:
                self._spaces[pawn.track] = self._plain(names, pawn.track)
        self.figure = Figure(group(self._nodes), self._size) if pawns else None

    def _room(self, width: float, height: float) -> Box:
        box = Box(0, self._size.height, width, height)
        self._size = Size(max(width, self._size.width), box.bottom)
        return box

    def _printed(self, rules: Rules, pawn: Counter) -> list[Box]:
        part, spaces = find_spaces(self._game, rules, pawn, self._easel)
        if part.id not in self._tops:
            room = self._room(*part.front.size)
            self._tops[part.id] = room.y
            self._nodes.append(self._easel.part(part.id, room))
        return [box._replace(y=box.y + self._tops[part.id]) for box in spaces]

    def _plain(self, names: Names, track: str) -> list[Box]:
        """It snakes to and fro, down the page."""
        kinds, pitch = [at for at, kind in enumerate(names.rules.kinds) if kind.set == track], _SPACE_MM + _GAP_MM
        columns = max(_COLUMNS, int(sqrt(len(kinds))))
        room, boxes = self._room(columns * pitch + _GAP_MM, ceil(len(kinds) / columns) * pitch + _GAP_MM), []
        for row, column in (divmod(at, columns) for at in range(len(kinds))):
            across = columns - 1 - column if row % 2 else column
            boxes.append(Box(_GAP_MM + across * pitch, room.y + _GAP_MM + row * pitch, _SPACE_MM, _SPACE_MM))
        self._nodes += [Path(rectangle(room), _PAPER), Path(polyline(*(box.centre for box in boxes)), None, INK, 2)]
        for number, (kind, box) in enumerate(zip(kinds, boxes, strict=True), 1):
            name = names.printed(kind)
            words = name if str(number) in name.split() else f"{number} {name}"
            label = self._easel.studio.label(words, box.inset(1.5)._replace(height=7), TextStyle(12, colour=INK))
            self._nodes += [Path(rectangle(box, 3), WHITE, INK, 0.5), label]
        return boxes

    def space(self, track: str, number: int) -> Box:
        return self._spaces[track][number - 1]

    def piece_to_fit(self, pawn: Counter, owner: int, side: float) -> Figure:
        drawing, size, _ = self._piece(pawn, owner)
        scale = side / max(size)
        return Figure(group([drawing], scaled(scale)), Size(size.width * scale, size.height * scale))

    def pieces(self, names: Names, counters: Sequence[int]) -> Iterator[BoardPiece]:
        """Those that share a space stand side by side."""
        sharing: dict[Box, list[int]] = {}
        for at, (spec, _, _) in enumerate(names.table.counters):
            if spec.track:
                sharing.setdefault(self.space(spec.track, counters[at]), []).append(at)
        for space, pawns in sharing.items():
            for at, room in zip(pawns, _standing(space, len(pawns)), strict=True):
                spec, owner, _ = names.table.counters[at]
                figure = self._piece(spec, owner)
                scale = room.width / max(figure.size)
                width, height = figure.size.width * scale, figure.size.height * scale
                box = Box(room.centre[0] - width / 2, room.bottom - height, width, height)
                yield BoardPiece(capitalised(names.counter(at)), figure, box)

    def focus(self, names: Names, view: View) -> Box | None:
        """The whole width of the board, at the height of the player's own pawns."""
        own = [
            self._spaces[spec.track][view.counters[names.table.counter_at[spec.name][view.seat]] - 1]
            for spec in names.rules.counters.values()
            if spec.track
        ]
        return box_around(own)._replace(x=0, width=self._size.width) if own else None

    def _piece(self, pawn: Counter, owner: int) -> Figure:
        if (pawn.name, owner) not in self._figures:
            items = self._game.sets[pawn.tokens].items if pawn.tokens else ()
            printed = [item.id for item in items for _ in range(min(item.copies, owner + 2))][max(owner, 0) :]
            if printed and (face := self._easel.face(printed[0])):
                figure = Figure(self._easel.part(printed[0], face.box), face.size)
            else:
                colour = WHITE if owner == NOBODY else seat_colour(owner)
                figure = Figure(Path(ellipse(Box(0.5, 0.5, 9, 9)), colour, INK, 0.7), Size(10, 10))
            self._figures[pawn.name, owner] = figure
        return self._figures[pawn.name, owner]


def _standing(space: Box, count: int) -> Sequence[Box]:
    """Squares, in rows from the bottom of the space, which leaves its name in sight for as long as it can."""
    columns = ceil(sqrt(count))
    side = min(space.size) * min(0.55, 0.8 / columns)
    left, bottom = space.centre[0] - columns * side / 2, space.bottom - min(space.size) * 0.06
    return [Box(left + at % columns * side, bottom - (at // columns + 1) * side, side, side) for at in range(count)]

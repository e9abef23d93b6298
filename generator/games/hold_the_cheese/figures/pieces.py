"""The track and what stands on it, in the board's own millimetres."""

from collections.abc import Collection
from functools import cached_property

from generator.games.hold_the_cheese.artwork.palette import WHITE, Palette, read_palette
from generator.games.hold_the_cheese.artwork.track import draw_spaces, space_box, spaces_box
from generator.games.hold_the_cheese.rules.hill import Space
from generator.games.hold_the_cheese.rules.schema import Track
from generator.games.hold_the_cheese.rules.setup import Setup
from generator.plugin import Game, Item, Problem
from generator.plugin.drawing import Box, Easel, Node, Path, TextStyle, circle, disc, group, parse_colour, rectangle


class Pieces:
    def __init__(self, game: Game, setup: Setup, easel: Easel) -> None:
        self.game, self.setup, self.easel, self.studio = game, setup, easel, easel.studio

    @cached_property
    def palette(self) -> Palette:
        return read_palette(self.game, self.setup.rules.speed_limits)

    def first_of(self, name: str) -> str:
        """The id of a set's first item, or nothing."""
        item_set = self.game.sets.get(name)
        return item_set.items[0].id if item_set and item_set.items else ""

    def _racer_item(self, seat: int) -> Item:
        return next(item for item in self.game.sets["racers"].items if item.id == self.setup.racers[seat].id)

    def name(self, seat: int | None) -> str:
        """As it is printed: of a racer, or with None of the Cheese."""
        return self.game.say("The Cheese") if seat is None else self._racer_item(seat).name

    def colour(self, seat: int | None) -> str:
        """Of a racer, or with None of the Cheese."""
        if seat is None:
            return self.palette.cheese
        try:
            return parse_colour(str(self._racer_item(seat).fields.get("colour")))
        except Problem:
            return self.palette.red

    def label(self, text: str, box: Box, size: float, align: str = "centre", bold: bool = False) -> Node:
        style = TextStyle(size, 0.8 * size, colour=self.palette.ink, align=align, bold=bold)
        return self.studio.label(text, box, style)

    def _art(self, picture: str, part: str, box: Box, colour: str) -> Node:
        """The figure alone where it has a picture of its own, and otherwise the whole piece."""
        if self.studio.pictures.has(picture):
            return self.studio.picture(picture, box, colour, anchor=(0.5, 1))
        return self.easel.part(part, box)

    def racer(self, seat: int, x: float, foot: float, height: float = 23) -> Node:
        id = self.setup.racers[seat].id
        return self._art(f"{id}-front", id, Box(x - height / 3, foot - height, height / 1.5, height), self.colour(seat))

    def cheese(self, box: Box) -> Node:
        return self._art("cheese", self.first_of("cheese"), box, self.palette.ink)

    def injury(self, box: Box) -> Node:
        return self._art("plaster", self.setup.injury.id, box, self.palette.ink)

    def obstacle(self, kind: str, space: Space) -> Node:
        return self._art(kind, f"obstacles/{kind}", space_box(*space).grown(-1, -2.5, -3, -1), self.palette.ink)

    def roundel(self, limit: int, x: float, y: float) -> Node:
        ring = group([Path(circle(x, y, 5.5), self.palette.red, self.palette.ink, 0.35)], ink="same")
        return group([ring, disc(self.studio, (x, y), 4.2, str(limit), WHITE, WHITE)])

    def hill(self, track: Track, lanes: range, rows: range, occupied: Collection[Space]) -> Node:
        """Some of a track, with its rows numbered. `rows` may take in the start line and the finish."""
        inside = range(max(1, rows.start), min(track.rows + 1, rows.stop))
        nodes = [draw_spaces(track, self.palette, self.studio, lanes=lanes, rows=inside, keep_clear=occupied)]
        for row in rows:
            box = spaces_box(lanes, range(row, row + 1))
            if row in inside:
                nodes.append(self.label(str(row), Box(box.x - 10, box.y, 8.3, box.height), 14, "right"))
            else:
                nodes += self._line(box, is_start=row == 0)
        return group(nodes)

    def _line(self, box: Box, is_start: bool) -> list[Node]:
        ink, side = self.palette.ink, 2.75
        nodes: list[Node] = [Path(rectangle(box.inset(0.25)), self.palette.far_grass, ink, 0.5)]
        top = box.bottom - 2 * side if is_start else box.y
        nodes.append(Path(rectangle(Box(box.x, top, box.width, 2 * side)), WHITE, ink, 0.3))
        squares = [Box(box.x + side * n, top + side * (n % 2), side, side) for n in range(round(box.width / side))]
        return nodes + [Path(rectangle(square), ink) for square in squares if not is_start]

"""What an engine draws a rulebook's figures with, and what it hands back."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.base.colours import INK, WHITE
from generator.base.units import Size
from generator.content.game import Item
from generator.graphics.drawing.geometry import Box, laid, scaled
from generator.graphics.drawing.nodes import Group, Node, Path
from generator.graphics.drawing.outline import rectangle
from generator.layout.face import Face
from generator.layout.fonts_and_art import Studio
from generator.printing.pieces.parts import Part

_EDGE = 0.008  # As a share of the part's longer side.
_CARD_CORNER_MM = 3


class Figure(NamedTuple):
    drawing: Node
    size: Size
    """In millimetres, from the origin. A column of the PDF holds about 82, and the page about 180."""
    caption: str = ""


@dataclass(frozen=True)
class Figures:
    example: Callable[[Any], Figure] | None = None
    """Draws a PlayedExample."""
    named: Mapping[str, Callable[[], Figure]] = field(default_factory=dict)
    """For `figure(NAME)` in a rulebook."""
    caption: Callable[[Any], str] | None = None
    """Tells a PlayedExample in the game's language, in place of its own caption."""


class Easel:
    """The printed parts, by id, to draw at any size."""

    def __init__(
        self,
        studio: Studio,
        parts: Iterable[Part],
        unprinted: Callable[[Item], list[Part]] = lambda _: [],
        fields_shown: Callable[[Item], Collection[str]] = lambda _: (),
    ) -> None:
        self.studio, self._unprinted, self.fields_shown = studio, unprinted, fields_shown
        self._parts = {part.id: part for part in reversed(list(parts))}
        self.parts_of: dict[str, list[Part]] = {}
        """By the id of their item, which has several when its text runs on."""
        for part in sorted(self._parts.values(), key=lambda part: part.number):
            self.parts_of.setdefault(part.item.id, []).append(part)
        self._cut_out: dict[Group, Group] = {}

    def include(self, item: Item) -> None:
        """Even if it has no copies."""
        if not item.copies and item.id not in self.parts_of:
            self.parts_of[item.id] = self._unprinted(item)
            self._parts |= {part.id: part for part in reversed(self.parts_of[item.id])}

    def face(self, id: str, side: str = "front") -> Face | None:
        part = self._parts.get(id)
        return None if part is None else part.back if side == "back" else part.front

    def part(self, id: str, box: Box, side: str = "front", turn: float = 0) -> Node:
        """Cut out, and as large as fits the box before it is turned. What isn't printed is a blank."""
        face = self.face(id, side)
        if face is None:
            return Path(rectangle(box, min(box.size) / 20), WHITE, INK, 0.2)
        if face.drawing not in self._cut_out:
            edge = rectangle(face.box, _CARD_CORNER_MM) if self._parts[id].kind == "card" else face.outline
            picture = Group((Path(edge, WHITE), face.drawing), clip=edge)
            line = Path(edge, stroke=INK, width=_EDGE * min(100, max(face.size)))
            self._cut_out[face.drawing] = Group((picture, line), reusable=True)
        scale = min(box.width / face.size.width, box.height / face.size.height)
        return Group((self._cut_out[face.drawing],), laid(face.size, box, turn).then(scaled(scale, about=box.centre)))

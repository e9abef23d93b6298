"""Faces that another part shows: in its layout, or as its back."""

from collections.abc import Callable
from functools import cached_property

from generator.base.diagnostics import Problem, choices
from generator.content.game import Game, Item, ItemSet
from generator.content.names import slug
from generator.content.quoting.bilingual import as_original
from generator.graphics.drawing.outline import rectangle
from generator.layout.face import Face
from generator.layout.other_parts import OtherPart

_CARD_CORNER_MM = 3
_MOST_NESTED = 8

DrawFaces = Callable[[Item, ItemSet, str], list[Face]]
"""One side of an item. A front whose text runs on has several faces, and a side at fault has none."""


class BorrowedFaces:
    def __init__(self, game: Game, draw: DrawFaces) -> None:
        self._game, self._draw = game, draw
        self._open: list[tuple[Item, str]] = []
        self.drawn: dict[tuple[Item, str], list[Face]] = {}

    def find(self, name: str) -> Item | None:
        """By its id or its name. A set's name alone is its first item."""
        return self._by_name.get((name.strip(),)) or self._by_name.get(_spelt(name))

    def part(self, name: str, side: str) -> OtherPart:
        if (item := self.find(name)) is None:
            named = self.find(name.partition("/")[0])
            sets = [self._set_of(named)] if named else self._game.sets.values()
            known = [each.id for item_set in sets for each in item_set.items]
            raise Problem("unknown-part", None, f"There is no part '{name}'.", choices(name, known))
        face, is_card = self.faces(item, side)[0], self._set_of(item).spec.kind == "card"
        outline = rectangle(face.box, _CARD_CORNER_MM) if is_card else face.outline
        return OtherPart(face.size, outline, face.drawing, face.cost)

    def faces(self, item: Item, side: str) -> list[Face]:
        key, item_set = (item, side), self._set_of(item)
        if item_set.spec.kind == "box":
            message = f"'{item.id}' is a box, which is sized last, and so can't be drawn on another part."
            raise Problem("bad-value", None, message, "To show its cover, extend its layout.")
        if key in self._open:
            ring = " draws ".join(each.id for each, _ in [*self._open[self._open.index(key) :], key])
            raise Problem("part-loop", None, f"A part can't end up drawing itself: {ring}.", "Name another part.")
        if len(self._open) >= _MOST_NESTED:
            message = f"Parts are drawn inside parts more than {_MOST_NESTED} deep."
            raise Problem("part-loop", None, message, "Name a part that draws no other.")
        if key not in self.drawn:
            self._open.append(key)
            try:
                self.drawn[key] = self._draw(item, item_set, side)
            finally:
                self._open.pop()
        if not self.drawn[key]:
            message = f"The {side} of '{item.id}' has a fault, so it can't be drawn here."
            raise Problem("bad-value", None, message, "Mend that first.")
        return self.drawn[key]

    def _set_of(self, item: Item) -> ItemSet:
        return self._game.sets[item.id.partition("/")[0]]

    @cached_property
    def _by_name(self) -> dict[tuple[str, ...], Item]:
        items = [item for item_set in self._game.sets.values() for item in item_set.items]
        names = [(item.id, item) for item in items]
        named = (item for item in items if "name" in item.fields)
        names += [(item.id.removesuffix(item.key) + str(as_original(item.name)), item) for item in named]
        names += [(item.id.partition("/")[0], item) for item in items]
        # Two ids may differ only in what a slug drops, so an exact one comes first.
        return {_spelt(name): item for name, item in reversed(names)} | {(item.id,): item for item in items}


def _spelt(name: str) -> tuple[str, ...]:
    return tuple(slug(step) or step for step in name.strip().split("/"))

"""How a part looks on the table: in the ink that it was printed in, with its cuts and folds, and with what back."""

from functools import cache
from typing import Literal, NamedTuple

from generator.graphics.drawing.cropping import cropped
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Path, digest_of, group, leaves
from generator.printing.pieces.parts import Component, look
from generator.printing.sheets.pages import in_ink

Back = Literal["behind", "apart", "left-off"]


class PrintedLook(NamedTuple):
    whole: str
    front: str


class Looks:
    """For a card in full ink these are its `hash` and `front_hash`."""

    def __init__(self) -> None:
        self._in_ink = cache(in_ink)
        self._found: dict[tuple[Component, str], PrintedLook] = {}

    def of(self, component: Component, ink: str | None) -> PrintedLook:
        """A record from release 0.1 names no ink, and holds `hash` and `front_hash` for every kind of part."""
        if ink is None or (ink == "full" and not component.guides):
            return PrintedLook(component.hash, component.front_hash)
        if (component, ink) not in self._found:
            # The words on a tile's tabs count the tiles, and are hidden once it is glued.
            guides = leaves(component.guides) if component.guides else ()
            lines = "".join(leaf.digest for leaf, _ in guides if isinstance(leaf, Path))
            front = digest_of(self._side(component, component.front, ink) + lines)
            whole = digest_of(front + self._side(component, component.back, ink)) if component.back else front
            self._found[component, ink] = PrintedLook(whole, front)
        return self._found[component, ink]

    def _side(self, component: Component, drawing: Group, ink: str) -> str:
        side = self._in_ink(ink)(drawing)
        if component.part.kind == "board":
            side = cropped(side, Box(0, 0, *component.size))
        return look(side if isinstance(side, Group) else group([side]), component.size)


def is_plain_card(component: Component) -> bool:
    """One whose back --backs none leaves off."""
    return component.part.kind == "card" and not component.part.is_two_sided


def back_of(component: Component, backs: str) -> Back | None:
    """Where these options print its back, if it has one."""
    if not component.back:
        return None
    if component.part.kind == "card" and backs != "none":
        return "behind"
    return "left-off" if is_plain_card(component) else "apart"

"""A part is an item as designed. A component is a flat piece to cut out: a board makes several, and a standee folds."""

from functools import cached_property, lru_cache

from generator.base.records import record
from generator.base.units import Size
from generator.content.game import Item, ItemSet
from generator.graphics.drawing.geometry import Box, steady
from generator.graphics.drawing.nodes import Group, Node, digest_of, within
from generator.layout.face import Face

# Raise this whenever the same game would hash differently, so that `reprint` can say why everything changed.
HASH_VERSION = 2


@record
class Part:
    item: Item
    item_set: ItemSet
    front: Face
    back: Face | None
    number: int = 1
    count: int = 1
    """With `number`, which of its item's cards it is, when the text runs on."""
    continues_behind: bool = False

    @property
    def id(self) -> str:
        """No item's own id has a plus sign, and the first card keeps its id however many follow."""
        return self.item.id if self.number == 1 else f"{self.item.id}+{self.number}"

    @property
    def name(self) -> str:
        return self.item.name + self.ordinal

    @property
    def ordinal(self) -> str:
        return f" ({self.number}/{self.count})" if self.count > 1 else ""

    @property
    def is_two_sided(self) -> bool:
        """Its back holds something to read, and so is always printed."""
        return self.continues_behind or self.item_set.spec.two_sided

    @property
    def kind(self) -> str:
        return self.item_set.spec.kind


def look(drawing: Group, size: Size) -> str:
    """A hash of what lies inside the cut."""
    cut, measures = _cut(size)
    return digest_of(measures + "".join([kept.digest for child in drawing.children if (kept := within(child, cut))]))


@lru_cache(maxsize=64)
def _cut(size: Size) -> tuple[Box, str]:
    return Box(0, 0, *size), f"{steady(size.width):.2f} {steady(size.height):.2f} "


@record
class Component:
    id: str
    name: str
    """In plain words, for lists of what to take out of the box."""
    part: Part
    size: Size
    front: Group
    back: Group | None = None
    guides: Node | None = None
    """Cut lines, folds, tabs and labels. They are no part of its look."""
    tabs: tuple[float, float, float, float] = (0, 0, 0, 0)
    """The room that it needs outside its size: left, top, right and bottom."""
    is_shaped: bool = False
    """It is cut along its own outline, and not on a grid."""
    faces: tuple[Part, ...] = ()
    """Of a die: the six of a net, in order, or the one of a sticker."""

    @property
    def is_whole_die(self) -> bool:
        return len(self.faces) > 1

    @cached_property
    def front_hash(self) -> str:
        return look(self.front, self.size)

    @cached_property
    def hash(self) -> str:
        return digest_of(self.front_hash + look(self.back, self.size)) if self.back else self.front_hash

    @property
    def copies(self) -> int:
        each = 1 if self.is_whole_die else self.part.item.copies
        return each * self.part.item_set.spec.dice if self.faces else each

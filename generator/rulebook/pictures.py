"""Parts, art and figures at the size, and in the ink, that a rulebook shows them."""

from collections.abc import Collection, Sequence

from generator.base.colours import INK, WHITE, mix
from generator.base.units import Size
from generator.content.game import Item
from generator.graphics.drawing.geometry import Box, laid, scaled, turned
from generator.graphics.drawing.low_ink import LowInk
from generator.graphics.drawing.nodes import Group, Node, Path, group, within
from generator.graphics.drawing.outline import polygon, rectangle
from generator.layout.face import Face
from generator.printing.pieces.shown_words import ShownWords
from generator.rulebook.document import BookColours, Miniature
from generator.rulebook.figures import Easel

PART = Size(38, 36)
THUMBNAIL = Size(17, 17)
_ICON = Size(12, 5)
_PILE = Size(38, 26)
_PAGE = Size(180, 120)
_COVER = Size(182, 198)
_LONG = 2.5  # A part with one side this many times the other is a strip.


def fitted(size: Size, room: Size, most: float = 1e9) -> Size:
    scale = min(most, room.width / size.width, room.height / size.height)
    return Size(size.width * scale, size.height * scale)


class Miniatures:
    def __init__(self, easel: Easel, is_low_ink: bool) -> None:
        self._easel, self._low_ink = easel, LowInk() if is_low_ink else None

    def picture(self, drawing: Node, size: Size, label: str) -> Miniature:
        return Miniature(self._low_ink.redraw(drawing) if self._low_ink else drawing, size, label)

    def asked_for(self, item: Item) -> Item:
        self._easel.include(item)
        return item

    def icon(self, name: str) -> Miniature:
        art = self._easel.studio.pictures.get(name)
        size = fitted(art.size, _ICON)
        return self.picture(Group((art.placed(Box(0, 0, *size)),), ink="symbol"), size, name)

    def art(self, name: str, label: str, width: float | None = None) -> Miniature:
        art = self._easel.studio.pictures.get(name)
        size = fitted(art.size, Size(width, 240) if width else Size(82, 70))
        return self.picture(art.placed(Box(0, 0, *size)), size, label or self._easel.studio.say("A picture"))

    def cards(self, item: Item) -> list[tuple[Miniature, str]]:
        """With the cards and backs that its text runs on to, each with its name."""
        parts, shown = self._easel.parts_of.get(item.id, []), []
        for part in parts:
            size = fitted(part.front.size, PART, most=1)
            for side in ("front", "back") if part.continues_behind else ("front",):
                name = self._easel.studio.say("The back of {name}", name=part.name) if side == "back" else part.name
                drawing = self._easel.part(part.id, Box(0, 0, *size).inset(0.15), side)
                shown.append((self.picture(drawing, size, name), name))
        return shown

    def count(self, items: Sequence[Item]) -> int:
        """With their copies, and the cards that their text runs on to."""
        return sum(item.copies * max(1, len(self._easel.parts_of.get(item.id, ()))) for item in items)

    def fields_shown(self, item: Item) -> Collection[str]:
        return self._easel.fields_shown(item)

    def faces(self, item: Item) -> list[Face]:
        return [face for side in ("front", "back") if (face := self._easel.face(item.id, side))]

    def part(self, item: Item, side: str = "front", room: Size = PART) -> Miniature | None:
        """None for what isn't printed."""
        face = self._easel.face(item.id, side)
        if face is None:
            return None
        size, name = fitted(face.size, room, most=1), self._printed_name(item)
        label = self._easel.studio.say("The back of {name}", name=name) if side == "back" else name
        return self.picture(self._easel.part(item.id, Box(0, 0, *size).inset(0.15), side), size, label)

    def board(self, item: Item) -> Miniature | None:
        """A tall strip lies on its side, with its top at the left."""
        face = self._easel.face(item.id)
        if face is None or face.size.height < _LONG * face.size.width:
            return self.part(item, room=_PAGE)
        size = fitted(face.size.turned(), _PAGE)
        upright = Box(0, 0, *size.turned())
        drawing = group([self._easel.part(item.id, upright)], laid(upright.size, Box(0, 0, *size), 270))
        return self.picture(
            drawing, size, self._easel.studio.say("{name}, with its top at the left", name=self._printed_name(item))
        )

    def pile(self, items: Sequence[Item], label: str) -> Miniature | None:
        """A few parts of one set, overlapping from left to right."""
        faces = [(item, face) for item in items if (face := self._easel.face(item.id))]
        if not faces:
            return None
        if faces[0][1].size.height > _LONG * faces[0][1].size.width:
            return self._top_of(faces[0][1], label)
        each = fitted(faces[0][1].size, _PILE, most=0.8)
        step = min(each.width + 0.6, (_PILE.width - each.width) / max(1, len(faces) - 1))
        boxes = [Box(number * step, 0, *each) for number in range(len(faces))]
        drawn = [self._easel.part(item.id, box.inset(0.15)) for (item, _), box in zip(faces, boxes, strict=True)]
        return self.picture(group(drawn), Size(boxes[-1].right, each.height), label)

    def _printed_name(self, item: Item) -> str:
        """For a label, which is sent but not seen. A name that isn't printed gives way to the set's title."""
        faces = self.faces(item)
        is_printed = faces[0].layout is None or ShownWords.on(faces, self._easel.studio.setter.markup).has(item.name)
        return item.name if is_printed and "name" in item.fields else self._easel.parts_of[item.id][0].item_set.title

    def _top_of(self, face: Face, label: str) -> Miniature:
        top = Box(0, 0, face.size.width, face.size.width)
        size = fitted(top.size, _PILE)
        drawing = group([within(face.drawing, top)], scaled(size.width / top.width), rectangle(top))
        return self.picture(group([drawing, Path(rectangle(Box(0, 0, *size)), stroke=INK, width=0.2)]), size, label)

    def cover(self, logo: str, items: Sequence[Item], palette: BookColours, label: str) -> Miniature | None:
        """The logo over a fan of parts, on a sunburst."""
        items = [item for item in items if self._easel.face(item.id)]
        if not (logo or items):
            return None
        page = Box(0, 0, _COVER.width, _COVER.height if logo and items else 112)
        x, y = page.width / 2, page.height - 38
        ray = polygon((x, y), (x - 20, y - 300), (x + 20, y - 300))
        rays = [Path(ray.transformed(turned(15 * n, (x, y))), mix(palette.highlight, WHITE, 0.3)) for n in range(24)]
        frame = rectangle(page.inset(0.6), 5)
        nodes: list[Node] = [group([Path(frame, palette.highlight), *rays], clip=frame, ink="full")]
        if logo:
            nodes.append(self._easel.studio.picture(logo, Box(12, 9, page.width - 24, 94)))
        card = Box(x - 23, page.height - (86 if logo else 94), 46, 64)
        spread = min(13, 42 / max(1, len(items) - 1))
        # From the ends inwards, so that the middle one lies on top.
        for offset, item in sorted(enumerate(items), key=lambda each: -abs(2 * each[0] - len(items) + 1)):
            angle = spread * (offset - (len(items) - 1) / 2)
            nodes.append(group([self._easel.part(item.id, card)], turned(angle, (x, card.y + 175))))
        return self.picture(group([*nodes, Path(frame, stroke=palette.ink, width=1.2)]), page.size, label)

"""Cards, sheets, tokens and standees as flat pieces."""

from collections.abc import Mapping
from itertools import pairwise

from generator.base.diagnostics import Unusable, located
from generator.base.units import Size, parse_length
from generator.content.game import Item
from generator.content.quoting.bilingual import Bilingual
from generator.graphics.drawing.geometry import Box, laid, moved, scaled
from generator.graphics.drawing.nodes import Group, Node, Path, group
from generator.graphics.drawing.outline import Outline, joined, polyline, rectangle
from generator.layout.face import Face
from generator.printing.pieces.guides import fold_line, visible_on_any_ground
from generator.printing.pieces.parts import Component, Part

_TOKEN_BLEED = 1.0
_FAR = 50


def plain_name(part: Part, name: str | None = None, owner: str = "") -> str:
    """With an empty `name`, the set's title stands alone."""
    item, items = part.item, part.item_set.items
    title = part.item_set.title + (f" ({owner or owner_name(item)})" if item.group else "")
    has_fellows = len(items) > 1 and items[0].group == items[1].group
    if name is None:
        name = part.name if "name" in item.fields or has_fellows else ""
    return f"{title}: {name}" if name else title + part.ordinal


def owner_name(item: Item) -> str:
    """By its id, unless it has been translated."""
    names = [each.get("name") if isinstance(each, Mapping) else each for each in item.each.values()]
    if None not in names and any(isinstance(name, Bilingual) and not name.gaps for name in names):
        return " ".join(map(str, names))
    return item.group.replace("-", " ").title()


def card(part: Part) -> Component:
    return Component(
        part.id,
        plain_name(part),
        part,
        part.front.size,
        part.front.drawing,
        part.back.drawing if part.back else None,
    )


def token(part: Part) -> Component:
    """With a back, it folds over at its top edge. A hexagon with a point there folds at its right side."""
    width, height = size = part.front.size
    shape = part.item_set.spec.shape
    is_shaped = shape != "square"
    reach, bleed = 1.5 * is_shaped, part.front.box.inset(-_FAR)
    panels, fold = [(part.front, moved(0, 0), bleed)], None
    if part.back and shape == "hex" and height > width:
        size, fold = Size(2 * width, height), polyline((width, -reach), (width, height + reach))
        panels = [
            (part.front, moved(0, 0), bleed.grown(0, 0, -_FAR, 0)),
            (part.back, moved(width, 0), bleed.grown(-_FAR, 0, 0, 0)),
        ]
    elif part.back:
        size, fold = Size(width, 2 * height), polyline((-reach, height), (width + reach, height))
        bleed = bleed.grown(0, -_FAR, 0, 0)
        panels = [(part.front, moved(0, height), bleed), (part.back, laid(part.back.size, part.back.box, 180), bleed)]
    drawing = group(
        Group((_with_shaped_bleed(face) if is_shaped else face.drawing,), where, rectangle(area) if fold else None)
        for face, where, area in panels
    )
    shapes = (face.outline.transformed(where) for face, where, _ in panels)
    outline = joined(shapes) if is_shaped else rectangle(Box(0, 0, *size))
    if fold and shape == "hex":
        outline = joined(_without_hinge(face.outline.transformed(where), fold) for face, where, _ in panels)
    guides = group([visible_on_any_ground(outline), fold_line(fold) if fold else None])
    return Component(
        part.item.id, plain_name(part), part, size, drawing, None, guides, (reach, reach, reach, reach), is_shaped
    )


def _without_hinge(polygon: Outline, fold: Outline) -> Outline:
    """A solid line along the fold would tell people to cut the two faces apart."""
    corners = list(zip(polygon.numbers[::2], polygon.numbers[1::2], strict=True))
    sides = pairwise([*corners, corners[0]])
    return joined(polyline(*side) for side in sides if not fold.bounds.contains(polyline(*side).bounds))


def _with_shaped_bleed(face: Face) -> Node:
    width, height = face.size
    grown = scaled(1 + 2 * _TOKEN_BLEED / width, 1 + 2 * _TOKEN_BLEED / height, face.box.centre)
    return Group((face.drawing,), clip=face.outline.transformed(grown))


def standee(part: Part) -> Component:
    """Head to head, with half of the base at each end. With no back, both faces show the front."""
    width, height = part.front.size
    with located(part.item_set.place("base")):
        flap = (parse_length(part.item_set.spec.base) if part.item_set.spec.base else width) / 2
        if not 2 <= flap <= 100:
            raise Unusable("bad-size", None, "A standee's base must be 4 to 200 mm deep.", "Write it like base: 18mm.")
    size = Size(width, 2 * (height + flap))
    halves = []
    for face, top, turn in ((part.back or part.front, flap, 180), (part.front, flap + height, 0)):
        figure = Group((face.drawing,), clip=rectangle(face.box.grown(_FAR, 0, _FAR, 0)))
        foot = Path(rectangle(Box(-_FAR, height - 0.1, width + 2 * _FAR, _FAR + flap)), face.background)
        halves.append(Group((Group((foot,), ink="full"), figure), laid(face.size, Box(0, top, width, height), turn)))
    folds = joined(polyline((0, y), (width, y)) for y in (flap, flap + height, flap + 2 * height))
    guides = group([visible_on_any_ground(rectangle(Box(0, 0, *size))), fold_line(folds)])
    return Component(part.item.id, plain_name(part), part, size, group(halves), None, guides)

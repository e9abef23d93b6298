"""Dice: six faces as one net to fold and glue, or as stickers for a blank die."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from generator.base.diagnostics import Problem, Unusable, counted
from generator.base.units import Size
from generator.content.game import ItemSet
from generator.content.schema import DIE_FACES
from generator.content.sizes import size_of
from generator.graphics.drawing.geometry import Box, Point, laid, moved
from generator.graphics.drawing.nodes import Group, Node, group
from generator.graphics.drawing.outline import joined, polygon, polyline, rectangle
from generator.layout.fonts_and_art import Studio
from generator.printing.pieces import flats
from generator.printing.pieces.guides import NOTE, fold_line, visible_on_any_ground
from generator.printing.pieces.parts import Component, Part

# The column and row of each face. The first ends up opposite the sixth, and the second opposite the fifth.
_CELLS = (0, 1), (1, 1), (1, 0), (1, 2), (3, 1), (2, 1)
_TABBED_COLUMNS = 0, 2, 3
_SMALLEST_TO_FOLD = 12
_DEEPEST_TAB = 8.0
_BLEED = 1.0


def check_die(item_set: ItemSet) -> None:
    spec, size = item_set.spec, size_of(item_set)
    if size.width != size.height:
        message = f"A die's faces are square, and not {size}."
        raise Unusable("bad-size", item_set.place("size"), message, "Give one length, like size: 20mm.")
    if size.width < _SMALLEST_TO_FOLD and not spec.stickers:
        message = f"A die under {_SMALLEST_TO_FOLD} mm is too small to fold."
        raise Unusable("bad-size", item_set.place("size"), message, "Make it larger, or add stickers: true.")
    if spec.back or "back" in item_set.field_names:
        raise Unusable("unknown-key", item_set.place("back"), "A die has no back.", "Its items are its faces.")
    for _, same in groupby(item_set.items, key=lambda item: item.group):
        faces = list(same)
        if (count := sum(face.copies for face in faces)) not in (0, DIE_FACES):
            message = f"A die has {DIE_FACES} faces, and '{item_set.name}' has {counted(count, 'face')}."
            hint = "Each item is a face, and its `copies` are how many faces show it. For two dice, write dice: 2."
            raise Problem("bad-value", item_set.place("items"), message, hint)
        if len({face.min_players for face in faces}) > 1:
            message = "With fewer players, this die would lose some of its faces."
            raise Problem("bad-value", item_set.place("items"), message, "Put min_players under the set's `defaults`.")


def dice(faces: Sequence[Part], studio: Studio) -> Iterator[Component]:
    """Of one set. Under `for_each`, each owner has a die."""
    for _, same in groupby(faces, key=lambda face: face.item.group):
        designs = list(same)
        around = tuple(face for face in designs for _ in range(face.item.copies))
        if designs[0].item_set.spec.stickers:
            yield from (replace(flats.card(face), faces=(face,)) for face in designs)
        elif len(around) == DIE_FACES:  # Otherwise a face is at fault, which is reported.
            yield _net(around, studio)


def _net(faces: tuple[Part, ...], studio: Studio) -> Component:
    """A row of four, with a lid and a base on the second. The other three have a tab above and below."""
    first, side = faces[0], faces[0].front.size.width
    tab = min(0.3 * side, _DEEPEST_TAB)
    cells = [(face.front, Box(x * side, y * side, side, side)) for face, (x, y) in zip(faces, _CELLS, strict=True)]
    # Each face's bleed lies beneath its neighbours, and so shows only round the outside.
    art = [
        Group((face.drawing,), moved(cell.x, cell.y), rectangle(face.box.inset(-bleed)))
        for bleed in (_BLEED, 0)
        for face, cell in cells
    ]
    upper = _upper_edge(side, tab)
    lower = [(x, 3 * side - y) for x, y in reversed(upper)]
    edge = polygon(*upper, *lower, (-tab, 2 * side - tab), (-tab, side + tab))
    folds = [polyline((0, y), (4 * side, y)) for y in (side, 2 * side)]
    folds += [polyline((x * side, side), (x * side, 2 * side)) for x in range(4)]
    guides = group([fold_line(joined(folds)), visible_on_any_ground(edge), *_glue_notes(side, tab, studio)])
    name, id = flats.plain_name(first, ""), first.item.id.removesuffix(first.item.key) + "die"
    room = tab, _BLEED, _BLEED, _BLEED
    return Component(id, name, first, Size(4 * side, 3 * side), group(art), None, guides, room, True, faces)


def _upper_edge(side: float, tab: float) -> list[Point]:
    points: list[Point] = [(0, side)]
    for column in range(4):
        left, right = column * side, (column + 1) * side
        is_tab = column in _TABBED_COLUMNS
        points += [(left + tab, side - tab), (right - tab, side - tab)] if is_tab else [(left, 0), (right, 0)]
        points.append((right, side))
    return points


def _glue_notes(side: float, tab: float, studio: Studio) -> Iterator[Node]:
    """Only where the word has room on a tab."""
    room = Size(side - tab, tab - _BLEED)
    if room.height < 3.5:
        return
    word = studio.label(studio.say("Glue"), Box(0, 0, *room), NOTE)
    for column in _TABBED_COLUMNS:
        for top in (side - tab, 2 * side + _BLEED):
            yield Group((word,), moved(column * side + tab / 2, top))
    yield Group((word,), laid(room, Box(-tab, side + tab / 2, *room.turned()), 270))

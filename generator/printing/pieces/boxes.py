"""Tuck boxes: how many the cards need, how large each is, and its net."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from generator.base.diagnostics import Problem, Unusable, choices, located
from generator.base.units import Size, parse_length
from generator.content.game import Game, ItemSet
from generator.content.sizes import ANY_PAPER, size_of
from generator.graphics.drawing.geometry import Box, Point, laid
from generator.graphics.drawing.nodes import Group, Node, Path, group
from generator.graphics.drawing.outline import joined, polygon, polyline, rectangle
from generator.layout.face import Face
from generator.layout.fonts_and_art import Studio
from generator.printing.pieces.flats import plain_name
from generator.printing.pieces.guides import NOTE, cut_line, fold_line
from generator.printing.pieces.parts import Component, Part

_EASE = 1.5  # So that the cards slide.
_LEAST_DEPTH = 5.0
_STEP = 2.5  # So that a card or two more or fewer seldom needs a new box.
_TUCK = 13.0
_TAB = 9.0
_NOTCH = 2.8  # Shallower than the margin that text keeps.


class BoxSize(NamedTuple):
    face: Size
    depth: float
    cards: int


def _fits(face: Size, depth: float) -> bool:
    net = sorted((2 * (face.width + depth) + _TAB, face.height + 2 * (depth + _TUCK)))
    return net[0] <= ANY_PAPER.width and net[1] <= ANY_PAPER.height


def box_sizes(game: Game, box: ItemSet, further: Mapping[str, int]) -> list[BoxSize]:
    """As few boxes as hold the cards, each with a net that fits any paper.

    `further` has the cards that text runs on to, by the id of their item.
    """
    cards = {name: each for name, each in game.sets.items() if each.spec.kind == "card"}
    if not box.spec.holds:
        raise Problem("missing-key", box.place(), "This box holds nothing.", "Name its sets, like holds: [cards].")
    for index, name in enumerate(box.spec.holds):
        if name not in cards:
            raise Problem(
                "unknown-name", box.place("holds", index), f"There is no set of cards '{name}'.", choices(name, cards)
            )
    with located(box.place("thickness")):
        thickness = parse_length(box.spec.thickness)
        if not 0.05 <= thickness <= 5:
            raise Unusable("bad-size", None, "A card's thickness must be 0.05 to 5 mm.", "Thin card is about 0.3mm.")
    held = [cards[name] for name in dict.fromkeys(box.spec.holds)]
    sides = [sorted(size_of(each)) for each in held]
    largest = Size(max(side[0] for side in sides), max(side[1] for side in sides))
    inside = Size(*sorted(size_of(box))) if box.spec.size else largest
    if inside.width < largest.width or inside.height < largest.height:
        message = f"This box is for cards of {inside}, and those that it holds need {largest}."
        raise Unusable("bad-size", box.place("size"), message, "Remove `size`, and the box fits its cards.")
    face = Size(inside.width + _EASE, inside.height + _EASE)
    count = sum(item.copies + further.get(item.id, 0) for each in held for item in each.items)

    def depth(number: int) -> float:
        return max(_LEAST_DEPTH, _STEP * math.ceil(round((number * thickness + _EASE) / _STEP, 6)))

    if not _fits(face, depth(1)):
        message = f"A box for cards of {inside} won't fit on a sheet."
        raise Problem("too-large", box.place(), message, "Cards of up to about 110 × 155 mm can have one.")
    boxes = next((boxes for boxes in range(1, count + 1) if _fits(face, depth(math.ceil(count / boxes)))), 0)
    shares = [(count + index) // boxes for index in reversed(range(boxes))]
    return [BoxSize(face, depth(share), share) for share in shares]


def net(part: Part, side: Face, lid: Face, number: int, count: int, studio: Studio) -> Component:
    """Back, side, front and side in a row. The lid and the base hinge on the front, and tuck in at the back."""
    (width, height), depth = part.front.size, side.size.height
    top = depth + _TUCK
    bottom, size = top + height, Size(2 * (width + depth), height + 2 * top)
    front = Box(width + depth, top, width, height)
    panels = [
        (part.back or part.front, Box(0, top, width, height), 0),
        (side, Box(width, top, depth, height), 90),
        (part.front, front, 0),
        (side, Box(front.right, top, depth, height), 90),
        (lid, Box(front.x, _TUCK, width, depth), 0),
        (lid, Box(front.x, bottom, width, depth), 0),
    ]
    upper = _flaps(width, depth, top)
    lower = [(x, size.height - y) for x, y in reversed(upper)]
    notch = [(width / 2 - 9 * math.cos(n * math.pi / 12), top + _NOTCH * math.sin(n * math.pi / 12)) for n in range(13)]
    edge = [(0, top), *notch, *upper, *lower, (0, bottom)]
    art: list[Node] = [Group((Path(rectangle(Box(0, 0, *size)), part.front.background),), ink="full")]
    art += [Group((face.drawing,), laid(face.size, box, turn), face.outline) for face, box, turn in panels]

    tab = min(_TAB, depth - 0.5)
    folds = [polyline((x, top), (x, bottom)) for x in (0, width, front.x, front.right)]
    folds += [polyline((width, y), (size.width, y)) for y in (top, bottom)]
    folds += [polyline((front.x, y), (front.right, y)) for y in (_TUCK, size.height - _TUCK)]
    glue = studio.label(studio.say("Glue"), Box(0, 0, 30, 4), NOTE)
    note = Group((glue,), laid(Size(30, 4), Box(-tab, top, tab, height), 270))
    key = Box(0, top - 11, width - 2, 9)
    cut, fold = studio.say("Cut the solid lines."), studio.say("Fold the dashed lines.")
    legend = studio.text(f"{cut}\n{fold}", key, NOTE._replace(size=8))
    guides = group(
        [fold_line(joined(folds)), cut_line(polygon(*edge, (-tab, bottom - 3), (-tab, top + 3))), note, legend]
    )
    suffix, name = "", plain_name(part)
    if count > 1:
        suffix, name = (
            f"-box-{number}",
            studio.say("{name}, {number} of {total}", name=name, number=number, total=count),
        )
    drawing = Group((Group(tuple(art), clip=polygon(*edge)),))
    return Component(part.item.id + suffix, name, part, size, drawing, None, guides, (_TAB, 0, 0, 0), True)


def _flaps(width: float, depth: float, top: float) -> list[Point]:
    """The upper edge, from the first side onwards: a dust flap, the lid with its tuck, and another dust flap."""
    reach, slope = top - min(_TUCK, width / 2), min(2.5, depth / 4)
    left, right = width + depth, 2 * width + depth
    curve = [(7 - 7 * math.cos(n * math.pi / 12), 7 - 7 * math.sin(n * math.pi / 12)) for n in range(7)]
    lid = [(left, top), (left, _TUCK), *((left + 0.6 + x, y) for x, y in curve)]
    lid += [(left + right - x, y) for x, y in reversed(lid)]
    before = [(width, top), (width + slope / 2, reach), (left - slope, reach)]
    return [*before, *lid, *((left + right - x, y) for x, y in reversed(before))]

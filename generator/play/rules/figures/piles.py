"""A pile of printed cards or tokens: spread out, stacked with its count, or some of each."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from generator.base.colours import INK
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Node, Path, group
from generator.graphics.drawing.outline import rectangle
from generator.play.rules.figures.blocks import RED, SMALL, below, placed, plate, words
from generator.play.rules.model import BOX
from generator.play.rules.running.table import NOBODY, Spot, Table
from generator.play.rules.telling.english import capitalised
from generator.play.rules.telling.names import Names
from generator.rulebook.figures import Easel, Figure

_CARD_MM = Size(63, 88)
_LAYER_MM, _MOST_LAYERS = 0.45, 3
_GAP_MM, _ROOM_FOR_A_COUNT = 0.7, 0.45


class Heap(NamedTuple):
    """One card, or the top of several."""

    kind: int
    cards: tuple[int, ...]
    """Any numbers that tell them apart."""
    side: str = "front"
    is_marked: bool = False
    is_shown: bool = False


class Scale(NamedTuple):
    height: float
    """Of a card, in millimetres."""
    step: float = 1
    """The share of each card that the next leaves in sight."""


class Spread(NamedTuple):
    figure: Figure
    boxes: dict[int, Box]
    """Where each card lies."""


def _size(easel: Easel, names: Names, kind: int, height: float) -> Size:
    """Tokens keep their size beside the cards, as far as they can still be made out."""
    spec = names.rules.kinds[kind]
    size = face.size if (face := easel.face(spec.id)) else _CARD_MM
    share = min(1, max(0.45, max(size) / _CARD_MM.height)) if spec.is_token else 1
    return Size(size.width * share * height / max(size), size.height * share * height / max(size))


def spread(easel: Easel, names: Names, heaps: Sequence[Heap], scale: Scale) -> Spread:
    if not heaps:
        box = Box(0, 0, scale.height * _CARD_MM.width / _CARD_MM.height, scale.height)
        outline = Path(rectangle(box.inset(0.2), 0.8), None, INK, 0.25, dash=(0.8, 0.9))
        return Spread(Figure(outline, box.size), {})
    sizes = [_size(easel, names, heap.kind, scale.height) for heap in heaps]
    height = max(size.height for size in sizes)
    nodes: list[Node] = []
    tags: list[Node] = []
    boxes: dict[int, Box] = {}
    x = right = 0.0
    for heap, size, neighbour in zip(heaps, sizes, [*heaps[1:], heaps[-1]], strict=True):
        layers = min(len(heap.cards) - 1, _MOST_LAYERS)
        box = Box(x + layers * _LAYER_MM, (height - size.height) / 2, *size)
        part = names.rules.kinds[heap.kind].id
        side = "front" if names.rules.kinds[heap.kind].is_token and not easel.face(part, "back") else heap.side
        nodes += [easel.part(part, box._replace(x=x + layer * _LAYER_MM), side) for layer in range(layers + 1)]
        if heap.is_marked and not names.rules.kinds[heap.kind].is_token:
            nodes.append(group([Path(rectangle(box, 0.8), None, RED, 0.55)], ink="same"))
        is_clear = heap.is_shown or (heap.is_marked and not neighbour.is_marked) or scale.step == 1 or heap is neighbour
        step = max(scale.step, _ROOM_FOR_A_COUNT) if layers else scale.step
        x, right = box.right + _GAP_MM if is_clear else box.x + box.width * step, max(right, box.right)
        tags += _tags(easel, names, heap, box._replace(width=min(box.width, x - box.x - _GAP_MM)))
        boxes |= dict.fromkeys(heap.cards, box)
    return Spread(Figure(group([*nodes, *tags]), Size(right, height)), boxes)


def _tags(easel: Easel, names: Names, heap: Heap, box: Box) -> list[Node]:
    if len(heap.cards) > 1:
        tag = plate(easel.studio, str(len(heap.cards)), points=6.5)
        return [placed(tag, box.right - tag.size.width + 0.6, box.bottom - tag.size.height + 0.3)]
    if heap.is_shown:
        tag = plate(easel.studio, names.say("Shown"), INK, 6.5, box.width + 1)
        return [placed(tag, box.centre[0] - tag.size.width / 2, box.y + 0.85 * box.height - tag.size.height / 2)]
    return []


def title_of(names: Names, spot: Spot[Any]) -> str:
    is_box = spot.spec.name == BOX
    return capitalised(names.say("the box") if is_box else names.own(spot.spec.title))


def needs_no_title(table: Table, piles: Iterable[int]) -> bool:
    """A row of nothing but hands is plain from the players' names."""
    specs = {table.piles[pile].spec for pile in piles}
    return specs == {next((spec for spec in table.rules.piles.values() if spec.seen_by == "owner"), None)}


def name_plate(easel: Easel, names: Names, pile: int, width: float, has_title: bool) -> Figure:
    """Whose it is, and under that what it is."""
    spot = names.table.piles[pile]
    lines = [title_of(names, spot)] if has_title else []
    if spot.owner != NOBODY:
        lines.insert(0, names.team(spot.owner) if spot.spec.each == "team" else names.seat(spot.owner))
    styles = SMALL._replace(bold=True), SMALL._replace(size=7)
    return below([words(easel.studio, line, style, width) for line, style in zip(lines, styles, strict=False)], -0.2)

"""A few pictures of each set, so that the front page stays small and quick whatever the size of the game."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from generator.base.colours import WHITE
from generator.base.language.phrasebook import Say
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Image, Node, Path, Text, group
from generator.graphics.drawing.outline import rectangle
from generator.graphics.render.svg import SvgWriter
from generator.kit.on_show.parts import OnShow
from generator.layout.face import Face
from generator.printing.pieces.parts import Component
from generator.printing.sheets.options import PrintOptions
from generator.printing.sheets.pages import in_ink

_MOST_OF_A_SET = 5
_MOST_TILES = 3
# In the numbers of a path, each of which is about six bytes. A set's first picture may draw on the larger allowance.
_ALLOWANCE = 120_000
_ALLOWANCE_FOR_FIRSTS = 400_000
_IMAGE_COST = 25_000
_LETTER_COST = 8
_PIXELS_PER_MM = 1.7
_HEIGHT_PIXELS = 96, 170


class Sample(NamedTuple):
    title: str
    amount: str
    kind: str
    pictures: list[str]


class FramedDrawing(NamedTuple):
    label: str
    drawing: Node
    box: Box


def samples(
    wanted: Sequence[tuple[Component, int]],
    writer: SvgWriter,
    options: PrintOptions,
    plain: Callable[[str], str],
    on_show: OnShow,
) -> list[Sample]:
    """`plain` takes the markup out of a name."""
    say = on_show.composed.game.say
    sets: dict[str, list[tuple[Component, int]]] = {}
    for component, copies in wanted:
        sets.setdefault(component.part.item_set.name, []).append((component, copies))
    views = {
        name: list(_views([component for component, _ in members], options.backs, on_show))
        for name, members in sets.items()
    }
    pictures: dict[str, list[str]] = {name: [] for name in sets}
    spent, seen, redraw = 0, set[Node](), in_ink(options.ink)
    # Round by round, so that one heavy set can't use up the allowance of the rest.
    for rank in range(_MOST_OF_A_SET + 1):
        for name in sets:
            if rank < len(views[name]) and spent < (_ALLOWANCE if rank else _ALLOWANCE_FOR_FIRSTS):
                label, drawing, box = views[name][rank]
                spent += _cost(drawing, seen)
                height = min(max(box.height * _PIXELS_PER_MM, _HEIGHT_PIXELS[0]), _HEIGHT_PIXELS[1])
                width = f'width="{height * box.width / box.height:.0f}"'
                pictures[name].append(writer.picture(redraw(drawing), box, plain(label), width))
    made = []
    for name, members in sets.items():
        part = members[0][0].part
        count = _counted(
            "sticker" if part.item_set.spec.stickers else part.kind, sum(copies for _, copies in members), say
        )
        made.append(Sample(plain(part.item_set.title), count, part.kind, pictures[name]))
    return made


def _counted(kind: str, count: int, say: Say) -> str:
    return {
        "card": say("{count} card|{count} cards", count=count),
        "board": say("{count} tile|{count} tiles", count=count),
        "token": say("{count} token|{count} tokens", count=count),
        "standee": say("{count} standee|{count} standees", count=count),
        "die": say("{count} die|{count} dice", count=count),
        "sticker": say("{count} sticker|{count} stickers", count=count),
        "box": say("{count} box|{count} boxes", count=count),
        "sheet": say("{count} sheet|{count} sheets", count=count),
    }[kind]


def fan(shown: Sequence[Sample]) -> list[str]:
    """Three cards for the top of the page, from different sets where there are enough."""
    cards = [each.pictures for each in shown if each.kind == "card"]
    return [pictures[rank] for rank in range(3) for pictures in cards if rank < len(pictures)][:3]


def _views(components: list[Component], backs: str, on_show: OnShow) -> Iterator[FramedDrawing]:
    """Fronts from the first to the last, and then one back, if it is printed."""
    first, say = components[0], on_show.composed.game.say
    if first.is_whole_die:
        yield from (face_view(on_show.part_name(face), face.front) for face in first.faces)
        return
    most = min(len(components), _MOST_TILES if first.part.kind == "board" else _MOST_OF_A_SET)
    for index in range(most):
        component = components[round(index * (len(components) - 1) / max(1, most - 1))]
        yield (
            tile_view(component)
            if first.part.kind == "board"
            else face_view(on_show.name(component), component.part.front)
        )
    if first.part.back and (backs != "none" or first.part.kind != "card" or first.part.is_two_sided):
        yield face_view(say("The back of {name}", name=on_show.name(first)), first.part.back)


def face_view(label: str, face: Face) -> FramedDrawing:
    """As it looks once cut out of white paper."""
    paper = Group((Path(face.outline, WHITE),), ink="same")
    return FramedDrawing(label, group([paper, face.trimmed()]), face.box)


def tile_view(tile: Component) -> FramedDrawing:
    return face_view(tile.name, Face(tile.size, rectangle(Box(0, 0, *tile.size)), tile.front))


def _cost(node: Node, seen: set[Node]) -> int:
    """What is stored once costs once."""
    if isinstance(node, Path):
        return len(node.outline.numbers) + _LETTER_COST
    if isinstance(node, Text):
        return _LETTER_COST * len(node.words)
    if isinstance(node, Image):
        return _IMAGE_COST
    if node in seen:
        return _LETTER_COST
    if node.reusable:
        seen.add(node)
    return sum([_cost(child, seen) for child in node.children])

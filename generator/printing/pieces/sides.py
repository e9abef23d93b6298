"""The faces of a card or sheet whose text runs on, and the one type size of a set."""

from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest

from generator.base.units import Size
from generator.content.game import Game, Item, ItemSet
from generator.layout.element_drawing import ElementDrawer
from generator.layout.elements import Element
from generator.layout.face import Face
from generator.layout.faces import draw_face
from generator.layout.flow.continuing import Page, pages_of
from generator.layout.flow.state import AT_EASE, Flow
from generator.layout.item_messages import Message
from generator.layout.layouts import Layout
from generator.printing.pieces.set_keys import RUN_ON

_PASSES = 4


def fronts(
    game: Game, drawer: ElementDrawer, layout: Layout, item: Item, item_set: ItemSet, size: Size, flow: Flow
) -> list[Page]:
    """An item's front, and the faces that its text runs on to."""
    spec = item_set.spec

    def draw(number: int, count: int, flow: Flow) -> Page:
        side = "back" if spec.overflow == "back" and number % 2 == 0 else "front"
        return draw_face(game, drawer, layout, item, item_set, size, side, None, flow, (number, count))

    if _is_asked_to_run_on(layout, item_set) and layout.root.holds_continuing and spec.kind in RUN_ON:
        return pages_of(draw, flow)
    return [_with_advice(draw(1, 1, flow), layout, item_set)]


def _is_asked_to_run_on(layout: Layout, item_set: ItemSet) -> bool:
    return (item_set.spec.overflow if "overflow" in item_set.tree else layout.overflow) != "error"


def paired(faces: list[Face], item_set: ItemSet) -> Iterator[tuple[Face, Face | None]]:
    """The front of each card, with its back if the text continues there."""
    if item_set.spec.overflow == "back":
        return zip_longest(faces[::2], faces[1::2])
    return ((face, None) for face in faces)


def _with_advice(page: Page, layout: Layout, item_set: ItemSet) -> Page:
    """Continuing takes a key in the set and one in the layout, so the hint names whichever is missing."""
    is_asked, is_marked = _is_asked_to_run_on(layout, item_set), layout.root.holds_continuing
    if not page[1] or is_asked == is_marked or item_set.spec.kind not in RUN_ON:
        return page
    advice = "give the text `continues: true`" if is_asked else "give the set `overflow: card` or `overflow: back`"
    places = {each.place for each in layout.root.walk() if each.holds_continuing or is_asked}

    def advised(message: Message) -> Message:
        is_helped = message.code == "text-overflow" and message.place in places
        return message._replace(advice=f"To let it run on, {advice}.") if is_helped else message

    return page[0], tuple(map(advised, page[1]))


def one_type_size(draw_all: Callable[[Flow], Iterable[Face]]) -> Flow:
    """Holds each text to the largest size at which it fits on every face.

    Smaller type can move its neighbours, so the faces are drawn again until nothing more shrinks.
    """
    sizes: dict[Element, float] = {}
    for _ in range(_PASSES):
        earlier = sizes.copy()
        for face in draw_all(AT_EASE._replace(type_sizes=frozenset(earlier.items()))):
            for element, points in face.type_sizes:
                sizes[element] = min(points, sizes.get(element, points))
        if sizes == earlier:
            break
    return AT_EASE._replace(type_sizes=frozenset(sizes.items()))

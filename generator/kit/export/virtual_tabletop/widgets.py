"""Decks, pieces and dice as widgets. Ids are numbers, so that none tells what a card is."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from generator.base.language.phrasebook import Say
from generator.base.units import Size
from generator.kit.export.face_files import Design, blank
from generator.kit.export.virtual_tabletop.assets import Assets

Widget = dict[str, Any]
BACK, FRONT = 0, 1
RIM = 4  # A holder's, round its cards, in pixels. A crowded table has room for less.
_RIM_MM, _BUTTON_MM = 5, 18
_ENLARGED_PIXELS = 480
_LONG_BOARD = 1.6  # One that is so many times taller than it is wide lies on its side.
_LAYERS = {"board": -5, "sheet": -4}  # Under the holders, which are at -3.


class Spot(NamedTuple):
    """In the table's pixels."""

    x: float
    y: float
    per_mm: float

    def sized(self, size: Size, more: float = 0) -> Widget:
        return {
            "width": round(size.width * self.per_mm + more, 1),
            "height": round(size.height * self.per_mm + more, 1),
        }

    def at(self, right_mm: float = 0, down_mm: float = 0) -> Widget:
        return {"x": round(self.x + right_mm * self.per_mm), "y": round(self.y + down_mm * self.per_mm)}


class Thing(NamedTuple):
    """What takes one place on the table."""

    size: Size
    widgets: Callable[[str, Spot], Iterator[Widget]]
    """Given an id of its own, and its place."""


def deck(cards: Sequence[Design], assets: Assets, say: Say) -> Thing:
    size, is_open = cards[0].front.size, cards[0].part.item_set.spec.two_sided
    fronts = assets.addresses(card.front for card in cards)
    backs = assets.addresses(card.back or blank(card.front) for card in cards)
    copies = [str(number) for number, card in enumerate(cards) for _ in range(card.part.item.copies)]
    cell = Size(size.width + _RIM_MM, size.height + _RIM_MM)
    at_rest, is_drawn_from = FRONT if is_open else BACK, len(copies) > 1

    def widgets(id: str, spot: Spot) -> Iterator[Widget]:
        box, rim = spot.sized(size), min(RIM, int((_RIM_MM * spot.per_mm - 1) / 2))  # Rounding may take a pixel.
        holder = {"type": "holder", "dropOffsetX": rim, "dropOffsetY": rim, **spot.sized(size, 2 * rim)}
        yield {"id": id, **holder, **spot.at(), "onEnter": {"activeFace": at_rest}}
        enlarge = round(max(1, _ENLARGED_PIXELS / max(box.values())), 1)
        yield {
            "id": f"{id}-deck",
            "type": "deck",
            "parent": id,
            "cardDefaults": {**box, "enlarge": enlarge, "ignoreOnLeave": is_open},
            "cardTypes": {str(n): {"front": fronts[n], "back": backs[n]} for n in range(len(cards))},
            "faceTemplates": [_face(side, box) for side in ("back", "front")],
        }
        card = {"type": "card", "deck": f"{id}-deck", "activeFace": at_rest, "parent": id, "x": rim, "y": rim}
        if is_drawn_from:
            yield {"id": f"{id}-pile", "type": "pile", "parent": id, "x": rim, "y": rim, **box}
            card |= {"parent": f"{id}-pile", "x": 0, "y": 0}
            discards = {"id": f"{id}-discards", "text": say("Discards"), "onEnter": {"activeFace": FRONT}}
            yield discards | holder | spot.at(cell.width)
            yield from _buttons(id, spot, cell, at_rest, say)
        for z, kind in enumerate(reversed(copies), 1):
            yield {"id": f"{id}-{z}", **card, "cardType": kind, "z": z}

    return Thing(Size(2 * cell.width, cell.height + _BUTTON_MM) if is_drawn_from else cell, widgets)


def _face(side: str, box: Widget) -> Widget:
    picture = {"type": "image", "x": 0, "y": 0, **box, "color": "white", "dynamicProperties": {"value": side}}
    return {"radius": round(min(box.values()) / 21), "objects": [picture]}


def _buttons(holder: str, spot: Spot, cell: Size, face: int, say: Say) -> Iterator[Widget]:
    """Cards are turned down before they are shuffled, so nobody sees the new order."""
    shuffle = [{"func": "FLIP", "holder": holder, "face": face}, {"func": "SHUFFLE", "holder": holder}]
    discards = {"func": "MOVE", "from": f"{holder}-discards", "to": holder, "count": "all", "face": face}
    button = {"type": "button", "borderRadius": 6, **spot.sized(Size(cell.width - _RIM_MM, _BUTTON_MM - 2))}
    button["css"] = f"font-size: {min(16, round(button['width'] / 7))}px"
    reshuffle = {"id": f"{holder}-reshuffle", "text": say("Reshuffle"), "clickRoutine": [discards, *shuffle]}
    if face == BACK:
        reshuffle["gameStartRoutine"] = shuffle
    yield reshuffle | button | spot.at(2, cell.height + 2)
    gather = [{"func": "RECALL", "holder": holder}, *shuffle]
    place = spot.at(cell.width + 2, cell.height + 2)
    yield {"id": f"{holder}-gather", "text": say("Gather all"), "clickRoutine": gather, **button, **place}


def pieces(design: Design, copies: int, assets: Assets) -> Thing:
    """Copies lie on one another. A click turns over one that has a back."""
    kind = design.part.kind
    sides = assets.addresses([design.front, design.back] if design.back else [design.front])
    piece: Widget = {"faces": [{"image": each} for each in sides]} if design.back else {"image": sides[0]}
    piece |= {"movable": kind != "board", "layer": _LAYERS.get(kind, 1)}
    size = room = design.front.size
    if kind == "board" and size.height > _LONG_BOARD * size.width:
        room, piece["rotation"] = Size(size.height, size.width), -90

    def widgets(id: str, spot: Spot) -> Iterator[Widget]:
        place = spot.at((room.width - size.width) / 2, (room.height - size.height) / 2)  # It turns about its middle.
        for z in range(1, copies + 1):
            yield {"id": f"{id}-{z}", **piece, **place, **spot.sized(size), "z": z}

    return Thing(room, widgets)


def die(faces: Sequence[Widget], size: Size) -> Thing:
    """Each face has an `image`, `pips` or `text`."""

    def widgets(id: str, spot: Spot) -> Iterator[Widget]:
        yield (
            {"id": id, "type": "dice", "faces": faces, "imageScale": 1, "movable": True} | spot.at() | spot.sized(size)
        )

    return Thing(size, widgets)

"""`--to tts`: a saved object for Tabletop Simulator, with the decks, boards and pieces laid out in rows."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import count, groupby
from typing import Any, NamedTuple

from generator.base.units import Size
from generator.kit.export.card_text import card_name, card_text
from generator.kit.export.face_files import Design, blank, share_a_back
from generator.kit.export.tabletop_images import CARDS_ON_A_SHEET, TabletopImages, sheet_grid
from generator.kit.on_show.parts import OnShow

State = dict[str, Any]

# Estimates of how tall each is at a scale of 1, and of the table's unit.
_CARD_MM, _TILE_MM, _FIGURINE_MM, _UNIT_MM = 88, 58, 50, 29
_TILE_TYPES = {"square": 0, "hex": 1, "round": 2}
_SIX_SIDED = 1
_ROW_MM, _GAP_MM = 1200, 15


class _Pile(NamedTuple):
    """Objects that lie on one another, and the room that they take on the table."""

    states: list[State]
    size: Size


def saved_object(
    title: str, designs: Sequence[Design], images: TabletopImages, on_show: OnShow, advance: Callable[[int], None]
) -> bytes:
    piles: list[_Pile] = []
    sheet_keys = count(1)
    # Boards come first, so that they start a row.
    in_order = sorted(designs, key=lambda design: design.part.kind != "board")
    for _, same in groupby(in_order, key=lambda design: (design.part.item_set.name, design.part.item.group)):
        members = list(same)
        if members[0].part.kind == "card":
            piles.append(_deck(members, images, on_show, sheet_keys))
        elif members[0].part.kind == "die":
            piles.append(_dice(members, images))
        else:
            piles += [(_figurines if each.part.kind == "standee" else _tiles)(each, images) for each in members]
        advance(len(members))
    states = [{"GUID": f"{number:06x}", **state} for number, state in enumerate(_laid_out(piles), 1)]
    return json.dumps({"SaveName": _unmarked(title), "ObjectStates": states}, indent=1).encode() + b"\n"


def _unmarked(text: str) -> str:
    """The game reads square brackets as markup."""
    return text.replace("[", "(").replace("]", ")")


def _state(kind: str, name: str, scale: float, turn: int = 0, is_face_down: bool = False) -> State:
    """Half a turn faces an object towards the player who placed it."""
    scale = round(scale, 4)
    transform = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180 + turn, "rotZ": 180 * is_face_down}
    transform_scale = {"scaleX": scale, "scaleY": scale if kind == "Figurine_Custom" else 1, "scaleZ": scale}
    return {
        "Name": kind,
        "Nickname": _unmarked(name),
        "Transform": transform | transform_scale,
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
    }


def _deck(cards: list[Design], images: TabletopImages, on_show: OnShow, sheet_keys: Iterator[int]) -> _Pile:
    item_set, group, size = cards[0].part.item_set, on_show.group(cards[0].part), cards[0].front.size
    scale, is_face_down = size.height / _CARD_MM, not item_set.spec.two_sided
    sheets: dict[str, State] = {}
    contained: list[State] = []
    for start in range(0, len(cards), CARDS_ON_A_SHEET):
        key, on_sheet = next(sheet_keys), cards[start : start + CARDS_ON_A_SHEET]
        sheet = {str(key): _sheet(on_sheet, images)}
        sheets |= sheet
        for cell, card in enumerate(on_sheet):
            state = _state("Card", card_name(card.part, on_show), scale, is_face_down=is_face_down)
            state |= {"CardID": 100 * key + cell, "CustomDeck": sheet, "Hands": True}
            state["Description"] = _unmarked(card_text(card.part, on_show.markup))
            contained += [state | {"HideWhenFaceDown": is_face_down}] * card.part.item.copies
    if len(contained) == 1:  # The game doesn't load a deck of one.
        return _Pile(contained, size)
    deck = _state("DeckCustom", f"{item_set.title} ({group})" if group else item_set.title, scale, 0, is_face_down)
    deck |= {"DeckIDs": [card["CardID"] for card in contained], "CustomDeck": sheets, "ContainedObjects": contained}
    return _Pile([deck], size)


def _sheet(cards: list[Design], images: TabletopImages) -> State:
    plain, is_shared = blank(cards[0].front), share_a_back(cards)
    backs = [card.back or plain for card in cards]
    columns, rows = sheet_grid(len(cards))
    return {
        "FaceURL": images.sheet([card.front for card in cards], backs[0] if is_shared else plain),
        "BackURL": images.face(backs[0]) if is_shared else images.sheet(backs, plain),
        "NumWidth": columns,
        "NumHeight": rows,
        "BackIsHidden": is_shared,
        "UniqueBack": not is_shared,
    }


def _tiles(design: Design, images: TabletopImages) -> _Pile:
    """A tile's picture lies with its long side across, as the game's hexagon does, and the tile is turned back."""
    size, spec = design.front.size, design.part.item_set.spec
    turn, view = 90 * (size.height > size.width), Size(max(size), min(size))
    if spec.shape == "hex":
        view = Size(max(size), max(size))
    is_board = spec.kind == "board"  # It stays lying along the table.
    state = _state("Custom_Tile", design.name, view.height / _TILE_MM, 0 if is_board else -turn)
    state["Locked"] = is_board
    state["CustomImage"] = {
        "ImageURL": images.face(design.front, view, turn),
        "ImageSecondaryURL": images.face(design.back or blank(design.front), view, -turn),
        "CustomTile": {"Type": _TILE_TYPES[spec.shape], "Thickness": 0.1, "Stackable": False, "Stretch": True},
    }
    return _Pile([state] * design.part.item.copies, view if is_board else size)


def _figurines(design: Design, images: TabletopImages) -> _Pile:
    state = _state("Figurine_Custom", design.name, design.front.size.height / _FIGURINE_MM)
    front = images.face(design.front)
    state["CustomImage"] = {"ImageURL": front, "ImageSecondaryURL": images.face(design.back) if design.back else front}
    return _Pile([state] * design.part.item.copies, design.front.size)


def _dice(faces: list[Design], images: TabletopImages) -> _Pile:
    item_set = faces[0].part.item_set
    state = _state("Custom_Dice", item_set.title, 1)
    picture = images.die([face.front for face in faces for _ in range(face.part.item.copies)])
    state["CustomImage"] = {"ImageURL": picture, "CustomDice": {"Type": _SIX_SIDED}}
    return _Pile([state] * item_set.spec.dice, Size(_UNIT_MM, _UNIT_MM))


def _laid_out(piles: list[_Pile]) -> Iterator[State]:
    x = y = depth = 0.0
    for states, (width, height) in _standing_apart(piles):
        if x and x + width > _ROW_MM:
            x, y, depth = 0, y + depth + _GAP_MM, 0
        across, away = round((x + width / 2) / _UNIT_MM, 3), round(-(y + height / 2) / _UNIT_MM, 3)
        for level, state in enumerate(states):
            position = {"posX": across, "posY": 1 + level / 4, "posZ": away}
            yield state | {"Transform": state["Transform"] | position}
        x, depth = x + width + _GAP_MM, max(depth, height)


def _standing_apart(piles: list[_Pile]) -> Iterator[_Pile]:
    """Only what is flat and loose can be piled up."""
    for pile in piles:
        if pile.states[0]["Name"] in ("Figurine_Custom", "Custom_Dice") or pile.states[0].get("Locked"):
            yield from (_Pile([state], pile.size) for state in pile.states)
        else:
            yield pile

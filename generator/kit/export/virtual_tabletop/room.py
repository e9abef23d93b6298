"""The whole table: seats along the top, the hand along the bottom, and the game's parts between them."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from generator.base.diagnostics import Problem
from generator.base.language.phrasebook import Say
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.kit.export.archive import as_zip
from generator.kit.export.face_files import Design
from generator.kit.export.virtual_tabletop.assets import Assets
from generator.kit.export.virtual_tabletop.widgets import BACK, FRONT, RIM, Spot, Thing, Widget, deck, die, pieces
from generator.kit.front_page.titles import unmarked
from generator.kit.on_show.parts import OnShow
from generator.play.loading import Loaded

# The service refuses a file newer than itself, and hides the labels of holders in one older than 21.
_FORMAT = {"version": 21, "gameSettings": {"legacyModes": {}}}
_MOST_BYTES = 20 * 2**20
_TABLE = Box(10, 60, 1580, 930)
_MOST_PER_MM, _GAP_MM = 2.0, 5
_DIE = Size(25, 25)
_USUAL_SEATS, _MOST_SEATS, _SEAT_PIXELS = 6, 20, 158


def room_file(designs: Sequence[Design], on_show: OnShow, players: int | None, advance: Callable[[int], None]) -> bytes:
    game, assets = on_show.composed.game, Assets()
    things = list(_things(designs, game.say, assets, advance))
    things += _unprinted_dice(on_show.composed.loaded)
    card_mm = max((each.front.size.height for each in designs if each.part.kind == "card"), default=0)
    per_mm = _MOST_PER_MM
    while not (spots := _spots(things, per_mm, card_mm)):
        per_mm *= 0.97
    least, most = game.spec.players.min, game.spec.players.max
    widgets = list(_seats(min(_MOST_SEATS, players or most or max(least, _USUAL_SEATS))))
    widgets.append(_hand(round(card_mm * per_mm) + 2 * RIM, game.say("Your hand")) | {"display": bool(card_mm)})
    for number, (thing, spot) in enumerate(zip(things, spots, strict=True), 1):
        widgets += thing.widgets(f"p{number}", spot)
    info = {
        "name": unmarked(game.title, on_show.composed.studio.pictures.has),
        "image": assets.addresses([designs[0].front])[0],
        "players": str(players or (f"{least}+" if not most else most if most == least else f"{least}-{most}")),
        "mode": "solo" if (players or most) == 1 else "vs",  # Its shelf of games sorts by these two.
        "language": "",
    }
    state = json.dumps({"_meta": {**_FORMAT, "info": info}} | {each["id"]: each for each in widgets})
    if len(state) >= _MOST_BYTES:
        message = "This game has more parts than VirtualTabletop can load."
        raise Problem("over-limit", game.place("sets"), message, "Name fewer sets with --only.")
    return as_zip([("0.json", state.encode()), *assets.files.items()])


def _things(designs: Sequence[Design], say: Say, assets: Assets, advance: Callable[[int], None]) -> Iterator[Thing]:
    in_order = sorted(designs, key=lambda each: (each.part.kind != "board", each.part.kind != "card"))
    for (item_set, _), same in groupby(in_order, key=lambda each: (each.part.item_set, each.part.item.group)):
        members = list(same)
        if item_set.spec.kind == "card":
            yield deck(members, assets, say)
        elif item_set.spec.kind == "die":
            sides = assets.addresses(each.front for each in members for _ in range(each.part.item.copies))
            yield from [die([{"image": side} for side in sides], members[0].front.size)] * item_set.spec.dice
        else:
            yield from (pieces(each, each.part.item.copies, assets) for each in members)
        advance(len(members))


def _unprinted_dice(loaded: Loaded) -> Iterator[Thing]:
    """At a real table, players would bring their own."""
    if loaded.engine and loaded.engine.unprinted_dice and loaded.setup is not None:
        for faces in loaded.engine.unprinted_dice(loaded.game, loaded.setup):
            kind = "pips" if faces == [1, 2, 3, 4, 5, 6] else "text"
            yield die([{kind: face} for face in faces], _DIE)


def _spots(things: Sequence[Thing], per_mm: float, card_mm: float) -> list[Spot] | None:
    """In columns or else in rows, at one scale so that a pawn fits its space. None if they overrun the table."""
    width, height = _TABLE.width / per_mm, (_TABLE.height - 4 * RIM) / per_mm - card_mm
    corners = _in_columns([each.size for each in things], Size(width, height))
    if not corners:
        turned = _in_columns([Size(each.size.height, each.size.width) for each in things], Size(height, width))
        corners = [(x, y) for y, x in turned]
    return [Spot(_TABLE.x + x * per_mm, _TABLE.y + y * per_mm, per_mm) for x, y in corners] or None


def _in_columns(sizes: Sequence[Size], room: Size) -> list[tuple[float, float]]:
    corners = []
    x = y = column = 0.0
    for width, height in sizes:
        if y and y + height > room.height:
            x, y, column = x + column + _GAP_MM, 0, 0
        if x + width > room.width or height > room.height:
            return []
        corners.append((x, y))
        y, column = y + height + _GAP_MM, max(column, width)
    return corners


def _seats(count: int) -> Iterator[Widget]:
    step = min(_SEAT_PIXELS, int(_TABLE.width / count))
    for index in range(count):
        place = {"x": _TABLE.x + index * step, "y": 8, "width": step - 8}
        yield {"id": f"seat{index + 1}", "type": "seat", "index": index + 1, "hand": "hand", **place}


def _hand(height: int, label: str) -> Widget:
    """Each player sees only their own cards in it. A card leaves it face down."""
    place = {"x": _TABLE.x, "y": _TABLE.bottom - height, "width": _TABLE.width, "height": height}
    turning = {"onEnter": {"activeFace": FRONT}, "onLeave": {"activeFace": BACK}}
    private = {"childrenPerOwner": True, "hidePlayerCursors": True}
    return {"id": "hand", "type": "holder", "text": label, "stackOffsetX": 40, **private, **turning, **place}

"""A game as one picture: a few of its parts, fanned out. The starters' are drawn beforehand, by `make pictures`."""

import math
import threading
from contextlib import suppress
from pathlib import Path

from generator.app.web.pictures import ServedPicture
from generator.base.diagnostics import Problem, Report
from generator.base.files.cache import PictureCache
from generator.base.files.folder import Folder
from generator.graphics.drawing.geometry import Box, Transform, moved, scaled
from generator.graphics.drawing.nodes import Group, Node
from generator.graphics.drawing.nodes import Path as Shape
from generator.kit.composing import compose_game
from generator.layout.face import Face
from generator.printing.pieces.parts import Part

FRAME = Box(0, 0, 180, 120)
_PLACES = ((46, 64, -11), (134, 64, 11), (90, 58, 0))  # The middle of each, and its turn. The last lies on top.
_CARD_ROOM, _BOARD_ROOM = (72, 92), (150, 104)
_ONE_AT_A_TIME = threading.Lock()


def cover(folder: Path) -> Group | None:
    """A game's faults are told when it is opened. Here they only cost the picture."""
    with suppress(Problem):
        if (composed := compose_game(folder, (), Report())) and composed.parts:
            return Group(tuple(_arranged(composed.parts)))
    return None


def cover_svg(folder: Path) -> bytes:
    """Empty if nothing can be drawn. It is drawn again only when a file has changed."""

    def draw() -> bytes:
        drawing = cover(folder)
        return ServedPicture(drawing, FRAME).svg() if drawing else b""

    files = [path for name, path in Folder(folder).files("").items() if not name.startswith("output/")]
    stamps = [(str(path), path.stat().st_mtime_ns, path.stat().st_size) for path in files]
    with _ONE_AT_A_TIME:
        return PictureCache().kept(f"cover {stamps}", draw)


def _arranged(parts: list[Part]) -> list[Node]:
    cards = [part for part in parts if part.kind == "card"]
    boards = [part for part in parts if part.kind == "board"]
    if boards and len(cards) < len(_PLACES):
        return [_laid(boards[0].front, (*FRAME.centre, -3), _BOARD_ROOM)]
    shown = cards or parts
    first, middle, last = shown[0], shown[len(shown) // 2], shown[-1]
    faces = (first.back or last.front, middle.front, first.front)
    return [_laid(face, place, _CARD_ROOM) for face, place in zip(faces, _PLACES, strict=True)]


def _laid(face: Face, place: tuple[float, float, float], room: tuple[float, float]) -> Node:
    x, y, degrees = place
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    scale = min(room[0] / face.size.width, room[1] / face.size.height)
    centred = moved(-face.size.width / 2, -face.size.height / 2).then(scaled(scale))
    shade = Group((Shape(face.outline, "#00000030"),), moved(0.6 / scale, 1 / scale))
    nodes = (shade, Shape(face.outline, "#ffffff"), face.trimmed())
    return Group(nodes, centred.then(Transform(cos, sin, -sin, cos, x, y)))

"""The pictures that Tabletop Simulator loads: deck sheets, and single faces."""

import hashlib
import math
from collections.abc import Callable, Sequence
from pathlib import PurePath

from PIL import Image

from generator.base.units import Size
from generator.graphics.render.pixels import render
from generator.graphics.render.png import as_png
from generator.kit.export.picture_grids import cell_pixels, picture_grid
from generator.kit.export.plain_faces import centred
from generator.layout.face import Face

CARDS_ON_A_SHEET = 69  # Of 10 by 7 cells, the last is what others see of a card in a hand.
_MOST_ROWS = 7
_DIE_CELLS = 6, 3, 7, 4, 5, 8  # Of 3 by 3, for the faces from one to six. The top row is unused.


def sheet_grid(cards: int) -> tuple[int, int]:
    """Near to square, which gives each card the most pixels, and at least two each way."""
    columns = max(2, math.ceil(math.sqrt(cards + 1)), math.ceil((cards + 1) / _MOST_ROWS))
    return columns, max(2, math.ceil((cards + 1) / columns))


class TabletopImages:
    """Each method saves a picture and gives its address. The game caches by address, so a name is a content hash."""

    def __init__(self, dpi: int, home: str | PurePath, save: Callable[[str, bytes], None]) -> None:
        """`home` is a web address or a folder. The game's own guide writes a local file as a plain path."""
        self._dpi, self._home, self._save = dpi, home, save

    def face(self, face: Face, view: Size | None = None, turn: int = 0) -> str:
        view = view or face.size
        (picture,) = render([centred(face, view, cell_pixels(view, 1, 1, self._dpi), turn)])
        return self._address(picture)

    def sheet(self, faces: Sequence[Face], hidden: Face) -> str:
        columns, rows = sheet_grid(len(faces))
        cell = cell_pixels(hidden.size, columns, rows, self._dpi)
        cells = {**dict(enumerate(faces)), columns * rows - 1: hidden}
        shots = {index: centred(face, face.size, cell) for index, face in cells.items()}
        return self._address(picture_grid(shots, columns, rows))

    def die(self, faces: Sequence[Face]) -> str:
        cell = cell_pixels(faces[0].size, 3, 3, self._dpi)
        shots = {index: centred(face, face.size, cell) for index, face in zip(_DIE_CELLS, faces, strict=True)}
        return self._address(picture_grid(shots, 3, 3))

    def _address(self, picture: Image.Image) -> str:
        data = as_png(picture, self._dpi)
        name = f"{hashlib.sha256(data).hexdigest()[:20]}.png"
        self._save(name, data)
        return str(self._home / name) if isinstance(self._home, PurePath) else f"{self._home.rstrip('/')}/{name}"

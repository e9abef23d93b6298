"""The pictures that Tabletop Simulator loads: deck sheets, and single faces."""

import hashlib
import math
from collections.abc import Callable, Sequence

from PIL import Image

from generator.drawing.raster import Pixels
from generator.export.plain_faces import centred
from generator.layout.face import Face
from generator.render.pixels import INCH, as_png, render
from generator.units import Size

CARDS_ON_A_SHEET = 69  # Of 10 by 7 cells, the last is what others see of a card in a hand.
_MOST_ROWS = 7
_MOST_PIXELS = 4096


def sheet_grid(cards: int) -> tuple[int, int]:
    """Near to square, which gives each card the most pixels, and at least two each way."""
    columns = max(2, math.ceil(math.sqrt(cards + 1)), math.ceil((cards + 1) / _MOST_ROWS))
    return columns, max(2, math.ceil((cards + 1) / columns))


class TabletopImages:
    """Each method saves a picture and gives its address. The game caches by address, so a name is a content hash."""

    def __init__(self, dpi: int, base_url: str, save: Callable[[str, bytes], None]) -> None:
        self._dpi, self._base_url, self._save = dpi, base_url.rstrip("/") + "/", save

    def face(self, face: Face, view: Size | None = None, turn: int = 0) -> str:
        view = view or face.size
        (picture,) = render([centred(face, view, self._cell(view, 1, 1), turn)])
        return self._address(picture)

    def sheet(self, faces: Sequence[Face], hidden: Face) -> str:
        columns, rows = sheet_grid(len(faces))
        width, height = cell = self._cell(hidden.size, columns, rows)
        sheet = Image.new("RGB", (columns * width, rows * height), "white")
        pictures = render(centred(face, face.size, cell) for face in (*faces, hidden))
        for index, picture in zip((*range(len(faces)), columns * rows - 1), pictures, strict=True):
            sheet.paste(picture, (index % columns * width, index // columns * height))
        return self._address(sheet)

    def _cell(self, size: Size, columns: int, rows: int) -> Pixels:
        """Whole pixels, or a card would show the edge of its neighbour."""
        per_mm = min(self._dpi / INCH, _MOST_PIXELS // columns / size.width, _MOST_PIXELS // rows / size.height)
        return max(1, round(size.width * per_mm)), max(1, round(size.height * per_mm))

    def _address(self, picture: Image.Image) -> str:
        data = as_png(picture, self._dpi)
        name = f"{hashlib.sha256(data).hexdigest()[:20]}.png"
        self._save(name, data)
        return self._base_url + name

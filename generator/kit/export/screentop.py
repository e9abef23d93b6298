"""`--to screentop`: each set as grids of pictures, with the rows, columns and quantities to type in."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.graphics.render.pixels import pixels_at
from generator.graphics.render.png import as_png
from generator.kit.export.face_files import QUANTITIES, Design, as_csv, as_text, blank, picture_namer, share_a_back
from generator.kit.export.picture_grids import MOST_PIXELS, cell_pixels, picture_grid
from generator.kit.export.plain_faces import cut_out
from generator.layout.face import Face

ASSETS = "assets.csv"
_MOST_EACH_WAY = 10
_LEAST_DPI = 150  # A set takes more pictures before it takes less than this.


class Asset(NamedTuple):
    """Screentop's word for a picture that it cuts into cells."""

    file: str
    rows: int
    columns: int
    faces: int


def add_screentop(
    designs: Sequence[Design], dpi: int, save: Callable[[str, bytes], None], advance: Callable[[int], None]
) -> list[Asset]:
    assets: list[Asset] = []
    quantities: list[list[object]] = []
    unused = picture_namer()

    def cells(faces: list[Face], *words: str) -> list[tuple[str, int | str]]:
        """Saves their pictures, and gives each face's file and index."""
        size = faces[0].size
        across, down = (max(1, min(_MOST_EACH_WAY, MOST_PIXELS // side)) for side in pixels_at(size, _LEAST_DPI))
        found: list[tuple[str, int | str]] = []
        for number, start in enumerate(range(0, len(faces), across * down), 1):
            some = faces[start : start + across * down]
            columns = min(across, max(math.ceil(math.sqrt(len(some))), math.ceil(len(some) / down)))
            rows = math.ceil(len(some) / columns)
            cell = cell_pixels(size, columns, rows, dpi)
            picture = picture_grid({at: cut_out(face, cell) for at, face in enumerate(some)}, columns, rows)
            name = unused(*words, *[str(number)] * (len(some) < len(faces)))
            save(name, as_png(picture, dpi))
            assets.append(Asset(name, rows, columns, len(some)))
            found += [(name, index) for index in range(1, len(some) + 1)]
        return found

    for set_name, in_set in groupby(designs, key=lambda design: design.part.item_set.name):
        members = list(in_set)
        fronts, first = cells([each.front for each in members], set_name, "fronts"), members[0]
        if not share_a_back(members):
            backs = cells([each.back or blank(each.front) for each in members], set_name, "backs")
        elif first.back:
            backs = cells([first.back], set_name, "back") * len(members)
        else:
            backs = fronts if first.part.kind == "standee" else [("", "")] * len(members)
        quantities += [
            [as_text(each.id), as_text(each.name), each.front.size, each.copies, *front, *back]
            for each, front, back in zip(members, fronts, backs, strict=True)
        ]
        advance(len(members))
    save(ASSETS, as_csv([Asset._fields, *assets]))
    headings = ["id", "name", "size", "copies", "front", "front_index", "back", "back_index"]
    save(QUANTITIES, as_csv([headings, *quantities]))
    return assets

"""A sheet's columns, each under a name that a layout can quote."""

import re
from collections.abc import Callable
from typing import NamedTuple

from generator.base import limits
from generator.content.names import ALIASES, ROWS_TO_SEARCH, heading_index, tidy_name
from generator.content.read.cells import Grid, column_letter
from generator.kit.export.face_files import as_csv

_TEMPLATE_WORDS = "and or not in is if else true false none self range part game loop box space"
_MEANT: dict[str, Callable[[str], object]] = {
    "copies": lambda cell: (
        re.fullmatch(r"[0-9]{1,4}([.,]0+)?", cell) and float(cell.replace(",", ".")) <= limits.COPIES
    ),
    "min_players": lambda cell: re.fullmatch(r"[0-9]{1,2}", cell),
    "playtest": lambda cell: cell.lower() in ("true", "false", "yes", "no", "0", "1"),
    "id": lambda cell: re.fullmatch(r"\w[\w.-]{0,59}", cell),
}


class SheetColumn(NamedTuple):
    label: str
    """Its heading as the designer typed it."""
    heading: str
    """The same, unless that had to be mended."""
    field: str
    cells: list[str]

    @property
    def values(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def longest(self) -> int:
        return max(map(len, self.cells), default=0)


def columns_of(grid: Grid, is_picture: Callable[[str], object]) -> list[SheetColumn]:
    """None at all if there are no rows below the headings."""
    rows = [[cell.strip() for cell in row] for row in grid.rows if any(map(str.strip, row))]
    headings, *rows = rows[heading_index(rows[:ROWS_TO_SEARCH]) :] if rows else [[]]
    rows = [row for row in rows if row != headings]
    typed, columns = set(map(tidy_name, headings)), list[SheetColumn]()
    for at in range(max(map(len, [headings, *rows])) if rows else 0):
        label, cells = "".join(headings[at : at + 1]), ["".join(row[at : at + 1]) for row in rows]
        if not (label or any(cells)):
            continue
        heading, field, taken = label, tidy_name(label), {each.field for each in columns}
        field = ALIASES[field] if field in ALIASES and ALIASES[field] not in typed else field
        if field in taken or not _is_usable(field, [cell for cell in cells if cell], is_picture):
            heading = f"{label} {column_letter(at)}" if field.isidentifier() else f"Column {column_letter(at)}"
            while tidy_name(heading) in typed | taken:
                heading += " 2"
            field = tidy_name(heading)
        columns.append(SheetColumn(label, heading, field, cells))
    return columns


def _is_usable(field: str, values: list[str], is_picture: Callable[[str], object]) -> bool:
    if field in ("front", "back"):
        return all(map(is_picture, values))
    if field == "id" and len(set(values)) < len(values):
        return False
    is_as_meant = field not in _MEANT or all(map(_MEANT[field], values))
    return is_as_meant and field.isidentifier() and field not in _TEMPLATE_WORDS.split()


def csv_of(columns: list[SheetColumn]) -> bytes:
    return as_csv(zip(*([each.heading, *each.cells] for each in columns), strict=True))

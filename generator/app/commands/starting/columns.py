"""A sheet's columns, each under a name that a layout can quote."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from generator.base import limits
from generator.content.items import WHOLE
from generator.content.names import ALIASES, tidy_name
from generator.content.read.cells import Address, Grid, column_letter
from generator.content.read.struck import as_field, live
from generator.content.ready.picture_folders import PICTURES
from generator.kit.export.face_files import as_csv
from generator.kit.leftovers import may_count

_TEMPLATE_WORDS = "and or not in is if else true false none self range part game loop box space"
_NEVER_SHOWN = ("copies", "min_players", "playtest")


def is_count(cell: str) -> bool:
    found = WHOLE.fullmatch(cell)
    return bool(found and int(found[1]) <= limits.COPIES)


_MEANT: dict[str, Callable[[str], object]] = {
    "min_players": lambda cell: re.fullmatch(r"[0-9]{1,2}", cell),
    "playtest": lambda cell: cell.lower() in ("true", "false", "yes", "no", "0", "1"),
    "id": lambda cell: re.fullmatch(r"\w[\w.-]{0,59}", cell),
}


@dataclass
class SheetColumn:
    label: str
    """Its heading as the designer typed it."""
    heading: str
    """The same, unless that had to be mended."""
    field: str
    cells: list[str]
    addresses: list[Address]
    is_hidden: bool = False
    has_pictures: bool = False

    @property
    def values(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def longest(self) -> int:
        return max(map(len, self.cells), default=0)

    @property
    def is_shown(self) -> bool:
        return not self.is_hidden and self.field not in ("copies", "front", "back")

    @property
    def is_needed(self) -> bool:
        """A hidden count still counts."""
        return not self.is_hidden or self.field in _NEVER_SHOWN


def columns_of(grid: Grid, top: int, rows: Sequence[int]) -> list[SheetColumn]:
    """`top` is the row of the headings, and `rows` are those of the items."""
    typed, columns = {tidy_name(live(heading)) for heading in grid.rows[top]}, list[SheetColumn]()
    width = max(*(len(grid.rows[row]) for row in (top, *rows)), *(cell.column + 1 for cell in grid.pictures), 0)
    for at in sorted(range(width), key=grid.hidden_columns.__contains__):
        label, addresses = live(grid.text(Address(top, at))), [Address(row, at) for row in rows]
        heading, field, taken = label, tidy_name(label), {each.field for each in columns}
        field = ALIASES[field] if field in ALIASES and ALIASES[field] not in typed else field
        cells = [as_field(grid.text(cell), field) for cell in addresses]
        if field == "copies":
            cells = [grid.numbers.get(address, cell) for address, cell in zip(addresses, cells, strict=True)]
        is_hidden, pictures = at in grid.hidden_columns, sum(cell in grid.pictures for cell in addresses)
        if not (label or any(cells) or pictures > 1) or (is_hidden and (not label or field in taken)):
            continue
        if field in taken or not _is_usable(field, [cell for cell in cells if cell], is_hidden):
            suffix = "text" if field in ("front", "back") else column_letter(at)
            heading = f"{label} {suffix}" if field.isidentifier() else f"Column {suffix}"
            while tidy_name(heading) in typed | taken:
                heading += " 2"
            field = tidy_name(heading)
        columns.append(SheetColumn(label, heading, field, cells, addresses, is_hidden))
    return columns


def perhaps_copies(columns: list[SheetColumn]) -> SheetColumn | None:
    """An Amount may be how many to print, or a figure for the card to show."""
    if any(each.field == "copies" for each in columns):
        return None
    counts = (each for each in columns if not each.is_hidden and all(map(str.isdecimal, each.values)))
    return next((each for each in counts if may_count(each.field, [int(cell or 1) for cell in each.cells])), None)


def mostly(suits: Callable[[str], object], values: Sequence[str]) -> bool:
    """One slip doesn't change what a column is."""
    return 2 * sum(bool(suits(value)) for value in values) >= len(values)


def is_picture_name(cell: str) -> bool:
    return cell.lower().endswith(PICTURES)


def _is_usable(field: str, values: list[str], is_hidden: bool) -> bool:
    if field in ("front", "back"):
        return not is_hidden and mostly(is_picture_name, values)
    if field == "copies":
        return mostly(is_count, values)
    if field == "id" and len(set(values)) < len(values):
        return False
    is_as_meant = field not in _MEANT or all(map(_MEANT[field], values))
    return is_as_meant and field.isidentifier() and field not in _TEMPLATE_WORDS.split()


def csv_of(columns: list[SheetColumn]) -> bytes:
    return as_csv(zip(*([each.heading, *each.cells] for each in columns if each.is_needed), strict=True))

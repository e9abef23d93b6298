"""A sheet of a workbook, whichever program saved it."""

import io
import zipfile
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem, choices, listing
from generator.content.names import ROWS_TO_SEARCH, has_known_heading


class Address(NamedTuple):
    """Both are counted from 0."""

    row: int
    column: int


@dataclass
class Grid:
    """Each cell's text as it is shown, and what else the file tells of some of them."""

    rows: list[list[str]]
    name: str = ""
    lines: list[int] = field(default_factory=list)
    """In a text file, the line on which each row starts."""
    numbers: dict[Address, str] = field(default_factory=dict)
    """The number behind a cell that shows it in a format."""
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    unformatted: set[Address] = field(default_factory=set)
    pictures: dict[Address, str] = field(default_factory=dict)
    """Each with the name of its file inside the workbook, if we can tell that."""
    without_result: set[Address] = field(default_factory=set)
    other_sheets: list[str] = field(default_factory=list)
    """Those that are shown, and have anything in them."""

    def place(self, file: str, row: int, column: int | None = None) -> Place:
        label = f"Sheet '{self.name}', row {row + 1}" if self.name else f"Row {row + 1}"
        label += "" if column is None else f", column {column_letter(column)}"
        return Place(file, self.lines[row] if self.lines else row + 1, label)

    def text(self, cell: Address) -> str:
        row = self.rows[cell.row] if cell.row < len(self.rows) else []
        return row[cell.column].strip() if cell.column < len(row) else ""

    def filled_rows(self) -> list[int]:
        return [row for row, cells in enumerate(self.rows) if any(map(str.strip, cells))]

    def spread_down(self, top: Address, bottom: int) -> None:
        """A cell merged down over several rows belongs to each of them."""
        for index, row in enumerate(self.rows[top.row + 1 : bottom + 1], top.row + 1):
            if any(row) and top.column < len(self.rows[top.row]):
                row += [""] * (top.column + 1 - len(row))
                row[top.column] = self.rows[top.row][top.column]
                if top in self.numbers:
                    self.numbers[Address(index, top.column)] = self.numbers[top]


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def unpacked(data: bytes) -> dict[str, bytes]:
    """The XML files inside a workbook."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if not {"media", "Pictures"} & {*part.filename.split("/")[:-1]}]
        if sum(part.file_size for part in parts) > limits.BINARY_FILE_BYTES:
            raise OverLimit(None, f"It unpacks to over the limit of {limits.BINARY_FILE_BYTES // limits.MIB} MiB.")
        return {part.filename: archive.read(part) for part in parts if part.filename.endswith((".xml", ".rels"))}


def packed_picture(data: bytes, name: str) -> bytes | None:
    """One of a grid's `pictures`."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        part = next((part for part in archive.infolist() if part.filename.endswith(f"/{name}")), None)
        return archive.read(part) if name and part and part.file_size <= limits.BINARY_FILE_BYTES else None


def require_span(rows: int, columns: int) -> None:
    if rows * columns > limits.VALUES_IN_A_FILE:
        raise OverLimit(None, f"A sheet spans more than the limit of {limits.VALUES_IN_A_FILE:,} cells.")


def named_sheet(names: list[str], visible: list[str], wanted: str | None, set_name: str) -> str | None:
    """A hidden one is read only if it is asked for."""
    by_name = {name.strip().lower(): name for name in (names if wanted else visible)}
    name = by_name.get((wanted or set_name).strip().lower())
    if wanted and not name:
        raise Problem("bad-table", None, f"The workbook has no sheet '{wanted}'.", choices(wanted, names))
    return name


def only_sheet_of_items(visible: dict[str, list[list[str]]]) -> str:
    filled = [name for name, rows in visible.items() if rows] or list(visible)[:1]
    # A sheet of notes beside the items has no headings that we know.
    filled = [name for name in filled if any(map(has_known_heading, visible[name][:ROWS_TO_SEARCH]))] or filled
    if len(filled) != 1:
        message = f"The workbook has several sheets: {listing(filled)}."
        raise Problem("bad-table", None, message, "Say which one beside `items`, like sheet: Cards.")
    return filled[0]

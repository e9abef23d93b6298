"""What calamine won't tell of a workbook.

It allocates a sheet's whole rectangle, reads a failed formula as blank, and drops the formats of numbers.
"""

import io
import re
import zipfile
from collections import defaultdict
from typing import NamedTuple
from xml.parsers import expat

from generator import limits
from generator.diagnostics import OverLimit, Place

# The built-in formats that can change what a number reads as: ECMA-376, part 1, 18.8.30.
_BUILT_IN_FORMATS = {
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    **dict.fromkeys("5678", "$0"),
}


class CellAddress(NamedTuple):
    column: str
    row: int

    @property
    def column_index(self) -> int:
        return sum(int(ord(letter) - 64) * int(26**power) for power, letter in enumerate(reversed(self.column))) - 1


class Survey:
    def __init__(self, data: bytes, place: Place) -> None:
        self._place = place
        self._sheet_ids: dict[str, str] = {}
        self._targets: dict[str, str] = {}
        self._formats = dict(_BUILT_IN_FORMATS)
        self._styles: list[str] = []
        self._without_value: defaultdict[str, dict[CellAddress, None]] = defaultdict(dict)
        self._styled: defaultdict[str, dict[CellAddress, int]] = defaultdict(dict)
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [part for part in archive.infolist() if "/media/" not in part.filename]
            if sum(part.file_size for part in parts) > limits.BINARY_FILE_BYTES:
                raise OverLimit(place, f"It unpacks to over the limit of {limits.BINARY_FILE_BYTES // limits.MIB} MiB.")
            for part in parts:
                if part.filename.endswith((".xml", ".rels")):
                    self._scan(part.filename.rpartition("/")[2], archive.read(part))

    def _file_of(self, sheet: str) -> str:
        return self._targets.get(self._sheet_ids.get(sheet, ""), "")

    def first_without_value(self, sheet: str) -> CellAddress | None:
        return next(iter(self._without_value[self._file_of(sheet)]), None)

    def number_formats(self, sheet: str) -> dict[CellAddress, str]:
        styled = self._styled[self._file_of(sheet)].items()
        return {
            cell: code
            for cell, style in styled
            if style < len(self._styles) and (code := self._formats.get(self._styles[style]))
        }

    def _scan(self, file: str, xml: bytes) -> None:
        cell, cell_type, last_tag, in_cell_styles = CellAddress("A", 1), "", "", False
        rows = columns = 0

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal cell, cell_type, last_tag, in_cell_styles, rows, columns
            last_tag = tag.rpartition(":")[2]
            if last_tag == "c" and (found := re.fullmatch(r"([A-Z]{1,7})(\d{1,9})", attributes.get("r", ""))):
                cell, cell_type = CellAddress(found[1], int(found[2])), attributes.get("t", "n")
                if cell_type == "n" and "s" in attributes:
                    self._styled[file][cell] = int(attributes["s"])
            elif last_tag in ("v", "is"):
                rows, columns = max(rows, cell.row), max(columns, cell.column_index + 1)
                if rows * columns > limits.VALUES_IN_A_FILE:
                    raise OverLimit(
                        self._place, f"A sheet spans more than the limit of {limits.VALUES_IN_A_FILE:,} cells."
                    )
            if (last_tag == "f" and cell_type != "str") or (last_tag == "v" and cell_type == "e"):
                self._without_value[file][cell] = None
            elif last_tag == "sheet":
                self._sheet_ids[attributes.get("name", "")] = next(
                    (v for k, v in attributes.items() if k.endswith(":id")), ""
                )
            elif last_tag == "Relationship" and file == "workbook.xml.rels":
                self._targets[attributes.get("Id", "")] = attributes.get("Target", "").rpartition("/")[2]
            elif last_tag == "numFmt":
                self._formats[attributes.get("numFmtId", "")] = attributes.get("formatCode", "")
            elif last_tag in ("cellXfs", "cellStyleXfs"):
                in_cell_styles = last_tag == "cellXfs"
            elif last_tag == "xf" and in_cell_styles:
                self._styles.append(attributes.get("numFmtId", ""))

        def text(_: str) -> None:
            if last_tag == "v" and cell_type != "e":
                self._without_value[file].pop(cell, None)

        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = start, text
        parser.Parse(xml, True)

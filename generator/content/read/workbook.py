"""One sheet of an XLSX file, as rows of text."""

import datetime
import io
import re
import zipfile
import zlib
from pathlib import Path
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from generator.content.folder import read_bytes, shown
from generator.content.names import ROWS_TO_SEARCH, has_known_heading
from generator.content.read.workbook_survey import CellAddress, Survey
from generator.diagnostics import Place, Problem, Report, choices, listing


def read_sheet(path: Path, wanted: str | None, set_name: str, report: Report) -> tuple[str, list[list[str]]]:
    data, place = read_bytes(path), Place(shown(path))
    try:
        survey = Survey(data, place)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        name = _choose(book, wanted, set_name)
        sheet = book.get_sheet_by_name(name)
        rows = sheet.to_python(skip_empty_area=False)
    except (CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError, RuntimeError, ValueError) as error:
        hint = "Open it in a spreadsheet program, and save it as .xlsx with no password."
        raise Problem("bad-table", place, f"This is not a workbook that we can read: {error}.", hint) from error

    def at(cell: CellAddress) -> Place:
        return Place(place.file, cell.row, f"Sheet '{name}', row {cell.row}, column {cell.column}")

    if cell := survey.first_without_value(name):
        hint = "Open the file in a spreadsheet program, mend the formula if it shows an error, and save."
        raise Problem("bad-table", at(cell), "This formula has no result.", hint)
    warned = set()
    for cell, code in survey.number_formats(name).items():
        value = next(iter(rows[cell.row - 1][cell.column_index :]), "") if 0 < cell.row <= len(rows) else ""
        if cell.column not in warned and isinstance(value, float) and _reads_differently(value, code):
            warned.add(cell.column)
            hint = "To print it as the spreadsheet shows it, type it as text with a ' before it, or save as CSV."
            report.warning(
                "number-format", at(cell), f"This will print as {_as_shown(value)}, without its format.", hint
            )
    # A cell merged down over several rows belongs to each of them.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            if column < len(row) and any(each != "" for each in row):
                row[column] = rows[top][column]
    return name, [[_as_shown(cell) for cell in row] for row in rows]


def _reads_differently(number: float, code: str) -> bool:
    """Whether the format adds a sign, a unit or leading zeros, or rounds. Trailing zeros don't count."""
    first = re.sub(r"_.|\*.|\[[^$\]]*\]", "", code.partition(";")[0]).strip()
    digits = re.fullmatch(r"[#,]*(0*)(?:\.([0#]*))?", first)
    if not digits:
        return first.lower() not in ("general", "@")
    return len(digits[1]) > len(str(int(abs(number)))) or abs(round(number, len(digits[2] or "")) - number) > 1e-9


def _choose(book: CalamineWorkbook, wanted: str | None, set_name: str) -> str:
    by_name = {name.strip().lower(): name for name in book.sheet_names}
    if name := by_name.get((wanted or set_name).strip().lower()):
        return name
    if wanted:
        raise Problem("bad-table", None, f"The workbook has no sheet '{wanted}'.", choices(wanted, book.sheet_names))
    visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
    tops = {name: book.get_sheet_by_name(name).to_python(nrows=ROWS_TO_SEARCH) for name in visible}
    filled = [name for name, rows in tops.items() if rows] or visible[:1]
    # A sheet of notes beside the items has no headings that we know.
    filled = [name for name in filled if any(has_known_heading(map(str, row)) for row in tops[name])] or filled
    if len(filled) != 1:
        message = f"The workbook has several sheets: {listing(filled)}."
        raise Problem("bad-table", None, message, "Say which one beside `items`, like sheet: Cards.")
    return filled[0]


def _as_shown(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"  # Spreadsheets show 15 digits, which hides binary rounding.
    if isinstance(cell, datetime.time) and not cell.second:
        return f"{cell.hour}:{cell.minute:02}"
    return str(cell)

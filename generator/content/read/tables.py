"""A CSV, TSV or XLSX file to a list of items."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from generator import limits
from generator.content.folder import read_text, shown
from generator.content.names import ROWS_TO_SEARCH, has_known_heading, tidy_name
from generator.content.tree import Map, Seq, mapping, scalar, seq
from generator.diagnostics import OverLimit, Place, Problem, Report

Row = tuple[int, list[str]]


def read_table(path: Path, sheet: str | None, set_name: str, report: Report) -> Seq:
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        from generator.content.read.workbook import read_sheet  # Most games have no workbook.

        sheet, cells = read_sheet(path, sheet, set_name, report)
        return _items(list(enumerate(cells, 1)), shown(path), f"Sheet '{sheet}', row", report)
    if suffix in (".csv", ".tsv", ".txt"):
        return _items(_csv_rows(read_text(path), shown(path)), shown(path), "Row", report)
    hint = "Save it as .csv or .xlsx. To use more YAML files, list them under `include`."
    raise Problem("bad-table", None, f"Items can't be read from '{path.name}'.", hint)


def _csv_rows(text: str, file: str) -> list[Row]:
    def fit(delimiter: str) -> tuple[bool, int]:
        """csv.Sniffer is misled by a title, so go by the headings that each delimiter gives."""
        rows = [row for row in csv.reader(io.StringIO(text[:20_000], newline=None), delimiter=delimiter) if any(row)]
        headings = rows[_heading_index(rows)] if rows else []
        return has_known_heading(headings), sum(len(row) == len(headings) > 1 for row in rows)

    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=max(",;\t", key=fit), skipinitialspace=True, strict=True
    )
    rows: list[Row] = []
    line = 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        message = f"Row {len(rows) + 1} has a quotation mark that isn't closed at the end of its cell ({error})."
        hint = 'Close it. Text that starts with one is written like """Hello"" he said".'
        raise Problem("bad-table", Place(file, line), message, hint) from error
    return rows


def _heading_index(rows: Sequence[Sequence[str]]) -> int:
    """Titles may stand above the headings. They are narrower than the table, and name no known field."""
    rows = rows[:ROWS_TO_SEARCH]
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    wide = [index for index, count in enumerate(filled) if count > max(filled) / 2]
    known = [index for index, row in enumerate(rows) if has_known_heading(row)]
    first_full = next(index for index, count in enumerate(filled) if count == max(filled))
    if max(filled) > 1:
        known = [index for index in known if index <= first_full]
    return next((index for index in known if index in wide), known[0] if known else wide[0] if wide else 0)


def _items(numbered: list[Row], file: str, row_label: str, report: Report) -> Seq:
    rows = [(line, number, cells) for number, (line, cells) in enumerate(numbered, 1) if "".join(cells).strip()]
    items = seq((), Place(file, 1))
    if not rows:
        return items
    if sum(len(cells) for _, _, cells in rows) > limits.VALUES_IN_A_FILE:
        raise OverLimit(items.place, f"This table has more than the limit of {limits.VALUES_IN_A_FILE:,} cells.")
    start = _heading_index([cells for _, _, cells in rows[:ROWS_TO_SEARCH]])
    top, top_number, headings = rows[start]
    if start:
        message = f"Row {top_number} was read as the headings, and what is above it as a title."
        report.note("title-skipped", Place(file, top), message)
    keys = [
        scalar(tidy_name(heading), Place(file, top, f"{row_label} {top_number}, column {_column_letter(column)}"))
        for column, heading in enumerate(headings)
    ]
    for column, key in enumerate(keys):
        if key and keys.index(key) < column:
            message = f"'{key}' also heads column {_column_letter(keys.index(key))}."
            report.error("duplicate-key", key.place, message, "Rename one of them.")
    labels = [f"column {_column_letter(column)} ({key})" for column, key in enumerate(keys)]
    for line, number, cells in rows[start + 1 :]:
        if cells == headings:
            report.note("title-skipped", Place(file, line), f"Row {number} repeats the headings, and was left out.")
            continue
        item = mapping((), Place(file, line, f"{row_label} {number}"))
        for column, cell in enumerate(cells):
            if not (text := cell.strip()):
                continue
            if len(text) > limits.TEXT_LENGTH:
                raise OverLimit(item.place, f"A cell is longer than the limit of {limits.TEXT_LENGTH:,} characters.")
            if column < len(keys) and keys[column]:
                item[keys[column]] = scalar(text, Place(file, line, f"{item.place.cell}, {labels[column]}"))
            else:
                place = Place(file, line, f"{item.place.cell}, column {_column_letter(column)}")
                hint = "Give the column a heading. In a CSV file, text with a comma in it needs quotes."
                report.error("no-heading", place, f"'{text}' is in a column with no heading.", hint)
        items.append(item)
    first_cell = next(iter(items[-1].values()), "") if items and isinstance(items[-1], Map) else ""
    if tidy_name(str(first_cell)) in ("total", "totals", "sum", "grand_total"):
        hint = "Delete the row, or move the sums to another sheet. If it is a real item, move it up."
        report.warning("total-row", items[-1].place, "This looks like a row of totals, and would be printed.", hint)
    return items


def _column_letter(index: int) -> str:
    return (_column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)

"""A CSV, TSV, XLSX or ODS file to a list of items."""

import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem, Report, listing
from generator.base.files.encodings import EncodedFile
from generator.base.files.folder import read_bytes, read_text, shown
from generator.content.names import ROWS_TO_SEARCH, heading_index, tidy_name
from generator.content.read.cells import Address, Grid, column_letter
from generator.content.read.delimited import read_delimited
from generator.content.read.doubtful_cells import NO_RESULT, Doubt, doubtful_cells
from generator.content.read.struck import as_field, live
from generator.content.tree import Scalar, Seq, formatted_number, mapping, scalar

WORKBOOKS, TEXT_TABLES = (".xlsx", ".xlsm", ".ods"), (".csv", ".tsv", ".txt")


class SheetRows(Seq):
    """Items that are the rows of a spreadsheet."""

    sheet: str
    other_sheets: list[str]
    hidden_rows: frozenset[int | None] = frozenset()
    """By their lines."""
    hidden_columns: Sequence[Scalar] = ()
    """Their headings."""
    doubts: Sequence[Doubt] = ()


def read_table(path: Path, sheet: str | None, encoding: Scalar | None, set_name: str, report: Report) -> SheetRows:
    return items_of(read_grid(path, sheet, encoding, set_name, report), _named(path, encoding), report)


def read_grid(path: Path, sheet: str | None, encoding: Scalar | None, set_name: str, report: Report) -> Grid:
    if path.suffix.lower() in WORKBOOKS:
        return _read_workbook(path, sheet, set_name)
    if path.suffix.lower() in TEXT_TABLES:
        return read_delimited(read_text(path, report, encoding, is_table=True), _named(path, encoding), report)
    hint = "Save it as .csv, .xlsx or .ods. To use more YAML files, list them under `include`."
    raise Problem("bad-table", None, f"Items can't be read from '{path.name}'.", hint)


def _named(path: Path, encoding: Scalar | None) -> str:
    if encoding is None:
        return shown(path)
    file = EncodedFile(shown(path))
    file.encoding = encoding
    return file


def visible_sheets(path: Path) -> Sequence[str | None]:
    """A text file has one, with no name."""
    if path.suffix.lower() not in WORKBOOKS:
        return [None]
    from generator.content.read.opendocument import ods_sheets
    from generator.content.read.workbook import xlsx_sheets

    with _as_a_workbook(path):
        return (ods_sheets if path.suffix.lower() == ".ods" else xlsx_sheets)(read_bytes(path))


def _read_workbook(path: Path, sheet: str | None, set_name: str) -> Grid:
    from generator.content.read.opendocument import read_ods  # Most games have no workbook.
    from generator.content.read.workbook import read_xlsx

    with _as_a_workbook(path):
        return (read_ods if path.suffix.lower() == ".ods" else read_xlsx)(read_bytes(path), sheet, set_name)


@contextmanager
def _as_a_workbook(path: Path) -> Iterator[None]:
    place = Place(shown(path))
    try:
        yield
    except OverLimit as problem:
        problem.place = place
        raise
    except (zipfile.BadZipFile, zlib.error, ExpatError, ParseError, EOFError, RuntimeError, ValueError) as error:
        hint = "Open it in a spreadsheet program, and save it as .xlsx with no password."
        raise Problem("bad-table", place, f"This is not a workbook that we can read: {error}.", hint) from error


def items_of(grid: Grid, file: str, report: Report) -> SheetRows:
    at = partial(grid.place, file)
    items = SheetRows()
    items.place, items.sheet, items.other_sheets = Place(file, 1), grid.name, grid.other_sheets
    filled = grid.filled_rows()
    if unknown := {cell.row for cell in grid.without_result}.difference(filled[1:]):  # A whole row would be lost.
        first = min(address for address in grid.without_result if address.row in unknown)
        raise Problem("bad-table", at(*first), *NO_RESULT)
    if not filled:
        return items
    if sum(len(grid.rows[row]) for row in filled) > limits.VALUES_IN_A_FILE:
        raise OverLimit(items.place, f"This table has more than the limit of {limits.VALUES_IN_A_FILE:,} cells.")
    if sum([sum(map(len, grid.rows[row])) for row in filled]) > limits.BINARY_FILE_BYTES:  # Cells can share text.
        raise OverLimit(items.place, f"It unpacks to over the limit of {limits.BINARY_FILE_BYTES // limits.MIB} MiB.")
    start = heading_index([grid.rows[row] for row in filled[:ROWS_TO_SEARCH]])
    top, headings = filled[start], grid.rows[filled[start]]
    if start:
        titles = [f"row {row + 1} ('{' '.join(' '.join(grid.rows[row]).split())[:40]}')" for row in filled[:start]]
        message = f"Row {top + 1} was read as the headings, so what is above it is left out: {listing(titles, start)}."
        report.note("title-skipped", at(top)._replace(cell=""), message)
    keys = [scalar(tidy_name(live(heading)), at(top, column)) for column, heading in enumerate(headings)]
    shown_keys = {key for column, key in enumerate(keys) if column not in grid.hidden_columns}
    for column in grid.hidden_columns.intersection(range(len(keys))):
        if keys[column] in shown_keys:  # An older wording, kept out of sight.
            keys[column] = scalar("", keys[column].place)
    items.hidden_columns = [key for column, key in enumerate(keys) if key and column in grid.hidden_columns]
    items.hidden_rows = frozenset(row + 1 for row in grid.hidden_rows)
    _report_repeated(keys, report)
    columns, read = tuple(filter(None, keys)), {}
    labels = [f", column {column_letter(column)} ({key})" for column, key in enumerate(keys)]
    for row in filled[start + 1 :]:
        is_fence = "".join(grid.rows[row]).strip() == "```"  # Copied along with the table from a web page.
        if is_fence or grid.rows[row] == headings:
            message = f"Row {row + 1} {'is only ```' if is_fence else 'repeats the headings'}, and was left out."
            report.note("title-skipped", at(row)._replace(cell=""), message)
            continue
        item = read[row] = mapping((), at(row))
        item.blanks, line, label = columns, item.place.line, item.place.cell
        for column, cell in enumerate(grid.rows[row]):
            number = grid.numbers.get(Address(row, column)) if grid.numbers else None
            if not (text := cell.strip()) and number is None:
                continue
            if len(text) > limits.TEXT_LENGTH:
                raise OverLimit(item.place, f"A cell is longer than the limit of {limits.TEXT_LENGTH:,} characters.")
            if column < len(keys) and keys[column]:
                place, text = Place(file, line, label + labels[column]), as_field(text, keys[column])
                item[keys[column]] = formatted_number(text, number, place) if number else scalar(text, place)
            elif text and column not in grid.hidden_columns:
                hint = "Give the column a heading. In a CSV file, text with a comma in it needs quotes."
                report.error("no-heading", at(row, column), f"'{text}' is in a column with no heading.", hint)
        items.append(item)
    items.doubts = doubtful_cells(grid, read, keys, file, report)
    return items


def _report_repeated(keys: list[Scalar], report: Report) -> None:
    first: dict[str, int] = {}
    for column, key in enumerate(keys):
        if key and first.setdefault(key, column) < column:
            message = f"'{key}' also heads column {column_letter(first[key])}."
            report.error("duplicate-key", key.place, message, "Rename one of them.")

"""The text of a CSV or TSV file to its rows."""

import csv
import io
import re

from generator.base.diagnostics import Place, Problem, Report
from generator.content.names import has_known_heading, heading_index
from generator.content.read.cells import Grid

_HOW_TO_QUOTE = 'Text that starts with a quotation mark is written like """Hello"" he said".'


def read_delimited(text: str, file: str, report: Report) -> Grid:
    lines, delimiter = io.StringIO(text, newline=None).readlines(), delimiter_of(text)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    grid, done = Grid([]), 0
    try:
        for cells in reader:
            if '"' in lines[done]:
                _check_quotes(lines[done : reader.line_num], delimiter, Place(file, done + 1, _next_row(grid)), report)
            grid.rows.append(cells)
            grid.lines.append(done + 1)
            done = reader.line_num
    except csv.Error as error:  # A cell too long for the library, which only an open quotation mark makes.
        raise _unclosed(Place(file, done + 1, _next_row(grid))) from error
    return grid


def _next_row(grid: Grid) -> str:
    return f"Row {len(grid.rows) + 1}"


def delimiter_of(text: str) -> str:
    def fit(delimiter: str) -> tuple[bool, int]:
        """csv.Sniffer is misled by a title, so go by the headings that each delimiter gives."""
        rows = [row for row in csv.reader(io.StringIO(text[:20_000], newline=None), delimiter=delimiter) if any(row)]
        headings = rows[heading_index(rows)] if rows else []
        return has_known_heading(headings), sum(len(row) == len(headings) > 1 for row in rows)

    return max(",;\t", key=fit)


def _check_quotes(lines: list[str], delimiter: str, place: Place, report: Report) -> None:
    """Text may go on after its closing mark, but a mark left open must not swallow the rows below."""
    if _is_strict(lines, delimiter):
        return
    runs_on = len(list(csv.reader([*lines, "next row"], delimiter=delimiter, skipinitialspace=True))) == 1
    if runs_on or any(re.match(rf'([^"]*{delimiter})? *"\w', line) for line in lines[1:]):
        raise _unclosed(place)
    if len(lines) > 1:
        message = f"A quotation mark here makes one row of {len(lines)} lines."
        report.warning("stray-quote", place, message, f"If they are separate rows, close it. {_HOW_TO_QUOTE}")
    elif not _is_strict([re.sub(rf'" +(?={delimiter}|$)', '"', lines[0])], delimiter):
        message = "A cell goes on after its closing quotation mark, so the marks won't print."
        report.note("stray-quote", place, message, _HOW_TO_QUOTE)


def _is_strict(lines: list[str], delimiter: str) -> bool:
    try:
        return bool(list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)))
    except csv.Error:
        return False


def _unclosed(place: Place) -> Problem:
    return Problem("bad-table", place, "A quotation mark isn't closed.", f"Close it. {_HOW_TO_QUOTE}")

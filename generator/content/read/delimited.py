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
                place = Place(file, done + 1, _next_row(grid))
                cells = _with_quotes_checked(cells, lines[done : reader.line_num], delimiter, place, report)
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


def cell_pattern(delimiter: str) -> re.Pattern[str]:
    """A cell as it is typed, and what ends it. The csv module doesn't tell that."""
    return re.compile(rf'( *(?:"(?:[^"]|"")*+"?)?[^\r\n{delimiter}]*)({delimiter}|\r\n?|\n|\Z)')


def _with_quotes_checked(cells: list[str], lines: list[str], delimiter: str, place: Place, report: Report) -> list[str]:
    """Text may go on after its closing mark, but a mark left open must not swallow the rows below."""
    is_strict = _is_strict([re.sub(rf'" +(?={delimiter}|$)', '"', line) for line in lines], delimiter)
    if not is_strict:
        runs_on = len(list(csv.reader([*lines, "next row"], delimiter=delimiter, skipinitialspace=True))) == 1
        if runs_on or any(re.match(rf'([^"]*{delimiter})? *"\w', line) for line in lines[1:]):
            raise _unclosed(place)
    if lines[1:] and (not is_strict or any(_holds_rows(cell, delimiter, len(cells)) for cell in cells)):
        message = f"A quotation mark here makes one row of {len(lines)} lines."
        mend = "put a space after each comma or semicolon in it" if is_strict else "put the closing mark at its end"
        hint = f"If they are separate rows, close it. {_HOW_TO_QUOTE} If it is one text, {mend}."
        report.error("stray-quote", place, message, hint)
    elif not is_strict:  # The marks of "Hello" he said are part of the text.
        typed = (found[1].strip() for found in cell_pattern(delimiter).finditer(lines[0]))
        return [cell if _is_strict([own], delimiter) else own for cell, own in zip(cells, typed, strict=False)]
    return cells


def _holds_rows(cell: str, delimiter: str, width: int) -> bool:
    """A later mark, such as that of 6", can close one that was left open. In prose, a space follows each comma."""
    lines = re.split("\n+", cell)
    breaks = [len(re.findall(rf"{delimiter}(?! |[0-9]{{3}}\b)", line)) for line in lines]
    if width < 2 or len(lines) < 2:
        return False
    return sum(breaks) == (width - 1) * (len(lines) - 1) and all(count == width - 1 for count in breaks[1:-1])


def _is_strict(lines: list[str], delimiter: str) -> bool:
    try:
        return bool(list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)))
    except csv.Error:
        return False


def _unclosed(place: Place) -> Problem:
    return Problem("bad-table", place, "A quotation mark isn't closed.", f"Close it. {_HOW_TO_QUOTE}")

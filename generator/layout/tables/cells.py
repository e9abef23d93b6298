"""What a designer gives as a table, to rows of text."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem, choices
from generator.base.language.phrasebook import spoken
from generator.content.names import field_name
from generator.content.quoting.values import printed
from generator.layout.tables.one_line import BAR, SEMICOLON, whole_rows

Rows = list[list[str]]

CELL_ELEMENTS = 10
"""What a cell costs to draw, beside a plain shape."""
_MOST_CELLS = limits.ELEMENTS_ON_A_FACE // CELL_ELEMENTS
_MARKDOWN_RULE = re.compile(r"[|\s:]*-{3}[-|\s:]*")
_NOT_FOR_PLAYERS = ("id", "copies", "front", "back", "playtest", "min_players")


def rows_of(source: Any, fields: Sequence[str], heading: bool | None) -> tuple[Rows, bool]:
    """The rows, all of one length, and whether the first is a heading."""
    if isinstance(source, Mapping):
        _require_small(len(source))
        rows, heading = [[_title(name), _text(source[name])] for name in source], bool(heading)
    else:
        entries = source if isinstance(source, list | tuple | range) else _lines(printed(source))
        _require_small(len(entries))
        heading = heading is not False
        if entries and all(isinstance(entry, Mapping) for entry in entries):
            records = _from_records(list(entries), fields)
            return records[not heading :], heading
        rows = [_cells(entry) for entry in entries]
    width = max(map(len, rows), default=0)
    _require_small(width * len(rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    if fields and rows:
        columns = [_column(name, rows[0]) for name in fields]
        _require_small(len(columns) * len(rows))
        rows = [[row[column] for column in columns] for row in rows]
    return rows, heading


def _require_small(cells: int) -> None:
    if cells > _MOST_CELLS:
        raise OverLimit(None, f"This table has more than the limit of {_MOST_CELLS:,} cells.")


def _lines(text: str) -> list[str]:
    """A line is a row. On one line, as in a spreadsheet's cell, a semicolon ends a row."""
    lines = text.strip().splitlines()
    is_one_line = len(lines) == 1
    lines = SEMICOLON.split(lines[0]) if is_one_line else lines
    lines = [line for line in lines if line.strip() and not _MARKDOWN_RULE.fullmatch(line)]
    return [line.strip() for line in (whole_rows(lines) if is_one_line else lines)]


def _cells(row: Any) -> list[str]:
    if isinstance(row, list | tuple):
        _require_small(len(row))
        return [_text(cell) for cell in row]
    line = printed(row)
    line = line[1:-1] if len(line) > 1 and line[0] == line[-1] == "|" else line
    return [cell.strip().replace("\\|", "|").replace("\\;", ";") for cell in BAR.split(line)]


def _from_records(records: list[Any], fields: Sequence[str]) -> Rows:
    known = list(dict.fromkeys(name for record in records for name in record))
    for name in fields:
        if not any(name in record for record in records):
            raise Problem("unknown-name", None, f"The table has no column '{name}'.", choices(name, known))
    names = fields or [name for name in known if name not in _NOT_FOR_PLAYERS]
    _require_small(len(names) * (len(records) + 1))
    return [[*map(_title, names)], *([_text(record.get(name)) for name in names] for record in records)]


def _column(name: str, headings: list[str]) -> int:
    known = [field_name(heading) for heading in headings]
    if field_name(name) not in known:
        raise Problem("unknown-name", None, f"The table has no column '{name}'.", choices(name, headings))
    return known.index(field_name(name))


def _title(name: object) -> str:
    text = str(name).replace("_", " ")
    return spoken().heading(text[:1].upper() + text[1:])


def _text(value: object) -> str:
    return ", ".join(map(printed, value)) if isinstance(value, list | tuple) else printed(value)

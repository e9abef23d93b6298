"""One sheet of an ODS file, which stores each cell's text as it is shown."""

import math
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from generator.content.read.cells import Address, Grid, named_sheet, only_sheet_of_items, require_span, unpacked
from generator.content.read.struck import with_strokes

_LONGEST_GAP = 20  # A run of spaces is stored as a count, which could be any size.
_LAST_COLUMN = 16_384
_Strikes = dict[str, bool]
"""Whether a style strikes words out, for each that says."""


def _opened(data: bytes) -> tuple[dict[str, Element], _Strikes, set[str]]:
    """The sheets by name, the styles that strike words out, and those that hide a sheet."""
    files = unpacked(data)
    if "content.xml" not in files:
        raise ValueError("it has no sheets")
    content = fromstring(files["content.xml"])
    styles = [*content.iterfind(".//{*}style"), *fromstring(files.get("styles.xml", b"<a/>")).iterfind(".//{*}style")]
    struck: _Strikes = {}
    for style in reversed(styles):  # A parent is stored apart from its children, and is read first.
        lines = [line for properties in style if (line := _get(properties, "text-line-through-style"))]
        if lines or _get(style, "parent-style-name") in struck:
            struck[_get(style, "name")] = lines[0] != "none" if lines else struck[_get(style, "parent-style-name")]
    hidden = {_get(style, "name") for style in styles if _has(style, "display", besides="true")}
    tables = {_get(table, "name"): table for table in content.iterfind(".//{*}spreadsheet/{*}table")}
    return tables, struck, hidden


def ods_sheets(data: bytes) -> list[str]:
    tables, _, hidden = _opened(data)
    return [name for name, table in tables.items() if _get(table, "style-name") not in hidden]


def read_ods(data: bytes, wanted: str | None, set_name: str) -> Grid:
    tables, struck, hidden = _opened(data)
    shown = [name for name, table in tables.items() if _get(table, "style-name") not in hidden]
    name = named_sheet(list(tables), shown, wanted, set_name)
    if not name:
        visible, cells = {}, 0
        for each in shown:
            visible[each] = _grid(tables[each], struck).rows
            require_span(1, cells := cells + sum(len(row) + 1 for row in visible[each]) // 2)
        name = only_sheet_of_items(visible)
    grid = _grid(tables[name], struck)
    grid.other_sheets = [each for each in shown if each != name and "".join(tables[each].itertext()).strip()]
    return grid


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _get(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def _has(style: Element, name: str, besides: str) -> bool:
    return any(_get(properties, name) not in ("", besides) for properties in style)


def _count(element: Element, name: str) -> int:
    return max(1, int(_get(element, name) or 1))


def _grid(table: Element, struck: _Strikes) -> Grid:
    grid, top, width, merged = Grid([], _get(table, "name")), 0, 0, []
    stored: list[Element] = []
    for each in table.iterfind(".//{*}table-column"):
        stored += [each] * min(_count(each, "number-columns-repeated"), _LAST_COLUMN - len(stored))
    for row in table.iterfind(".//{*}table-row"):
        height = _count(row, "number-rows-repeated")
        for columns, cell in _filled_cells(row):
            usual = [
                _get(each, "default-cell-style-name") for each in (row, *stored[columns.start : columns.start + 1])
            ]
            text = _cell_text(cell, struck, struck.get(next(filter(None, usual), ""), False))
            require_span(top + height, width := max(width, columns.stop))
            grid.rows += [[] for _ in range(top + height - len(grid.rows))]
            places = [Address(index, column) for index in range(top, top + height) for column in columns]
            for at in places:
                grid.rows[at.row] += [""] * (at.column - len(grid.rows[at.row])) + [text]
            _record(grid, places, cell)
            merged.append((Address(top, columns.start), top + _count(cell, "number-rows-spanned") - 1))
        if _get(row, "visibility") in ("collapse", "filter"):
            grid.hidden_rows.update(range(top, min(top + height, len(grid.rows))))
        top += height
    grid.hidden_columns = {at for at, each in enumerate(stored[:width]) if _get(each, "visibility") == "collapse"}
    for at, bottom in merged:
        grid.spread_down(at, bottom)
    return grid


def _filled_cells(row: Element) -> Iterator[tuple[range, Element]]:
    left = 0
    for cell in row:
        columns = range(left, left := left + _count(cell, "number-columns-repeated"))
        if _tag(cell) == "table-cell" and (len(cell) or _get(cell, "value")):
            yield columns, cell


def _record(grid: Grid, places: list[Address], cell: Element) -> None:
    if (number := _get(cell, "value")) and math.isfinite(float(number)):
        grid.numbers.update(dict.fromkeys(places, number))
    if frames := cell.findall(".//{*}image/.."):
        files = [_get(image, "href").rpartition("/")[2] for image in frames[0].iterfind("{*}image")]
        grid.pictures.update(dict.fromkeys(places, "" if frames[1:] else files[0]))


def _cell_text(cell: Element, struck: _Strikes, is_usually_struck: bool) -> str:
    style = _get(cell, "style-name")
    is_struck = struck.get(style, False) if style else is_usually_struck
    runs = [run for each in cell.iterfind("{*}p") for run in (("\n", False), *_runs(each, struck, is_struck))]
    return with_strokes(runs or [(_get(cell, "value"), is_struck)])


def _runs(element: Element, struck: _Strikes, is_struck: bool) -> Iterator[tuple[str, bool]]:
    is_struck = struck.get(_get(element, "style-name"), is_struck)
    spaces = {"s": " " * min(_count(element, "c"), _LONGEST_GAP), "line-break": "\n", "tab": "\t"}
    yield spaces.get(_tag(element), element.text or ""), is_struck
    for child in element:
        yield from _runs(child, struck, is_struck)
        yield child.tail or "", is_struck

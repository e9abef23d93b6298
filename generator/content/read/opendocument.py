"""One sheet of an ODS file, which stores each cell's text as it is shown."""

import math
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from generator.content.read.cells import Address, Grid, named_sheet, only_sheet_of_items, require_span, unpacked

_LONGEST_GAP = 20  # A run of spaces is stored as a count, which could be any size.


def _opened(data: bytes) -> tuple[dict[str, Element], set[str], set[str]]:
    """The sheets by name, the styles that strike words out, and those that hide a sheet."""
    files = unpacked(data)
    if "content.xml" not in files:
        raise ValueError("it has no sheets")
    content = fromstring(files["content.xml"])
    styles = [*content.iterfind(".//{*}style"), *fromstring(files.get("styles.xml", b"<a/>")).iterfind(".//{*}style")]
    struck = {_get(style, "name") for style in styles if _has(style, "text-line-through-style", besides="none")}
    hidden = {_get(style, "name") for style in styles if _has(style, "display", besides="true")}
    tables = {_get(table, "name"): table for table in content.iterfind(".//{*}spreadsheet/{*}table")}
    return tables, struck, hidden


def ods_sheets(data: bytes) -> list[str]:
    tables, _, hidden = _opened(data)
    return [name for name, table in tables.items() if _get(table, "style-name") not in hidden]


def read_ods(data: bytes, wanted: str | None, set_name: str) -> Grid:
    tables, struck, hidden = _opened(data)
    name = named_sheet(list(tables), wanted, set_name)
    if not name:
        visible, cells = {}, 0
        for each, table in tables.items():
            if _get(table, "style-name") not in hidden:
                visible[each] = _grid(table, struck).rows
                require_span(1, cells := cells + sum(len(row) + 1 for row in visible[each]) // 2)
        name = only_sheet_of_items(visible)
    grid = _grid(tables[name], struck)
    grid.other_sheets = [each for each, table in tables.items() if each != name and "".join(table.itertext()).strip()]
    return grid


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _get(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def _has(style: Element, name: str, besides: str) -> bool:
    return any(_get(properties, name) not in ("", besides) for properties in style)


def _count(element: Element, name: str) -> int:
    return max(1, int(_get(element, name) or 1))


def _grid(table: Element, struck: set[str]) -> Grid:
    grid, top, width, merged = Grid([], _get(table, "name")), 0, 0, []
    for row in table.iterfind(".//{*}table-row"):
        height = _count(row, "number-rows-repeated")
        for columns, cell, text in _filled_cells(row):
            require_span(top + height, width := max(width, columns.stop))
            grid.rows += [[] for _ in range(top + height - len(grid.rows))]
            places = [Address(index, column) for index in range(top, top + height) for column in columns]
            for at in places:
                grid.rows[at.row] += [""] * (at.column - len(grid.rows[at.row])) + [text]
            _record(grid, places, cell, struck)
            merged.append((Address(top, columns.start), top + _count(cell, "number-rows-spanned") - 1))
        if _get(row, "visibility") in ("collapse", "filter"):
            grid.hidden_rows.update(range(top, min(top + height, len(grid.rows))))
        top += height
    for at, bottom in merged:
        grid.spread_down(at, bottom)
    return grid


def _filled_cells(row: Element) -> Iterator[tuple[range, Element, str]]:
    left = 0
    for cell in row:
        columns = range(left, left := left + _count(cell, "number-columns-repeated"))
        if _tag(cell) == "table-cell" and (len(cell) or _get(cell, "value")):
            paragraphs = cell.findall("{*}p")
            yield columns, cell, "\n".join(map(_text, paragraphs)) if paragraphs else _get(cell, "value")


def _record(grid: Grid, places: list[Address], cell: Element, struck: set[str]) -> None:
    if (number := _get(cell, "value")) and math.isfinite(float(number)):
        grid.numbers.update(dict.fromkeys(places, number))
    if any(_get(each, "style-name") in struck for each in (cell, *cell.iterfind("{*}p//{*}span"))):
        grid.struck_out.update(places)
    if cell.find(".//{*}image") is not None:
        grid.pictures.update(places)


def _text(element: Element) -> str:
    if _tag(element) == "s":
        return " " * min(_count(element, "c"), _LONGEST_GAP)
    inside = "".join(_text(child) + (child.tail or "") for child in element)
    return {"line-break": "\n", "tab": "\t"}.get(_tag(element), (element.text or "") + inside)

"""Cells that will print, but perhaps not as the designer sees them in the spreadsheet."""

import re
from collections.abc import Callable, Iterable, Sequence

from generator.base.diagnostics import Place, Report, listing
from generator.content.names import field_name
from generator.content.read.cells import Address, Grid, column_letter
from generator.content.tree import Map, Scalar, plain

# As Excel, LibreOffice and Google Sheets write a failed formula, in English and the commoner translations.
_FAILED = (
    r"#(REF|VALUE|NUM|NULL|ERROR|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|DIV/0|BEZUG|WERT|ZAHL|VALEUR|NOMBRE"
    r"|VALORE?|RIF|WAARDE|VERW|ДЕЛ/0|ЗНАЧ|ССЫЛКА)!|#¡[\w/]+!|#¿?(NAME|NOM|NOME|NOMBRE|NAAM|ИМЯ)\?"
    r"|#(N/A|N/D|N/B|NV|Н/Д|GETTING_DATA)|Err:5\d\d"
)


def report_doubtful_cells(
    grid: Grid, items: dict[int, Map], keys: Sequence[str], at: Callable[..., Place], report: Report
) -> None:
    """`items` are by row. One message stands for all the cells of its kind."""
    printed = {row: item for row, item in items.items() if not is_left_out(item)}
    cells = {
        Address(row, column): value
        for row, item in printed.items()
        for column, key in enumerate(keys[: len(grid.rows[row])])
        if isinstance(value := item.get(key), Scalar)
    }

    def warn(code: str, found: Iterable[Address], message: str, hint: str) -> None:
        if found := sorted(found):
            others = [f"{column_letter(column)}{row + 1}" for row, column in found[1:]]
            likewise = f" Likewise {listing(others, most=20)}." if others else ""
            report.warning(code, at(*found[0]), message.format(cells.get(found[0])) + likewise, hint)

    failed = [cell for cell, text in cells.items() if re.fullmatch(_FAILED, text)]
    hint = "Mend the formula in the spreadsheet, and save it again."
    warn("failed-formula", failed, "'{}' is a formula's error, and would be printed.", hint)
    hint = "Delete them, or take the line off them."
    warn("struck-out", grid.struck_out & cells.keys(), "Words that are struck out would be printed: '{}'.", hint)
    hint = "Give it a format of your own, such as d mmm yyyy, or type it as text with a ' before it."
    message = "We can't tell how your spreadsheet shows this, so it will print as {}."
    warn("number-format", grid.unformatted & cells.keys(), message, hint)

    hint = "Save it in the game's art folder, and write the file's name in the cell."
    in_fields = {cell for cell in grid.pictures if cell.row in printed and "".join(keys[cell.column : cell.column + 1])}
    in_fields -= cells.keys()
    warn("picture-in-cell", in_fields, "This picture is left out.", hint)
    if elsewhere := grid.pictures - in_fields:  # Such as a logo beside the table.
        report.note("picture-in-cell", at(*min(elsewhere)), "The pictures on this sheet are left out.", hint)
    if hidden := sorted(grid.hidden_rows & printed.keys()):
        likewise = f" Likewise {rows_named(row + 1 for row in hidden[1:])}." if hidden[1:] else ""
        hint = "Show it again, or clear the filter. To leave it out, delete it or give it 0 copies."
        report.warning("hidden-row", at(hidden[0]), f"This row is hidden, and would be printed.{likewise}", hint)


def is_left_out(row: Map) -> bool:
    if "copies" not in map(field_name, row):
        return False
    copies = row.get("copies", next(value for key, value in row.items() if field_name(key) == "copies"))
    return isinstance(copies, Scalar) and bool(re.fullmatch(r"0([.,]0+)?", plain(copies)))


def rows_named(numbers: Iterable[int]) -> str:
    """'rows 4 to 9, 12'."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    named = listing((" to ".join(map(str, run)) for run in runs), most=30)
    return f"row {named}" if named.isdecimal() else f"rows {named}"

"""Cells that wouldn't print as the designer sees them in the spreadsheet."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.base.diagnostics import Place, Report, listing
from generator.content.read.cells import Address, Grid, column_letter
from generator.content.tree import Map

# As Excel, LibreOffice and Google Sheets write a failed formula, in English and the commoner translations.
FAILED_FORMULA = re.compile(
    r"#(REF|VALUE|NUM|NULL|ERROR|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|DIV/0|BEZUG|WERT|ZAHL|VALEUR|NOMBRE"
    r"|VALORE?|RIF|WAARDE|VERW|ДЕЛ/0|ЗНАЧ|ССЫЛКА)!|#¡[\w/]+!|#¿?(NAME|NOM|NOME|NOMBRE|NAAM|ИМЯ)\?"
    r"|#(N/A|N/D|N/B|NV|Н/Д|GETTING_DATA)|Err:5\d\d"
)
NO_RESULT = (
    "This formula has no result.",
    "Open the file in a spreadsheet program, mend the formula if it shows an error, and save.",
)


class Doubt(NamedTuple):
    """It stops the build only if its row is printed, and its field is used."""

    code: str
    field: str
    cell: Address
    place: Place
    message: str
    hint: str


def doubtful_cells(grid: Grid, items: dict[int, Map], keys: Sequence[str], file: str, report: Report) -> list[Doubt]:
    """`items` are by row."""
    doubts = []

    def add(code: str, found: Iterable[Address], message: str, hint: str) -> None:
        for cell in sorted(found):
            if cell.row in items and (key := "".join(keys[cell.column : cell.column + 1])):
                told = message.format(items[cell.row].get(key))
                doubts.append(Doubt(code, key, cell, grid.place(file, *cell), told, hint))

    add("bad-table", grid.without_result, *NO_RESULT)
    failed = [
        Address(row, column)
        for row in items
        for column, text in enumerate(grid.rows[row])
        if FAILED_FORMULA.fullmatch(text.strip()) and Address(row, column) not in grid.without_result
    ]
    hint = "Mend the formula in the spreadsheet, and save it again. To print these very signs, write {{ '#REF!' }}."
    add("failed-formula", failed, "'{}' is a formula's error, and would be printed.", hint)
    hint = "Give it a format of your own, such as d mmm yyyy, or type it as text with a ' before it."
    add("number-format", grid.unformatted, "We can't tell how your spreadsheet shows {}.", hint)
    hint = "Save it in the game's art folder, and write the file's name in the cell."
    alone = [cell for cell in grid.pictures if not grid.text(cell)]
    add("picture-in-cell", alone, "This picture can't be printed from the spreadsheet.", hint)
    if elsewhere := grid.pictures.keys() - {doubt.cell for doubt in doubts}:  # Such as a logo beside the table.
        report.note(
            "picture-in-cell", grid.place(file, *min(elsewhere)), "The pictures on this sheet are left out.", hint
        )
    return doubts


def report_doubts(doubts: Sequence[Doubt], report: Report) -> None:
    """One message stands for all the cells of its kind."""
    for code in dict.fromkeys(doubt.code for doubt in doubts):
        first, *rest = (doubt for doubt in doubts if doubt.code == code)
        others = [f"{column_letter(doubt.cell.column)}{doubt.cell.row + 1}" for doubt in rest]
        likewise = f" Likewise {listing(others, most=20)}." if others else ""
        report.error(code, first.place, first.message + likewise, first.hint)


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

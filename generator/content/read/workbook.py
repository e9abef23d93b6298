"""One sheet of an XLSX file."""

import io

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from generator.content.names import ROWS_TO_SEARCH
from generator.content.read.cells import Address, Grid, named_sheet, only_sheet_of_items, unpacked
from generator.content.read.number_formats import BUILT_IN, formatted, unformatted
from generator.content.read.struck import with_strokes
from generator.content.read.workbook_survey import SheetFacts, WorkbookSurvey


def read_xlsx(data: bytes, wanted: str | None, set_name: str) -> Grid:
    survey = WorkbookSurvey(unpacked(data))
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        name = named_sheet(book.sheet_names, _visible(book), wanted, set_name) or only_sheet_of_items(_tops(book))
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        values = sheet.to_python(skip_empty_area=False)
    except CalamineError as error:
        raise ValueError(error) from error
    facts = survey.facts(name)
    grid = Grid(
        [[unformatted(value) for value in row] for row in values],
        name,
        hidden_rows=facts.hidden_rows,
        hidden_columns={at for at in range(facts.columns) if any(at in run for run in facts.hidden_columns)},
        pictures=facts.pictures | survey.floating_pictures(name),
        without_result=facts.without_result,
        other_sheets=[other for other in _visible(book) if other != name and not survey.is_empty(other)],
    )
    for row, cells in enumerate(values):
        for column, value in enumerate(cells):
            if (cell := Address(row, column)) in facts.pictures:
                grid.rows[row][column] = ""
            elif cell in facts.styles and value != "" and not isinstance(value, bool):
                _apply_format(grid, cell, value, facts, survey)
    for cell, runs in survey.struck_out(name):
        if text := grid.text(cell):
            grid.rows[cell.row][cell.column] = with_strokes(runs or [(text, True)])
            if cell in facts.numbers:
                grid.numbers[cell] = unformatted(float(facts.numbers[cell]))
    for top, (bottom, _) in sheet.merged_cell_ranges or ():
        grid.spread_down(Address(*top), bottom)
    return grid


def xlsx_sheets(data: bytes) -> list[str]:
    WorkbookSurvey(unpacked(data))  # It bounds the file's size.
    try:
        return _visible(CalamineWorkbook.from_filelike(io.BytesIO(data)))
    except CalamineError as error:
        raise ValueError(error) from error


def _visible(book: CalamineWorkbook) -> list[str]:
    return [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]


def _tops(book: CalamineWorkbook) -> dict[str, list[list[str]]]:
    sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in _visible(book))
    return {sheet.name: [list(map(str, row)) for row in sheet.to_python(nrows=ROWS_TO_SEARCH)] for sheet in sheets}


def _apply_format(grid: Grid, cell: Address, value: object, facts: SheetFacts, survey: WorkbookSurvey) -> None:
    style = facts.styles[cell]
    format_id = survey.format_ids[style] if 0 <= style < len(survey.format_ids) else "0"
    code = survey.format_codes.get(format_id, BUILT_IN.get(format_id))
    if (code or "?").lower() in ("general", "@") or (isinstance(value, str) and "@" not in (code or "")):
        return
    is_number = cell in facts.numbers and not isinstance(value, str)
    shown = formatted(float(facts.numbers[cell]) if is_number else value, code, survey.is_1904)
    if shown is None and not isinstance(value, str):
        grid.unformatted.add(cell)
    elif shown is not None:
        grid.rows[cell.row][cell.column] = shown
        if is_number:
            grid.numbers[cell] = unformatted(float(facts.numbers[cell]))

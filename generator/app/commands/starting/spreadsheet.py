"""A new game round a spreadsheet: a set and a layout for each sheet. Nothing is written unless it builds."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from generator.app.commands.starting.card_layout import PALETTE, back_layout, card_layout
from generator.app.commands.starting.columns import SheetColumn, columns_of, csv_of, perhaps_copies
from generator.app.commands.starting.game_file import game_file, quoted
from generator.app.commands.starting.headings import heading_row, holds_notes, may_lack_headings, with_headings
from generator.app.commands.starting.mending import Mender, spell_out_symbols
from generator.app.commands.starting.trial import size_that_fits
from generator.base.diagnostics import COMMAND_LINE, Diagnostic, Place, Problem, Report, listing
from generator.base.files.folder import read_bytes, shown
from generator.content.names import file_stems, slug, tidy_name
from generator.content.printed_rows import without_hidden, without_strays
from generator.content.read.cells import Grid, column_letter
from generator.content.read.doubtful_cells import report_doubts
from generator.content.read.tables import items_of, read_grid, visible_sheets
from generator.content.stray_rows import has_no_copies
from generator.content.tree import Map, scalar

_SAY_WHICH = "Add `--set sets.cards.hidden_rows=print` to print such rows, or `--set sets.cards.hidden_rows=skip`."


def from_spreadsheet(source: Path, title: str, keys: Mapping[str, str], report: Report) -> Iterator[tuple[str, bytes]]:
    """`keys` are those that each set is to have: `encoding` and `hidden_rows`. Others, like `2.first_row`, answer
    a question about one sheet.
    """
    files: dict[str, bytes] = {}
    sets: dict[str, list[str]] = {}
    mender, grids = Mender(source, report), _tables(source, keys, report)
    for number, grid in enumerate(grids, 1):
        stem = (slug(grid.name)[:50] if grids[1:] else "") or "cards"
        name = next(
            each for each in file_stems(stem) if not {f"layouts/{each}.yaml", f"layouts/{each}-back.yaml"} & {*files}
        )
        found = Report()
        table = _table(source, grid, number, keys, name, mender, found)
        report.extend(_or_hide(each, grid) if grids[1:] else each for each in found)
        if table:
            columns, own, lines = table
            lines += _add_layouts(own, name, columns, PALETTE[len(sets) % len(PALETTE)])
            size = size_that_fits(source, name, lines, own, mender.art, report)
            sets[name] = [*lines, f"size: {size}   # or poker, mini-euro, tarot, 70x70mm and more"]
            files |= own
    if not sets and not report.has_errors:
        hint = "Put headings such as Name and Text in its first row, and a card in each row below."
        raise Problem("bad-table", Place(shown(source)), "This spreadsheet has no rows to make cards of.", hint)
    yield "game.yaml", game_file(title, sets.items())
    yield from (files | mender.art).items()


def _or_hide(fault: Diagnostic, grid: Grid) -> Diagnostic:
    """A sheet of sums beside the cards needn't be mended."""
    hint = f"{fault.hint} If '{grid.name}' holds no cards, hide that sheet."
    return replace(fault, hint=hint.strip()) if fault.severity == "error" else fault


def _tables(source: Path, keys: Mapping[str, str], report: Report) -> list[Grid]:
    encoding = keys.get("encoding")
    told, found = scalar(encoding, COMMAND_LINE) if encoding else None, Report()
    grids = [read_grid(source, sheet, told, "", found) for sheet in visible_sheets(source)]
    for each in found:  # There is no game.yaml yet to write the line in.
        hint = each.hint.replace("Beside `items`, write", "Add").replace("`encoding: ", "`--set sets.cards.encoding=")
        report.add(replace(each, hint=hint))
    grids = [grid for grid in grids if grid.filled_rows()]
    tables = [grid for grid in grids if not holds_notes(grid) and grid.filled_rows()[1:]] or grids
    if passed := [f"'{grid.name}'" for grid in grids if grid not in tables]:
        message = f"No cards were made of {listing(passed, most=50)}, where we found only notes."
        report.note("unused-sheet", Place(shown(source)), message, "If those are cards, head them Name and Text.")
    for number, grid in enumerate(tables, 1):
        if f"{number}.first_row" in keys or not may_lack_headings(grid):
            continue
        top = heading_row(grid)
        message = f"Is '{listing(filter(None, grid.rows[top]))[:60]}' a card, or the headings?"
        hint = "If it is a card, add a row of headings above it, such as Name and Text. If not, call one of them Name."
        hint += f" Or add `--set sheets.{number}.first_row=card`, or `--set sheets.{number}.first_row=headings`."
        report.error("no-headings", grid.place(shown(source), top), message, hint)
    return [] if report.has_errors else tables


def _table(
    source: Path, grid: Grid, number: int, keys: Mapping[str, str], name: str, mender: Mender, report: Report
) -> tuple[list[SheetColumn], dict[str, bytes], list[str]] | None:
    """The columns, the file that holds them, and the lines that name it."""
    changes = ["emoji that our fonts lack are written as words"] * spell_out_symbols(grid)
    if keys.get(f"{number}.first_row") == "card":
        grid = with_headings(grid)
        changes.append("there is a row of headings")
    top, file = heading_row(grid), shown(source)
    columns = columns_of(grid, top, grid.filled_rows()[grid.filled_rows().index(top) + 1 :])
    # The rows are judged just as a build will judge them, under headings that it can read.
    headed = replace(grid, rows=list(grid.rows))
    headings = {column.addresses[0].column: column.heading for column in columns if column.addresses}
    headed.rows[top] = [headings.get(at, "") for at in range(max(headings, default=0) + 1)]
    table = items_of(headed, file, Report())
    rows = [row for row in table if isinstance(row, Map)]
    rows = without_hidden(rows, table.hidden_rows, keys.get("hidden_rows"), _SAY_WHICH, report)
    shown_fields = {each.field for each in columns if not each.is_hidden}
    rows = without_strays(rows, None, lambda key: key in shown_fields or key == "color", report)
    lines = {row.place.line for row in rows}
    kept = [row for row in grid.filled_rows() if row > top and grid.place(file, row).line in lines]
    if not kept:
        return None
    columns = columns_of(grid, top, kept)
    _settle_counts(columns, grid, file, number, keys, report)
    changes += mender.mend(grid, columns)
    printed = {row.place.line for row in rows if not has_no_copies(row)}
    # Dates have been named, and pictures taken out, wherever they could be.
    mended = {
        at
        for each in columns
        for at, cell in zip(each.addresses, each.cells, strict=True)
        if cell and each.has_pictures
    }
    needed = {each.addresses[0].column for each in columns if each.is_needed}
    doubts = [each for each in table.doubts if each.place.line in printed and each.cell.column in needed]
    report_doubts([each for each in doubts if each.cell not in mended | grid.unformatted], report)
    changes += [
        f"'{each.label or '(no heading)'}' is '{each.heading}'"
        for each in columns
        if each.heading != each.label and each.is_needed
    ]
    if any(each.heading != each.label and not each.is_needed for each in columns):
        changes.append("the hidden columns are left out")
    if not changes:
        own = (
            {"sheet": grid.name, "hidden_rows": keys.get("hidden_rows")}
            if grid.name
            else {"encoding": keys.get("encoding")}
        )
        written = [f"{key}: {quoted(value)}" for key, value in {"items": source.name, **own}.items() if value]
        return columns, {source.name: read_bytes(source)}, written
    what = f"The sheet '{grid.name}'" if grid.name else "This"
    message = f"{what} can't be used as it is, so it was copied to {name}.csv, where {listing(changes)}."
    report.note("sheet-copied", Place(file), message, f"Make your changes in {name}.csv.")
    return columns, {f"{name}.csv": csv_of(columns)}, [f"items: {quoted(f'{name}.csv')}"]


def _settle_counts(
    columns: list[SheetColumn], grid: Grid, file: str, number: int, keys: Mapping[str, str], report: Report
) -> None:
    """An Amount may be how many to print, or a figure for the card to show."""
    while column := perhaps_copies(columns):
        at = column.addresses[0].column
        key = f"{number}.{column_letter(at)}.amount"
        if key not in keys:
            hint = f"If it is, rename it to Copies. To show it on the cards, call it '{column.label} shown'."
            hint += f" Or add `--set sheets.{key}=copies`, or `--set sheets.{key}=shown`."
            place = grid.place(file, heading_row(grid), at)
            report.error("unread-count", place, f"Is '{column.label}' how many to print?", hint)
            return
        column.heading = "Copies" if keys[key] == "copies" else f"{column.label} shown"
        column.field = tidy_name(column.heading)


def _add_layouts(files: dict[str, bytes], name: str, columns: list[SheetColumn], colour: str) -> list[str]:
    """Gives the lines that name them."""
    back = next((each for each in columns if each.field == "back_text" and each.values and each.is_shown), None)
    files[f"layouts/{name}.yaml"] = card_layout([each for each in columns if each is not back], colour)
    lines = [f"front: {quoted(name)}   # layouts/{name}.yaml says how a card looks"]
    if back:
        files[f"layouts/{name}-back.yaml"] = back_layout(back, colour)
        lines += [f"back: {quoted(f'{name}-back')}", "two_sided: true"]
    return lines

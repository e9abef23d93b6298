"""A new game round a spreadsheet: a set and a layout for each sheet."""

import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from generator.app.commands.starting.card_layout import PALETTE, card_layout
from generator.app.commands.starting.columns import SheetColumn, columns_of, csv_of
from generator.app.commands.starting.game_file import game_file, quoted
from generator.base.diagnostics import Diagnostic, Place, Problem, Report, listing
from generator.base.files.folder import Folder, read_bytes, shown
from generator.content.names import file_stems, slug
from generator.content.read.cells import Grid
from generator.content.read.tables import read_grid, visible_sheets
from generator.content.ready.picture_folders import PICTURES
from generator.graphics.text.fallback import require_packaged_glyphs
from generator.kit.composing import compose_game

_SIZES = ("standard", "tarot", "88x126mm", "105x148mm", "138x195mm", "190x245mm")
_NO_ROOM = ("text-overflow", "no-room", "text-cut-off")
_EMOJI_JOINERS = "\ufe0f\u200d"
_PICTURE_FOLDERS = ("", "art/", "images/", "img/", "pictures/")


def from_spreadsheet(source: Path, title: str, report: Report) -> Iterator[tuple[str, bytes]]:
    place, beside = Place(shown(source)), Folder(source.parent)
    files: dict[str, bytes] = {}
    sets: dict[str, list[str]] = {}
    sheets = visible_sheets(source)
    for sheet in sheets:
        grid = read_grid(source, sheet, None, "", report)
        spelt = _spell_out_symbols(grid)
        if not (columns := columns_of(grid, lambda name: _picture(name, beside))):
            continue
        stem = (slug(sheet or "")[:50] if sheets[1:] else "") or "cards"
        name = next(each for each in file_stems(stem) if each not in sets)
        own, lines = _table(source, grid, columns, name, spelt, report)
        pictures = [each for each in columns if each.values and all(_picture(value, beside) for value in each.values)]
        for value in {value for each in pictures for value in each.values}:
            own["art/" + value.replace("\\", "/").removeprefix("art/")] = read_bytes(_picture(value, beside) or source)
        layout = card_layout(columns, [each.field for each in pictures], PALETTE[len(sets) % len(PALETTE)])
        own[f"layouts/{name}.yaml"] = layout
        lines.append(f"front: {quoted(name)}   # layouts/{name}.yaml says how a card looks")
        size, faults = _size_that_fits(name, lines, own)
        if size != _SIZES[0]:
            message = f"The longest row of '{name}' doesn't fit a standard card, so its size is {size}."
            report.note("larger-size", place, message, f"For smaller cards, take columns out of layouts/{name}.yaml.")
        if faults:
            message = f"The set '{name}' won't build until this is mended: {faults[0].message}"
            report.warning("needs-mending", place, message, faults[0].hint.partition(" It is drawn by")[0])
        sets[name] = [*lines, f"size: {size}   # or poker, mini-euro, tarot, 70x70mm and more"]
        files |= own
    if not sets:
        hint = "Put headings such as Name and Text in its first row, and a card in each row below."
        raise Problem("bad-table", place, "This spreadsheet has no rows to make cards of.", hint)
    yield "game.yaml", game_file(title, sets.items())
    yield from files.items()


def _spell_out_symbols(grid: Grid) -> bool:
    """So that 💰 prints as [money bag] until the game has a font for it. True if there were any."""
    words = {}
    for symbol in {letter for row in grid.rows for cell in row for letter in cell}:
        if unicodedata.category(symbol) == "So" or unicodedata.name(symbol, "").startswith("EMOJI"):
            try:
                require_packaged_glyphs([symbol])
            except Problem:
                words[ord(symbol)] = f"[{unicodedata.name(symbol, 'symbol').lower()}]"
    if words:
        table = words | dict.fromkeys(map(ord, _EMOJI_JOINERS), "")
        grid.rows = [[cell.translate(table) for cell in row] for row in grid.rows]
    return bool(words)


def _picture(name: str, beside: Folder) -> Path | None:
    """A file that a cell names, in the spreadsheet's folder."""
    with suppress(Problem):
        if name.lower().endswith(PICTURES) and ".." not in name:
            return next(filter(None, (beside.find(folder + name) for folder in _PICTURE_FOLDERS)), None)
    return None


def _table(
    source: Path, grid: Grid, columns: list[SheetColumn], name: str, spelt: bool, report: Report
) -> tuple[dict[str, bytes], list[str]]:
    """The file that holds the set's items, and the lines that name it."""
    mended = [f"'{each.label or '(no heading)'}' is '{each.heading}'" for each in columns if each.heading != each.label]
    changes = ["emoji that our fonts lack are written as words"] * spelt
    changes += [*["a formula with no result is blank"] * bool(grid.without_result), *mended]
    if not changes:
        lines = [f"items: {quoted(source.name)}", *[f"sheet: {quoted(grid.name)}"] * bool(grid.name)]
        return {source.name: read_bytes(source)}, lines
    what = f"The sheet '{grid.name}'" if grid.name else "This"
    message = f"{what} can't be used as it is, so it was copied to {name}.csv, where {listing(changes)}."
    report.note("sheet-copied", Place(shown(source)), message, f"Make your changes in {name}.csv.")
    return {f"{name}.csv": csv_of(columns)}, [f"items: {name}.csv"]


def _size_that_fits(name: str, lines: list[str], files: dict[str, bytes]) -> tuple[str, list[Diagnostic]]:
    """Found by drawing every card, with the errors that remain."""
    with tempfile.TemporaryDirectory() as scratch:
        for file, data in files.items():
            Path(scratch, file).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, file).write_bytes(data)
        for size in _SIZES:
            Path(scratch, "game.yaml").write_bytes(game_file("Trial", [(name, [*lines, f"size: {size}"])]))
            found = Report()
            with found.catching():
                compose_game(Path(scratch), (), found)
            errors = [each for each in found if each.severity == "error"]
            if not any(each.code in _NO_ROOM for each in errors):
                break
    return size, errors

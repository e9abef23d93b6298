"""Which rows of each spreadsheet are printed, and what in those must stop the build."""

import re
from collections.abc import Callable, Collection, Sequence

from generator.base.diagnostics import Report, listing
from generator.base.files.folder import Folder
from generator.base.resources import TEMPLATES
from generator.content.names import BUILT_IN_FIELDS, field_name
from generator.content.quoting.values import is_template
from generator.content.read.doubtful_cells import report_doubts, rows_named
from generator.content.read.tables import SheetRows
from generator.content.ready.settings import SetKeys
from generator.content.slips import GameText
from generator.content.spreadsheets import set_keys, tables_of, written_sets
from generator.content.stray_rows import Stray, has_no_copies, stray_rows
from generator.content.tree import Map, Scalar, Seq, Tree, key_place

_SAY_WHICH = "Beside `items`, write `hidden_rows: print` to print such rows, or `hidden_rows: skip` to leave them out."
_LEFT_OUT = {
    Stray.TOTAL: ("total-row", "This is a row of totals, so it was left out.", "If it is an item, give it an `id`."),
    Stray.EMPTY: ("blank-row", "This row has nothing to show, so it was left out.", ""),
}
_IN_DOUBT = {
    Stray.PERHAPS_TOTAL: (
        "total-row",
        "This row adds up those above it, and may be a row of totals.",
        "If it is, call it just Total. If it is an item, give it an `id`.",
    ),
    Stray.PERHAPS_BLANK: (
        "blank-row",
        "This row has nothing of its own to show, and would be printed blank.",
        "Delete it, or give it 0 copies. If you want blank cards, write `blank` in a column called `id`.",
    ),
}


def leave_out_stray_rows(tree: Map, folder: Folder, report: Report) -> None:
    """The tables were read for this tree alone, so they are changed in place."""
    sets = {name: written for name, written in written_sets(tree).items() if tables_of(written)}
    if not sets:
        return
    text = GameText(tree, folder)
    for name, written in sets.items():
        keys, items, left_out = set_keys(name, written, tree), written["items"], set[int]()
        for table in tables_of(written):
            rows = [row for row in table if isinstance(row, Map)]
            kept = without_hidden(rows, table.hidden_rows, keys.text("hidden_rows"), _SAY_WHICH, report)
            kept = without_strays(kept, written.get("defaults"), bool if "engine" in tree else text.may_show, report)
            left_out |= set(map(id, rows)) - set(map(id, kept))
            printed = [row for row in kept if not has_no_copies(row)]
            lines = {row.place.line for row in printed}
            doubts = [doubt for doubt in table.doubts if doubt.place.line in lines]
            report_doubts([each for each in doubts if "engine" in tree or _is_used(each.field, text)], report)
            _check_hidden_columns(table, printed, keys, text, report)
            _check_faces(printed, folder, report)
        assert isinstance(items, Seq)
        items[:] = [row for row in items if id(row) not in left_out]


def _is_used(field: str, text: GameText) -> bool:
    is_named = field_name(field) in BUILT_IN_FIELDS or text.may_show(field) or text.mentions(field)
    return is_named or any("table(" in line for line in text.rulebook)  # That may list every field.


def _likewise(rows: Sequence[Map]) -> str:
    numbers = [int(row.place.cell.rpartition(" ")[2]) for row in rows[1:]]
    return f" Likewise {rows_named(numbers)}." if numbers else ""


def without_hidden(
    rows: list[Map], lines: Collection[int | None], choice: str | None, hint: str, report: Report
) -> list[Map]:
    if choice and choice.lower() == "skip":
        return [row for row in rows if row.place.line not in lines]
    if lines and not choice:
        strays = stray_rows(rows, bool)
        items = [row for index, row in enumerate(rows) if strays.get(index) not in _LEFT_OUT]
        if hidden := [row for row in items if row.place.line in lines and not has_no_copies(row)]:
            report.error(
                "hidden-row", hidden[0].place, f"This row is hidden, or filtered out.{_likewise(hidden)}", hint
            )
    return rows


def without_strays(
    rows: list[Map], defaults: Tree | None, may_show: Callable[[str], bool], report: Report
) -> list[Map]:
    found = stray_rows(rows, may_show)
    if isinstance(defaults, Map) and {"name", "text", "front", "image", "icon"} & set(map(field_name, defaults)):
        # Even a row that has only a count has a face.
        found = {index: stray for index, stray in stray_rows(rows, bool).items() if stray != Stray.PERHAPS_BLANK}
    for stray, (code, message, hint) in (_LEFT_OUT | _IN_DOUBT).items():
        if alike := [row for index, row in enumerate(rows) if found.get(index) == stray]:
            tell = report.note if stray in _LEFT_OUT else report.error
            tell(code, alike[0].place, message + _likewise(alike), hint)
    return [row for index, row in enumerate(rows) if found.get(index) not in _LEFT_OUT]


def _check_hidden_columns(table: SheetRows, rows: list[Map], keys: SetKeys, text: GameText, report: Report) -> None:
    """A layout of the designer's own asks for a column by name. Ours would show it unasked."""
    if keys.text("front") in (None, "basic") and not text.layouts:
        for key in table.hidden_columns:
            if key in ("name", "text", "value") and any(key in row for row in rows):
                hint = f"To print it, show the column again. To keep it off the cards, rename it, like old_{key}."
                report.error("hidden-column", key.place, f"The column '{key}' is hidden, and would be printed.", hint)


def _check_faces(rows: list[Map], folder: Folder, report: Report) -> None:
    """One message for a column of words called Back, in place of one for each word."""
    if not any("front" in row or "back" in row for row in rows):
        return
    files = [*folder.names("layouts"), *(path.name for path in (TEMPLATES / "layouts").glob("*.yaml"))]
    layouts = {file.lower().rpartition(".")[0] for file in files}
    worded = {}
    for side in ("front", "back"):
        values = [value for row in rows if isinstance(value := row.get(side), Scalar)]
        words = [value for value in dict.fromkeys(values) if not _names_a_face(value, layouts)]
        if len(words) > max(1, len(set(values)) / 2) or (len(words) == len(set(values)) == 1 and " " in words[0]):
            worded[side] = words[0]
    if worded:
        side, example = next(iter(worded.items()))
        message = f"A column called '{side}' names a layout or a picture for each card, but this one holds words"
        renamed = listing(f"'{each}' to '{each}_text'" for each in worded)
        hint = f'Rename {renamed}, and quote it in a layout, like text: "{{{{ {side}_text }}}}". '
        hint += "`cheesepress new my-game --from` and this file's name writes such layouts for you."
        place = key_place(next(row for row in rows if side in row), side)
        report.error("words-for-a-face", place, f"{message}, such as '{example[:40]}'.", hint)
    for row in rows:
        for side in worded.keys() & row.keys():
            del row[side]


def _names_a_face(value: str, layouts: set[str]) -> bool:
    is_file = re.search(r"\w\.[A-Za-z]{3,4}(#.*)?$", value)
    return bool(is_file) or is_template(value) or value.lower().removeprefix("layouts/") in layouts

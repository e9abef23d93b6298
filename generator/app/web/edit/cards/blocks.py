"""Many rows at once, from the clipboard or from a file."""

import tempfile
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

from generator.app.web.edit.cards.written_set import WrittenSet
from generator.app.web.edit.draft import Draft
from generator.app.web.routes import Refusal
from generator.base.diagnostics import Problem, Report, listing
from generator.content.names import BASIC_FIELDS, BUILT_IN_FIELDS, field_name
from generator.content.read.doubtful_cells import report_doubts
from generator.content.read.tables import TEXT_TABLES, WORKBOOKS, SheetRows, read_table
from generator.content.tree import Map


def paste(draft: Draft, set: str, rows: list[str], fields: list[str], block: list[list[str]]) -> str:
    """Over these rows and fields, in order. What is left over becomes new rows, and new columns."""
    written = WrittenSet(draft, set)
    known = {*map(field_name, written.item_set.field_names), *fields}
    block = [[cell.strip() for cell in cells] for cells in block]
    if block[1:] and _are_headings(block[0], known):
        fields, block = [field_name(cell) for cell in block[0]], block[1:]
        if len({*fields} - {""}) < sum(map(bool, fields)):
            raise Refusal("Two of these columns have the same heading. Give each its own, and paste again.")
        draft.note("The first row was read as headings.")
    spare = (name for number in count(1) if (name := f"column_{number}") not in known)
    width = max(map(len, block), default=0)
    fields = [field or next(spare) for field in [*fields, *[""] * width][:width]]
    cells = [dict(zip(fields, each, strict=False)) for each in block]
    added = [filled for each in cells[len(rows) :] if (filled := {key: text for key, text in each.items() if text})]
    written.change(dict(zip(rows, cells, strict=False)))
    if added:
        written.add(added)
        draft.note(f"{_rows(len(added))} added.")
    _note_new_columns(draft, (field for each in cells for field in each if each[field]), known)
    return "Paste"


def _are_headings(cells: Sequence[str], known: set[str]) -> bool:
    names = [field_name(cell) for cell in cells if cell]
    matched = sum(name in (*known, *BUILT_IN_FIELDS, *BASIC_FIELDS) for name in names)
    return names[:1] == ["name"] or (matched > 1 and matched * 2 >= len(names))


def import_rows(draft: Draft, set: str, name: str, data: bytes) -> str:
    """Its columns are matched by their headings."""
    written, table = WrittenSet(draft, set), _read(name, data, set)
    rows = [row for row in table if isinstance(row, Map)]
    if hidden := [row for row in rows if row.place.line in table.hidden_rows]:
        answers = {"skip": "Leave them out", "keep": "Bring them in too"}
        if draft.ask(f"{name} has hidden rows: {len(hidden)} of {len(rows)}.", answers) == "skip":
            rows = [row for row in rows if row.place.line not in table.hidden_rows]
    unwanted = list(table.hidden_columns)
    answers = {"skip columns": "Leave them out", "keep columns": "Bring them in too"}
    if unwanted and draft.ask(f"{name} has hidden columns: {listing(unwanted)}.", answers) == "keep columns":
        unwanted = []
    kept = ({field_name(field): str(row[field]) for field in row if field not in unwanted} for row in rows)
    cells = [row for row in kept if row]
    if not cells:
        raise Refusal(
            f"{name} has no rows. It needs a row of headings, such as Name and Text, and then one for each card."
        )
    answers = {"add": "Add them at the end", "replace": f"Put them in place of the {len(written.rows)} here"}
    is_replacing = written.rows and draft.ask(f"Rows found in {name}: {len(cells)}.", answers) == "replace"
    written.add(cells)
    if is_replacing:
        written.remove(written.rows)
    draft.note(f"{_rows(len(cells))} brought in from {name}.")
    if table.other_sheets:
        draft.note(f"Only its sheet '{table.sheet}' was read.")
    _note_new_columns(draft, (field for row in cells for field in row), map(field_name, written.item_set.field_names))
    return f"Import {name}"


def _read(name: str, data: bytes, set_name: str) -> SheetRows:
    suffix, report = Path(name).suffix.lower(), Report()
    if suffix not in WORKBOOKS + TEXT_TABLES:
        raise Refusal(f"Rows can't be read from {name}. Save it as .xlsx, .ods or .csv, and try again.")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"imported{suffix}")
        path.write_bytes(data)
        try:
            table = read_table(path, None, None, set_name, report)
            report_doubts(list(table.doubts), report)
        except Problem as problem:
            raise Refusal(f"{name} can't be read. {problem.message} {problem.hint}") from problem
    for fault in report:
        if fault.severity == "error":
            raise Refusal(f"{name} can't be read. {fault.message} {fault.hint}")
    return table


def _rows(number: int) -> str:
    return "1 row was" if number == 1 else f"{number:,} rows were"


def _note_new_columns(draft: Draft, fields: Iterable[str], known: Iterable[str]) -> None:
    old = {*known, *BUILT_IN_FIELDS, *BASIC_FIELDS}
    if new := [field for field in dict.fromkeys(fields) if field not in old]:
        draft.note(f"New columns: {listing(new)}. To show one on the cards, add it in Design.")

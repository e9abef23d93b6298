"""A set's items as they are written, in a table or in YAML, and the edits to them."""

from pathlib import Path

from generator.app.web.edit.draft import SET_ON_THE_COMMAND_LINE, Draft, as_data
from generator.app.web.edit.entry_keys import new_key
from generator.app.web.edit.reading import written_rows
from generator.app.web.routes import Refusal
from generator.base.diagnostics import COMMAND_LINE
from generator.content.editing.csv_edits import CsvText
from generator.content.game import ItemSet
from generator.content.items import whole_number
from generator.content.names import field_name, numbered, tidy_name
from generator.content.quoting.templates import template
from generator.content.quoting.values import is_template
from generator.content.read.tables import TEXT_TABLES, WORKBOOKS
from generator.content.tree import Map, Scalar, Seq, mapping, scalar


def written_key(row: Map, field: str) -> str | None:
    names = [*row, *row.blanks]
    return next((key for spelt in (tidy_name, field_name) for key in names if spelt(key) == spelt(field)), None)


def _source(item_set: ItemSet, row: Map | None) -> Path:
    """The file that holds this row; or with none, where a first row would go."""
    given = item_set.tree.get("items") if row is None else row
    return Path((item_set.tree if given is None else given).place.file).absolute()


def why_read_only(draft: Draft, item_set: ItemSet, row: Map | None) -> str:
    file = _source(item_set, row)
    suffix = file.suffix.lower()
    if file.name == COMMAND_LINE.file:
        return SET_ON_THE_COMMAND_LINE
    if isinstance(item_set.tree.get("items"), Scalar):
        return "Its file can't be read."
    pulled = (each for each in draft.reading.game.sets.values() if "source" in each.tree)
    if any(file in {_source(each, one) for one in (None, *written_rows(each))} for each in pulled):
        return f"`pull` fetches {file.name}, and would lose changes made here. Edit the shared sheet, and pull again."
    if suffix in WORKBOOKS:
        return f"{file.name} is a workbook, whose formulas and formats we might damage. Edit it in its own program."
    if suffix not in (".yaml", ".yml", *TEXT_TABLES):
        return "These cards are ready-made pictures or pages. Change the files themselves."
    return ""


class _Target:
    """A row that may be changed; or with no key, the end of the set."""

    def __init__(self, draft: Draft, set_name: str, key: str | None) -> None:
        self.item_set = item_set = draft.reading.item_set(set_name)
        self.rows = written_rows(item_set)
        number = None if key is None else draft.position(set_name, key)
        row = self.rows[-1 if number is None else number] if self.rows else None
        if reason := why_read_only(draft, item_set, row):
            raise Refusal(reason)
        self.row, self.file = row or Map(), _source(item_set, row)
        self.line = (row.place.line if row is not None else 0) or 0
        self.path: list[str | int] = ["sets", set_name, "items"]
        # The list may name files too, whose rows are among the set's and not among its own entries.
        sets = draft.reading.tree.get("sets")
        written = sets.get(set_name) if isinstance(sets, Map) else None
        given = written.get("items") if isinstance(written, Map) else None
        entries = given if isinstance(given, Seq) else []
        earlier = sum(_source(item_set, each) == self.file for each in self.rows[:number])
        places = [at for at, entry in enumerate(entries) if isinstance(entry, Map)]
        self.index = places[earlier] if number is not None and earlier < len(places) else len(entries)
        is_table, encoding = self.file.suffix.lower() in TEXT_TABLES, item_set.tree.get("encoding")
        told = encoding if isinstance(encoding, Scalar) else None
        self.table = CsvText(draft.text(self.file, told)) if is_table else None


def set_cell(draft: Draft, set: str, row: str, field: str, value: str, was: str | None = None) -> str:
    target = _Target(draft, set, row)
    key = written_key(target.row, field) or field
    old = target.row.get(key)
    if old is not None:
        draft.file_at(old.place)
    if not tidy_name(field) or not isinstance(old, Scalar | None):
        raise Refusal("This value has several parts. Change it in a text editor.")
    draft.mind_changes(old, was, value)
    if is_template(value):
        template(value)
    elif field_name(field) in ("copies", "min_players"):
        whole_number(mapping([(field, scalar(value, target.row.place))], target.row.place), field, 1)
    draft.mind_quotes(old, value)
    if target.table:
        draft.write(target.file, target.table.with_cell(target.line, key, value))
    elif value:
        draft.set(target.file, [*target.path, target.index, key], value)
    elif old is not None:
        draft.remove(target.file, [*target.path, target.index, key])
    return f"Change {field} of {_called(target.row)}"


def add_row(draft: Draft, set: str, like: str | None = None, row: str = "") -> str:
    """It is `like` another, or has only a name. The page may give its key, so as to show it without waiting."""
    target = _Target(draft, set, None)
    model = Map() if like is None else target.rows[draft.position(set, like)]
    fields = {str(key): as_data(value) for key, value in model.items() if tidy_name(key) != "id"}
    key = written_key(target.row, "name") or ("name" if not target.row else None)
    if key or not fields:
        key, taken = key or next(iter(target.row)), {_called(row) for row in target.rows}
        stem = _called(model) if model else f"New {target.item_set.spec.kind}"
        fields[key] = next(each for each in numbered(stem, " ") if each not in taken)
    if target.table:
        draft.write(target.file, target.table.with_row({key: str(value) for key, value in fields.items()}))
    else:
        draft.set(target.file, [*target.path, target.index], fields)
    draft.keys[set].append(row if row and row not in draft.keys[set] else new_key())
    return f"Add a {target.item_set.spec.kind}"


def remove_row(draft: Draft, set: str, row: str) -> str:
    target = _Target(draft, set, row)
    if target.table:
        draft.write(target.file, target.table.without_row(target.line))
    else:
        draft.remove(target.file, [*target.path, target.index])
    draft.keys[set].remove(row)
    return f"Remove {_called(target.row)}"


def add_column(draft: Draft, set: str, field: str) -> str:
    target, field = _Target(draft, set, next(iter(draft.keys.get(set, ())), "")), field.strip()
    if not tidy_name(field).isidentifier() or field_name(field) in map(field_name, target.item_set.field_names):
        raise Refusal("A column needs a name of its own, which starts with a letter.")
    if target.table:
        draft.write(target.file, target.table.with_column(field))
    else:
        draft.set(target.file, [*target.path, target.index, field], "")
    return f"Add the column {field}"


def _called(row: Map) -> str:
    name = row.get(written_key(row, "name") or "")
    return name if isinstance(name, str) else "a row"

"""The edits to a set's rows and cells."""

from collections.abc import Mapping

from generator.app.web.edit.cards.written_set import WrittenSet, called, written_key
from generator.app.web.edit.draft import Draft, as_data
from generator.app.web.routes import Refusal
from generator.content.names import numbered, tidy_name
from generator.content.tree import Map


def set_cell(draft: Draft, set: str, row: str, field: str, value: str, was: str | None = None) -> str:
    written = WrittenSet(draft, set)
    old = written.row(row)
    draft.mind_changes(old.get(written_key(old, field) or field), was, value)
    written.change({row: {field: value}})
    return f"Change {field} of {called(old)}"


def set_cells(draft: Draft, set: str, cells: Mapping[str, Mapping[str, str]], action: str) -> str:
    """By each row's key, and then by field."""
    WrittenSet(draft, set).change(cells)
    return action


def add_row(draft: Draft, set: str, like: str | None = None, row: str = "") -> str:
    """It is `like` another, or has only a name. The page may give its key, so as to show it without waiting."""
    written = WrittenSet(draft, set)
    kind, rows = written.item_set.spec.kind, list(written.rows.values())
    model, last = Map() if like is None else written.row(like), rows[-1] if rows else Map()
    fields = {str(key): as_data(value) for key, value in model.items() if tidy_name(key) != "id"}
    key = written_key(last, "name") or ("name" if not last else None)
    if key or not fields:
        taken, stem = {called(each) for each in rows}, called(model) if model else f"New {kind}"
        fields[key or next(iter(last))] = next(each for each in numbered(stem, " ") if each not in taken)
    written.add([fields], row)
    return f"Add a {kind}"


def remove_rows(draft: Draft, set: str, rows: list[str]) -> str:
    written = WrittenSet(draft, set)
    written.remove(rows)
    return f"Remove {called(written.row(rows[0]))}" if len(rows) == 1 else f"Remove {len(rows)} rows"


def order_rows(draft: Draft, set: str, rows: list[str], action: str) -> str:
    if sorted(rows) != sorted(draft.reading.keys(set)):
        raise Refusal("The rows have changed meanwhile. Look again, and then repeat it.")
    WrittenSet(draft, set).put_in_order(rows)
    return action

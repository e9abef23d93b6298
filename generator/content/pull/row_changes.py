"""How one edition of a table differs from another, in words."""

from collections.abc import Iterator

from generator.base.diagnostics import Report
from generator.content.items import assign_ids, named_fields
from generator.content.tree import Map, Seq

_LONGEST = 60
_NAMES = ("name", "title", "card", "card_name")


def row_changes(before: Seq, after: Seq) -> Iterator[str]:
    old, new = _by_id(before), _by_id(after)
    for key, row in new.items():
        if key not in old:
            yield f"New: {_name(key, row)}"
        elif fields := [field for field in old[key] | row if old[key].get(field, "") != row.get(field, "")]:
            told = (f"{field}: {_short(old[key].get(field))} → {_short(row.get(field))}" for field in fields)
            yield f"Changed: {_name(key, row)} ({'; '.join(told)})"
    yield from (f"Removed: {_name(key, row)}" for key, row in old.items() if key not in new)
    if [key for key in old if key in new] != [key for key in new if key in old]:
        yield "The order of the rows has changed."


def _by_id(table: Seq) -> dict[str, Map]:
    """With no name or id a row goes by a title, or by its first cell, so that a new row doesn't shift the rest."""
    rows = [named_fields(row, Report()) for row in table if isinstance(row, Map)]
    named = []
    for row in rows:
        named.append(known := named_fields(row, Report()))
        if row:
            known["name"] = next((row[key] for key in _NAMES if key in row), next(iter(row.values())))
    return dict(zip(assign_ids(named, Report()), rows, strict=True))


def _name(key: str, row: Map) -> str:
    return _short(next((row[field] for field in _NAMES if field in row), key))


def _short(value: object) -> str:
    text = " ".join(str(value or "blank").split())
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"

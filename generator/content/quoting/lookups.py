"""Filters that take a field apart, or follow it to a row of another table."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from generator.base.diagnostics import Problem, choices
from generator.content.quoting.bilingual import Bilingual, as_original, as_shown
from generator.content.quoting.steps import spend
from generator.content.quoting.values import BLANK, printed, typed

_NOT_GIVEN: Any = object()


class _Index(NamedTuple):
    rows: list[tuple[list[Any], Any]]
    named: dict[str, list[Any]]


class Indexed:
    """A table that never changes, and so is read through only for the first lookup by each field."""

    @cached_property
    def indexes(self) -> dict[str | None, _Index]:
        return {}


class Rows(list[Any], Indexed):
    """A set's items, or a list among the game's values."""


def split(value: object, between: object = ",") -> list[Any]:
    """Without the spaces round each piece, or pieces that are blank. With "" between them, each letter is a piece."""
    if isinstance(value, list | tuple):
        return list(value)
    if isinstance(value, Bilingual):
        shown, written = split(as_shown(value), between), split(value.original, between)
        if len(shown) != len(written):
            message = f"'{as_shown(value)}' has {len(shown)} pieces, and '{value.original}' has {len(written)}."
            raise Problem("bad-value", None, message, f"Translate it piece by piece, with '{between}' between them.")
        return [typed(Bilingual.of(str(a), str(b), value.gaps)) for a, b in zip(shown, written, strict=True)]
    text, mark = printed(value), printed(between)
    return [typed(piece.strip()) for piece in (text.split(mark) if mark else text) if piece.strip()]


def lookup(key: object, table: object, /, field: object = None, by: object = None, otherwise: Any = _NOT_GIVEN) -> Any:
    """The row that `key` names, or one field of it. A blank names nothing, and gives a blank."""
    wanted = _plain(key)
    rows, named = _index(table, None if by is None else printed(by))
    found = named.get(wanted, []) if wanted else []
    spend(len(found))
    if not found:
        if otherwise is not _NOT_GIVEN or not wanted:
            return BLANK if otherwise is _NOT_GIVEN else otherwise
        known = dict.fromkeys(printed(names[-1]) for names, _ in rows if names)
        raise Problem("not-in-table", None, f"'{printed(key)}' is not in the table.", choices(printed(key), known))
    answers = found if field is None else [_cell(row, printed(field), rows) for row in found]
    if any(answer is not answers[0] and answer != answers[0] for answer in answers):
        message = f"'{printed(key)}' is in the table {len(found)} times, and the rows differ."
        raise Problem("twice-in-table", None, message, "Remove or rename one, or look it up by another field.")
    return answers[0]


def _plain(value: object) -> str:
    return " ".join(printed(as_original(value)).casefold().split())


def _index(table: object, by: str | None) -> _Index:
    known = table.indexes if isinstance(table, Indexed) else {}
    if by not in known:
        index = _Index(_rows(table, by), {})
        spend(len(index.rows))
        for names, row in index.rows:
            for name in set(map(_plain, names)):
                index.named.setdefault(name, []).append(row)
        known[by] = index
    return known[by]


def _rows(table: object, by: str | None) -> list[tuple[list[Any], Any]]:
    """Each row, after the names that it goes by."""
    if isinstance(table, Mapping) and by is None:
        return [([name], table[name]) for name in table]
    rows = list(table.values()) if isinstance(table, Mapping) else table
    if not isinstance(rows, list | tuple) or not all(isinstance(row, Mapping) for row in rows):
        bool(table)  # Raises for a name that is unknown, which is the better message.
        hint = 'Give a set or one of your values, with no quotes: lookup(sets.factions, "colour").'
        raise Problem("template", None, "'lookup' needs a table to look in.", hint)
    columns = ["id", "name"] if by is None else [by]
    if rows and not any(column in row for row in rows for column in columns):
        hint = f'Say which field to match, like by="code". {choices(columns[-1], rows[0])}'
        raise Problem("unknown-name", None, f"The table has no '{columns[-1]}' to look in.", hint)
    return [([row[column] for column in columns if column in row], row) for row in rows]


def _cell(row: object, field: str, rows: list[tuple[list[Any], Any]]) -> Any:
    if isinstance(row, Mapping) and field in row:
        return row[field]
    for _, other in rows:
        spend(1)
        if isinstance(other, Mapping) and field in other:
            return BLANK
    known = row if isinstance(row, Mapping) else ()
    raise Problem("unknown-name", None, f"The table has no '{field}'.", choices(field, known))

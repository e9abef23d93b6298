"""A set's rows as they are written, in tables or in YAML. However many change, each file is read back once."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from generator.app.web.edit.cards.mentions import follow_ids
from generator.app.web.edit.cards.row_files import ListFile, TableFile
from generator.app.web.edit.cards.sources import source_of, why_read_only
from generator.app.web.edit.draft import Draft
from generator.app.web.edit.entry_keys import new_key
from generator.app.web.edit.reading import Reading, written_rows
from generator.app.web.routes import Refusal
from generator.base import limits
from generator.base.diagnostics import Place, Report
from generator.content.items import assign_ids, whole_number
from generator.content.names import field_name, tidy_name
from generator.content.quoting.templates import template
from generator.content.quoting.values import is_template
from generator.content.read.tables import TEXT_TABLES
from generator.content.tree import Map, Scalar, Seq, mapping, scalar, with_entry


def written_key(row: Map, field: str) -> str | None:
    names = [*row, *row.blanks]
    return next((key for spelt in (tidy_name, field_name) for key in names if spelt(key) == spelt(field)), None)


def called(row: Map) -> str:
    name = row.get(written_key(row, "name") or "")
    return name if isinstance(name, str) else "a row"


class WrittenSet:
    """Rows are known by where they were read, so `remove` and `put_in_order` come after any other change."""

    def __init__(self, draft: Draft, name: str) -> None:
        self._draft, self.item_set = draft, draft.reading.item_set(name)
        self.rows = dict(zip(draft.reading.keys(name), written_rows(self.item_set), strict=True))
        draft.reviews.append(self._require_every_row)

    def row(self, key: str) -> Map:
        if key not in self.rows:
            raise Refusal("That row isn't there any more.")
        return self.rows[key]

    def change(self, cells: Mapping[str, Mapping[str, str]]) -> None:
        for file, keys in self._files(cells):
            file.change({key: self._checked(self.rows[key], cells[key]) for key in keys})
        if ids := self._new_ids(cells):
            follow_ids(self._draft, ids)

    def add(self, rows: Sequence[Mapping[str, Any]], first_key: str = "") -> None:
        for row in rows:
            for field, value in row.items():
                _check_value(field, str(value), self.item_set.tree.place)
        self._file(next(reversed(self.rows.values()), None)).add(rows)
        keys = self._draft.keys[self.item_set.name]
        keys.append(first_key if first_key and first_key not in keys else new_key())
        keys += [new_key() for _ in rows[1:]]

    def remove(self, keys: Collection[str]) -> None:
        for file, own in self._files(keys):
            file.remove(own)
        name, gone = self.item_set.name, set(keys)
        self._draft.keys[name] = [key for key in self._draft.keys[name] if key not in gone]

    def put_in_order(self, keys: Sequence[str]) -> None:
        moves = [(old, new) for old, new in zip(self.rows, keys, strict=True) if old != new]
        if any(self.rows[old].place.file != self.rows[new].place.file for old, new in moves):
            raise Refusal("These rows come from several files, and a row can't move from one file to another.")
        for file, own in self._files([new for _, new in moves]):
            file.put_in_order(own)
        self._draft.keys[self.item_set.name] = list(keys)

    def add_column(self, field: str) -> None:
        self._file(next(iter(self.rows.values()), None)).add_column(field)

    def rename_column(self, field: str, name: str | None) -> None:
        """With no name, it is removed."""
        spellings = {key: spelt for key, row in self.rows.items() if (spelt := written_key(row, field))}
        for file, keys in self._files(spellings):
            file.rename_column({key: spellings[key] for key in keys}, name)

    def _new_ids(self, cells: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
        """By the old ones, of cards whose ids are made from their names."""
        rows, items = self.rows.items(), self.item_set.items
        names = {key: new for key in cells for field, new in cells[key].items() if field_name(field) == "name"}
        if not names or len(items) != len(rows) or any(map(is_template, names.values())):
            return {}
        renamed = [
            with_entry(item.fields, "name", scalar(names[key], row.place)) if key in names else item.fields
            for item, (key, row) in zip(items, rows, strict=True)
        ]
        keys = zip(items, assign_ids(renamed, Report()), strict=True)
        return {item.id: item.id.removesuffix(item.key) + key for item, key in keys if key != item.key}

    def _require_every_row(self, before: Reading, after: Reading) -> None:
        """A row that isn't read as a card, such as one of totals, would be out of reach of the page."""
        name = self.item_set.name
        if after.composed and len(after.keys(name)) >= len(self._draft.keys[name]):
            return
        known = {each.message for each in before.report}
        causes = [each.message for each in after.report if each.message not in known and each.code != "unused-field"]
        refused = "That would leave a row that can't be read as a card, so nothing was changed."
        raise Refusal(" ".join([refused, *causes[:1]]))

    def _files(self, keys: Collection[str]) -> Iterator[tuple[TableFile | ListFile, list[str]]]:
        by_file: dict[str, list[str]] = {}
        for key in keys:
            by_file.setdefault(self.row(key).place.file, []).append(key)
        for own in by_file.values():
            yield self._file(self.rows[own[0]]), own

    def _file(self, row: Map | None) -> TableFile | ListFile:
        if reason := why_read_only(self._draft, self.item_set, row):
            raise Refusal(reason)
        source = source_of(self.item_set, row)
        path = Path(source).absolute()
        rows = {key: each for key, each in self.rows.items() if each.place.file == source}
        if path.suffix.lower() in TEXT_TABLES:
            encoding = self.item_set.tree.get("encoding")
            lines = {key: each.place.line or 0 for key, each in rows.items()}
            return TableFile(self._draft, path, lines, encoding if isinstance(encoding, Scalar) else None)
        # The list may name files too, whose rows are among the set's and not among its own entries.
        sets = self._draft.reading.tree.get("sets")
        written = sets.get(self.item_set.name) if isinstance(sets, Map) else None
        given = written.get("items") if isinstance(written, Map) else None
        entries = given if isinstance(given, Seq) else []
        places = dict(zip(rows, (at for at, entry in enumerate(entries) if isinstance(entry, Map)), strict=False))
        return ListFile(self._draft, path, ["sets", self.item_set.name, "items"], places, len(entries))

    def _checked(self, row: Map, cells: Mapping[str, str]) -> dict[str, str]:
        """Those that differ, each under its field as this row spells it."""
        checked, spelt = {}, partial(written_key, row)
        is_another_card = "name" in cells and cells["name"] != row.get(spelt("name") or "name")
        for field, value in cells.items():
            key = spelt(field) or field
            if (old := row.get(key)) is not None:
                self._draft.file_at(old.place)
            if not tidy_name(field) or not isinstance(old, Scalar | None):
                raise Refusal("This value has several parts. Change it under Files, in Rules.")
            if value != old and (value or old is not None):
                _check_value(field, value, row.place)
                if field == "name" or not is_another_card:
                    self._draft.mind_quotes(old, value)
                checked[key] = value
        return checked


def _check_value(field: str, value: str, place: Place) -> None:
    if len(value) > limits.TEXT_LENGTH:
        raise Refusal(f"A text may have at most {limits.TEXT_LENGTH:,} characters.")
    if is_template(value):
        template(value)
    elif field_name(field) in ("copies", "min_players"):
        whole_number(mapping([(field, scalar(value, place))], place), field, 1)

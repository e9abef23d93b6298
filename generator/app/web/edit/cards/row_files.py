"""The two sorts of file that hold rows, with the same edits for each. A row is named by its key."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from generator.app.web.edit.draft import Draft
from generator.app.web.routes import Refusal
from generator.base.diagnostics import Problem
from generator.content.editing import yaml_edits, yaml_lists
from generator.content.editing.csv_edits import CsvText
from generator.content.editing.yaml_edits import KeyPath
from generator.content.tree import Scalar


@dataclass
class TableFile:
    draft: Draft
    file: Path
    lines: Mapping[str, int]
    encoding: Scalar | None

    @property
    def _table(self) -> CsvText:
        return CsvText(self.draft.text(self.file, self.encoding))

    def change(self, cells: Mapping[str, Mapping[str, str]]) -> None:
        self.draft.write(self.file, self._table.with_cells({self.lines[key]: cells[key] for key in cells}))

    def add(self, rows: Sequence[Mapping[str, Any]]) -> None:
        texts = [{field: str(value) for field, value in row.items()} for row in rows]
        self.draft.write(self.file, self._table.with_rows(texts))

    def remove(self, keys: Sequence[str]) -> None:
        self.draft.write(self.file, self._table.without_rows([self.lines[key] for key in keys]))

    def put_in_order(self, keys: Sequence[str]) -> None:
        self.draft.write(self.file, self._table.in_order([self.lines[key] for key in keys]))

    def add_column(self, field: str) -> None:
        self.draft.write(self.file, self._table.with_column(field))

    def rename_column(self, spellings: Mapping[str, str], name: str | None) -> None:
        field, table = next(iter(spellings.values())), self._table
        self.draft.write(self.file, table.with_heading(field, name) if name else table.without_column(field))


@dataclass
class ListFile:
    """Where anchors or odd brackets stand in the way of one edit for all the rows, they are changed one by one."""

    draft: Draft
    file: Path
    path: KeyPath
    places: Mapping[str, int]
    length: int

    def change(self, cells: Mapping[str, Mapping[str, str]]) -> None:
        edits = {self.places[key]: partial(_with_cells, cells[key]) for key in cells}
        if self._at_once(yaml_lists.with_entries_edited, edits):
            return
        for key, values in cells.items():
            for field, value in values.items():
                if value:
                    self.draft.set(self.file, [*self.path, self.places[key], field], value)
                else:
                    self.draft.remove(self.file, [*self.path, self.places[key], field])

    def add(self, rows: Sequence[Mapping[str, Any]]) -> None:
        first, *others = [{field: value for field, value in row.items() if value} for row in rows]
        self.draft.set(self.file, [*self.path, self.length], first)
        if others and not self._at_once(yaml_lists.extended, others):
            for at, row in enumerate(others, self.length + 1):
                self.draft.set(self.file, [*self.path, at], row)

    def remove(self, keys: Sequence[str]) -> None:
        first, *others = sorted(self.places[key] for key in keys)
        if others and self._at_once(yaml_lists.without_entries, set(others)):
            others = []
        for at in reversed([first, *others]):
            self.draft.remove(self.file, [*self.path, at])

    def put_in_order(self, keys: Sequence[str]) -> None:
        path, order = self.draft.own(self.file, self.path), [self.places[key] for key in keys]
        self.draft.write(self.file, yaml_lists.in_order(self.draft.text(self.file), path, order))

    def add_column(self, field: str) -> None:
        if not self.places:
            raise Refusal("Add a row first.")
        self.draft.set(self.file, [*self.path, min(self.places.values()), field], "")

    def rename_column(self, spellings: Mapping[str, str], name: str | None) -> None:
        edits = {self.places[key]: partial(_with_key_renamed, [0, field], name) for key, field in spellings.items()}
        if self._at_once(yaml_lists.with_entries_edited, edits):
            return
        for key, field in spellings.items():
            path = [*self.path, self.places[key], field]
            if yaml_edits.found(self.draft.text(self.file), path):  # It may have gone with an anchor's.
                path = list(self.draft.own_entry(self.file, path))
                self.draft.write(self.file, _with_key_renamed(path, name, self.draft.text(self.file)))

    def _at_once(self, edit: Callable[[str, KeyPath, Any], str], given: object) -> bool:
        try:
            self.draft.write(self.file, edit(self.draft.text(self.file), self.path, given))
        except Problem:
            return False
        return True


def _with_cells(cells: Mapping[str, str], text: str) -> str:
    for field, value in sorted(cells.items(), key=lambda cell: not cell[1]):
        text = yaml_edits.with_value(text, [0, field], value) if value else yaml_edits.without(text, [0, field])
    return text


def _with_key_renamed(path: KeyPath, name: str | None, text: str) -> str:
    return yaml_edits.renamed(text, path, name) if name else yaml_edits.without(text, path)

"""The whole game, for the page: its sets as tables, and its own values."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from generator.app.web.edit.cards.sources import why_read_only
from generator.app.web.edit.design.art import picture_fields
from generator.app.web.edit.design.looks import layout_name, renamed_columns
from generator.app.web.edit.draft import Draft, as_data
from generator.app.web.edit.entry_keys import CHECKS
from generator.app.web.edit.reading import Reading, written_rows
from generator.app.web.edit.rules.game_edits import GROUPS
from generator.app.web.routes import Json
from generator.base.colours import parse_colour
from generator.base.diagnostics import Problem
from generator.base.units import CARD_SIZES
from generator.content.game import ItemSet
from generator.content.names import BASIC_FIELDS, field_name
from generator.content.ready.picture_folders import PICTURES
from generator.content.tree import Map, Scalar, Seq, Tree
from generator.graphics.pictures.library import icon_names
from generator.layout.face import Face


def shown_game(reading: Reading, picture: Callable[[Face], str]) -> Json:
    game, folder = reading.game, reading.game.folder
    return {
        "title": game.title,
        "sets": [_shown_set(reading, each, picture) for each in game.sets.values()],
        "values": {group: _shown_value(reading, reading.tree.get(group)) for group in GROUPS},
        "checkKeys": reading.keys(CHECKS),
        "art": [name for name in folder.names("art") if name.lower().endswith(PICTURES)],
        "icons": icon_names(),
        "fonts": ["text", "title", *(Path(name).stem for name in folder.names("fonts")), "Inter", "Arimo"],
        "sizes": list(CARD_SIZES),
    }


def _shown_value(reading: Reading, tree: Tree | None) -> Json | None:
    if tree is None:
        return None
    shown: Json = {"file": reading.name_of(tree.place.file), "line": tree.place.line}
    if isinstance(tree, Scalar):
        return shown | {"value": tree}
    entries = tree.items() if isinstance(tree, Map) else enumerate(tree)
    return shown | {"entries": [[key, _shown_value(reading, each)] for key, each in entries]}


def _shown_set(reading: Reading, item_set: ItemSet, picture: Callable[[Face], str]) -> Json:
    rows, draft, kind = written_rows(item_set), Draft(reading), item_set.spec.kind
    names = [key for blanks in dict.fromkeys(row.blanks for row in rows if row.place.cell) for key in blanks]
    names += [key for row in rows for key in (*row, *row.blanks)]
    columns = [*dict.fromkeys([*map(field_name, names), "copies"])]
    pictures: list[str] = []
    with suppress(Problem):
        layout = reading.layouts.get(layout_name(item_set, next(iter(item_set.items), None), "front") or "", kind)
        pictures = [name for name in picture_fields(layout) if name not in reading.game.scope]
        offered = [name for name in layout.defaults.written if name in BASIC_FIELDS] if layout else []
        columns += [name for name in offered if name not in (*columns, *renamed_columns(layout))]
    reasons = {row.place.file: row for row in rows}
    read_only = {file: why_read_only(draft, item_set, row) for file, row in reasons.items()}
    given, defaults = item_set.tree.get("items"), item_set.tree.get("defaults")
    return {
        "name": item_set.name,
        "title": item_set.title,
        "kind": kind,
        "size": as_data(item_set.tree.get("size")),
        "count": item_set.count,
        "file": reading.name_of((given if isinstance(given, Seq) else item_set.tree).place.file),
        "readOnly": why_read_only(draft, item_set, rows[-1] if rows else None),
        "columns": columns,
        "pictureColumns": pictures,
        "defaults": {field_name(key): as_data(defaults[key]) for key in defaults} if isinstance(defaults, Map) else {},
        "rows": [
            {
                "key": row_key,
                "cells": {field_name(key): as_data(value) for key, value in row.items()},
                "colours": dict(_colours(row)),
                "file": reading.name_of(row.place.file),
                "line": row.place.line,
                "readOnly": read_only[row.place.file],
            }
            for row_key, row in zip(reading.keys(item_set.name), rows, strict=True)
        ],
        "items": [
            {
                "id": item.id,
                "name": f"{item.name} ({item.group})" if item.group else item.name,
                "key": reading.row_key(item_set, item) or item.id,
                "picture": picture(part.front) if (part := reading.parts.get(item.id)) else None,
            }
            for item in item_set.items
        ],
    }


def _colours(row: Map) -> Iterator[tuple[str, str]]:
    for key, value in row.items():
        if isinstance(value, Scalar) and (re.search("colou?r", key, re.IGNORECASE) or value.startswith("#")):
            with suppress(Problem):
                yield field_name(key), parse_colour(value)

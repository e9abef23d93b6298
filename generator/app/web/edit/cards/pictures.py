"""Many pictures at once, each to the rows that have its name."""

import json
from collections.abc import Iterator
from pathlib import PurePosixPath

from pydantic import NonNegativeInt, TypeAdapter

from generator.app.web.edit.cards.written_set import WrittenSet, written_key
from generator.app.web.edit.design.art import picture_fields, stored
from generator.app.web.edit.design.element_edits import add_element
from generator.app.web.edit.design.looks import look_of
from generator.app.web.edit.draft import Draft
from generator.app.web.routes import Refusal
from generator.base.diagnostics import listing
from generator.content.names import slug
from generator.content.tree import Map


def match_pictures(draft: Draft, set: str, data: bytes) -> str:
    """`data` is a line of JSON with each file's name and size, and then the files. So all are one step to undo."""
    written = WrittenSet(draft, set)
    items = written.item_set.items
    look = look_of(draft.reading, set, items[0].id if items else "", "front")
    shown = [name for name in picture_fields(look.layout) if name not in draft.reading.game.scope]
    field = next(iter(shown), "image")
    rows: dict[str, list[str]] = {}
    for key, row in written.rows.items():
        for name in _names(row, field):
            rows.setdefault(name, []).append(key)
    cells: dict[str, dict[str, str]] = {}
    unmatched = []
    for name, picture in _files(data):
        kept, keys = stored(draft, name, picture), rows.pop(_plain(PurePosixPath(name).stem), [])
        cells |= {key: {field: kept} for key in keys}
        if not keys:
            unmatched.append(name)
    written.change(cells)
    if cells and not shown:
        add_element(draft, look, [], "picture", field)
    draft.note(f"Rows that were given a picture: {len(cells)}.")
    if unmatched:
        draft.note(f"No row was found for {listing(unmatched)}. To use one, press the button in a picture's cell.")
    return "Add pictures"


def _plain(name: str) -> str:
    """Gold Coin, gold_coin and GoldCoin are the same."""
    return slug(name).replace("-", "")


def _names(row: Map, field: str) -> set[str]:
    """Its name, its id, and any file that it names already."""
    name, id, picture = (str(row.get(written_key(row, each) or "", "")) for each in ("name", "id", field))
    return {_plain(name), _plain(id), _plain(picture.rpartition(".")[0].rpartition("/")[2])} - {""}


def _files(data: bytes) -> Iterator[tuple[str, bytes]]:
    heading, _, rest = data.partition(b"\n")
    try:
        sizes = TypeAdapter(list[tuple[str, NonNegativeInt]]).validate_python(json.loads(heading))
    except ValueError as error:
        raise Refusal("These pictures didn't arrive whole. Drop them again.") from error
    start = 0
    for name, size in sizes:
        yield name, rest[start : start + size]
        start += size

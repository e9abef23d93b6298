"""Messages as the page shows them: with cards by their names, and rows by the numbers that its table gives them."""

import re
from collections.abc import Mapping

from generator.app.web.edit.page_hints import for_the_page, in_labels
from generator.app.web.edit.reading import Reading, written_rows
from generator.app.web.edit.rules.examples import remedy_for
from generator.app.web.routes import Json
from generator.base.diagnostics import Report
from generator.content.game import Item, ItemSet

_CELL = re.compile(r"(?P<row>(?:Sheet '.*?', row|Row) \d+)(?:, column [A-Z]+(?: \((?P<column>.*?)\))?)?: ")
_ID = re.compile(r"(?<![\w/'-])[\w-]+/[\w-]+(?![\w/'-]|\.\w)")


def shown_messages(reading: Reading, report: Report) -> list[Json]:
    sets = list(reading.game.sets.values()) if reading.composed and list(report) else []
    names = {item.id: _called(item, each) for each in sets for item in each.items if item.name}
    rows = {
        (row.place.file, row.place.cell): number for each in sets for number, row in enumerate(written_rows(each), 1)
    }
    shown = []
    for found in report:
        each, cause = for_the_page(found), reading.causes.get(found)
        items, file = cause.fields if cause else {}, each.file and reading.name_of(each.file)
        text, cell = each.message, _CELL.match(each.message)
        number = rows.get((each.file or "", cell["row"])) if cell else None
        if cell and number:
            column = f", column {cell['column']}" if cell["column"] else ""
            text = ("" if items else f"Row {number}{column}: ") + text[cell.end() :]
        words = {"message": _named(text, names), "hint": _named(each.hint, names)}
        if cause or (file or "").startswith("layouts/"):
            words = {key: in_labels(text) for key, text in words.items()}
        where = {"file": file, "items": items, "isOfRows": bool(number or items)}
        shown.append(each.as_json() | words | where | {"remedy": remedy_for(reading, each)})
    return shown


def _called(item: Item, item_set: ItemSet) -> str:
    """A board or a box has only a number."""
    if "name" in item.fields or not item.key.isdecimal():
        return item.name
    return item_set.title if len(item_set.items) == 1 else f"{item_set.title} {item.key}"


def _named(text: str, names: Mapping[str, str]) -> str:
    return _ID.sub(lambda found: names.get(found[0], found[0]), text)

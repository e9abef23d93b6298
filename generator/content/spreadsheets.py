"""Sets whose `items` name a spreadsheet, and the keys of a set that only some sets use."""

from generator.content.folder import Folder
from generator.content.read.tables import SheetRows, read_table
from generator.content.tree import Map, Scalar, key_place, with_entry
from generator.diagnostics import Place, Report, listing

_ONLY_FOR_KIND = {"shape": "token", "base": "standee", "holds": "box", "thickness": "box", "side": "box"}


def written_sets(tree: Map) -> dict[str, Map]:
    sets = tree.get("sets")
    return {name: each for name, each in sets.items() if isinstance(each, Map)} if isinstance(sets, Map) else {}


def with_tables(tree: Map, folder: Folder, report: Report) -> Map:
    """Each spreadsheet becomes a list of items."""
    tables = []
    for name, written in written_sets(tree).items():
        file, sheet, encoding = (_text(written, key) for key in ("items", "sheet", "encoding"))
        if file is not None:
            sets = tree["sets"]
            assert isinstance(sets, Map)
            with report.catching(file.place):
                tables.append(read_table(folder.need(file), sheet, encoding, name, report))
                tree = with_entry(tree, "sets", with_entry(sets, name, with_entry(written, "items", tables[-1])))
    read = {(table.place.file, table.sheet) for table in tables}
    for table in tables if not report.has_errors else ():
        if unread := [f"'{sheet}'" for sheet in table.other_sheets if (table.place.file, sheet) not in read]:
            message = f"No set reads the {'sheets' if unread[1:] else 'sheet'} {listing(unread, most=50)}."
            hint = "To print one, add a set with the same `items`, and name it under `sheet`."
            report.note("unused-sheet", Place(table.place.file), message, hint)
    return tree


def note_idle_keys(written: Map, kind: str, report: Report) -> None:
    items = written.get("items")
    idle = {key: f"a {needed}" for key, needed in _ONLY_FOR_KIND.items() if kind != needed}
    if not isinstance(items, Scalar):  # Otherwise its spreadsheet couldn't be read.
        if not (isinstance(items, SheetRows) and items.sheet):
            idle["sheet"] = "items from an .xlsx or .ods file"
        if not isinstance(items, SheetRows) or items.sheet:
            idle["encoding"] = "items from a .csv or .tsv file"
    for key in filter(written.__contains__, idle):
        value = written[key]
        place = value.place if isinstance(value, Scalar) else key_place(written, key)
        report.note("unused-key", place, f"'{key}' does nothing here, since it is only for {idle[key]}.", "Remove it.")


def _text(written: Map, key: str) -> Scalar | None:
    value = written.get(key)
    return value if isinstance(value, Scalar) else None

"""Sets whose `items` name files, and the keys of a set that only some sets use."""

from pathlib import PurePosixPath

from generator.base.diagnostics import Place, Problem, Report, listing
from generator.base.files.folder import Folder
from generator.content.items import fill, filled
from generator.content.quoting.templates import Scope
from generator.content.read.tables import TEXT_TABLES, WORKBOOKS, SheetRows, read_table
from generator.content.ready.picture_folders import PICTURES, read_picture_folder, size_of_named_fronts
from generator.content.ready.settings import SetKeys
from generator.content.schema import KEYS_OF_ONE_KIND
from generator.content.tree import Map, Scalar, Seq, Tree, key_place, mapping, scalar, with_entry
from generator.content.views import TreeView

_OF_A_PDF = ("grid", "offset", "gap", "pages", "back_pages", "back_flip")


class Gathered(Seq):
    """Items from files, one file after another."""

    tables: list[SheetRows]
    has_pdf: bool = False
    page_size: str | None = None


def written_sets(tree: Map) -> dict[str, Map]:
    sets = tree.get("sets")
    return {name: each for name, each in sets.items() if isinstance(each, Map)} if isinstance(sets, Map) else {}


def tables_of(written: Map) -> list[SheetRows]:
    items = written.get("items")
    return items.tables if isinstance(items, Gathered) else [items] if isinstance(items, SheetRows) else []


def with_tables(tree: Map, folder: Folder, report: Report) -> Map:
    """Each spreadsheet, folder of pictures and PDF becomes a list of items."""
    for name, written in written_sets(tree).items():
        given, sets = written.get("items"), tree["sets"]
        entries: list[Tree] = given if isinstance(given, Seq) else [given] if isinstance(given, Scalar) else []
        files = [each for each in entries if isinstance(each, Scalar) and (each is given or _is_file(each, folder))]
        if not files:
            continue
        assert isinstance(sets, Map)
        items = _gathered(entries, files, set_keys(name, written, tree), folder, report)
        # A name left in place of the items tells later stages that they couldn't be read.
        written = with_entry(written, "items", files[0] if items is None else items)
        if isinstance(items, Gathered) and items.page_size and "size" not in written:
            written = with_entry(written, scalar("size", items.place), scalar(items.page_size, items.place))
        tree = with_entry(tree, "sets", with_entry(sets, name, written))
    tree = _sized_by_pictures(tree, folder, report)
    tables = [table for written in written_sets(tree).values() for table in tables_of(written)]
    read = {(table.place.file, table.sheet) for table in tables}
    for table in tables if not report.has_errors else ():
        if unread := [f"'{sheet}'" for sheet in table.other_sheets if (table.place.file, sheet) not in read]:
            message = f"No set reads the {'sheets' if unread[1:] else 'sheet'} {listing(unread, most=50)}."
            hint = "To print one, add a set with the same `items`, and name it under `sheet`."
            report.note("unused-sheet", Place(table.place.file), message, hint)
    return tree


def _sized_by_pictures(tree: Map, folder: Folder, report: Report) -> Map:
    for name, written in written_sets(tree).items():
        if size := size_of_named_fronts(SetKeys(name, written), written.get("items"), folder, report):
            sets = tree["sets"]
            assert isinstance(sets, Map)
            sized = with_entry(written, scalar("size", written.place), scalar(size, written.place))
            tree = with_entry(tree, "sets", with_entry(sets, name, sized))
    return tree


def _is_file(entry: Scalar, folder: Folder) -> bool:
    return "/" in entry or PurePosixPath(entry).suffix[1:].isalpha() or bool(entry and folder.subfolder(entry))


def set_keys(name: str, written: Map, game: Map) -> SetKeys:
    """With the game's values quoted. What is wrong with a quote is reported when the set itself is read."""
    figures = mapping(((key, value) for key, value in game.items() if key not in ("sets", "checks")), game.place)
    scope: Scope = Scope(TreeView(figures, lambda text: fill(text, scope)))
    own = ((key, filled(value, scope, Report())) for key, value in written.items() if key not in ("items", "defaults"))
    return SetKeys(name, mapping(own, written.place))


def _gathered(entries: list[Tree], files: list[Scalar], keys: SetKeys, folder: Folder, report: Report) -> Seq | None:
    items, unread, named = Gathered(), len(files), set(map(id, files))
    items.place, items.tables = files[0].place, []
    for entry in entries:
        if isinstance(entry, Scalar) and id(entry) in named:
            with report.catching(entry.place):
                if files.count(entry) > 1:
                    hint = "List it once. For more of the same items, use `copies`."
                    raise Problem("included-twice", None, f"'{entry}' is listed more than once.", hint)
                _add(items, entry, keys, folder, report)
                unread -= 1
        else:
            items.append(entry)
    return None if unread else items.tables[0] if len(entries) == 1 and items.tables else items


def _add(items: Gathered, name: Scalar, keys: SetKeys, folder: Folder, report: Report) -> None:
    if not folder.find(name):
        if pictures := name.strip() and folder.subfolder(name):
            cards = read_picture_folder(pictures, folder, keys, report)
            items.page_size = items.page_size or cards.size
            items.has_pdf |= cards.is_from_pdf
            items += cards.items
            return
        if keys.text("source") and name.lower().endswith(WORKBOOKS + TEXT_TABLES):
            hint = "Run `cheesepress pull` to fetch it from the set's `source`."
            raise Problem("missing-file", None, f"There is no file '{name}'.", hint)
    path = folder.need(name)
    if path.suffix.lower() == ".pdf":
        from generator.content.ready.pdf_cards import read_pdf  # Few games need pdfium to be read.

        if items.page_size and "size" not in keys.written:
            keys = SetKeys(keys.name, with_entry(keys.written, "size", scalar(items.page_size, name.place)))
        cards = read_pdf(path, keys, report)
        items.has_pdf, items.page_size = True, cards.size
        items += cards.items
    elif path.suffix.lower() in PICTURES:
        hint = f"Name the folder that holds it, or write the item as {{front: {name}}}."
        raise Problem("bad-table", None, f"Items can't be read from '{path.name}'.", hint)
    else:
        items.tables.append(read_table(path, keys.text("sheet"), keys.text("encoding"), keys.name, report))
        items += items.tables[-1]


def note_idle_keys(written: Map, kind: str, report: Report) -> None:
    items, tables = written.get("items"), tables_of(written)
    idle = {key: f"a {needed}" for key, needed in KEYS_OF_ONE_KIND.items() if kind != needed}
    if not isinstance(items, Scalar):  # Otherwise its file couldn't be read.
        if not any(table.sheet for table in tables):
            idle["sheet"] = idle["hidden_rows"] = "items from an .xlsx or .ods file"
        if all(table.sheet for table in tables):
            idle["encoding"] = "items from a .csv or .tsv file"
        if not tables:
            idle["source"] = "items from a spreadsheet"
        if not (isinstance(items, Gathered) and items.has_pdf):
            idle |= dict.fromkeys(_OF_A_PDF, "items from a PDF")
        elif "grid" not in written:
            idle |= dict.fromkeys(("offset", "gap"), "a PDF with a `grid`")
        if "bleed" in written and not _has_ready_faces(written):
            idle["bleed"] = "a ready-made picture as a `front` or `back`"
        if isinstance(items, Gathered) and items.has_pdf and all(isinstance(e, Map) and "front" in e for e in items):
            idle["front"] = "items with no front of their own"
    for key in filter(written.__contains__, idle):
        value = written[key]
        place = value.place if isinstance(value, Scalar) else key_place(written, key)
        report.note("unused-key", place, f"'{key}' does nothing here, since it is only for {idle[key]}.", "Remove it.")


def _has_ready_faces(written: Map) -> bool:
    items = written.get("items")
    owners = [written, written.get("defaults"), *(items if isinstance(items, Seq) else ())]
    faces = (owner.get(side) for owner in owners if isinstance(owner, Map) for side in ("front", "back"))
    return any(isinstance(name, Scalar) and ("." in name or "{" in name) for name in faces)

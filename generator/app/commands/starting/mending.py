"""Makes a sheet's cells fit to build, and gathers the pictures that they name or hold."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath

from generator.app.commands.starting.columns import SheetColumn, is_count, is_picture_name, mostly
from generator.base.diagnostics import Problem, Report, listing
from generator.base.files.folder import Folder, read_bytes, shown
from generator.content.names import field_name, numbered
from generator.content.read.cells import Address, Grid, column_letter, packed_picture
from generator.content.ready.picture_folders import PICTURES
from generator.graphics.pictures.library import icon_names
from generator.graphics.text.fallback import require_packaged_glyphs

_EMOJI_JOINERS = "\ufe0f\u200d"
_USUAL_FOLDERS = ("", "art/", "images/", "img/", "pictures/")
_FOR_PICTURES = r"(card_)?(image|img|art|artwork|picture|pic|illustration|icon|file|file_?name)"
_MARKUP = re.compile(
    r"\{\{ *(?P<quoted>\w+) *\}\}|\{(?=[{%])|\{(?= *(?P<braced>\w[\w. -]*)[|}])|:(?P<icon>[A-Za-z][\w/-]*):"
)


def spell_out_symbols(grid: Grid) -> bool:
    """So that 💰 prints as [money bag] until the game has a font for it. True if there were any."""
    words = {}
    for symbol in {letter for row in grid.rows for cell in row for letter in cell}:
        if unicodedata.category(symbol) == "So" or unicodedata.name(symbol, "").startswith("EMOJI"):
            try:
                require_packaged_glyphs([symbol])
            except Problem:
                words[ord(symbol)] = f"[{unicodedata.name(symbol, 'symbol').lower()}]"
    if words:
        table = words | dict.fromkeys(map(ord, _EMOJI_JOINERS), "")
        grid.rows = [[cell.translate(table) for cell in row] for row in grid.rows]
    return bool(words)


class Mender:
    """One for a whole workbook, whose sheets share the folder of art."""

    def __init__(self, source: Path, report: Report) -> None:
        self._source, self._beside, self._report = source, Folder(source.parent), report
        self.art: dict[str, bytes] = {}
        self._changes: dict[str, None] = {}

    def mend(self, grid: Grid, columns: list[SheetColumn]) -> list[str]:
        """Changes the columns, and says how."""
        self._changes, self._grid = {}, grid
        fields = {each.field for each in columns if not each.is_hidden}
        for column in (each for each in columns if each.is_needed):
            if column.field == "copies":
                self._blank(column, is_count, "bad-copies", "isn't a number of copies, so one is printed")
                continue
            self._take_pictures(column)
            if not column.has_pictures:
                cells = [_MARKUP.sub(lambda found: _as_typed(found, fields), cell) for cell in column.cells]
                self._change(column, cells, "braces and colons are marked so that they print as typed")
            self._name_dates(column)
        return list(self._changes)

    def _change(self, column: SheetColumn, cells: list[str], how: str) -> None:
        if cells != column.cells:
            column.cells, self._changes[how] = cells, None

    def _warn(self, code: str, found: dict[Address, str], what: str, hint: str) -> None:
        (first, text), *rest = found.items()
        others = [f"{column_letter(cell.column)}{cell.row + 1} ('{other[:40]}')" for cell, other in rest]
        likewise = f" Likewise {listing(others, most=20)}." if others else ""
        self._report.warning(code, self._grid.place(shown(self._source), *first), f"'{text}' {what}.{likewise}", hint)

    def _blank(self, column: SheetColumn, is_right: Callable[[str], object], code: str, what: str) -> None:
        cells = dict(zip(column.addresses, column.cells, strict=True))
        if wrong := {address: cell for address, cell in cells.items() if cell and not is_right(cell)}:
            self._warn(code, wrong, what, "Fill it in, in the new game's CSV file, before you print.")
            kept = ["" if address in wrong else cell for address, cell in cells.items()]
            self._change(column, kept, "each cell that is named above is blank")

    def _name_dates(self, column: SheetColumn) -> None:
        if dates := {cell: self._grid.text(cell) for cell in column.addresses if cell in self._grid.unformatted}:
            what = "may be shown in another way by your spreadsheet"
            self._warn("number-format", dates, what, "Retype it in the new game's CSV file, if you wish.")
            self._changes["dates are written as text"] = None

    def _take_pictures(self, column: SheetColumn) -> None:
        held = {cell: self._held(cell) for cell in column.addresses if cell in self._grid.pictures}
        is_for_pictures = bool(re.fullmatch(_FOR_PICTURES, column.field))
        paths = {value: path for value in column.values if (path := self._find(value, is_for_pictures))}
        if not mostly(lambda value: value in paths or is_picture_name(value), column.values):
            return
        if not (paths or any(held.values()) or column.field in ("front", "back")):
            if column.values:
                what = "isn't in the spreadsheet's folder, and nor are the rest, so their names are printed"
                first = {column.addresses[column.cells.index(column.values[0])]: column.values[0]}
                self._warn("missing-picture", first, what, "Put the pictures there, and start the game again.")
            return
        column.has_pictures = True
        self._blank(column, paths.get, "missing-picture", "isn't in the spreadsheet's folder, so its card has none")
        names = {value: self._keep(value, path.suffix, read_bytes(path)) for value, path in paths.items()}
        cells = [names.get(cell) or held.get(at, "") for at, cell in zip(column.addresses, column.cells, strict=True)]
        self._change(column, cells, "each picture goes by its name in the art folder")

    def _held(self, cell: Address) -> str:
        """The name under which a picture that lies on the sheet is kept, if we can take it out."""
        suffix = PurePosixPath(name := self._grid.pictures[cell]).suffix
        data = packed_picture(read_bytes(self._source), name) if is_picture_name(name) else None
        return self._keep(f"{column_letter(cell.column)}{cell.row + 1}{suffix}", suffix, data) if data else ""

    @cached_property
    def _folders(self) -> list[str]:
        own = sorted(f"{each.name}/" for each in self._source.parent.iterdir() if each.is_dir())
        return [*_USUAL_FOLDERS, *(name for name in own if not name.startswith(".") and name != "output/")]

    def _find(self, value: str, may_lack_ending: bool) -> Path | None:
        """Only in the spreadsheet's folder. A path from another computer still ends in the file's name."""
        endings = [""] if is_picture_name(value) else PICTURES if may_lack_ending else ()
        whole = value.replace("\\", "/")
        for name in (stem + ending for stem in dict.fromkeys((whole, whole.rpartition("/")[2])) for ending in endings):
            for folder in self._folders:
                with suppress(Problem):
                    if path := self._beside.find(folder + name):
                        return path
        return None

    def _keep(self, value: str, suffix: str, data: bytes) -> str:
        """The name by which a cell finds it: the same, wherever that can be."""
        name = value.replace("\\", "/").removeprefix("art/")
        if re.search(r"^/|:|\.\./", name):
            value = name = name.rpartition("/")[2]
        stem = name[: -len(suffix)] if is_picture_name(name) else name
        taken = {file.lower(): content for file, content in self.art.items()}
        free = next(each for each in numbered(stem) if taken.get(f"art/{each}{suffix}".lower(), data) == data)
        if f"art/{free}{suffix}".lower() not in taken:
            self.art[f"art/{free}{suffix}"] = data
        return value if free == stem else free + suffix


def _as_typed(found: re.Match[str], fields: set[str]) -> str:
    """A sheet that wasn't written for us may hold what looks like our markup."""
    if found["icon"]:
        before, after = found.string[: found.start()][-1:], found.string[found.end() :][:1]
        is_plain = before.isalpha() or before == "\\" or after.isalnum()
        return found[0] if is_plain or found["icon"].lower() in icon_names() else f"\\:{found['icon']}\\:"
    if found["quoted"]:
        return found[0] if found["quoted"] in fields else f"{{{{ '{found[0]}' }}}}"
    if found["braced"] and field_name(found["braced"]) not in {*fields, "title", "version", "format"}:
        return found[0]
    return "{{ '{' }}"

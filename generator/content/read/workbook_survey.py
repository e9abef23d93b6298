"""What calamine won't tell of an XLSX file: formats, what is hidden, struck-out words, pictures and failed formulas.

It also allocates a sheet's whole rectangle, so the size is checked here first.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from xml.parsers import expat

from generator.content.read.cells import Address, require_span

_PICTURE_FORMULA = re.compile(r"=?(_xlfn\.)?(IMAGE|DISPIMG)\(", re.IGNORECASE)
_ESCAPED = re.compile(r"_x(00[0-9A-Fa-f]{2})_")


@dataclass
class _Run:
    """Part of a cell's text."""

    text: str = ""
    is_struck: bool | None = None
    """None if it has the cell's own font."""


@dataclass
class SheetFacts:
    styles: dict[Address, int] = field(default_factory=dict)
    numbers: dict[Address, str] = field(default_factory=dict)
    shared_strings: dict[Address, str] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    runs: dict[Address, list[_Run]] = field(default_factory=dict)
    pictures: dict[Address, str] = field(default_factory=dict)
    """In a drawing, each has the id of the link to its file."""
    without_result: set[Address] = field(default_factory=set)
    rows: int = 0
    columns: int = 0


class WorkbookSurvey:
    def __init__(self, files: dict[str, bytes]) -> None:
        self.is_1904 = False
        self.format_codes: dict[str, str] = {}
        self.format_ids: list[str] = []
        """By style."""
        self._font_ids: list[int] = []
        self._fonts_struck: list[bool] = []
        self._strings: list[list[_Run]] = []
        self._runs: list[_Run] = []
        self._sheet_ids: dict[str, str] = {}
        self._targets: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._facts: defaultdict[str, SheetFacts] = defaultdict(SheetFacts)
        for path, xml in files.items():
            self._file, self._open, self._text = path.rpartition("/")[2], ["", ""], ""
            self._cell, self._type, self._anchor = Address(-1, -1), "", Address(0, 0)
            parser = expat.ParserCreate()
            parser.buffer_text = True
            parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
            parser.CharacterDataHandler = self._add_text
            parser.Parse(xml, True)

    def _file_of(self, sheet: str) -> str:
        return self._targets["workbook.xml.rels"].get(self._sheet_ids.get(sheet, ""), "")

    def is_empty(self, sheet: str) -> bool:
        return not self._facts[self._file_of(sheet)].rows

    def facts(self, sheet: str) -> SheetFacts:
        facts = self._facts[self._file_of(sheet)]
        facts.without_result -= facts.pictures.keys()
        return facts

    def struck_out(self, sheet: str) -> Iterator[tuple[Address, list[tuple[str, bool]]]]:
        """Each such cell with its runs of text, or with none if its font strikes out the whole of it."""
        facts = self.facts(sheet)
        fonts = {index for index, struck in enumerate(self._fonts_struck) if struck}
        styles = {style for style, font in enumerate(self._font_ids) if font in fonts}
        whole = {cell for cell, style in facts.styles.items() if style in styles}
        strings = {str(index): runs for index, runs in enumerate(self._strings) if runs}
        rich = facts.runs | {cell: strings[index] for cell, index in facts.shared_strings.items() if index in strings}
        for cell in whole | {cell for cell, runs in rich.items() if any(run.is_struck for run in runs)}:
            runs = rich.get(cell, [])
            texts = [_ESCAPED.sub(lambda code: chr(int(code[1], 16)), run.text) for run in runs]
            are_struck = [cell in whole if run.is_struck is None else run.is_struck for run in runs]
            yield cell, list(zip(texts, are_struck, strict=True))

    def floating_pictures(self, sheet: str) -> dict[Address, str]:
        drawings = {
            file for file in self._targets[f"{self._file_of(sheet)}.rels"].values() if file.startswith("drawing")
        }
        return {
            cell: self._targets[f"{file}.rels"].get(link, "")
            for file in drawings
            for cell, link in self._facts[file].pictures.items()
        }

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, parent, facts = tag.rpartition(":")[2], self._open[-1], self._facts[self._file]
        self._open.append(tag)
        self._text = ""
        if tag == "c" and parent == "row":
            self._start_cell(attributes, facts)
        elif tag in ("v", "is") and parent == "c":
            facts.rows, facts.columns = max(facts.rows, self._cell.row + 1), max(facts.columns, self._cell.column + 1)
            require_span(facts.rows, facts.columns)
        elif tag == "row" and parent == "sheetData":
            self._cell = Address(int(attributes.get("r") or self._cell.row + 2) - 1, -1)
            if _is_hidden(attributes, "ht"):
                facts.hidden_rows.add(self._cell.row)
        elif tag == "col" and parent == "cols" and _is_hidden(attributes, "width"):
            facts.hidden_columns.append(range(int(attributes.get("min") or 1) - 1, int(attributes.get("max") or 0)))
        elif tag in ("si", "r", "rPr", "strike"):
            self._start_of_text(tag, parent, attributes, facts)
        elif tag == "blip" and "pic" in self._open:
            # Of two in one cell, we can't tell which is meant.
            facts.pictures[self._anchor] = "" if self._anchor in facts.pictures else _link(attributes, ":embed")
        else:
            self._start_of_book(tag, parent, attributes)

    def _start_of_text(self, tag: str, parent: str, attributes: dict[str, str], facts: SheetFacts) -> None:
        is_struck = tag == "strike" and attributes.get("val") not in ("0", "false")
        if tag == "si":
            self._strings.append([])
        elif tag == "r" and parent in ("si", "is"):
            self._runs = self._strings[-1] if parent == "si" else facts.runs.setdefault(self._cell, [])
            self._runs.append(_Run())
        elif self._open[-3:-1] == ["fonts", "font"]:
            self._fonts_struck[-1] = is_struck
        elif self._is_in_run():
            self._runs[-1].is_struck = is_struck

    def _is_in_run(self) -> bool:
        return any(pair in (("si", "r"), ("is", "r")) for pair in pairwise(self._open[-4:]))

    def _start_cell(self, attributes: dict[str, str], facts: SheetFacts) -> None:
        if found := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
            column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(found[1][:9])))
            self._cell = Address(int(found[2]) - 1, column - 1)
        else:
            self._cell = Address(self._cell.row, self._cell.column + 1)
        self._type = attributes.get("t", "n")
        if style := int(attributes.get("s") or 0):
            facts.styles[self._cell] = style
        if self._type == "e" and "vm" in attributes:  # How Excel stores a picture placed in a cell.
            facts.pictures[self._cell] = ""

    def _start_of_book(self, tag: str, parent: str, attributes: dict[str, str]) -> None:
        if tag == "sheet":
            self._sheet_ids[attributes.get("name", "")] = _link(attributes, ":id")
        elif tag == "Relationship":
            self._targets[self._file][attributes.get("Id", "")] = attributes.get("Target", "").rpartition("/")[2]
        elif tag == "workbookPr":
            self.is_1904 |= attributes.get("date1904") in ("1", "true")
        elif (parent, tag) == ("numFmts", "numFmt"):
            self.format_codes[attributes.get("numFmtId", "")] = attributes.get("formatCode", "")
        elif (parent, tag) == ("fonts", "font"):
            self._fonts_struck.append(False)
        elif (parent, tag) == ("cellXfs", "xf"):
            self.format_ids.append(attributes.get("numFmtId") or "0")
            self._font_ids.append(int(attributes.get("fontId") or 0))

    def _add_text(self, text: str) -> None:
        if self._open[-1] in ("v", "f", "row", "col"):
            self._text += text[: 100 - len(self._text)]
        elif self._open[-2:] == ["r", "t"] and self._is_in_run():
            self._runs[-1].text += text

    def _end(self, _: str) -> None:
        tag, facts, text = self._open.pop(), self._facts[self._file], self._text.strip()
        if self._open[-1] == "from" and tag in ("row", "col"):
            row, column = self._anchor
            self._anchor = Address(int(text), column) if tag == "row" else Address(row, int(text))
        elif self._open[-1] != "c":
            return
        elif tag == "f" and _PICTURE_FORMULA.match(text):
            facts.pictures[self._cell] = ""
        elif (tag == "f" and self._type != "str") or (tag == "v" and self._type == "e"):
            facts.without_result.add(self._cell)
        elif tag == "is" or (tag == "v" and text):
            facts.without_result.discard(self._cell)
            if tag == "v" and self._type in ("n", "s"):
                (facts.numbers if self._type == "n" else facts.shared_strings)[self._cell] = text


def _is_hidden(attributes: dict[str, str], extent: str) -> bool:
    return attributes.get("hidden") in ("1", "true") or attributes.get(extent) in ("0", "0.0")


def _link(attributes: dict[str, str], ending: str) -> str:
    return next((value for key, value in attributes.items() if key.endswith(ending)), "")

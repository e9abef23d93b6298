"""A file name for each face, and the list that says how many of each to print."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from generator.content.names import file_stems, slug
from generator.graphics.drawing.nodes import Group
from generator.layout.face import Face
from generator.printing.pieces.parts import Part

QUANTITIES = "quantities.csv"
_NAME_BYTES = 100  # Two of these, in any alphabet, are within the 255 that a disk allows.
_FLAG_OR_DATE = re.compile(r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*[\d ,/-]+", re.IGNORECASE)


class Design(NamedTuple):
    """A part as an export sees it: whole, so that a board is one picture and not its tiles."""

    id: str
    name: str
    part: Part
    front: Face
    back: Face | None

    @property
    def copies(self) -> int:
        """A die's face is wanted for each die of its set."""
        return self.part.item.copies * self.part.item_set.spec.dice


class Filed(NamedTuple):
    design: Design
    front: str
    back: str | None


def blank(face: Face) -> Face:
    """For the back of a part that has none."""
    return replace(face, drawing=Group(()))


def share_a_back(designs: Sequence[Design]) -> bool:
    return len({design.back and design.back.drawing.digest for design in designs}) == 1


def picture_namer() -> Callable[..., str]:
    """A function that joins words into a file name which it hasn't given before."""
    taken: set[str] = set()

    def unused(*words: str) -> str:
        stem = "-".join(slug(word).encode()[:_NAME_BYTES].decode(errors="ignore") or "x" for word in words)
        # By way of capitals, since a case-blind disk takes a dotless i for an i.
        name = next(each for each in file_stems(stem) if each.upper().casefold() not in taken)
        taken.add(name.upper().casefold())
        return f"{name}.png"

    return unused


def file_names(designs: Sequence[Design]) -> list[Filed]:
    """SET-front-ITEM.png and SET-back-ITEM.png, or SET-back.png where the whole set has one back."""
    unused, filed = picture_namer(), []
    for set_name, in_set in groupby(designs, key=lambda design: design.part.item_set.name):
        members = list(in_set)
        shared = unused(set_name, "back") if members[0].back and share_a_back(members) else None
        for design in members:
            item = design.id.partition("/")[2]
            back = shared or (unused(set_name, "back", item) if design.back else None)
            filed.append(Filed(design, unused(set_name, "front", item), back))
    return filed


def quantities(rows: Iterable[tuple[Filed, str]]) -> bytes:
    """Each row comes with the size or product to order."""
    table: list[Sequence[object]] = [["id", "name", "size", "copies", "front", "back"]]
    for (design, front, back), size in rows:
        table.append([as_text(design.id), as_text(design.name), size, design.copies, front, back or ""])
    return as_csv(table)


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """The byte order mark tells Excel that this is UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode("utf-8-sig")


def as_text(text: str) -> str:
    """An apostrophe stops a spreadsheet reading a formula, a number or a date. Some start a cell at a semicolon."""
    text = re.sub(r';(?=[ "]*[=+@-])', ";'", " ".join(text.split()))
    return text if text[:1].isalpha() and not _FLAG_OR_DATE.fullmatch(text) else f"'{text}"

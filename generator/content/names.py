"""Names as people type them, to the names that the program uses."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

ALIASES = {"qty": "copies", "quantity": "copies", "count": "copies", "color": "colour"}
# The fields that mean something in every game.
BUILT_IN_FIELDS = ("id", "name", "copies", "front", "back", "playtest", "min_players")
BASIC_FIELDS = ("value", "icon", "image", "colour", "text")
ROWS_TO_SEARCH = 20  # For a table's headings, below any title.
_NOT_LETTERS = re.compile(r"[\W_]+")


@lru_cache(maxsize=4096)
def tidy_name(typed: str) -> str:
    """' Min Players ' is min_players."""
    return re.sub(r"\W+", "_", typed.lower()).strip("_") or typed.strip()


@lru_cache(maxsize=4096)
def field_name(typed: str) -> str:
    name = tidy_name(typed)
    return ALIASES.get(name, name)


def has_known_heading(cells: Iterable[str]) -> bool:
    return any(field_name(cell) in BUILT_IN_FIELDS + BASIC_FIELDS for cell in cells)


def heading_index(rows: Sequence[Sequence[str]]) -> int:
    """Titles may stand above the headings. They are narrower than the table, and name no known field."""
    rows = rows[:ROWS_TO_SEARCH]
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    wide = [index for index, count in enumerate(filled) if count > max(filled) / 2]
    known = [index for index, row in enumerate(rows) if has_known_heading(row)]
    first_full = next(index for index, count in enumerate(filled) if count == max(filled))
    if max(filled) > 1:
        known = [index for index in known if index <= first_full]
    return next((index for index in known if index in wide), known[0] if known else wide[0] if wide else 0)


def numbered(stem: str, between: str = "-") -> Iterator[str]:
    """Names to try until one is free: text, text-2, text-3 and so on."""
    yield stem
    yield from (f"{stem}{between}{number}" for number in itertools.count(2))


def slug(text: str) -> str:
    """Safe as one part of an id or a file name. Accents go; other alphabets stay."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return _NOT_LETTERS.sub("-", letters.lower()).strip("-")[:60]

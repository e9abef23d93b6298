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
_NOT_IN_A_NAME = re.compile(r"\W+")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
# From Devanagari on. Before it lie Latin, Greek, Cyrillic, Hebrew and Arabic, whose marks people often leave off.
_FIRST_SPELT_WITH_MARKS = "\u0900"


@lru_cache(maxsize=4096)
def tidy_name(typed: str) -> str:
    """' Min Players ' is min_players."""
    return _joined(unicodedata.normalize("NFC", typed.lower()), "_", _NOT_IN_A_NAME) or typed.strip()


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


def file_stems(stem: str) -> Iterator[str]:
    """As `numbered`, without the names that Windows keeps for devices, such as aux."""
    return (each for each in numbered(stem) if not re.fullmatch(r"aux|con|nul|prn|(com|lpt)\d", each, re.IGNORECASE))


def slug(text: str) -> str:
    """Safe as one part of an id or a file name. Accents go; other alphabets stay, with the marks that spell them."""
    text = _NOT_ASCII.sub(_without_accents, unicodedata.normalize("NFKD", text))
    return _joined(unicodedata.normalize("NFC", text.lower()), "-", _NOT_LETTERS)[:60]


def _without_accents(found: re.Match[str]) -> str:
    letters: list[str] = []
    for each in found[0]:
        if not unicodedata.combining(each) or (letters and letters[-1] >= _FIRST_SPELT_WITH_MARKS):
            letters.append(each)
    return "".join(letters)


def _joined(text: str, between: str, gaps: re.Pattern[str]) -> str:
    """Python takes a vowel sign for a gap between words."""

    def parted(gap: re.Match[str]) -> str:
        follows_letter = text[gap.start() - 1 : gap.start()].isalpha()
        marks = "".join(itertools.takewhile(_is_mark, gap[0])) if follows_letter else ""
        return marks + between * (marks != gap[0])

    return gaps.sub(between if text.isascii() else parted, text).strip(between)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Mc") and not "\ufe00" <= character <= "\ufe0f"


def without_marks(text: str) -> str:
    """For a pattern to judge, since \\w matches no mark."""
    return "".join(each for each in text if not _is_mark(each))


def unmarked_slug(text: str) -> str:
    """An id as release 0.2 spelt it. Stored translations and records have these."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return unicodedata.normalize("NFC", _NOT_LETTERS.sub("-", letters.lower()).strip("-")[:60])


def formerly_named(name: str, fields: Iterable[str]) -> str | None:
    """The field that release 0.2 called this, having taken its marks for gaps."""
    if name.isascii():
        return None
    found = [field for field in fields if _NOT_IN_A_NAME.sub("_", field).strip("_") == name]
    return found[0] if len(found) == 1 else None

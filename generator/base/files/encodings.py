"""Bytes to text."""

import codecs
import re
from typing import Protocol

from charset_normalizer import from_bytes

from generator.base.diagnostics import Place, Problem, Report, Unusable

_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "utf-7")
_SAVE = "Save the file as UTF-8."
_SAVE_OR_SAY = (
    "Save the file as UTF-8 ('CSV UTF-8' in Excel), or set `encoding` beside `items`, like encoding: cp1251 "
    "for Cyrillic, cp1250 for Central European, gbk for Chinese or mac-roman for an old Mac."
)


class NamedEncoding(Protocol):
    """An encoding's name, as a set gives it."""

    place: Place


class EncodedFile(str):
    """A file's name in messages, with the encoding in which to show its lines."""

    encoding: NamedEncoding | None = None


def decoded(data: bytes, place: Place, report: Report, encoding: NamedEncoding | None, is_table: bool) -> str:
    cure = _SAVE_OR_SAY if is_table else _SAVE
    text = _as_told(data, place, encoding, report) if encoding else _as_found(data, place, cure, report)
    if "\0" in text:
        raise Problem("unreadable", place, "This file is not plain text, or is UTF-16 with no mark to say so.", _SAVE)
    return text


def _as_found(data: bytes, place: Place, cure: str, report: Report) -> str:
    # Left free to choose, the library reads short Excel files as cp1250 or Big5, and drops text it finds odd.
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100, enable_fallback=False)
    # Its own best guess takes UTF-8 with a few symbols, such as €5, for cp1252.
    reading = max(readings, key=lambda reading: "utf_8" in reading.could_be_from_charset, default=None)
    if reading is None:
        word, line = _sample(data.decode("cp1252", errors="replace"))
        message = f"This file isn't Unicode, and can't be read as Western European, which gives '{word}'."
        raise Problem("unreadable", Place(place.file, line), message, cure)
    text = str(reading)
    if not {"utf_8", "utf_16"} & {*reading.could_be_from_charset} and "\0" not in text and not text.isascii():
        word, line = _sample(text)
        message = f"This file isn't Unicode, so it was read as Western European, which gives '{word}'."
        report.note("not-unicode", Place(place.file, line), message, f"If that is wrong: {cure[0].lower()}{cure[1:]}")
    return text


def _as_told(data: bytes, place: Place, encoding: NamedEncoding, report: Report) -> str:
    try:
        if (name := codecs.lookup(str(encoding)).name) in _NOT_FOR_FILES:
            raise LookupError(name)
        text = data.decode(name).removeprefix("\ufeff")
    except UnicodeError as error:
        raise Problem("unreadable", place, f"This file is not in the encoding '{encoding}'.", _SAVE_OR_SAY) from error
    except (LookupError, ValueError) as error:
        hint = "Use a name like cp1251, cp1250, gbk, shift-jis or mac-roman."
        raise Unusable("bad-value", encoding.place, f"There is no encoding '{encoding}'.", hint) from error
    if not name.startswith("utf") and not data.isascii() and data.decode(errors="ignore").encode() == data:
        message = f"'{place.file}' looks like UTF-8, and reading it as {encoding} gives '{_sample(text)[0]}'."
        report.warning("wrong-encoding", encoding.place, message, "Remove `encoding`.")
    return text


def _sample(text: str) -> tuple[str, int]:
    """A word by which to judge the encoding, and its line. A letter tells more than a dash or a quotation mark."""
    found = re.search(r"[^\W\0-\x7f]", text) or re.search(r"[^\0-\x7f]", text)
    at = found.start() if found else 0
    before, after = (re.split(r'[ \t\r\n,;"]', part) for part in (text[max(0, at - 15) : at], text[at : at + 15]))
    return before[-1] + after[0], len(re.findall(r"\r\n?|\n", text[:at])) + 1

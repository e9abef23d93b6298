"""Bytes to text."""

import codecs
import re
from typing import Protocol

from generator.base.diagnostics import Place, Problem, Report, Unusable

_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "utf-7")
_CANDIDATES: tuple[str, ...] = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030")
_CANDIDATES += tuple(f"cp{page}" for page in (874, 932, 949, 950, *range(1250, 1259)))
_AS_LIKELY = 0.7  # With one accent to go by, the library rates Gruyčre a little above Gruyère.
_WORD_GAP = re.compile(r'[ \t\r\n,;"]')
_SAVE = "Save the file as UTF-8."
_SAVE_OR_SAY = "Save the file as UTF-8 ('CSV UTF-8' in Excel), or write its `encoding` beside `items`."


class NamedEncoding(Protocol):
    """An encoding's name, as a set gives it."""

    place: Place


class EncodedFile(str):
    """A file's name in messages, with the encoding in which to show its lines."""

    encoding: NamedEncoding | None = None


def decoded(data: bytes, place: Place, report: Report, encoding: NamedEncoding | None, is_table: bool) -> str:
    text = _as_told(data, place, encoding, report) if encoding else _as_found(data, place, is_table, report)
    if "\0" in text:
        raise Problem("unreadable", place, "This file is not plain text, or is UTF-16 with no mark to say so.", _SAVE)
    return text


def is_utf_8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def _likeliest(data: bytes) -> str:
    import chardet  # It is slow to load, and most files are UTF-8.

    # One foreign word among many English ones would pass for Western.
    words = [word for word in re.split(rb'[\s,;"]+', data) if not word.isascii()]
    telling = data if b"\0" in data else b" ".join([word for word in words if word[1:]] or words)
    possible = [name for name in _CANDIDATES if "\ufffd" not in data.decode(name, errors="replace")]
    found = chardet.detect_all(telling, ignore_threshold=True, include_encodings=[*possible, "cp1252"])
    close = [each["encoding"] for each in found if each["confidence"] >= _AS_LIKELY * found[0]["confidence"]]
    return codecs.lookup("cp1252" if "Windows-1252" in close else close[0] or "cp1252").name


def _as_found(data: bytes, place: Place, is_table: bool, report: Report) -> str:
    if is_utf_8(data) and b"\0" not in data:
        return data.decode("utf-8-sig")
    name = _likeliest(data)
    text, western = (data.decode(each, errors="replace").removeprefix("\ufeff") for each in (name, "cp1252"))
    if "\0" in text or (name.startswith("utf") and "\ufffd" not in text):
        return text
    cure = _SAVE_OR_SAY if is_table else _SAVE
    word, line = _sample(text)
    if "\ufffd" in text:
        word, line = _sample(text, "\ufffd")
        raise Problem(
            "unreadable", Place(place.file, line), f"This file isn't Unicode, and '{word}' can't be read.", cure
        )
    if text == western:
        message = f"This file isn't Unicode, so it was read as Western European, which gives '{word}'."
        report.note("not-unicode", Place(place.file, line), message, f"If that is wrong: {cure[0].lower()}{cure[1:]}")
        return text
    # The library takes some Western files for others, so only the designer can say.
    pairs = zip(_WORD_GAP.split(text), _WORD_GAP.split(western), strict=False)
    word, other = next(((one[:30], two[:30]) for one, two in pairs if one != two), (word, word))
    message = f"This file isn't Unicode. It may say '{word}', or '{other}'."
    hint = f"Beside `items`, write `encoding: {name}` for '{word}', or `encoding: cp1252` for '{other}'. "
    hint = f"{hint}If it is neither, save the file as UTF-8 ('CSV UTF-8' in Excel)." if is_table else _SAVE
    report.error("not-unicode", Place(place.file, _sample(text, re.escape(word))[1]), message, hint)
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
    if not name.startswith("utf") and not data.isascii() and is_utf_8(data):
        message = f"'{place.file}' looks like UTF-8, and reading it as {encoding} gives '{_sample(text)[0]}'."
        report.error("wrong-encoding", encoding.place, message, "Remove `encoding`.")
        return data.decode("utf-8-sig")
    return text


def _sample(text: str, holding: str = r"[^\W\0-\x7f]") -> tuple[str, int]:
    """A word by which to judge the encoding, and its line. A letter tells more than a dash or a quotation mark."""
    found = re.search(holding, text) or re.search(r"[^\0-\x7f]", text)
    at = found.start() if found else 0
    before, after = (_WORD_GAP.split(part) for part in (text[max(0, at - 15) : at], text[at : at + 15]))
    return before[-1] + after[0], len(re.findall(r"\r\n?|\n", text[:at])) + 1

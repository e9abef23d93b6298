"""What a picture's name says of it: its card, its side, and its number of copies."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

FRONT_FOLDERS = re.compile(r"(cards?[ _-]?)?(front|face|recto)s?", re.IGNORECASE)
BACK_FOLDERS = re.compile(r"(cards?[ _-]?)?(back|rear|verso)s?", re.IGNORECASE)

_SCALE = re.compile(r" ?@([0-9]{1,2}(?:\.[0-9]+)?)x$", re.IGNORECASE)  # As drawing programs export for sharp screens.
_COPIES_FIRST = (
    re.compile(r"(?P<copies>[0-9]{1,9}) ?[x×][ _-]+(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<copies>[0-9]{1,9})[x×](?P<name>[^\W\d].*)"),
)
_COPIES_LAST = (
    re.compile(r"(?P<name>.+?)[ _-]+[(\[]?[x×] ?(?P<copies>[0-9]{1,9})[)\]]?", re.IGNORECASE),
    re.compile(r"(?P<name>.+\[(?:face|front|back)), ?(?P<copies>[0-9]{1,9})\]", re.IGNORECASE),
)
_PLACE_OR_SIZE = re.compile(r"(^|[ _-])y-?[0-9]+[ _-]+x[0-9]+$|[0-9] [x×] [0-9]+$", re.IGNORECASE)
_TIMES_LAST = re.compile(r".+[ _-][(\[]?[0-9]{1,2}[x×][)\]]?", re.IGNORECASE)
_MOST_COPIES_LAST = 200  # More is likelier a height in pixels.

_FRONTS, _BACKS = ("front", "face", "recto", "obverse", "f"), ("backside", "back", "rear")
_BACKS_OF_A_FRONT = ("reverse", "verso", "b")  # Only beside a picture that is named as a front.
_WORD_START, _WORD_END = r"(?:(?<![^\W\d_])|(?<=[a-z])(?=[A-Z][a-z]))", r"(?:(?![^\W\d_])|(?<=[a-z])(?=[A-Z]))"
_SIDE = re.compile(rf"{_WORD_START}(?i:{'|'.join(_FRONTS + _BACKS + _BACKS_OF_A_FRONT)}){_WORD_END}")
_BETWEEN = " _.-()[]"


class NamedPicture(NamedTuple):
    path: Path
    name: str
    """Without its number of copies."""
    card: str
    """Without the word for its side, either."""
    word: str
    """For its side, if it has one."""
    is_phrase: bool
    """Whether only spaces set that word apart, as in Strike Back."""
    is_in_folder: bool
    """Of fronts, or of backs."""
    copies: int | None
    has_doubtful_copies: bool

    @property
    def says_front(self) -> bool:
        return self.word in _FRONTS

    @property
    def says_back(self) -> bool:
        return self.word in _BACKS

    @property
    def may_be_back(self) -> bool:
        return self.word in _BACKS + _BACKS_OF_A_FRONT


def key_of(name: str) -> str:
    """The same for two spellings of a name."""
    return re.sub(r"[ _.-]+", " ", unicodedata.normalize("NFC", name).casefold())


def sharpest(files: list[Path]) -> list[Path]:
    """Of back.png and back@2x.png, which are one picture, only the second."""

    def scale(file: Path) -> float:
        found = _SCALE.search(file.stem)
        return float(found[1]) if found else 1

    best = {(file.parent, _SCALE.sub("", file.stem), file.suffix): file for file in sorted(files, key=scale)}
    return sorted(best.values())


def read_name(path: Path, folder: Path) -> NamedPicture:
    stem = _SCALE.sub("", path.stem.strip()) or path.stem
    name, copies, is_doubtful = _without_copies(stem)
    card, word, is_phrase = _without_side(name)
    if word and copies is None:
        card, copies, is_doubtful = _without_copies(card)
    if path.parent == folder:
        return NamedPicture(path, name, card, word, is_phrase, False, copies, is_doubtful)
    side, words = ("back", _BACKS) if BACK_FOLDERS.fullmatch(path.parent.name) else ("front", _FRONTS)
    card = card if word in words and word != "f" and not is_phrase else name
    return NamedPicture(path, name, card, side, False, True, copies, is_doubtful)


def _without_copies(name: str) -> tuple[str, int | None, bool]:
    """The rest of the name, the number, and whether it could as well mean something else."""
    for pattern in _COPIES_FIRST:
        if found := pattern.fullmatch(name):
            return found["name"], int(found["copies"]), int(found["copies"]) == 0
    for pattern in () if _PLACE_OR_SIZE.search(name) else _COPIES_LAST:
        if found := pattern.fullmatch(name):
            return found["name"], int(found["copies"]), not 0 < int(found["copies"]) <= _MOST_COPIES_LAST
    return name, None, bool(_TIMES_LAST.fullmatch(name))


def _without_side(name: str) -> tuple[str, str, bool]:
    """Of several such words, as in `Strike Back-front`, the one that is most plainly set apart."""
    readings = []
    for found in _SIDE.finditer(name):
        before, after, word = name[: found.start()], name[found.end() :], found[0].lower()
        head, tail = before.rstrip(_BETWEEN), after.lstrip(_BETWEEN)
        if len(word) == 1 and tail:
            continue
        is_phrase = bool(head or tail) and before[-1:] in ("", " ") and after[:1] in ("", " ")
        is_phrase = is_phrase and not before.endswith("- ")
        head = before.rstrip(" _.-([")  # A bracket that closes is a part of the name.
        rank = len(word) > 1, not is_phrase, not tail, not head
        readings.append((rank, (" ".join(filter(None, (head, tail))), word, is_phrase)))
    return max(readings)[1] if readings else (name, "", False)

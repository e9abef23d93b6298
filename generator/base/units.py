"""Lengths and sizes as people type them. Everything inside is in millimetres."""

import re
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Unusable, choices

POINTS_PER_MM = 72 / 25.4
MM_PER_POINT = 25.4 / 72
MM_PER_PIXEL = 25.4 / 300  # As print shops and their templates count them.
MM_PER_UNIT = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4, "pt": MM_PER_POINT, "px": MM_PER_PIXEL}


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{round(self.width, 2):g} × {round(self.height, 2):g} mm"


CARD_SIZES = {
    "standard": Size(63, 88),
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "mini-euro": Size(44, 68),
    "mini-us": Size(41, 63),
    "tarot": Size(69.85, 120.65),
}
PAPER_SIZES = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "a3": Size(297, 420),
    "a5": Size(148, 210),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
}

_AMOUNT = r'(\d{1,9}(?:[.,]\d*)?|[.,]\d+)\s*(mm|cm|in|"|pt|px|)'
_LENGTH = re.compile(rf"([+-]?)\s*{_AMOUNT}")
_SIZE = re.compile(rf"{_AMOUNT}(?:\s*[x×*]\s*{_AMOUNT})?")


def _mm(amount: str, unit: str) -> float:
    return round(float(amount.replace(",", ".")) * MM_PER_UNIT[unit], 6)


def parse_length(text: str, default_unit: str = "mm") -> float:
    found = _LENGTH.fullmatch(text.strip().lower())
    if not found:
        raise Unusable("bad-length", None, f"'{text}' is not a length.", "Write it like 12, 12mm, 1.2cm or 0.5in.")
    return _mm(found[2], found[3] or default_unit) * (-1 if found[1] == "-" else 1)


def parse_size(text: str, names: dict[str, Size]) -> Size:
    """A name, `63x88mm`, or one length for a square; `landscape` after it lays the long side across."""
    words = " ".join(text.lower().split())
    if words.endswith(" landscape"):
        return Size(*sorted(parse_size(words.replace(" landscape", ""), names), reverse=True))
    if words in names:
        return names[words]
    found = _SIZE.fullmatch(words)
    if not found:
        hint = f"{choices(words, names)} Or give the width and height, like 63x88mm or 2.5x3.5in."
        raise Unusable("bad-size", None, f"'{text}' is not a size.", hint)
    width = _mm(found[1], found[2] or found[4] or "")
    size = Size(width, _mm(found[3], found[4] or found[2]) if found[3] else width)
    if not 5 <= min(size) <= max(size) <= limits.PART_SIZE_MM:
        hint = "A size with no unit is in millimetres; write cm or in after it for those."
        raise Unusable("bad-size", None, f"{size} is outside the limit of 5 to {limits.PART_SIZE_MM} mm a side.", hint)
    return size

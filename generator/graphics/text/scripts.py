"""What the writing systems ask of a typesetter. The libraries here load only for text that needs them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, groupby
from typing import NamedTuple

_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# Arabic, Syriac and N'Ko; the Indic scripts; Tibetan, Myanmar, Khmer and Mongolian.
_JOINING = "\u0600-\u074f\u0750-\u077f\u07c0-\u07ff\u0860-\u0dff\u0f00-\u109f\u1780-\u18af"
# Thai, Lao, Myanmar and Khmer, whose words only a dictionary can part.
_UNPARTED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
_EAST_ASIAN = "\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"
_HANGUL = "\u1100-\u11ff\uac00-\ud7ff"
_EMOJI_PARTS = "\u20e3\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f"
# Past Latin, Greek, Cyrillic and Armenian, with their dashes and quotation marks.
_UNUSUAL = re.compile("[^\0-\u058f\u2010-\u2027]")


class _Characters:
    """A pattern of such wide ranges that it is slow to compile. Latin, Greek and Cyrillic never need it."""

    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self._pattern)

    def search(self, text: str) -> re.Match[str] | None:
        return _UNUSUAL.search(text) and self._compiled.search(text)

    def match(self, text: str) -> re.Match[str] | None:
        return _UNUSUAL.match(text) and self._compiled.match(text)


RIGHT_TO_LEFT = _Characters(f"[{_RIGHT_TO_LEFT}\u200f\u202b\u202e\u2067]")
JOINING = _Characters(f"[{_JOINING}]")
UNPARTED = _Characters(f"[{_UNPARTED}]")
UNSPACED = _Characters(f"[{_UNPARTED}{_EAST_ASIAN}]")
ASIAN = _Characters(f"[{_UNPARTED}{_EAST_ASIAN}{_HANGUL}]")
COMPLEX = _Characters(f"[{_RIGHT_TO_LEFT}{_JOINING}{_UNPARTED}\u1100-\u11ff\u1900-\u1cff\ua800-\uabff]")
EMOJI_SEQUENCE = _Characters(f"[{_EMOJI_PARTS}]|\u200d[\u2190-\u2bff\U0001f000-\U0001faff]")
# Soft hyphens, joiners, direction marks and variation selectors, which draw nothing by themselves.
INVISIBLE = re.compile("[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]")
OBJECT = "\ufffc"
"""Stands for an icon."""

_CONTROL = re.compile(r"[\x00-\x1f\x85\u2029\ud800-\udfff]")
_TAG = re.compile("[\U000e0020-\U000e007f]")
_TO_TAGS = {code: 0xE0000 + code for code in b"()0123456789"}
_FROM_TAGS = {tag: code for code, tag in _TO_TAGS.items()}
_DEEPEST_LEVEL = 126
_END_OF_EMBEDDING = "\u202c"

_RIGHT_TO_LEFT_LANGUAGES = {"ar", "arc", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "syr", "ug", "ur", "yi"}


def runs_right_to_left(language: str) -> bool:
    first, *rest = language.lower().split("-")
    return "latn" not in rest and (first in _RIGHT_TO_LEFT_LANGUAGES or "arab" in rest or "hebr" in rest)


def combines(text: str) -> bool:
    """Whether its characters join, stack or change places, whatever the font."""
    return not text.isascii() and bool(
        COMPLEX.search(text)
        or EMOJI_SEQUENCE.search(text)
        or any(unicodedata.category(character)[0] == "M" for character in text)
    )


def clusters(text: str) -> Sequence[str]:
    """What a reader takes for single characters."""
    if not combines(text):
        return text
    from unicode_segmentation_rs import graphemes

    return graphemes(text, True)


def break_points(text: str) -> set[int]:
    """Where Unicode's rules (UAX 14) let a line end inside this text."""
    from unicode_segmentation_rs import line_break_units

    points = set(accumulate(map(len, line_break_units(text))))
    if UNPARTED.search(text) and has_dictionary():
        from icu4py.breakers import LineBreaker

        points = set(accumulate(map(len, LineBreaker(text, "th"))))
    return points - {len(text)}


def has_dictionary() -> bool:
    """For Thai and its neighbours. It is too large to give to everyone."""
    from importlib.util import find_spec

    return find_spec("icu4py") is not None


def starts_right_to_left(text: str) -> bool:
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def direction_levels(paragraph: str, right_to_left: bool) -> list[int]:
    """The lowest levels that give each character its direction and order by UAX 9. Odd ones run right to left."""
    shown = _as_shown(paragraph, right_to_left)
    levels = [int(right_to_left)] * len(paragraph)
    # Rule L2 undone. A character stays at a level if it runs that way, and none has changed sides with it.
    for level in range(right_to_left, _DEEPEST_LEVEL):
        is_odd = level % 2 == 1
        runs = [list(run) for each, run in groupby(range(len(levels)), levels.__getitem__) if each == level]
        if not runs:
            break
        for run in runs:
            as_read = sorted(run, key=lambda at: shown[at].place, reverse=is_odd)
            for at, read, furthest in zip(run, as_read, accumulate(as_read, max), strict=True):
                if not at == read == furthest or shown[at].is_reversed != is_odd:
                    levels[at] += 1
    return levels


class _Shown(NamedTuple):
    place: int
    is_reversed: bool


def _as_shown(paragraph: str, right_to_left: bool) -> dict[int, _Shown]:
    """By each character's index. The library only reorders text, so each carries its index through, as a label.

    Labels are written in tag characters, which the rules pass over (X9) and leave with the character before them
    (section 5.2). One that comes out backwards belongs to a character that runs right to left.
    """
    from bidi import get_display

    text = _TAG.sub("\u2060", _CONTROL.sub(" ", paragraph))
    labelled = "".join(character + f"({at})".translate(_TO_TAGS) for at, character in enumerate(text))
    # A neutral character follows the last label, which would otherwise be taken for trailing space (L1).
    ending = _END_OF_EMBEDDING * _DEEPEST_LEVEL + OBJECT
    display = str(get_display(labelled + ending, base_dir="R" if right_to_left else "L"))
    labels = "".join(_TAG.findall(display)).translate(_FROM_TAGS)
    shown = {}
    for place, (bracket, digits) in enumerate(re.findall(r"([()])(\d+)[()]", labels)):
        is_reversed = bracket == ")"
        shown[int(digits[::-1] if is_reversed else digits)] = _Shown(place, is_reversed)
    return shown


def visual_order(levels: Sequence[int]) -> list[int]:
    """The positions in a line, from left to right (UAX 9, rule L2)."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        is_raised = [each >= level for each in levels]
        groups = [(is_above, list(each)) for is_above, each in groupby(order, is_raised.__getitem__)]
        order = [at for is_above, each in groups for at in (reversed(each) if is_above else each)]
    return order

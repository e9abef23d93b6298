"""Words that a workbook shows struck out. They carry Unicode's own stroke, so they stay so wherever they are quoted."""

import re
from collections.abc import Iterable

from generator.content.names import field_name
from generator.graphics.text.collect import STRIKE

_NEVER_WORDS = ("id", "copies", "front", "back", "playtest", "min_players", "icon", "image", "colour")
_FILE_OR_COLOUR = re.compile(r".+\.(png|jpe?g|svg|webp|gif|bmp|pdf)|#[0-9a-f]{6}", re.IGNORECASE)


def with_strokes(runs: Iterable[tuple[str, bool]]) -> str:
    """Each run is some text, and whether it is struck out."""
    text = "".join(re.sub(r"[^\r\n]", rf"\g<0>{STRIKE}", run) if is_struck else run for run, is_struck in runs)
    return re.sub(rf"\A(\s{STRIKE}?)+|(?<![\s{STRIKE}])({STRIKE}?)(\s{STRIKE}?)+\Z", r"\2", text)


def live(text: str) -> str:
    """What isn't struck out; or all of it, if nothing would be left."""
    return re.sub(f".{STRIKE}", "", text).strip() or text.replace(STRIKE, "") if STRIKE in text else text


def as_field(text: str, heading: str) -> str:
    """A count, a colour or a picture's name isn't printed, so no line can go through it."""
    if STRIKE in text and (field_name(heading) in _NEVER_WORDS or _FILE_OR_COLOUR.fullmatch(live(text))):
        return live(text)
    return text

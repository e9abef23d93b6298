"""The little markup that text takes: **bold**, *italics* and :icons:. Everything else prints as typed."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

# A star must hug its words and stand clear of others, so that "5 * 3 * 2" and "5*3*2" are sums.
_MARK = re.compile(
    r"\\(?P<escaped>[*:])"
    r"|(?<![\w*])(?P<stars>\*{1,3})(?=[^\s*])(?P<inner>.{1,2000}?)(?<=[^\s\\])(?P=stars)(?![\w*])"
    r"|:(?P<icon>[A-Za-z][\w/-]*):",
    re.DOTALL,
)


class MarkedText(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False


def spans(text: str, has_icon: Callable[[str], bool], bold: bool = False, italic: bool = False) -> Iterator[MarkedText]:
    plain, at = "", 0
    for mark in _MARK.finditer(text) if "*" in text or ":" in text else ():
        stands_alone = not (
            text[mark.start() - 1 : mark.start()].isalpha() or text[mark.end() : mark.end() + 1].isalnum()
        )
        if mark["icon"] and not (stands_alone or has_icon(mark["icon"])):
            continue
        plain, at = plain + text[at : mark.start()] + (mark["escaped"] or ""), mark.end()
        if mark["escaped"]:
            continue
        yield MarkedText(plain, bold, italic)
        plain = ""
        if stars := len(mark["stars"] or ""):
            yield from spans(mark["inner"], has_icon, bold or stars > 1, italic or stars != 2)
        else:
            yield MarkedText(mark["icon"], bold, italic, is_icon=True)
    yield MarkedText(plain + text[at:], bold, italic)

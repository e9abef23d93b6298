"""Stretches of a file's text, and the splices that change them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from generator.base.diagnostics import Problem


class TextSpan(NamedTuple):
    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def replaced(self, text: str, new: str = "") -> str:
        return text[: self.start] + new + text[self.end :]


def inserted(text: str, at: int, new: str) -> str:
    return text[:at] + new + text[at:]


def spliced(text: str, splices: Iterable[tuple[TextSpan, str]]) -> str:
    """Many replacements at once. No two overlap."""
    pieces, done = [], 0
    for span, new in sorted(splices, key=lambda splice: splice[0]):
        pieces += [text[done : span.start], new]
        done = span.end
    return "".join(pieces) + text[done:]


def line_end(text: str) -> str:
    """The kind that this file uses."""
    found = re.search(r"\r\n?|\n", text)
    return found[0] if found else "\n"


def start_of_line(text: str, at: int) -> int:
    return max(text.rfind("\n", 0, at), text.rfind("\r", 0, at)) + 1


def column_of(text: str, at: int) -> int:
    return at - start_of_line(text, at)


def end_of_line(text: str, at: int) -> int:
    found = re.compile(r"[\r\n]").search(text, at)
    return found.start() if found else len(text)


def without_lines(text: str, span: TextSpan) -> str:
    """A file that didn't finish with a line end still doesn't."""
    start, end = start_of_line(text, span.start), end_of_line(text, span.end)
    if end == len(text):
        return text[:start].removesuffix("\n").removesuffix("\r")
    return text[:start] + text[end + 1 + text.startswith("\r\n", end) :]


def difference(old: str, new: str) -> tuple[TextSpan, str]:
    """The least of `old` that must be replaced, and what by."""
    most = min(len(old), len(new))
    head = next((at for at in range(most) if old[at] != new[at]), most)
    tail = next((at for at in range(most - head) if old[-1 - at] != new[-1 - at]), most - head)
    return TextSpan(head, len(old) - tail), new[head : len(new) - tail]


def cannot_edit(message: str, hint: str = "Make this change in a text editor.") -> Problem:
    return Problem("cannot-edit", None, message, hint)

"""A file's text, with the way back to the same bytes."""

import re
from contextlib import suppress
from typing import NamedTuple

from generator.base.diagnostics import Place, Problem, Report
from generator.base.files.encodings import decoded
from generator.content.editing.spans import TextSpan, cannot_edit, difference, line_end
from generator.content.tree import Scalar


class TextFile(NamedTuple):
    name: str
    text: str
    codec: str = "utf-8"
    mark: str = ""
    """The byte order mark, if it has one."""
    encoding: Scalar | None = None
    """As its set names it."""

    @classmethod
    def read(cls, name: str, data: bytes, encoding: Scalar | None = None) -> "TextFile":
        text = decoded(data, Place(name), Report(), encoding, False)
        for codec in [*filter(None, [encoding]), "utf-8", "utf-16-le", "utf-16-be", "cp1252"]:
            for mark in ("", "\ufeff"):
                with suppress(UnicodeError):
                    if (mark + text).encode(codec) == data:
                        return cls(name, text, codec, mark, encoding)
        raise cannot_edit(f"{name} can't be saved again in its own encoding.", "Save it as UTF-8 first.")

    def data(self) -> bytes:
        hint = "Save the file as UTF-8 first ('CSV UTF-8' in Excel)."
        try:
            data = (self.mark + self.text).encode(self.codec)
        except UnicodeEncodeError as error:
            letter = error.object[error.start]
            raise cannot_edit(f"{self.name} is in {self.codec}, which has no {letter!r}.", hint) from error
        with suppress(Problem):
            if decoded(data, Place(self.name), Report(), self.encoding, False) == self.text:
                return data
        raise cannot_edit(f"{self.name} wouldn't be read back as you typed it.", hint)


def with_plain_line_ends(text: str) -> str:
    """As a browser shows it."""
    return re.sub(r"\r\n?", "\n", text)


def retyped(text: str, typed: str) -> str:
    """Lines that weren't touched keep their own line ends."""
    span, new = difference(with_plain_line_ends(text), typed)
    starts = [found.start() for found in re.finditer(r"\r\n|.|\Z", text, re.DOTALL)]
    return TextSpan(starts[span.start], starts[span.end]).replaced(text, new.replace("\n", line_end(text)))

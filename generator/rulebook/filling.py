"""Filling in rulebook.md. What it quotes is sealed, so that Markdown finds nothing in it to act on."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem, Report
from generator.content.quoting.steps import spend
from generator.content.quoting.templates import Template
from generator.content.quoting.values import printed

# Unicode keeps these four characters for a program's own use, and Markdown takes them for letters.
_TEXT, _SHOWN, _LINE, _END = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
_SEAL = re.compile(f"{_TEXT}([0-9a-f]*){_END}|{_SHOWN}([0-9]+){_END}")
_LINE_MARK = re.compile(f"{_LINE}([0-9]+){_END}")
_QUOTE = r"\{\{.*?(?:\}\}|\Z)"
_PIECE = re.compile(rf"(?P<silent>\{{%.*?(?:%\}}|\Z)|\{{#.*?(?:#\}}|\Z))|{_QUOTE}|\S[^\n{{]*", re.DOTALL)
_LONE_TAG = re.compile(r"^[ \t]*(\{[%#](?:(?![%#]\}|\{[%#]).)*?)(-?[%#]\})[ \t]*\n", re.MULTILINE | re.DOTALL)
_MOST_MISTAKES = 20


class Shown:
    """What a helper returns: its number among the things that the helpers have made."""

    def __init__(self, number: int, steps: int) -> None:
        self.number, self.steps = number, steps

    def __repr__(self) -> str:
        hint = "Give it a {{ }} of its own."
        raise Problem("not-text", None, "A picture, a table or a mark can't be used as text.", hint)


class Filled(NamedTuple):
    markdown: str
    lines: list[int]
    """For each of its lines, the line of the file that it came from."""


def _sealed(value: object) -> str:
    if isinstance(value, Shown):
        spend(value.steps)
        return f"{_SHOWN}{value.number}{_END}"
    text = printed(value)
    return text if text.isalnum() or not text else f"{_TEXT}{text.encode(errors='replace').hex()}{_END}"


def unsealed(text: str) -> Iterator[tuple[str, str | int | None]]:
    """Each stretch of the rulebook's own words, with the quoted text or the number of the Shown that follows it."""
    at = 0
    for seal in _SEAL.finditer(text):
        yield text[at : seal.start()], int(seal[2]) if seal[2] else bytes.fromhex(seal[1]).decode()
        at = seal.end()
    yield text[at:], None


def as_text(text: str) -> str:
    return "".join(own + (quoted if isinstance(quoted, str) else "") for own, quoted in unsealed(text))


def _with_line_marks(source: str) -> str:
    # A line that holds only a tag leaves no blank behind, which would end a table or a paragraph.
    source = _LONE_TAG.sub("\\1\n\\2", source)
    line, at = 1, 0

    def marked(piece: re.Match[str]) -> str:
        nonlocal line, at
        line, at = line + source.count("\n", at, piece.start()), piece.start()
        return piece[0] if piece["silent"] or piece[0].startswith("{{-") else f"{_LINE}{line}{_END}{piece[0]}"

    return _PIECE.sub(marked, source)


@lru_cache(maxsize=4)
def _compiled(source: str, file: str, steps: int) -> Template:
    """Most saves in a preview leave the rulebook's source as it was."""
    return Template(_with_line_marks(source), file, _sealed, steps)


def _without_quotes_on(line: int, source: str) -> str:
    start = sum(len(each) + 1 for each in source.split("\n")[: line - 1])
    end = (source + "\n").find("\n", start)

    def blanked(quote: re.Match[str]) -> str:
        return "?" + "\n" * quote[0].count("\n") if quote.start() <= end and quote.end() > start else quote[0]

    return re.sub(_QUOTE, blanked, source, flags=re.DOTALL)


def fill(source: str, file: str, scope: Mapping[str, Any], report: Report) -> Filled | None:
    """After a mistake it goes again without that line's quotes, to find the others in the same run."""
    source = re.sub(f"[{_TEXT}-{_END}]", "\ufffd", re.sub("\r\n?", "\n", unicodedata.normalize("NFC", source)))
    content_is_faulty = report.has_errors
    for _ in range(_MOST_MISTAKES):
        template = None
        try:
            template = _compiled(source, file, limits.RULEBOOK_STEPS)
            text = template.render(scope)
        except OverLimit:
            raise
        except Problem as problem:
            # A sum that fails on a value that has had its own error would only point at the wrong file.
            if not (content_is_faulty and template and problem.code in ("template", "bad-colour", "not-text")):
                report.problem(problem)
            before, place = source, problem.place
            source = _without_quotes_on(place.line, source) if place and place.file == file and place.line else source
            if source == before:
                break
        else:
            lines = [1]
            for each in text.split("\n"):
                lines.append(int(mark[1]) if (mark := _LINE_MARK.search(each)) else lines[-1])
            return Filled(_LINE_MARK.sub("", text), lines[1:])
    return None

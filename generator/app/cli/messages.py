"""Diagnostics on the terminal, each with the line that caused it. Advice is gathered until it fits on a screen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from textwrap import shorten
from typing import TYPE_CHECKING

import click

from generator.base.diagnostics import Diagnostic, counted

if TYPE_CHECKING:
    from generator.base.files.folder import SourceLines

_COLOURS = {"error": "red", "warning": "yellow", "note": "blue"}
_COLUMNS = 100
_ROWS_OF_ADVICE = 15
"""What a screen has left, above the table that ends a build."""
_ERRORS_IN_FULL = 10
"""Of one code. The rest go without the line that caused them."""


def plain(text: str) -> str:
    """A stranger's text must not steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def show(diagnostics: Sequence[Diagnostic], in_full: bool = False) -> None:
    """No error is ever left out, and errors come last, where they stay in sight."""
    if not diagnostics:
        return
    from generator.base.files.folder import SourceLines

    sources = SourceLines()
    advice = [each for each in diagnostics if each.severity != "error"]
    errors = [each for each in diagnostics if each.severity == "error"]
    lines: list[str] = []
    for each in advice:
        lines += [_heading(each, each.message), *_source(each, sources), *_hint(each.hint)]
    if not in_full and _rows(lines) > _ROWS_OF_ADVICE:
        lines = [*_gathered(advice), f"To see {counted(len(advice), 'message')} in full, add --all-messages."]
    for line in [*lines, *_errors(errors, sources, in_full)]:
        click.echo(line, err=True)
    totals = Counter(each.severity for each in diagnostics if each.severity != "note")
    if totals:
        click.echo(", ".join(counted(count, severity) for severity, count in sorted(totals.items())) + ".", err=True)


def _errors(errors: Sequence[Diagnostic], sources: "SourceLines", in_full: bool) -> Iterator[str]:
    seen: Counter[str] = Counter()
    last_hint = ""
    for each in errors:
        seen[each.code] += 1
        yield _heading(each, each.message)
        if in_full or seen[each.code] <= _ERRORS_IN_FULL:
            yield from _source(each, sources)
        if in_full or each.hint != last_hint:
            yield from _hint(each.hint)
        last_hint = each.hint


def _gathered(advice: Sequence[Diagnostic]) -> list[str]:
    """The first of each code stands for the rest. While that is too long they are cut shorter, notes first."""
    kinds: dict[tuple[str, str], list[Diagnostic]] = {}
    for each in sorted(advice, key=lambda each: each.severity == "warning"):
        kinds.setdefault((each.severity, each.code), []).append(each)
    blocks = [[_summary(alike, 2 * _COLUMNS), *_hint(_cut(alike[0].hint, 2 * _COLUMNS))] for alike in kinds.values()]
    for width in (2 * _COLUMNS, _COLUMNS // 2):
        for number, alike in enumerate(kinds.values()):
            if sum(map(_rows, blocks)) >= _ROWS_OF_ADVICE:
                blocks[number] = [_summary(alike, width)]
    return [line for block in blocks for line in block]


def _summary(alike: Sequence[Diagnostic], width: int) -> str:
    more = f" And {len(alike) - 1} more like it." if alike[1:] else ""
    return _heading(alike[0], _cut(alike[0].message, width) + more)


def _cut(text: str, width: int) -> str:
    return text if len(text) <= width else shorten(text, width, placeholder="…")


def _rows(lines: Sequence[str]) -> int:
    return sum(ceil(len(click.unstyle(line)) / _COLUMNS) for line in lines)


def _heading(each: Diagnostic, message: str) -> str:
    place = f"{each.file}:{each.line}: " if each.line else f"{each.file}: " if each.file else ""
    severity = click.style(each.severity, fg=_COLOURS[each.severity], bold=True)
    return f"{plain(place)}{severity}: {plain(message)} [{each.code}]"


def _hint(hint: str) -> list[str]:
    return [f"  hint: {plain(hint)}"] if hint else []


def _source(each: Diagnostic, sources: "SourceLines") -> Iterator[str]:
    if line := sources.line(each.file, each.line):
        number = f"{each.line:>6}"
        yield click.style(f"{number} | {plain(line)}", dim=True)
        if marks := _underline(plain(line), each):
            yield click.style(f"{' ' * len(number)} | ", dim=True) + click.style(marks, fg=_COLOURS[each.severity])


def _underline(line: str, diagnostic: Diagnostic) -> str:
    """In the terminal's cells, of which a character may take two or none."""
    if not diagnostic.column or not diagnostic.end:
        return ""
    from unicode_segmentation_rs import text_width

    before, value = line[: diagnostic.column - 1], line[diagnostic.column - 1 : diagnostic.end - 1]
    return " " * text_width(before) + "^" * text_width(value) if value else ""

"""Diagnostics on the terminal, each with the line that caused it."""

from collections import Counter
from collections.abc import Sequence

import click

from generator.base.diagnostics import Diagnostic, counted

_COLOURS = {"error": "red", "warning": "yellow", "note": "blue"}
_MOST_ALIKE = 25


def plain(text: str) -> str:
    """A stranger's text must not steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def _underline(line: str, diagnostic: Diagnostic) -> str:
    """In the terminal's cells, of which a character may take two or none."""
    if not diagnostic.column or not diagnostic.end:
        return ""
    from rich.cells import cell_len

    before, value = line[: diagnostic.column - 1], line[diagnostic.column - 1 : diagnostic.end - 1]
    return " " * cell_len(before) + "^" * cell_len(value) if value else ""


def show(diagnostics: Sequence[Diagnostic]) -> None:
    if not diagnostics:
        return
    from generator.base.files.folder import SourceLines

    sources = SourceLines()
    seen: Counter[str] = Counter()
    for each in diagnostics:
        seen[each.code] += 1
        if seen[each.code] > _MOST_ALIKE:
            continue
        place = f"{each.file}:{each.line}: " if each.line else f"{each.file}: " if each.file else ""
        severity = click.style(each.severity, fg=_COLOURS[each.severity], bold=True)
        click.echo(f"{plain(place)}{severity}: {plain(each.message)} [{each.code}]", err=True)
        if line := sources.line(each.file, each.line):
            number = f"{each.line:>6}"
            click.secho(f"{number} | {plain(line)}", dim=True, err=True)
            if marks := _underline(plain(line), each):
                margin = click.style(f"{' ' * len(number)} | ", dim=True)
                click.echo(margin + click.style(marks, fg=_COLOURS[each.severity]), err=True)
        if each.hint:
            click.echo(f"  hint: {plain(each.hint)}", err=True)
    for code, count in seen.items():
        if count > _MOST_ALIKE:
            click.echo(
                f"… and {count - _MOST_ALIKE} more [{code}]. `cheesepress check --json` lists them all.", err=True
            )
    totals = Counter(each.severity for each in diagnostics if each.severity != "note")
    if totals:
        click.echo(", ".join(counted(count, severity) for severity, count in sorted(totals.items())) + ".", err=True)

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
            click.secho(f"  {each.line:>4} | {plain(line)}", dim=True, err=True)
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

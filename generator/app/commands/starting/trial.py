"""Draws a new game's cards before it is written."""

import tempfile
from pathlib import Path

from generator.app.commands.starting.game_file import game_file
from generator.base.diagnostics import Diagnostic, Place, Report
from generator.base.files.folder import Folder, read_bytes, shown
from generator.kit.composing import compose_game

_SIZES = ("standard", "tarot", "88x126mm", "105x148mm", "138x195mm", "190x245mm")
_NO_ROOM = ("text-overflow", "no-room", "text-cut-off")


def size_that_fits(
    source: Path, name: str, lines: list[str], files: dict[str, bytes], art: dict[str, bytes], report: Report
) -> str:
    """Found by drawing every card. Any font that they need is added to `files`, and what still fails is reported."""
    if report.has_errors:
        return _SIZES[0]
    size, faults = _tried(name, lines, files | art)
    fonts = Folder(source.parent)
    if faults and (names := fonts.names("fonts")):
        files |= {f"fonts/{each}": read_bytes(fonts.need(f"fonts/{each}")) for each in names}
        size, faults = _tried(name, lines, files | art)
    for fault in faults[:1]:
        hint = fault.hint.partition(" It is drawn by")[0]
        if "font" in hint:
            hint += " For a new game, put the font in a folder called fonts, beside the spreadsheet."
        message = f"No game was started, since the set '{name}' wouldn't build. {fault.message}"
        report.error(fault.code, Place(shown(source)), message, hint)
    if size != _SIZES[0] and not faults:
        message = f"The longest row of '{name}' doesn't fit a standard card, so its size is {size}."
        hint = f"For smaller cards, take columns out of layouts/{name}.yaml."
        report.note("larger-size", Place(shown(source)), message, hint)
    return size


def _tried(name: str, lines: list[str], files: dict[str, bytes]) -> tuple[str, list[Diagnostic]]:
    with tempfile.TemporaryDirectory() as scratch:
        for file, data in files.items():
            Path(scratch, file).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, file).write_bytes(data)
        for size in _SIZES:
            Path(scratch, "game.yaml").write_bytes(game_file("Trial", [(name, [*lines, f"size: {size}"])]))
            found = Report()
            with found.catching():
                compose_game(Path(scratch), (), found)
            errors = [each for each in found if each.severity == "error"]
            if not any(each.code in _NO_ROOM for each in errors):
                break
    return size, errors

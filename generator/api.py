"""Load, check and build a game from Python. Faults come back as values, and nothing is printed. See docs/python.md."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from generator.app.commands import build as building
from generator.app.commands import check as checking
from generator.base.diagnostics import Diagnostic, Problem, Report
from generator.base.files.interrupts import noting_interrupts
from generator.content.game import Game
from generator.kit.game_argument import find_game
from generator.kit.printer import print_options
from generator.play import loading

__all__ = ["Diagnostic", "Game", "Result", "build", "check", "load"]


@dataclass(frozen=True)
class Result:
    diagnostics: tuple[Diagnostic, ...]
    game: Game | None = None
    """From `load` and `build`, when there are no errors."""
    files: tuple[Path, ...] = ()
    """What `build` wrote."""

    @property
    def ok(self) -> bool:
        return all(diagnostic.severity != "error" for diagnostic in self.diagnostics)


def load(game: str | Path, *, settings: Mapping[str, object] | None = None) -> Result:
    """Read a game, with the checks that need neither drawing nor play."""
    with _collecting() as report:
        loaded = loading.load(find_game(game), _settings(settings), report)
        if loaded and not report.has_errors:
            return Result(tuple(report), loaded.game)
    return Result(tuple(report))


def check(
    game: str | Path, *, settings: Mapping[str, object] | None = None, options: Mapping[str, object] | None = None
) -> Result:
    """Run every check, playtests included."""
    with _collecting() as report:
        chosen = print_options(_typed(options), report)
        if not report.has_errors:
            checking.check(find_game(game), _settings(settings), chosen, report)
    return Result(tuple(report))


def build(
    game: str | Path,
    output: str | Path = "output",
    *,
    settings: Mapping[str, object] | None = None,
    options: Mapping[str, object] | None = None,
) -> Result:
    """Write the whole kit. With errors, nothing is written."""
    with _collecting() as report:
        folder, chosen = find_game(game), print_options(_typed(options), report)
        if not report.has_errors and (kit := building.build(folder, Path(output), _settings(settings), chosen, report)):
            place = building.kit_folder(Path(output), folder, chosen)
            return Result(tuple(report), kit.composed.game, tuple(place / name for name in kit.files))
    return Result(tuple(report))


@contextmanager
def _collecting() -> Iterator[Report]:
    report = Report()
    try:
        with noting_interrupts(whole_program=False):
            yield report
    except Problem as problem:
        report.problem(problem)


def _settings(settings: Mapping[str, object] | None) -> Iterable[str]:
    return [
        f"{key}={_as_yaml(value) if isinstance(value, list | tuple | dict) else value}"
        for key, value in (settings or {}).items()
    ]


def _as_yaml(value: object) -> str:
    # JSON's own escapes write an emoji as two halves, which YAML refuses.
    return json.dumps(value, ensure_ascii=False, default=os.fspath).encode("ascii", "backslashreplace").decode()


def _typed(options: Mapping[str, object] | None) -> dict[str, str]:
    return {
        name: ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        for name, value in (options or {}).items()
    }

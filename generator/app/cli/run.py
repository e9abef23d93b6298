"""One run of a command: its diagnostics, shown together at the end, and its exit status."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.app.cli.messages import show
from generator.app.cli.options import given_options
from generator.base.diagnostics import COMMAND_LINE, Problem, Report, Unusable, listing
from generator.base.files.interrupts import noting_interrupts

if TYPE_CHECKING:
    from generator.printing.sheets.options import PrintOptions


class _Stop(Exception):
    """The errors are already in the report."""


class Invocation:
    def __init__(self) -> None:
        self.report = Report()
        self.results: list[str] = []
        """Printed last, below any messages."""

    @contextmanager
    def step(self) -> Iterator[Report]:
        """A report for one game, so that its errors don't stop the next."""
        report = Report()
        try:
            yield report
        except Problem as problem:
            report.problem(problem)
        finally:
            self.report.extend(report)

    def print_options(self, printing: dict[str, Any]) -> "PrintOptions":
        from generator.kit.printer import print_options

        options = print_options(given_options(printing), self.report)
        if self.report.has_errors:
            raise _Stop
        return options

    def one_game(self, name: str | None) -> Path:
        from generator.kit.game_argument import find_games, known_games

        games = find_games([name] if name else [])
        if len(games) != 1:
            raise Unusable("unknown-game", COMMAND_LINE, "Which game?", f"Name one of: {listing(known_games())}.")
        return games[0]


@contextmanager
def running(strict: bool = False, as_json: bool = False, in_full: bool = False) -> Iterator[Invocation]:
    """Exits with 2 for a wrong call, and 1 for errors in the content or in writing. `as_json` lists the diagnostics."""
    run = Invocation()
    try:
        with noting_interrupts():
            yield run
    except Problem as problem:
        run.report.problem(problem)
    except _Stop:
        pass
    except KeyboardInterrupt:
        run.report.error("interrupted", None, "Stopped. No file was left half written.")
    except MemoryError:
        run.report.error(
            "over-limit", None, "This needs more than the limit of this computer's memory.", "Try --only SET."
        )
    except BrokenPipeError:
        raise
    except OSError as error:
        run.report.error(
            "cannot-write", None, f"{error.filename or 'A file'} can't be used: {error.strerror or error}."
        )
    found = list(run.report)
    if as_json:
        click.echo(json.dumps([diagnostic.as_json() for diagnostic in found], indent=2))
    else:
        context = click.get_current_context(silent=True)
        show(found, in_full or bool(context and context.meta.get("all_messages")))
        for result in run.results:
            click.echo(result)
    errors = [diagnostic for diagnostic in found if diagnostic.severity == "error"]
    if any(error.kind == "call" for error in errors):
        raise SystemExit(2)
    if errors or (strict and any(diagnostic.severity == "warning" for diagnostic in found)):
        raise SystemExit(1)

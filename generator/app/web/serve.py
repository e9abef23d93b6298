"""Running a page: its server, and the saves that it follows."""

import gc
import sys
import time
import traceback
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Protocol

from generator.app.web.routes import Routes
from generator.app.web.saves import watching
from generator.app.web.server import Server
from generator.base.diagnostics import Problem, Report
from generator.base.files.interrupts import stop_if_interrupted

_TURN_SECONDS = 0.0005  # An answer needs a dozen turns of the interpreter while a save is being read.


class LocalPage(Protocol):
    routes: Routes

    @property
    def folder(self) -> Path | None:
        """The game that is open, which may change."""

    def refresh(self, saved: Collection[Path] = ()) -> None:
        """Called once before the page is served, and then whenever files in the game are saved."""


def serve(page: LocalPage, port: int, announce: Callable[[str], None]) -> None:
    """Runs until it is interrupted. `announce` is given the address once the page is ready."""
    sys.setswitchinterval(_TURN_SECONDS)
    with Server(page.routes, port) as server:
        _follow_saves(page, lambda: announce(server.url))
        while True:
            _follow_saves(page, lambda: None)


def _follow_saves(page: LocalPage, when_ready: Callable[[], None]) -> None:
    """Until another game is opened."""
    folder = page.folder
    with watching(folder) if folder else nullcontext(_no_saves()) as saves:
        page.refresh()
        when_ready()
        has_garbage = False
        while page.folder == folder:
            stop_if_interrupted()
            if saved := next(saves):
                page.refresh(saved)
            elif has_garbage:
                gc.collect()  # Each save leaves a whole result behind, and the command seldom collects by itself.
            has_garbage = bool(saved)


def _no_saves() -> Iterator[set[Path]]:
    while True:
        time.sleep(0.2)
        yield set()


@contextmanager
def surviving(report: Report) -> Iterator[None]:
    """Whatever one save brings, the page must be there for the next."""
    try:
        yield
    except Problem as problem:
        report.problem(problem)
    except OSError as error:
        report.error("unreadable", None, f"{error.filename or 'A file'} can't be read: {error.strerror or error}.")
    except Exception as error:
        traceback.print_exc()
        hint = "This is a fault in cheesepress, and not in your game. The terminal has the details."
        report.error("internal", None, f"The game couldn't be drawn: {error!r}.", hint)

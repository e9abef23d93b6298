"""A progress bar that appears only once the work has proved slow."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from generator.kit.composing import Progress

_PATIENCE_SECONDS = 1.5


@contextmanager
def progress_bar(title: str) -> Iterator["Progress"]:
    """Each stage has a line, which holds a bar if standard error is a terminal."""
    start = time.monotonic()
    bar: Any = None
    last_stage = ""

    def advance(stage: str, done: int, total: int) -> None:
        nonlocal bar, last_stage
        if time.monotonic() - start < _PATIENCE_SECONDS:
            return
        # A stage may count twice, such as a file's pages and then its pictures.
        if stage != last_stage or (sys.stderr.isatty() and (total != bar.length or done < bar.pos)):
            stack.close()
            label = f"{title}: {stage}…"
            bar = stack.enter_context(click.progressbar(length=total, label=label, width=0, file=sys.stderr))
            last_stage = stage
        bar.update(done - bar.pos)

    with ExitStack() as stack:
        yield advance

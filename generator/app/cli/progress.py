"""A progress bar that appears only once the work has proved slow."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.kit.composing import Progress

_PATIENCE_SECONDS = 1.5


@contextmanager
def progress_bar(title: str) -> Iterator["Progress"]:
    """Where standard error is not a terminal, it prints a line for each stage instead."""
    start = time.monotonic()
    bar: Any = None
    last_stage = ""

    def advance(stage: str, done: int, total: int) -> None:
        nonlocal bar, last_stage
        if time.monotonic() - start < _PATIENCE_SECONDS:
            return
        if sys.stderr.isatty():
            if bar is None:
                from rich.console import Console
                from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

                columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
                bar = stack.enter_context(Progress(*columns, console=Console(stderr=True), transient=True))
                bar.add_task("")
            bar.update(bar.task_ids[0], description=f"{title}: {stage}", completed=done, total=total)
        elif stage != last_stage:
            print(f"{title}: {stage}…", file=sys.stderr)
        last_stage = stage

    with ExitStack() as stack:
        yield advance

"""Ctrl-C that can't be lost.

Python drops a KeyboardInterrupt that lands in a finaliser, or in a callback from the font library. The work would
go on, short of part of a letter. So the signal is noted as well, and nothing is written once it has come.
"""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_interrupted = threading.Event()


def stop_if_interrupted() -> None:
    if _interrupted.is_set():
        raise KeyboardInterrupt


@contextmanager
def noting_interrupts() -> Iterator[None]:
    """A request to terminate counts as Ctrl-C, so that the writer tidies up. Only the main thread gets signals."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupt(*_: object) -> None:
        _interrupted.set()
        raise KeyboardInterrupt

    def quietly(dropped: Any) -> None:
        if not isinstance(dropped.exc_value, KeyboardInterrupt):
            report_dropped(dropped)

    handlers = {each: signal.signal(each, interrupt) for each in (signal.SIGINT, signal.SIGTERM)}
    report_dropped, sys.unraisablehook = sys.unraisablehook, quietly
    try:
        yield
    finally:
        sys.unraisablehook = report_dropped
        for each, handler in handlers.items():
            signal.signal(each, handler)
        _interrupted.clear()

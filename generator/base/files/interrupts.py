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
    if _interrupted.is_set() and threading.current_thread() is threading.main_thread():
        raise KeyboardInterrupt


@contextmanager
def noting_interrupts(whole_program: bool = True) -> Iterator[None]:
    """Only the main thread gets signals.

    In our own program, a request to terminate counts as Ctrl-C, so that the writer tidies up. A library call leaves
    alone any handler that its caller has set.
    """
    is_usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if threading.current_thread() is not threading.main_thread() or not (whole_program or is_usual):
        yield
        return

    def interrupt(*_: object) -> None:
        _interrupted.set()
        raise KeyboardInterrupt

    def quietly(dropped: Any) -> None:
        if not isinstance(dropped.exc_value, KeyboardInterrupt):
            report_dropped(dropped)

    signals = (signal.SIGINT, signal.SIGTERM) if whole_program else (signal.SIGINT,)
    handlers = {each: signal.signal(each, interrupt) for each in signals}
    report_dropped, sys.unraisablehook = sys.unraisablehook, quietly
    try:
        yield
        if not whole_program:
            stop_if_interrupted()
    except Exception:
        stop_if_interrupted()  # A library may have turned it into an error of its own.
        raise
    finally:
        sys.unraisablehook = report_dropped
        for each, handler in handlers.items():
            signal.signal(each, handler)
        _interrupted.clear()

"""Work in a process of its own, so that the page stays quick, and Stop needn't wait for a game or a lesson to end."""

import _thread
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from generator.base.diagnostics import Problem
from generator.play.expert import bot as expert

Given = TypeVar("Given")
Made = TypeVar("Made")
Progress = Callable[[str, int, int], None]

_LOOK_SECONDS, _TIDY_SECONDS = 0.1, 3


def run_apart(
    work: Callable[[Given, Progress], Made], given: Given, progress: Progress, should_stop: Callable[[], bool]
) -> Made:
    """Once `should_stop`, `progress` is called, and must raise. No process outlasts this call."""
    context = multiprocessing.get_context("spawn")
    (news, tell), (lifeline, hold) = context.Pipe(duplex=False), context.Pipe(duplex=False)
    process = context.Process(target=_in_own_process, args=(work, given, tell, lifeline, expert.WORK))
    process.start()
    tell.close()
    lifeline.close()
    try:
        while True:
            if should_stop():
                progress("stopping", 0, 0)
            if news.poll(_LOOK_SECONDS):
                is_result, value = news.recv()
                if is_result:
                    made: Made = value
                    return made
                progress(*value)
    except EOFError as error:
        hint = "Try again. If it keeps happening, the terminal has the details."
        raise Problem("internal", None, "The playtest was cut short.", hint) from error
    finally:
        hold.close()
        process.join(_TIDY_SECONDS)
        process.kill()
        process.join()
        news.close()


def _in_own_process(work: Callable[[Any, Progress], Any], given: Any, tell: Any, lifeline: Any, practice: int) -> None:
    expert.WORK = practice
    is_cut, is_over = threading.Event(), threading.Event()

    def interrupt(*_: object) -> None:
        if not is_over.is_set():
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    threading.Thread(target=_end_when_cut, args=(lifeline, is_cut), daemon=True).start()
    try:
        made = work(given, lambda *step: tell.send((False, step)))
        is_over.set()
        tell.send((True, made))
    except BaseException as error:
        is_over.set()
        if not (is_cut.is_set() or isinstance(error, KeyboardInterrupt)):
            raise


def _end_when_cut(lifeline: Any, is_cut: threading.Event) -> None:
    """The line is cut by Stop, and also if the workbench itself is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    is_cut.set()
    _end_workers()
    _thread.interrupt_main()
    while True:
        _end_workers()  # One may have been starting.


def _end_workers() -> None:
    for worker in multiprocessing.active_children():
        worker.terminate()
    time.sleep(_LOOK_SECONDS)

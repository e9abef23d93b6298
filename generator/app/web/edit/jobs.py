"""Long work, such as a build: on a thread of its own, with progress, and a way to stop it."""

import secrets
import threading
import time
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any

from generator.app.web.routes import Refusal
from generator.app.web.serve import surviving
from generator.base.diagnostics import Report

_TELL_SECONDS = 0.15


class _Stopped(BaseException):
    """Like Ctrl-C, it passes whatever catches errors."""


class Job:
    def __init__(self, title: str, asked: Mapping[str, Any], changed: Callable[[], None]) -> None:
        self.asked, self.report = asked, Report()
        self.should_stop = threading.Event()
        self.shown: dict[str, Any] = {"id": secrets.token_hex(8), "title": title, "state": "running"}
        self._changed, self._told_at = changed, 0.0

    def progress(self, stage: str, done: int, total: int) -> None:
        """Give it to a command as its `progress`. It is here that the job stops."""
        if self.should_stop.is_set():
            raise _Stopped
        is_new_stage = stage != self.shown.get("stage")
        self.shown = self.shown | {"stage": stage, "done": done, "total": total}
        if is_new_stage or time.monotonic() - self._told_at > _TELL_SECONDS:
            self._told_at = time.monotonic()
            self._changed()

    def run(self, work: "Work", show_messages: Callable[[Report], object]) -> None:
        state, result = "failed", None
        try:
            with surviving(self.report):
                try:
                    result = work(self)
                except Refusal as refusal:
                    self.report.error("refused", None, str(refusal))
            state = "failed" if result is None else "done"
        except _Stopped:
            state = "stopped"
        finally:
            self.shown = self.shown | {"state": state, "result": result, "messages": show_messages(self.report)}
            self._changed()


Work = Callable[[Job], Mapping[str, Any] | None]
"""Gives its result for the page, or None after errors, which go in the job's report."""


class Jobs:
    """The latest of each name."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed, self._lock = changed, threading.Lock()
        self._latest: dict[str, Job] = {}
        self._threads: list[threading.Thread] = []

    def start(self, title: str, work: Work, asked: Mapping[str, Any], messages: Callable[[Report], object]) -> Job:
        with self._lock:
            if (last := self._latest.get(work.__name__)) and last.shown["state"] == "running":
                raise Refusal("That is already under way. Wait for it, or stop it.", HTTPStatus.CONFLICT)
            job = self._latest[work.__name__] = Job(title, asked, self._changed)
            thread = threading.Thread(target=job.run, args=(work, messages), daemon=True)
            thread.start()
            self._threads = [*(each for each in self._threads if each.is_alive()), thread]
        self._changed()
        return job

    def shown(self) -> dict[str, Any]:
        with self._lock:
            return {name: job.shown for name, job in self._latest.items()}

    def stop(self, name: str) -> None:
        if job := self._latest.get(name):
            job.should_stop.set()

    def forget(self) -> None:
        """Each is asked to stop."""
        with self._lock:
            for job in self._latest.values():
                job.should_stop.set()
            self._latest = {}

    def wait(self) -> None:
        for thread in self._threads:
            thread.join()

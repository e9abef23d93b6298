"""Noticing saves in a game's folder, and to printer.yaml."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from watchfiles import Change, DefaultFilter, watch

from generator.base.files.played_games import is_touched_by_keeping
from generator.content.ready.bare import pdf_of
from generator.kit.printer import PRINTER_FILE

_SETTLE_MS = 6  # An editor's save is several steps, and only the last leaves a whole file.
_SLOW_SAVE_SECONDS = 0.2
_GLANCE_MS = 100
_QUIET_SECONDS = 0.5
_NO_JUNK = DefaultFilter(ignore_dirs=[".git"])

_Saves = SimpleQueue[set[Path] | OSError]


@contextmanager
def watching(folder: Path) -> Iterator[Iterator[set[Path]]]:
    """Gives, for ever, the files saved since it was last asked, or none after a quiet moment. No save is missed."""
    saves: _Saves = SimpleQueue()
    stop, printer = threading.Event(), PRINTER_FILE.absolute()

    def follow_until_replaced(top: Path, is_wanted: Callable[[Change, str], bool], ready: threading.Event) -> None:
        """The system watches a folder and not its name, so a copy that is put in its place needs a new watch."""
        watched, is_first = _identity(top), True
        for changes in watch(
            top,
            watch_filter=is_wanted,
            recursive=top == folder,
            debounce=50 * _SETTLE_MS,
            step=_SETTLE_MS,
            stop_event=stop,
            rust_timeout=_GLANCE_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            if is_first and ready.is_set():
                saves.put({top})  # Anything may have been saved while nothing was watching.
            is_first = False
            ready.set()
            if _is_half_done(changes):
                stop.wait(_SLOW_SAVE_SECONDS)
            if changes:
                saves.put({Path(name) for _, name in changes})
            # A new folder may be given the number of one that has just been deleted.
            if _identity(top) != watched or (Change.deleted, str(top)) in changes:
                saves.put({top})
                return

    def follow(top: Path, is_wanted: Callable[[Change, str], bool], ready: threading.Event) -> None:
        try:
            while not stop.is_set():
                try:
                    follow_until_replaced(top, is_wanted, ready)
                except FileNotFoundError:
                    ready.set()
                    stop.wait(_GLANCE_MS / 1000)
        except OSError as error:
            saves.put(error)
        finally:
            ready.set()

    # The current folder may be a whole home folder, so only its top is watched.
    filters = {printer.parent: lambda _, name: Path(name) == printer, folder: _is_of_the_game}
    if pdf := pdf_of(folder):
        filters = dict.fromkeys((printer.parent, pdf.parent), lambda _, name: Path(name) in (printer, pdf))
    threads = []
    try:
        for top, is_wanted in filters.items():
            ready = threading.Event()
            thread = threading.Thread(target=follow, args=(top, is_wanted, ready))
            thread.start()
            threads.append(thread)
            ready.wait()
        yield _batches(saves)
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def _is_of_the_game(change: Change, name: str) -> bool:
    return _NO_JUNK(change, name) and not is_touched_by_keeping(Path(name))


def _is_half_done(changes: set[tuple[Change, str]]) -> bool:
    """Whether a file has been emptied or moved aside, as it is before it is written. A scratch file comes and goes."""
    for _, name in changes:
        try:
            if Path(name).stat().st_size == 0 and Path(name).is_file():
                return True
        except OSError:
            if (Change.added, name) not in changes:
                return True
    return False


def _identity(folder: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        found = folder.stat()
        return found.st_dev, found.st_ino
    return None


def _batches(saves: _Saves) -> Iterator[set[Path]]:
    while True:
        saved: set[Path] = set()
        with suppress(Empty):
            while True:
                more = saves.get(block=not saved, timeout=_QUIET_SECONDS)
                if isinstance(more, OSError):
                    raise more
                saved |= more
        yield saved

"""On Windows, a virus scanner or a syncing program holds each new file for a moment, and it can't then be renamed."""

import time
from collections.abc import Callable

_WAITS_SECONDS = (0.01, 0.05, 0.15, 0.3, 0.5, 1.0)


def patiently(change: Callable[..., object], *arguments: object) -> None:
    """A viewer holds its file for longer than this, and the error is then raised."""
    for wait in _WAITS_SECONDS:
        try:
            change(*arguments)
        except PermissionError:
            time.sleep(wait)
        else:
            return
    change(*arguments)

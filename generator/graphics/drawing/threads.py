"""Work on pictures is shared among threads, since Pillow and zlib let them run side by side."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Made = TypeVar("Made")
_MOST_THREADS = 16  # Each holds a decoded picture.
_AHEAD = 8  # Jobs to a thread, so that one slow picture doesn't leave the others idle.


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_THREADS)


def new_pool() -> "ThreadPoolExecutor":
    from concurrent.futures import ThreadPoolExecutor  # Cards of text need none.

    return ThreadPoolExecutor(cores(), "pictures")


def in_order(jobs: Iterable[Callable[[], Made]], ahead: int = _AHEAD) -> Generator[Made, None, None]:
    """What each job gives. Only `ahead` to a thread wait at a time. Close it, if it may not be read to its end."""
    rest = iter(jobs)
    if len(first := list(islice(rest, 2))) < 2:
        yield from (job() for job in first)
        return
    pool, most = new_pool(), ahead * cores()
    waiting: deque[Future[Made]] = deque()
    try:
        for job in chain(first, rest):
            waiting.append(pool.submit(job))
            if len(waiting) > most:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)

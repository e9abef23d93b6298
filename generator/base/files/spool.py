"""Files that wait on disk for the writer, so that a thousand pictures take no more memory than one."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO


class Spool(Mapping[str, bytes]):
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._spans: dict[str, tuple[int, int]] = {}

    def add(self, name: str, data: bytes) -> None:
        self._spans[name] = self._file.seek(0, os.SEEK_END), self._file.write(data)

    def __getitem__(self, name: str) -> bytes:
        start, length = self._spans[name]
        self._file.seek(start)
        return self._file.read(length)

    def __iter__(self) -> Iterator[str]:
        return iter(self._spans)

    def __len__(self) -> int:
        return len(self._spans)


@contextmanager
def spooling() -> Iterator[Spool]:
    with tempfile.TemporaryFile() as file:
        yield Spool(file)

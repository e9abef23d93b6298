"""Which files are ours to replace or remove.

A file is ours if the folder's manifest holds its checksum, or if it shows by itself that we wrote it. The second
serves commands that write no manifest.
"""

import io
import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from generator.base.files.json_file import MANIFEST, as_json

AS_PRINTED = "as-printed.json"
_SEAL = re.compile(rb'<meta name="generator" content="cheesepress (\w+)">')
_SCHEMA = re.compile(rb'\n "\$schema": "http://json-schema.org/draft-07/schema#"')
_MANIFEST_START = b'{\n  "format": 1,\n  "game": '
_RECORD_START = b'{\n  "format": 1,\n  "hash_version": '


def checksum(data: bytes) -> str:
    return blake2b(data, digest_size=10).hexdigest()


def signed(files: Mapping[str, bytes], is_kit: bool) -> Iterator[tuple[str, bytes]]:
    """The files as they are written: a web page holds its own checksum, and a kit's manifest holds the others'."""
    checksums = {}
    for name, data in files.items():
        if name.endswith(".html"):
            seal = f'<meta name="generator" content="cheesepress {checksum(data)}">'.encode()
            start, end_of_head, rest = data.partition(b"</head>")
            data = start + seal + end_of_head + rest
        if not (is_kit and name == MANIFEST):
            checksums[name] = checksum(data)
            yield name, data
    if is_kit and MANIFEST in files:
        last = as_json({"checksums": checksums}).removeprefix(b"{")
        yield MANIFEST, files[MANIFEST].rstrip().removesuffix(b"}").rstrip() + b"," + last


class OwnFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._manifest = _as_object(self._read(MANIFEST) or b"")
        names = self._manifest.get("files") if _is_manifest(self._manifest) else None
        self.listed = {name for name in names or () if isinstance(name, str) and self._is_inside(name)}
        """What the last kit here was made of. A manifest may have been edited, so each must still prove to be ours."""

    def has(self, name: str) -> bool:
        data = self._read(name)
        if not data:
            return False
        if name == MANIFEST:
            return _is_manifest(self._manifest) or self._is_damaged_manifest(data)
        checksums = self._manifest.get("checksums")
        if name in self.listed and isinstance(checksums, dict) and checksums.get(name) == checksum(data):
            return True
        return _TESTS.get(Path(name).suffix, lambda _: False)(data)

    def _is_damaged_manifest(self, data: bytes) -> bool:
        if _starts_like(data, _MANIFEST_START) and not self._manifest:
            return True
        return self._manifest.keys() == {"files"} and self.has("index.html")

    def _is_inside(self, name: str) -> bool:
        with suppress(OSError, ValueError, RuntimeError):
            return (self._folder / name).resolve() == self._folder / name and not Path(name).is_absolute()
        return False

    def _read(self, name: str) -> bytes | None:
        """We write no links."""
        path = self._folder / name
        with suppress(OSError):
            if path.is_file() and not path.is_symlink():
                return path.read_bytes()
        return None


def _as_object(data: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(data), dict):
            return value
    return {}


def _is_manifest(value: dict[str, Any]) -> bool:
    has_our_keys = {"format", "game", "version"} <= value.keys() and bool({"placements", "export"} & value.keys())
    return has_our_keys and isinstance(value.get("files"), list)


def _starts_like(data: bytes, start: bytes) -> bool:
    """Even if it was cut short."""
    return start.startswith(data.replace(b"\r\n", b"\n", 2)[: len(start)])


def _is_pdf(data: bytes) -> bool:
    """A viewer that saves notes in one of ours either adds to its end or writes it afresh."""
    last_lines = data[data.rfind(b"\ntrailer\n") :]
    return b"/Creator (cheesepress)" in data and b"% ReportLab" in last_lines and last_lines.count(b"%%EOF") == 1


def _is_page(data: bytes) -> bool:
    seal = _SEAL.search(data)
    return seal is not None and seal[1].decode() == checksum(data[: seal.start()] + data[seal.end() :])


def _is_zip(data: bytes, telltale: str | tuple[str, ...]) -> bool:
    with suppress(BadZipFile, ValueError, NotImplementedError), ZipFile(io.BytesIO(data)) as archive:
        entries = archive.infolist()
        has_kit = any(entry.filename.endswith(telltale) for entry in entries)
        return has_kit and all(entry.date_time == (1980, 1, 1, 0, 0, 0) for entry in entries)
    return False


def _is_record_or_schema(data: bytes) -> bool:
    if _starts_like(data, _RECORD_START) or {"hash_version", "components"} <= _as_object(data).keys():
        return True
    is_of_a_layout = b'"extends": {' in data and b'"draw": {' in data
    return bool(_SCHEMA.search(data)) and (is_of_a_layout or b"The version of this file format" in data)


_TESTS: dict[str, Callable[[bytes], bool]] = {
    ".pdf": _is_pdf,
    ".html": _is_page,
    ".zip": partial(_is_zip, telltale=("/a4/index.html", AS_PRINTED)),
    ".vtt": partial(_is_zip, telltale="0.json"),
    ".json": _is_record_or_schema,
}

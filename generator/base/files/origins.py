"""Which folder each kit was built from. It is kept in the cache, since a kit is the same wherever its game lies."""

import os
from contextlib import suppress
from pathlib import Path

from generator.base.files.cache import CacheFiles
from generator.base.files.json_file import MANIFEST
from generator.base.files.ownership import checksum

_ORIGIN, _VERSION = b"", b"with "


def note_origin(kit: Path, game: Path) -> None:
    keep_with(kit, os.fsencode(game.resolve()), _ORIGIN)


def origin_of(kit: Path) -> Path | None:
    """None if the kit was built elsewhere, or by an earlier release."""
    return Path(os.fsdecode(note)) if (note := kept_with(kit, _ORIGIN)) else None


def keep_with(kit: Path, data: bytes, topic: bytes = _VERSION) -> None:
    """What belongs with this very kit, and mustn't travel with it."""
    with suppress(OSError):
        CacheFiles("origins").write(topic + os.fsencode(kit.resolve()), _stamp(kit) + data)


def kept_with(kit: Path, topic: bytes = _VERSION) -> bytes | None:
    with suppress(OSError):
        note, stamp = CacheFiles("origins").read(topic + os.fsencode(kit.resolve())), _stamp(kit)
        if note and note.startswith(stamp):
            return note.removeprefix(stamp)
    return None


def _stamp(kit: Path) -> bytes:
    return f"{checksum((kit / MANIFEST).read_bytes())}\n".encode()

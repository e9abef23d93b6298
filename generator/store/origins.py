"""Which folder each kit was built from. It is kept in the cache, since a kit is the same wherever its game lies."""

import os
from contextlib import suppress
from pathlib import Path

from generator.store.json_file import MANIFEST
from generator.store.ownership import checksum


def cache_folder() -> Path:
    if chosen := os.environ.get("CHEESEPRESS_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("cheesepress", appauthor=False)


def note_origin(kit: Path, game: Path) -> None:
    """A cache that can't be written is no reason to fail a build."""
    with suppress(OSError):
        note = _note_of(kit)
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_bytes(_stamp(kit) + os.fsencode(game.resolve()))


def origin_of(kit: Path) -> Path | None:
    """None if the kit was built elsewhere, or by an earlier release."""
    with suppress(OSError):
        note, stamp = _note_of(kit).read_bytes(), _stamp(kit)
        if note.startswith(stamp):
            return Path(os.fsdecode(note.removeprefix(stamp)))
    return None


def _note_of(kit: Path) -> Path:
    return cache_folder() / "origins" / checksum(os.fsencode(kit.resolve()))


def _stamp(kit: Path) -> bytes:
    return f"{checksum((kit / MANIFEST).read_bytes())}\n".encode()

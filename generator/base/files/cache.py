"""The cache on disk. Whatever is wrong with it, it only ever fails to remember."""

import os
import re
import sys
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path

from generator.base import limits

_OURS = re.compile(r"[0-9a-f]{40}(\.[0-9a-f]+\.new)?")  # The folder that a user names may hold other files.
_SECTIONS = ("prepared", "origins", "learnt")  # Only these are trimmed. Never add `tables`, the unfinished games.
_LEAST_ROOM = 32 * 1024  # What a small file counts as, which bounds their number too.
_CODE = (
    "graphics/drawing/*.py",
    "graphics/pictures/*.py",
    "graphics/render/pdf_images.py",
    "base/colours.py",
    "content/ready/pdf_*.py",
)


class Cache:
    """This one keeps nothing."""

    def kept(self, key: str, make: Callable[[], bytes]) -> bytes:
        """What `make` gives, or gave before. The key must name all that affects it, but for our code and Pillow."""
        return make()


NO_CACHE = Cache()


def cache_folder() -> Path:
    if chosen := os.environ.get("CHEESEPRESS_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("cheesepress", appauthor=False)


class CacheFiles:
    """One section. Each file starts with a checksum of its name and contents, and appears whole or not at all."""

    def __init__(self, section: str) -> None:
        assert section in _SECTIONS
        self._section = section
        self._room = 0
        """How much may be added before the cache is measured again."""
        self._measuring = threading.Lock()

    def read(self, key: bytes) -> bytes | None:
        with suppress(OSError, RuntimeError):  # The second, for a user with no home folder.
            path = self._path(key)
            whole = path.read_bytes()
            if whole[:4] == _checksum(path, data := whole[4:]):
                with suppress(OSError):
                    os.utime(path)  # What was used last is kept longest.
                return data
        return None

    def write(self, key: bytes, data: bytes) -> None:
        with suppress(OSError, RuntimeError):
            path = self._path(key)
            if not path.exists() and not self._make_room(path.parent.parent, max(len(data) + 4, _LEAST_ROOM)):
                return
            path.parent.mkdir(parents=True, exist_ok=True)
            new = path.with_suffix(f".{os.urandom(8).hex()}.new")
            try:
                new.write_bytes(_checksum(path, data) + data)
                new.replace(path)
            finally:
                new.unlink(missing_ok=True)

    def _path(self, key: bytes) -> Path:
        return cache_folder() / self._section / blake2b(key, digest_size=20).hexdigest()

    def _make_room(self, folder: Path, size: int) -> bool:
        """It is measured only now and then, and room is made for many files each time."""
        batch = limits.CACHE_BYTES // 16
        if size > batch:
            return False
        with self._measuring:
            if size > self._room:
                _trim(folder, limits.CACHE_BYTES - batch)
                self._room = batch
            self._room -= size
        return True


class PictureCache(Cache):
    def __init__(self) -> None:
        self._files = CacheFiles("prepared")

    def kept(self, key: str, make: Callable[[], bytes]) -> bytes:
        whole_key = _makers() + key.encode(errors="backslashreplace")
        data = self._files.read(whole_key)
        if data is None:
            self._files.write(whole_key, data := make())
        return data


def _checksum(path: Path, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(path.name.encode())).to_bytes(4)


def _trim(folder: Path, most: int) -> None:
    files = []
    for section in _SECTIONS:
        with suppress(OSError), os.scandir(folder / section) as entries:
            for entry in (each for each in entries if _OURS.fullmatch(each.name)):
                with suppress(OSError):  # Another build may be trimming too.
                    status = entry.stat()
                    files.append((status.st_mtime_ns, max(status.st_size, _LEAST_ROOM), entry.path))
    for _, size, path in sorted(files, reverse=True):
        most -= size
        if most < 0:
            with suppress(OSError):
                Path(path).unlink()


@cache
def _makers() -> bytes:
    """All that prepares pictures. Our own code is in it, so that nobody has to remember to raise a version."""
    import platform

    from PIL import features

    libraries = ("pil", "jpg", "libjpeg_turbo", "zlib", "zlib_ng", "littlecms2", "webp")
    versions = (*map(features.version, libraries), zlib.ZLIB_RUNTIME_VERSION, sys.platform, platform.machine())
    package = Path(__file__).parents[2]
    code = b"".join(path.read_bytes() for pattern in _CODE for path in sorted(package.glob(pattern)))
    return blake2b(repr(versions).encode() + code, digest_size=20).digest()

"""A game's picture files. What is learnt of each is kept, and the file is read again when its pixels are needed."""

import json
import os
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from math import prod
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from PIL import Image

from generator.base import limits
from generator.base.diagnostics import Place, Problem
from generator.base.files.cache import NO_CACHE, Cache
from generator.base.files.folder import is_junk, natural_order, read_bytes, shown
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.raster import THUMBNAIL, Pixels, Raster, RasterSource
from generator.graphics.drawing.threads import new_pool
from generator.graphics.pictures.corners import Patch, may_have_white_corners
from generator.graphics.pictures.photos import content_digest, examined, pixels_of
from generator.graphics.pictures.picture import Picture

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_BEFORE_READING_AHEAD = 3  # Pictures from one folder.
_HELD_PIXELS = 24_000_000  # Of all the pictures that wait, decoded, for their first use. That is about 100 MB.
_SETTLED_SECONDS = 2  # Some disks keep times no finer, so a newer file may change without its time changing.

# A preview holds on to its last result, so the next save reads only the art that is new.
_IN_USE: WeakValueDictionary[tuple[object, ...], Picture] = WeakValueDictionary()
_HOLDING = threading.Lock()
_HELD: WeakValueDictionary[str, Raster] = WeakValueDictionary()


class PhotoFiles:
    def __init__(self, cache: Cache = NO_CACHE, may_read_ahead: bool = False) -> None:
        self.cache, self._may_read_ahead = cache, may_read_ahead
        self._pool: ThreadPoolExecutor | None = None
        self._ahead: dict[Path, Future[Picture]] = {}
        self._asked: Counter[Path] = Counter()

    def read(self, path: Path, subject: str) -> Picture:
        """`subject` is what messages call it."""
        self._asked[path.parent] += 1
        if self._may_read_ahead and self._asked[path.parent] == _BEFORE_READING_AHEAD:
            self._read_neighbours(path)
        begun = self._ahead.pop(path, None)
        if begun and not begun.cancel() and not begun.exception():
            return begun.result()
        return _read(path, subject, self.cache)  # One that failed is read again, for an error in the caller's words.

    def stop_reading_ahead(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._may_read_ahead, self._pool, self._ahead = False, None, {}

    def _read_neighbours(self, path: Path) -> None:
        """A deck that uses a few of a folder's pictures will probably use the rest, so other cores start on them."""
        with suppress(OSError), os.scandir(path.parent) as entries:
            # A link might lead out of the game's folder.
            names = [each.name for each in entries if each.is_file(follow_symlinks=False) and not is_junk(each.name)]
            names = sorted((name for name in names if name.lower().endswith(_SUFFIXES)), key=natural_order)
            at = names.index(path.name) if path.name in names else -1
            self._pool = self._pool or new_pool()
            for each in (path.with_name(name) for name in (*names[at + 1 :], *names[: max(at, 0)])):
                self._ahead[each] = self._pool.submit(_read, each, "", self.cache)


@contextmanager
def reading_photos(cache: Cache) -> Iterator[PhotoFiles]:
    """With this cache for good, and threads to read pictures ahead until the end."""
    files = PhotoFiles(cache, may_read_ahead=True)
    try:
        yield files
    finally:
        files.stop_reading_ahead()


def _read(path: Path, subject: str, cache: Cache) -> Picture:
    stamp = _stamp(path)
    if stamp and (picture := _IN_USE.get(stamp)):
        return picture
    data = read_bytes(path)
    content = content_digest(data)
    picture = _IN_USE.get((path, content))
    if picture is None:
        held: list[Raster] = []
        facts = cache.kept(f"facts {content} {limits.PICTURE_PIXELS}", lambda: _facts(data, content, subject, held))
        picture = _IN_USE[path, content] = _from_facts(facts, path, RasterSource(content, cache), held)
    if stamp:
        _IN_USE[stamp] = picture
    return picture


def _stamp(path: Path) -> tuple[object, ...] | None:
    """It changes whenever the file does."""
    with suppress(OSError):
        status = path.stat()
        if time.time() - max(status.st_mtime, status.st_ctime) > _SETTLED_SECONDS:
            return path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return None


def _facts(data: bytes, content: str, subject: str, held: list[Raster]) -> bytes:
    """All that layouts and print checks ask of a picture: a line of JSON, and its thumbnail.

    Only a JPEG gives those without being decoded whole. Any other is put in `held`, if there is room.
    """
    with examined(data, content, subject) as raster:
        assert raster.pixels
        if not raster.is_photo:
            with _HOLDING:
                if sum(prod(each.pixels or ()) for each in (raster, *_HELD.values())) <= _HELD_PIXELS:
                    held.append(_HELD.setdefault(content, raster))
        sharp = raster
        if raster.is_photo and may_have_white_corners(raster):  # A JPEG was decoded too small to show them.
            sharp = replace(raster, render=partial(pixels_of, data))
        corners = Picture(Box(0, 0, *raster.pixels), sharp).corner_patches
        facts = raster.digest, raster.pixels, raster.is_photo, corners
        return json.dumps(facts).encode() + b"\n" + raster.thumbnail.tobytes()


def _from_facts(facts: bytes, path: Path, source: RasterSource, held: list[Raster]) -> Picture:
    line, _, thumbnail = facts.partition(b"\n")
    digest, (width, height), is_photo, corners = json.loads(line)

    def render(size: Pixels) -> Image.Image:
        if size == THUMBNAIL:
            small = Image.frombytes("RGBA", size, thumbnail)
            return small.convert("RGB") if is_photo else small
        data = read_bytes(path)
        if content_digest(data) != source.name:
            message = "This picture was changed while it was in use."
            raise Problem("picture-changed", Place(shown(path)), message, "Try again, now that it has been saved.")
        with _HOLDING:
            decoded = held.pop() if held else None
        return decoded.render(size) if decoded else pixels_of(data, size)

    raster = Raster(digest, (width, height), render, is_photo, source)
    return Picture(Box(0, 0, width, height), raster, corners=tuple(Patch(Box(*box), *rest) for box, *rest in corners))

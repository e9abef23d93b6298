"""Writing files so that a failure leaves the earlier ones or the new ones, and never a mixture or half a file."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from generator.base.diagnostics import Place, Problem, listing
from generator.base.files.folder import shown
from generator.base.files.interrupts import stop_if_interrupted
from generator.base.files.links import refuse_links_out
from generator.base.files.ownership import OwnFiles, signed
from generator.base.files.patience import patiently

_STAGING = ".cheesepress-staging"
_HINT = "Close any viewer that has it open, and check that the disk has room. The earlier files are unchanged."


def write_files(
    folder: Path, files: Mapping[str, bytes], replacing_kit: bool = False, *, chosen: Path | None = None
) -> None:
    """Refuses to replace a file that we didn't write, or to follow a link out of `chosen`, the folder that the user
    named. That is the one above `folder` unless it is given.

    With `replacing_kit`, files of ours that the folder's manifest.json lists, and these lack, are removed.
    """
    named = folder
    try:
        for place in dict.fromkeys((folder / name).parent for name in files):
            refuse_links_out(place, chosen or folder.parent)
        folder = Path(os.path.realpath(folder))
        with locked(folder):
            is_new, own = not folder.exists(), OwnFiles(folder)
            _refuse_others(named, files, own)
            stale = sorted(filter(own.has, own.listed - files.keys())) if replacing_kit else []
            try:
                _stage_and_swap(folder, signed(files, replacing_kit), stale)
            finally:
                shutil.rmtree(folder / _STAGING, ignore_errors=True)
                if is_new:
                    with suppress(OSError):
                        folder.rmdir()
    except OSError as error:
        names = [Path(str(name)) for name in (error.filename, error.filename2) if name and _STAGING not in str(name)]
        path = names[0] if names else folder
        raise Problem(
            "cannot-write", Place(shown(path)), f"This can't be written: {error.strerror or error}.", _HINT
        ) from error


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The lock lives outside the kit, which should hold nothing but what is to be printed."""
    name = hashlib.sha256(os.fsencode(folder)).hexdigest()[:20]
    with FileLock(Path(tempfile.gettempdir(), f"cheesepress-{name}.lock"), mode=0o666):
        yield


def _refuse_others(folder: Path, files: Mapping[str, bytes], own: OwnFiles) -> None:
    def is_unchanged(name: str) -> bool:
        path, data = folder / name, files[name]
        return (
            path.is_file() and not path.is_symlink() and path.stat().st_size == len(data) and path.read_bytes() == data
        )

    if others := [
        name for name in files if os.path.lexists(folder / name) and not (own.has(name) or is_unchanged(name))
    ]:
        also = f" The same goes for {listing(others[1:], most=5)}." if others[1:] else ""
        message = (
            f"cheesepress didn't write '{others[0]}', or it has been changed since, so it won't be replaced.{also}"
        )
        hint = "Nothing was written. Move it or delete it, or write to another folder with -o."
        raise Problem("not-ours", Place(shown(folder / others[0])), message, hint)


def _stage_and_swap(folder: Path, contents: Iterable[tuple[str, bytes]], stale: list[str]) -> None:
    staging = folder / _STAGING
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir(parents=True)
    files = []
    for number, (name, data) in enumerate(contents):
        files.append(name)
        assert ".." not in Path(name).parts and not Path(name).is_absolute(), name
        with (staging / f"new-{number}").open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    # Each earlier file gets a second name, so that it can be put back, and is never missing meanwhile.
    names = [*files, *stale]
    for number, name in enumerate(names):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if (folder / name).is_file():
            try:
                os.link(folder / name, staging / f"old-{number}")
            except OSError:  # Memory sticks have no hard links.
                shutil.copy2(folder / name, staging / f"old-{number}")
    stop_if_interrupted()
    number = 0
    try:
        for number, name in enumerate(names):
            if number < len(files):
                patiently((staging / f"new-{number}").replace, folder / name)
            else:
                patiently((folder / name).unlink)
    except BaseException:
        for undone, name in enumerate(names[: number + 1]):
            with suppress(OSError):
                if (old := staging / f"old-{undone}").exists():
                    patiently(old.replace, folder / name)
                else:
                    patiently((folder / name).unlink)
        raise

"""Writing files so that a failure leaves the earlier ones or the new ones, and never a mixture or half a file."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from generator.content.folder import shown
from generator.diagnostics import Place, Problem
from generator.store.interrupts import stop_if_interrupted
from generator.store.manifest import MANIFEST

_STAGING = ".cheesepress-staging"
_HINT = "Close any viewer that has it open, and check that the disk has room. The earlier files are unchanged."


def write_files(folder: Path, files: Mapping[str, bytes], replacing_kit: bool = False) -> None:
    """With `replacing_kit`, files that the folder's manifest.json lists, and these lack, are removed."""
    folder = folder.resolve()
    try:
        with _locked(folder):
            is_new = not folder.exists()
            stale = _listed_files(folder) - files.keys() if replacing_kit else set()
            try:
                _stage_and_swap(folder, files, sorted(stale))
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
def _locked(folder: Path) -> Iterator[None]:
    """The lock lives outside the kit, which should hold nothing but what is to be printed."""
    name = hashlib.sha256(os.fsencode(folder)).hexdigest()[:20]
    with FileLock(Path(tempfile.gettempdir(), f"cheesepress-{name}.lock"), mode=0o666):
        yield


def _listed_files(folder: Path) -> set[str]:
    """A manifest may have been edited, so only names inside the folder count."""
    try:
        names = json.loads((folder / MANIFEST).read_bytes())["files"]
        return {
            name for name in names if (folder / name).resolve().is_relative_to(folder) and (folder / name).is_file()
        }
    except (OSError, ValueError, LookupError, TypeError):
        return set()


def _stage_and_swap(folder: Path, files: Mapping[str, bytes], stale: list[str]) -> None:
    staging = folder / _STAGING
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir(parents=True)
    for number, (name, data) in enumerate(files.items()):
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
            if name in files:
                (staging / f"new-{number}").replace(folder / name)
            else:
                (folder / name).unlink()
    except BaseException:
        for undone, name in enumerate(names[: number + 1]):
            with suppress(OSError):
                if (old := staging / f"old-{undone}").exists():
                    old.replace(folder / name)
                else:
                    (folder / name).unlink()
        raise

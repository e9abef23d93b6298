"""The one way to replace a designer's own file: on their say-so, and only while it holds the bytes that they saw."""

import errno
import os
import secrets
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Place, Problem
from generator.base.files.folder import shown
from generator.base.files.patience import patiently
from generator.base.files.writer import locked


class Replacement(NamedTuple):
    path: Path
    before: bytes | None
    after: bytes | None
    """None is no file."""


def replace_designers_files(game: Path, files: Sequence[Replacement]) -> None:
    """All of them or none. Each is written beside its place and renamed over it, so none is ever half written."""
    game, done = game.resolve(), list[Replacement]()
    with locked(game):
        try:
            for each in files:
                if not Path(os.path.realpath(each.path)).is_relative_to(game) or each.path.is_symlink():
                    message = f"{shown(each.path)} is a link, or is not inside the game's folder."
                    raise Problem("outside-folder", Place(shown(each.path)), message, "Nothing was written.")
                _require_unchanged(each)
            for each in files:
                _swap(each, game)
                done.append(each)
        except BaseException as error:
            for path, before, after in reversed(done):
                with suppress(OSError, Problem):
                    _swap(Replacement(path, after, before), game)
            if isinstance(error, OSError):
                message = f"{shown(each.path)} can't be written: {error.strerror or error}."
                hint = "Close any program that has it open, and check that the disk has room. Nothing was changed."
                raise Problem("cannot-write", Place(shown(each.path)), message, hint) from error
            raise


def _require_unchanged(file: Replacement) -> None:
    if (file.path.read_bytes() if file.path.exists() else None) != file.before:
        message = f"{shown(file.path)} has been changed elsewhere meanwhile, so it was left as it is."
        raise Problem("changed-elsewhere", Place(shown(file.path)), message, "Nothing was written.")


def _swap(file: Replacement, game: Path) -> None:
    path = file.path
    if file.before is not None and not path.stat().st_mode & 0o200:
        raise PermissionError(errno.EACCES, "it is marked as read-only")
    if file.after is None:
        _require_unchanged(file)
        patiently(path.unlink)
        if path.parent != game:
            with suppress(OSError):
                path.parent.rmdir()  # Only if that leaves it empty.
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    staged = path.with_name(f".cheesepress-{secrets.token_hex(6)}")
    try:
        with staged.open("xb") as opened:
            opened.write(file.after)
            opened.flush()
            os.fsync(opened.fileno())
        if file.before is not None:
            shutil.copymode(path, staged)
        patiently(_put_in_place, staged, file)
    finally:
        staged.unlink(missing_ok=True)


def _put_in_place(staged: Path, file: Replacement) -> None:
    _require_unchanged(file)  # Again, since writing and waiting may have taken a while.
    staged.replace(file.path)

"""The game as it was printed, kept so that it can be played again.

Its files hold more than is printed, so they are in no kit and no record. They wait in the cache from the build, since
the game may be edited before `printed` is run, and are then put beside the record.
"""

import io
import json
import shutil
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from generator.base import limits
from generator.base.diagnostics import Problem, Report
from generator.base.files.folder import Folder, read_bytes
from generator.base.files.json_file import as_json
from generator.base.files.origins import keep_with, kept_with
from generator.base.files.ownership import AS_PRINTED, checksum
from generator.content.read.tables import TEXT_TABLES, WORKBOOKS
from generator.kit.export.archive import as_zip
from generator.kit.reprint.record_path import record_path
from generator.play.loading import Loaded, load

_PLAYED_BY = (".yaml", ".yml", *TEXT_TABLES, *WORKBOOKS)
_GAME, _RECORD = "game/", "record.txt"
_NEXT_TIME = "The next print that you record will keep it."
_DAMAGE = (BadZipFile, zlib.error, LookupError, ValueError, TypeError, NotImplementedError)


def version_path(record: Path) -> Path:
    return record.with_suffix(".game.zip")


def keep_version(kit: Path, loaded: Loaded | None) -> None:
    """With the kit that has just been written."""
    keep_with(kit, packed_version(loaded))


def packed_version(loaded: Loaded | None) -> bytes:
    """A zip of the files that it is played by, if it can be played. Pictures are only named, for their size."""
    loaded = loaded and (loaded.original or loaded)
    kept = b""
    if loaded and loaded.engine and loaded.engine.play:
        folder = loaded.game.folder
        found = {path.relative_to(folder.root).as_posix(): path for path in sorted(folder.found)}
        names = [name for name, path in found.items() if name.lower().endswith(_PLAYED_BY) or folder.is_included(path)]
        others = [name for name in found if name not in names]
        about = {"format": 1, "settings": loaded.settings, "plays_by": _plays_by(loaded), "others": others}
        with suppress(Problem):
            kept = as_zip([(AS_PRINTED, as_json(about)), *((_GAME + name, read_bytes(found[name])) for name in names)])
    return kept


def version_file(kit: Path, record: Path, written: bytes) -> dict[str, bytes]:
    """To write beside the record, which it names by its checksum. Nothing if this kit's version wasn't kept."""
    if not (kept := kept_with(kit)):
        return {}
    with ZipFile(io.BytesIO(kept)) as archive:
        files = [(name, archive.read(name)) for name in archive.namelist()]
    return {version_path(record).name: as_zip([*files, (_RECORD, _checksum(written))])}


def open_version(game: Path) -> ZipFile:
    """Raises a Problem that says why the printed version can't be played."""
    record = record_path(game, None)
    if not record.is_file():
        raise Problem("not-printed", None, "No print of this game has been recorded yet.")
    if (path := version_path(record)).is_file() and not path.is_symlink():
        with suppress(*_DAMAGE):
            archive = ZipFile(io.BytesIO(read_bytes(path)))
            is_bounded = sum(each.file_size for each in archive.infolist()) <= limits.BINARY_FILE_BYTES
            if is_bounded and archive.read(_RECORD) == _checksum(read_bytes(record)):
                return archive
    message = "Your last print was recorded without a copy of its rules, so that version can't be played."
    raise Problem("version-not-kept", None, message, _NEXT_TIME)


def restore_version(game: Path, into: Path) -> tuple[str, ...]:
    """Fills an empty folder, and gives the settings that it was printed with."""
    with open_version(game) as archive, suppress(Problem, OSError, *_DAMAGE):
        about, today = json.loads(archive.read(AS_PRINTED)), Folder(game)
        for name in archive.namelist():
            if name.startswith(_GAME):
                _new_file(into, name.removeprefix(_GAME)).write_bytes(archive.read(name))
        for name in about["others"]:
            if path := today.find(str(name)):
                shutil.copyfile(path, _new_file(into, name))
        settings, report = tuple(map(str, about["settings"])), Report()
        loaded = load(into, settings, report)
        if loaded and not report.has_errors and _plays_by(loaded) == about["plays_by"]:
            return settings
    message = "The game as you last printed it can't be put together again, so that version can't be played."
    raise Problem("version-not-kept", None, message, f"A picture that it needs may have gone. {_NEXT_TIME}")


def _new_file(folder: Path, name: str) -> Path:
    path = (folder / name).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise ValueError(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _checksum(record: bytes) -> bytes:
    """Version control may change its line ends."""
    return checksum(record.replace(b"\r\n", b"\n")).encode()


def _plays_by(loaded: Loaded) -> Any:
    from generator.play.saved_games import rules_of  # A game that is only printed does without it.

    return json.loads(as_json(rules_of(loaded)))

"""`pull`: copy each set's `source` into its `items` file."""

import json
import os
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem, Report, counted
from generator.base.files.folder import Folder, read_bytes, shown
from generator.base.files.json_file import as_json
from generator.base.files.ownership import checksum
from generator.base.files.replacing import Replacement, replace_designers_files
from generator.content.overrides import Overrides
from generator.content.pull.addresses import download_address
from generator.content.pull.download import download
from generator.content.pull.fetched_table import require_same_table, text_to_keep
from generator.content.pull.row_changes import row_changes
from generator.content.quoting.steps import game_budget
from generator.content.read.includes import read_with_includes
from generator.content.read.tables import TEXT_TABLES, WORKBOOKS, read_table
from generator.content.ready.bare import open_bare
from generator.content.ready.settings import SetKeys
from generator.content.spreadsheets import set_keys, written_sets
from generator.content.tree import Map, Scalar, Seq, seq, where

RECORD = "pulled.json"
_ZIP = b"PK\3\4"


class _Wanted(NamedTuple):
    address: str
    place: Place
    readers: list[SetKeys]


class Pulled(NamedTuple):
    file: str
    changes: list[str]
    is_written: bool


@game_budget()
def pull(
    game: Path, settings: Iterable[str], force: bool, report: Report, announce: Callable[[str], None]
) -> list[Pulled]:
    """A file that fails is left as it was, and the others are still fetched."""
    folder, tree = open_bare(game) or (Folder(game), None)
    overrides = Overrides(settings, report)
    tree = tree or read_with_includes(folder, report, lambda first: overrides.apply("include", first))
    if tree is None:
        return []
    wanted = _wanted(overrides.apply("keys", tree), folder, report)
    if report.has_errors:
        return []
    if not wanted:
        hint = "Beside a set's `items: cards.csv`, add `source:` and the link to your sheet."
        raise Problem("no-source", tree.place, "No set has a `source`, so there is nothing to pull.", hint)
    pulled = []
    for path, each in wanted.items():
        with report.catching(each.place):
            most = limits.BINARY_FILE_BYTES if path.suffix.lower() in WORKBOOKS else limits.TEXT_FILE_BYTES
            reply = download(each.address, most, announce)
            is_text = path.suffix.lower() in TEXT_TABLES and not reply.body.startswith(_ZIP)
            data = text_to_keep(reply.body, reply.charset, each.readers[0].text("encoding")) if is_text else reply.body
            pulled.append(_take_in(data, path, each, folder, force))
    return pulled


def listed(written: Map, key: str) -> list[Scalar]:
    given = written.get(key)
    return [each for each in (given if isinstance(given, Seq) else [given]) if isinstance(each, Scalar)]


def tables_of(written: Map) -> list[Scalar]:
    """The spreadsheets under a set's `items`."""
    return [name for name in listed(written, "items") if name.strip().lower().endswith(WORKBOOKS + TEXT_TABLES)]


def _wanted(tree: Map, folder: Folder, report: Report) -> dict[Path, _Wanted]:
    """Every address is judged before the first is fetched."""
    wanted: dict[Path, _Wanted] = {}
    sets = [(set_keys(name, each, tree), each) for name, each in written_sets(tree).items()]
    for keys, written in sets:
        links, tables = listed(keys.written, "source"), tables_of(written)
        if links and len(links) != len(tables):
            given = f"{counted(len(links), 'address', 'addresses')} and {counted(len(tables), 'spreadsheet')}"
            hint = "Each address needs a .csv, .tsv, .xlsx or .ods file under `items`, like items: cards.csv."
            report.error("bad-source", links[0].place, f"The set '{keys.name}' has {given}.", hint)
            continue
        for link, name in zip(links, tables, strict=False):
            with report.catching(link.place):
                path = destination(name, folder)
                address = download_address(link, path.suffix)
                if (first := wanted.setdefault(path, _Wanted(address, link.place, []))).address != address:
                    message = f"'{name}' already has another `source`, in {where(first.place)}."
                    raise Problem("bad-source", None, message, "Give each address a file of its own.")
    if len(wanted) > limits.PULLED_FILES:
        raise OverLimit(tree.place, f"The game has more than the limit of {limits.PULLED_FILES} sources.")
    for keys, written in sets:
        for name in listed(written, "items"):
            with suppress(Problem):
                if each := wanted.get(destination(name, folder)):
                    each.readers.append(keys)
    return wanted


def destination(name: str, folder: Folder) -> Path:
    path = folder.find(name) or Path(os.path.realpath(folder.root / name.strip().replace("\\", "/")))
    if path.suffix.lower() not in WORKBOOKS + TEXT_TABLES:
        raise Problem("bad-source", None, f"'{name}' is a link to a file that is no spreadsheet.", "Remove the link.")
    return path


def _rows(path: Path, keys: SetKeys) -> Seq:
    return read_table(path, keys.text("sheet"), keys.text("encoding"), keys.name, Report())


def _fetched_rows(data: bytes, path: Path, readers: list[SetKeys]) -> list[Seq]:
    if data.startswith(_ZIP) and path.suffix.lower() not in WORKBOOKS:
        message = f"The reply was a workbook, which can't be kept as {path.name}."
        raise Problem("pull-failed", None, message, f"Write items: {path.stem}.xlsx.")
    with tempfile.TemporaryDirectory() as scratch:
        (trial := Path(scratch, path.name)).write_bytes(data)
        try:
            tables = [_rows(trial, keys) for keys in readers]
        except Problem as problem:
            message = f"What was fetched can't be read as {path.name}. {problem.message}"
            raise Problem("pull-failed", None, message, problem.hint) from problem
    if not all(tables):
        hint = "See that the link is to the right tab. If the sheet was still loading, try again."
        raise Problem("pull-failed", None, "What was fetched has no rows of items.", hint)
    return tables


def _take_in(data: bytes, path: Path, wanted: _Wanted, folder: Folder, force: bool) -> Pulled:
    name, record = path.relative_to(folder.root).as_posix(), _record(folder)
    found, changes = read_bytes(path) if path.exists() else None, []
    old = found or b""
    for keys, rows in zip(wanted.readers, _fetched_rows(data, path, wanted.readers), strict=True):
        before = seq((), rows.place)
        with suppress(Problem):
            before = _rows(path, keys)
        require_same_table(before, rows, name)
        changes += [f"{keys.name}: " * (len(wanted.readers) > 1) + line for line in row_changes(before, rows)]
    is_edited = bool(old.strip()) and old != data and record.get(name) != checksum(old)
    if is_edited and not force:
        since = "has been edited here since it was last pulled" if name in record else "wasn't made by `pull`"
        message = f"This file {since}, so it was left as it is."
        differences = f"Pulling would give: {' '.join(f'{line}.' for line in changes[:5])} " if changes else ""
        hint = f"{differences}Copy any edits that you want into the sheet, then run `cheesepress pull` with --force."
        raise Problem("local-edits", Place(shown(path)), message, hint)
    files = [Replacement(path, found, data)] if old != data else []
    if record.get(name) != checksum(data):
        kept, new = folder.find(RECORD), as_json({"format": 1, "pulled": record | {name: checksum(data)}})
        files.append(Replacement(kept or folder.root / RECORD, read_bytes(kept) if kept else None, new))
    replace_designers_files(folder.root, files)
    return Pulled(shown(path), changes, old != data)


def _record(folder: Folder) -> dict[str, str]:
    """The checksum of each file as it was last pulled."""
    if not (path := folder.find(RECORD)):
        return {}
    try:
        return dict(json.loads(read_bytes(path, limits.TEXT_FILE_BYTES))["pulled"])
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        hint = "Delete it, and pull again with --force."
        raise Problem("bad-record", Place(shown(path)), "This record of what was pulled is damaged.", hint) from error

"""`new`: the starter game, or a copy of another, in a folder of its own."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from generator.commands.schema import schema_file, schema_names
from generator.content.folder import read_bytes, shown
from generator.diagnostics import Place, Problem, Report, listing
from generator.resources import TEMPLATES
from generator.store.spool import spooling
from generator.store.writer import write_files

STARTER = TEMPLATES / "starter"
SCHEMAS = ".schemas"
_SCHEMA_LINE = re.compile(rb"(# *yaml-language-server: *\$schema=)(?!https?:)(?:[^\r\n]*[/\\])?([\w.-]+)\.json")


def new_game(folder: Path, source: Path, report: Report) -> list[str]:
    """The names of the game's files. If any of them is there already, nothing is written."""
    root, known = source.resolve(), schema_names()
    with spooling() as files:
        schemas: set[str] = set()
        for name, path in _files(root, "", (root,), report):
            data = read_bytes(path)
            line = _SCHEMA_LINE.search(data) if name.endswith((".yaml", ".yml")) else None
            if line and line[2].decode() in known:
                schemas.add(schema := line[2].decode())
                address = f"{'../' * name.count('/')}{SCHEMAS}/{schema}.json"
                data = data[: line.end(1)] + address.encode() + data[line.end() :]
            files.add(name, data)
        names = list(files)
        for schema in sorted(schemas):
            files.add(f"{SCHEMAS}/{schema}.json", schema_file(schema))
        if taken := [name for name in files if os.path.lexists(folder / name)]:
            message = f"This folder already has {listing(taken, most=3)}, so nothing was written."
            raise Problem("already-exists", Place(str(folder)), message, "Choose another name for the new folder.")
        write_files(folder, files, chosen=folder)
    return names


def _files(folder: Path, prefix: str, above: tuple[Path, ...], report: Report) -> Iterator[tuple[str, Path]]:
    """A link within the game is copied as what it points to. `above` starts with the game's own folder."""
    for entry in sorted(folder.iterdir()):
        name, real = prefix + entry.name, Path(os.path.realpath(entry))
        if entry.name.startswith(".") or name == "output" or (not prefix and f".{name}".endswith(".printed.json")):
            continue
        if not real.is_relative_to(above[0]):
            message = f"'{name}' is a link that leads out of the game's folder, and was not copied."
            report.warning("outside-folder", Place(shown(entry)), message, "If the game needs it, copy it in yourself.")
        elif real.is_file():
            yield name, real
        elif real.is_dir() and real not in above:
            yield from _files(real, f"{name}/", (*above, real), report)

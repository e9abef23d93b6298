"""`new`: a starter, a copy of another game, or a game round what someone has, in a folder of its own."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.app.commands.schema import schema_file, schema_names
from generator.app.commands.starting.ready_made import Keys, from_pdf, from_pictures, keys_that_build
from generator.base.diagnostics import COMMAND_LINE, Place, Problem, Report, Unusable, listing, nearest
from generator.base.files.folder import read_bytes, shown
from generator.base.files.played_games import is_played_game
from generator.base.files.spool import spooling
from generator.base.files.writer import write_files
from generator.base.resources import STARTERS, starter_names
from generator.content.read.tables import TEXT_TABLES, WORKBOOKS
from generator.content.ready.bare import bare_game, pdf_of
from generator.kit.game_argument import find_game, known_games

FIRST_STARTER = "one-more-door"
SCHEMAS = ".schemas"
_RECORD = re.compile(r"(.*\.)?printed(\.[a-z]{2,3}(-\w+)*)?\.(json|game\.zip)")
_FOR_SHEETS = re.compile(
    r"sets\.[^.]+\.(encoding=.+|hidden_rows=(?:print|skip))"
    r"|sheets\.([0-9]+\.(?:first_row=(?:card|headings)|[A-Z]+\.amount=(?:copies|shown)))"
)
_SCHEMA_LINE = re.compile(rb"(# *yaml-language-server: *\$schema=)(?!https?:)(?:[^\r\n]*[/\\])?([\w.-]+)\.json")


def find_source(name: str | None) -> Path:
    """A spreadsheet, or whatever a command takes for a game; failing those, a starter."""
    if name is None:
        return STARTERS / FIRST_STARTER
    given = Path(name)
    if name.lower().endswith(WORKBOOKS + TEXT_TABLES) and given.is_file():
        return given
    try:
        return find_game(name)
    except Unusable:
        # An empty folder may be the one that is about to be filled.
        if given.is_file() or (given.is_dir() and any(given.iterdir())):
            raise
    return _starter(name)


def _starter(name: str) -> Path:
    starters = starter_names()
    if (folder := "-".join(name.lower().split())) in starters:
        return STARTERS / folder
    guess = nearest(name, [*starters, *known_games()])
    hint = f"Did you mean '{guess}'? " * bool(guess) + f"The starters are {listing(starters, most=len(starters))}."
    raise Unusable("unknown-game", COMMAND_LINE, f"There is no starter, game or file '{name}'.", hint)


def new_game(folder: Path, source: Path, report: Report, settings: Sequence[str] = ()) -> list[str]:
    """The names of the game's files. If any of them is there already, nothing is written."""
    keys: Keys | None = {}
    if pdf_of(source) or bare_game(source):
        keys = keys_that_build(source, settings, report)
    elif source.is_file():
        keys = _keys_for_sheets(settings)
    elif settings:
        message = "`new` takes --set only with a folder of pictures, a PDF or a spreadsheet."
        raise Unusable("bad-value", COMMAND_LINE, message, "Leave it out, and change game.yaml afterwards.")
    if keys is None:
        return []
    known = schema_names()
    with spooling() as files:
        schemas: set[str] = set()
        for name, data in _contents(source.resolve(), folder.resolve().name, keys, report):
            line = _SCHEMA_LINE.search(data) if name.endswith((".yaml", ".yml")) else None
            if line and line[2].decode() in known:
                schemas.add(schema := line[2].decode())
                address = f"{'../' * name.count('/')}{SCHEMAS}/{schema}.json"
                data = data[: line.end(1)] + address.encode() + data[line.end() :]
            files.add(name, data)
        if report.has_errors:
            return []
        names = list(files)
        for schema in sorted(schemas):
            files.add(f"{SCHEMAS}/{schema}.json", schema_file(schema))
        if taken := [name for name in files if os.path.lexists(folder / name)]:
            message = f"This folder already has {listing(taken, most=3)}, so nothing was written."
            raise Problem("already-exists", Place(str(folder)), message, "Choose another name for the new folder.")
        write_files(folder, files, chosen=folder)
    return names


def _keys_for_sheets(settings: Sequence[str]) -> Keys:
    """Those under `sets` hold for every sheet, since the sets have no names yet."""
    keys = {}
    for setting in settings:
        if not (found := _FOR_SHEETS.fullmatch(setting)):
            hint = "It takes sets.cards.encoding, and sets.cards.hidden_rows=print or skip. Write others in game.yaml."
            raise Unusable("bad-value", COMMAND_LINE, f"`new` can't use '{setting}' with a spreadsheet.", hint)
        key, _, value = (found[1] or found[2]).partition("=")
        keys[key] = value
    return keys


def _contents(source: Path, title: str, keys: Keys, report: Report) -> Iterator[tuple[str, bytes]]:
    if source.is_file():
        from generator.app.commands.starting.spreadsheet import (
            from_spreadsheet,  # It draws the cards, to try their size.
        )

        return from_spreadsheet(source, title, keys, report)
    if pdf := pdf_of(source):
        return from_pdf(pdf, title, keys)
    if bare_game(source):
        return from_pictures(source, title, keys)
    return ((name, read_bytes(path)) for name, path in _files(source, "", (source,), report))


def _files(folder: Path, prefix: str, above: tuple[Path, ...], report: Report) -> Iterator[tuple[str, Path]]:
    """A link within the game is copied as what it points to. `above` starts with the game's own folder."""
    for entry in sorted(folder.iterdir()):
        name, real = prefix + entry.name, Path(os.path.realpath(entry))
        if entry.name.startswith(".") or name == "output" or (not prefix and _RECORD.fullmatch(name)):
            continue
        if is_played_game(entry):
            continue
        if not real.is_relative_to(above[0]):
            message = f"'{name}' is a link that leads out of the game's folder, and was not copied."
            report.warning("outside-folder", Place(shown(entry)), message, "If the game needs it, copy it in yourself.")
        elif real.is_file():
            yield name, real
        elif real.is_dir() and real not in above:
            yield from _files(real, f"{name}/", (*above, real), report)

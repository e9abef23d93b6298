"""The game's YAML files as text, which can be read, tried and saved even when the game can't be loaded."""

import re
from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from generator.app.web.edit.draft import Draft
from generator.app.web.edit.reading import Reading
from generator.app.web.routes import Refusal
from generator.app.web.serve import surviving
from generator.base.diagnostics import Problem, Report
from generator.base.files.folder import as_if_saved, shown
from generator.content.editing.text_file import TextFile, retyped, with_plain_line_ends
from generator.content.game import Game
from generator.content.read.yaml_file import parse_yaml
from generator.content.tree import Map
from generator.kit.composing import compose_loaded
from generator.play.loading import load


def _yaml_files(reading: Reading) -> dict[str, Path]:
    return {reading.name_of(path): path for path in reading.files if path.suffix.lower() in (".yaml", ".yml")}


def _path_of(reading: Reading, file: str) -> Path:
    if path := _yaml_files(reading).get(file):
        return path
    raise Refusal(f"The game has no file '{file}'.")


def yaml_texts(reading: Reading) -> dict[str, str]:
    """By name. One that isn't text is left out."""
    texts = {}
    for name, path in _yaml_files(reading).items():
        with suppress(Problem):
            texts[name] = with_plain_line_ends(TextFile.read(name, reading.files[path]).text)
    return texts


def play_file(reading: Reading) -> str | None:
    """The one that holds the steps. While a mistake hides them, it is the one that seems to."""
    texts, play = yaml_texts(reading), reading.game.tree.get("play") if reading.composed else None
    if isinstance(play, Map) and (name := reading.name_of(play.get("steps", play).place.file)) in texts:
        return name
    if reading.composed and not reading.report.has_errors:
        return None
    seeming = (name for name, text in texts.items() if re.search(r"^play *:|^ +steps *:", text, re.MULTILINE))
    return next((name for name in seeming if "/" not in name), None)


def try_file(reading: Reading, settings: Sequence[str], file: str, text: str) -> tuple[Game | None, Report]:
    """The game and its faults, were this text saved. Nothing is drawn unless the file is a layout."""
    path, report, game = _path_of(reading, file), Report(), None
    is_saved = text == yaml_texts(reading).get(file)
    if is_saved:
        report.extend(reading.report)
        game = reading.composed.game if reading.composed else None
    with surviving(report), as_if_saved({path: text}):
        parse_yaml(text, shown(path), report)  # Loading doesn't read every file: a translation, for one.
        if not is_saved and (loaded := load(reading.folder, settings, report)):
            game = loaded.game
            if file.lower().startswith("layouts/"):
                compose_loaded(loaded, report, None)
    return game, report


def set_file(draft: Draft, file: str, value: str, was: str) -> str:
    """It is saved with its mistakes, so that half-done work is kept."""
    path = _path_of(draft.reading, file)
    now = with_plain_line_ends(draft.text(path))
    if now not in (was, value):  # Unlike in a cell, a change of spaces alone counts.
        message = "This file was changed elsewhere meanwhile, and saving yours would replace that."
        raise Refusal(message, HTTPStatus.CONFLICT, theirs=now)
    draft.write(path, retyped(draft.text(path), value))
    return f"Change {file}"

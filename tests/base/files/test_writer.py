import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from generator.base.files import patience
from generator.graphics.drawing.outline import Pen
from generator.graphics.render import svg
from tests.kits import BuiltKit

OLD = "sets: {cards: {items: [{name: Old}]}, coins: {kind: token, items: [{value: 1}]}}"
NEW = "sets: {cards: {items: [{name: New}]}, pad: {kind: sheet, items: [{name: Pad}]}}"


def contents(folder="output"):
    return {path: path.read_bytes() if path.is_file() else None for path in Path(folder).rglob("*")}


def test_a_build_removes_its_own_stale_files_and_no_others(built):
    built(OLD)
    Path("output/game/mine.pdf").write_text("mine")
    built(NEW)
    assert sorted(path.name for path in Path("output/game").glob("*.pdf")) == ["cards.pdf", "mine.pdf", "sheets.pdf"]


def test_an_edited_manifest_removes_nothing_outside_the_kit(built, here):
    built(OLD)
    (here / "keep.txt").write_text("mine")
    Path("output/game/manifest.json").write_text('{"files": ["../../keep.txt"]}')
    built(NEW)
    assert (here / "keep.txt").exists()


def test_a_build_with_errors_changes_nothing(built, diagnose):
    built(OLD)
    before = contents()
    assert diagnose(NEW.replace("New", "New, icon: nope"))
    assert contents() == before


def test_only_leaves_the_whole_kit_alone(built, cheesepress):
    built(OLD)
    before = contents()
    cheesepress("build", "game", "--only", "coins")
    assert list(BuiltKit(Path("output/game/only")).copies) == ["coins/1"]
    assert before.items() <= contents().items()


def fail_on(monkeypatch, name, call, error):
    real, calls = getattr(os, name), iter(range(1, 1000))

    def failing(*arguments, **keywords):
        if next(calls) == call:
            raise error
        return real(*arguments, **keywords)

    monkeypatch.setattr(os, name, failing)


@pytest.mark.parametrize("call", [1, 2, 3])
@pytest.mark.parametrize(
    ("function", "error", "said"),
    [
        ("fsync", OSError(errno.ENOSPC, "No space left on device"), "No space left"),
        ("replace", PermissionError(errno.EACCES, "Access is denied"), "Close any viewer"),
        ("fsync", KeyboardInterrupt(), "Stopped"),
        ("replace", KeyboardInterrupt(), "Stopped"),
    ],
)
def test_a_failed_write_leaves_the_earlier_kit(
    built, cheesepress, write_game, monkeypatch, function, error, said, call
):
    built(OLD)
    before = contents()
    write_game(NEW)
    fail_on(monkeypatch, function, call, error)
    monkeypatch.setattr(patience, "_WAITS_SECONDS", ())
    ran = cheesepress("build", "game")
    assert ran.status == 1 and said in ran.err
    assert contents() == before


@pytest.mark.parametrize("function", ["fsync", "replace"])
def test_the_record_is_never_half_written(built, cheesepress, monkeypatch, function):
    built(OLD)
    cheesepress("printed", "game")
    built(NEW)
    before = contents("game")
    fail_on(monkeypatch, function, 1, OSError(errno.ENOSPC, "No space left on device"))
    assert cheesepress("printed", "game").status == 1
    assert contents("game") == before


def test_an_output_folder_that_is_a_file_is_a_plain_error(cheesepress, write_game):
    Path("output").write_text("")
    ran = cheesepress("build", write_game(OLD))
    assert ran.status == 1 and "[cannot-write]" in ran.err


def test_builds_side_by_side_leave_one_whole_kit(built):
    choices = [["--paper", "a4"], ["--paper", "letter", "--set", "sets.coins.items.1.copies=0"], ["--ink", "low"]]
    kits = []
    for options in choices:
        built(OLD, None, *options)
        kits.append(contents())
    builds = [
        subprocess.Popen([sys.executable, "-m", "generator", "build", "game", *options], stdout=subprocess.DEVNULL)
        for options in choices
    ]
    assert [build.wait() for build in builds] == [0, 0, 0]
    assert contents() in kits


def test_ctrl_c_inside_the_font_library_still_stops_the_build(built, cheesepress, write_game, monkeypatch):
    built(OLD)
    before = contents()
    svg._letter.cache_clear()  # Or no letter would be traced again.
    monkeypatch.setattr(Pen, "closePath", lambda _: signal.raise_signal(signal.SIGINT))
    ran = cheesepress("build", write_game(NEW))
    assert ran.status == 1 and "Stopped" in ran.err
    assert contents() == before


def test_a_rename_that_fails_for_a_moment_is_tried_again(built, monkeypatch):
    built(OLD)
    before = contents()
    fail_on(monkeypatch, "replace", 2, PermissionError(errno.EACCES, "Access is denied"))
    built(NEW)
    assert contents() != before

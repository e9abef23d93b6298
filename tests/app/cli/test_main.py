"""What goes wrong outside any command still gets a plain message."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from generator import api
from generator.app.cli.group import COMMANDS, cheesepress
from generator.kit import sheet_files as kit

GAME = "sets: {cards: {items: [{name: A}]}}"


@pytest.mark.parametrize("module", ["click", "generator.base.diagnostics"])
def test_ctrl_c_while_starting(here, module):
    hook = f"lambda event, given: event == 'import' and given[0] == {module!r} and signal.raise_signal(signal.SIGINT)"
    program = f"import signal, sys; sys.addaudithook({hook}); from generator.app.cli.main import main; main()"
    ran = subprocess.run([sys.executable, "-c", program, "calibrate"], capture_output=True, text=True)
    assert ran.returncode == 1 and ran.stderr.strip().startswith(("Stopped.", "Aborted!"))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Only Linux has a disk that is always full.")
def test_standard_output_on_a_full_disk():
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run([sys.executable, "-m", "generator", "--version"], stdout=full, stderr=subprocess.PIPE)
    assert (ran.returncode, ran.stderr.count(b"\n")) == (1, 1) and b"No space left" in ran.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems allow no such name.")
def test_a_folder_whose_name_is_not_unicode(write_game):
    game = write_game(GAME).rename(os.fsdecode(b"caf\xe9"))
    assert api.build(game).ok and api.build(game, options={"ink": "low"}).ok
    assert json.loads(Path("output", game, "manifest.json").read_text(encoding="utf-8"))["game"] == game.name


def test_ctrl_c_that_python_drops_still_stops_a_library_call(write_game, monkeypatch):
    class Dropping:
        def __del__(self):
            signal.raise_signal(signal.SIGINT)

    before = {path: path.read_bytes() for path in api.build(write_game(GAME)).files}
    laying_out = kit.impose
    monkeypatch.setattr(kit, "impose", lambda *given: Dropping() and laying_out(*given))
    with pytest.raises(KeyboardInterrupt):
        api.build(write_game(GAME.replace("A", "B")))
    assert {path: path.read_bytes() for path in before} == before
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_help_lists_each_command_once_under_a_task_in_a_whole_sentence():
    listed = CliRunner().invoke(cheesepress, ["--help"], terminal_width=200).output.partition("Make a game:")[2]
    rows = [line.split(maxsplit=1) for line in listed.splitlines() if line.startswith("  ")]
    assert [name for name, _ in rows] == list(COMMANDS)
    assert all(words.endswith(".") and not words.endswith("...") for _, words in rows)
    assert listed.index("Print it:") < listed.index("  build ") < listed.index("Playtest it:")

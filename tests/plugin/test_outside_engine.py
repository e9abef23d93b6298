"""The tiny engine in docs/engines.md, installed as another package would be."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "engines.md").read_text(encoding="utf-8")


def first_block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


@pytest.fixture
def cheesepress(tmp_path):
    site, game = tmp_path / "site", tmp_path / "dash"
    info = site / "dash_engine-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: dash-engine\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[cheesepress.engines]\ndash = dash_engine:ENGINE\n")
    (site / "dash_engine.py").write_text(first_block("python"))
    game.mkdir()
    (game / "game.yaml").write_text(first_block("yaml"))

    def run(*words):
        command = [sys.executable, "-c", "from generator.app.cli.main import main; main()", *words]
        environment = {**os.environ, "PYTHONPATH": str(site)}
        return subprocess.run(command, cwd=game, env=environment, capture_output=True, text=True, timeout=120)

    return run


def test_check_reads_it_and_plays_it(cheesepress):
    assert json.loads(cheesepress("check", "--strict", "--json").stdout) == []
    assert "'goal' must be 1 or more" in cheesepress("check", "--set", "rules.goal=0").stderr
    stalled = cheesepress("check", "--strict", "--json", "--set", "rules.max_turns=2")
    assert (stalled.returncode, [each["code"] for each in json.loads(stalled.stdout)]) == (1, ["games-stall"])
    moved = json.loads(cheesepress("check", "--json", "--set", "examples.home.decisions=[move 1]").stdout)
    assert [each["code"] for each in moved] == ["example-differs"]


def test_simulate_plays_it_in_other_processes(cheesepress, tmp_path):
    result = cheesepress("simulate", "--games", "300", "--jobs", "2", "--bots", "greedy,random", "--json")
    found = json.loads(result.stdout)
    assert found["games"] == 300 and found["metrics"]["turns"]["low"] > 4
    assert found["wins_by_bot"]["greedy"]["low"] > found["wins_by_bot"]["random"]["high"]
    assert "Turns in a game" in (tmp_path / "dash/output/dash/balance.html").read_text(encoding="utf-8")


def test_replay_tells_its_log(cheesepress):
    assert re.search(r"Player 1 moves \d, to \d\.\n", cheesepress("replay", "--bots", "search").stdout)

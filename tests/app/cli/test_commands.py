import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.kits import BuiltKit

ONE_CARD = "sets:\n  cards:\n    items:\n      - {name: A}\n"


def test_help_imports_nothing_heavy():
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "generator", "--help"], capture_output=True, text=True
    )
    assert "build" in ran.stdout and "click" in ran.stderr
    assert [name for name in ("reportlab", "pydantic", "jinja2", "PIL", "yaml") if name in ran.stderr] == []


def test_an_error_shows_its_line_and_a_hint_on_standard_error(cheesepress, write_game):
    ran = cheesepress("build", write_game(ONE_CARD.replace("A}", "A, colour: redd}")))
    assert (ran.status, ran.out) == (1, "")
    assert (
        "game/game.yaml:6: error:" in ran.err
        and "- {name: A, colour: redd}" in ran.err
        and "Did you mean 'red'?" in ran.err
    )


def test_json_is_all_that_standard_output_holds(cheesepress, write_game):
    ran = cheesepress("check", write_game(ONE_CARD.replace("A}", "A, cost: 2}")), "--json")
    (found,) = json.loads(ran.out)
    assert ran.status == 0 and list(found) == ["severity", "code", "file", "line", "message", "hint", "column", "end"]


def test_strict_fails_on_warnings(cheesepress, write_game):
    assert cheesepress("check", write_game(ONE_CARD), "--strict").status == 0
    game = write_game("sets: {cards: {items: [{name: A}]}, empty: {items: []}}")
    assert [cheesepress("check", game, *strict).status for strict in ((), ("--strict",))] == [0, 1]


@pytest.mark.parametrize(
    "arguments",
    [
        ["nowhere"],
        *(
            ["game", option, value]
            for option, value in [
                ("--paper", "b9"),
                ("--margin", "wide"),
                ("--margin", "100"),
                ("--ink", "none"),
                ("--back-offset", "1"),
                ("--bleed", "-1"),
                ("--players", "0"),
                ("--only", "crads"),
                ("--set", "title"),
                ("--colour", "red"),
            ]
        ),
    ],
)
def test_a_wrong_call_exits_with_2(cheesepress, write_game, arguments):
    write_game(ONE_CARD)
    ran = cheesepress("build", *arguments)
    assert ran.status == 2 and ran.err and not Path("output").exists()


def test_with_no_game_named_the_current_folder_comes_first_and_then_content(cheesepress, write_game, here, monkeypatch):
    shutil.copytree(write_game(ONE_CARD), "content/mine")
    cheesepress("build")
    assert [path.name for path in Path("output").iterdir()] == ["mine"]
    monkeypatch.chdir("game")
    cheesepress("build")
    assert (here / "game/output/game/cards.pdf").is_file()


def test_one_games_errors_do_not_stop_the_next(cheesepress, write_game):
    shutil.copytree(write_game(ONE_CARD), "good")
    assert cheesepress("build", write_game("sets: 3"), "good").status == 1
    assert [path.name for path in Path("output").iterdir()] == ["good"]


def test_a_build_ends_with_a_table_of_its_files(cheesepress, write_game):
    ran = cheesepress("build", write_game("sets: {c: {back: basic-back, items: [{name: A, copies: 10}]}}"))
    assert "cards.pdf 2 sheets Double-sided, flip on the long edge" in " ".join(ran.out.split())


def test_printer_yaml_gives_defaults_that_options_override(cheesepress, write_game):
    Path("printer.yaml").write_text("paper: Letter\nmargin: 6.35,13\nflip: short\nback-offset: [1, -0.5]\n")
    cheesepress("build", write_game(ONE_CARD), "--flip", "long")
    chosen = BuiltKit(Path("output/game")).manifest["print"]
    assert [chosen[key] for key in ("paper_mm", "margin_mm", "flip", "back_offset_mm")] == [
        [215.9, 279.4],
        [6.35, 13],
        "long",
        [1, -0.5],
    ]


def test_a_slip_in_printer_yaml_is_an_error_at_its_line(cheesepress, write_game):
    Path("printer.yaml").write_text("paper: a4\nflpi: short\n")
    ran = cheesepress("build", write_game(ONE_CARD))
    assert ran.status == 1 and "printer.yaml:2" in ran.err and "'flip'" in ran.err

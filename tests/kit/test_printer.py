import json
from pathlib import Path

import pytest

from tests.kits import only

GAME = "players: {min: 2, max: 4}\nsets: {cards: {items: [{name: A}]}}"


@pytest.mark.parametrize("command", ["build", "check"])
@pytest.mark.parametrize(
    ("key", "value", "code"),
    [("only", "crads", "unknown-set"), ("players", "9", "bad-players"), ("margin", "99", "bad-option")],
)
def test_an_option_is_blamed_where_it_was_set(cheesepress, write_game, command, key, value, code):
    Path("printer.yaml").write_text(f"ink: low\n{key}: {value}\n")
    for more, place, status in (((), ["printer.yaml", 2], 1), ((f"--{key}", value), ["command line", None], 2)):
        ran = cheesepress(command, write_game(GAME), "--json", *more)
        found = only(json.loads(ran.out), code)
        assert ([found["file"], found["line"]], ran.status) == (place, status)


def test_margins_too_wide_for_the_rulebook_are_blamed_where_they_were_set(diagnose):
    Path("printer.yaml").write_text("ink: low\nmargin: 88,6\n")
    found = only(diagnose("sets: {cards: {size: 20x20, items: [{name: A}]}}", {"rulebook.md": "Play."}), "no-room")
    assert (found["file"], found["line"]) == ("printer.yaml", 2)


def test_a_link_that_leads_out_is_neither_read_nor_shown(cheesepress, write_game, tmp_path_factory):
    (private := tmp_path_factory.mktemp("outside") / "diary").write_text("monday: rain")
    Path("printer.yaml").symlink_to(private)
    ran = cheesepress("build", write_game(GAME))
    assert ran.status == 1 and "'printer.yaml' is a link" in ran.err and "monday" not in ran.err


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("", ()),
        ("sets: {cards: {items: [{name: A, copies: 0}]}}", ()),
        (GAME.replace("name: A", "name: A, min_players: 4"), ("--players", 2)),
    ],
)
def test_check_and_build_agree_that_there_is_nothing_to_print(cheesepress, write_game, game, options):
    checked, built = (cheesepress(command, write_game(game), "--json", *options) for command in ("check", "build"))
    assert checked == built and checked.status == 1 and "nothing-to-print" in checked.out

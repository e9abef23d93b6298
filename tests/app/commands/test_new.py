import json
import re
from pathlib import Path

import pytest

from generator.base.resources import starter_names
from generator.kit.game_argument import find_games
from tests.kits import BuiltKit


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in Path(folder).rglob("*") if path.is_file()}


def test_the_starter_builds_at_once_with_nothing_to_say(cheesepress):
    assert 'cheesepress build "my game"' in cheesepress("new", "my game").out
    ran = cheesepress("build", "my game", "--json")
    assert (ran.status, json.loads(ran.out)) == (0, [])
    assert {"cards.pdf", "pieces.pdf", "rulebook.pdf"} <= BuiltKit(Path("output/my game")).files.keys()


@pytest.mark.parametrize("source", [(), ("--from", "hold-the-cheese"), ("--from", "cheese-chase")])
def test_schema_lines_work_in_the_new_folder_and_in_a_copy_of_it(cheesepress, source):
    assert cheesepress("new", "first", *source).status == cheesepress("new", "second", "--from", "first").status == 0
    assert files_in("first") == files_in("second")
    for path in Path("second").rglob("*.yaml"):
        schema = (path.parent / re.match(r"# .*\$schema=(\S+)", path.read_text(encoding="utf-8"))[1]).resolve()
        assert schema.is_relative_to(Path("second").resolve())
        assert schema.read_text(encoding="utf-8") == cheesepress("schema", schema.stem).out


def test_a_copy_prints_the_same_parts(cheesepress):
    cheesepress("new", "mine", "--from", "cheese-chase")
    assert cheesepress("build", "mine", "cheese-chase", "--only", "cards").status == 0
    assert BuiltKit(Path("output/mine/only")).hashes == BuiltKit(Path("output/cheese-chase/only")).hashes


def test_no_file_is_overwritten(cheesepress, here):
    (here / "cards.csv").write_text("mine")
    ran = cheesepress("new", ".")
    assert ran.status == 1 and "cards.csv" in ran.err
    assert files_in(here) == {"cards.csv"} and (here / "cards.csv").read_text() == "mine"


def test_a_folder_with_other_files_will_do_and_a_file_will_not(cheesepress, here):
    (here / "notes.txt").write_text("mine")
    assert (cheesepress("new", "notes.txt").status, cheesepress("new", ".").status) == (1, 0)
    assert (here / "notes.txt").read_text() == "mine"


def test_a_copy_leaves_out_what_is_not_the_game(cheesepress, write_game, here):
    left = ("output/game/cards.pdf", "printed.json", ".git/config", "art/.DS_Store")
    write_game("", dict.fromkeys([*left, "art/output/a.svg"], "x"))
    (here / "private").mkdir()
    (here / "private/diary.txt").write_text("x")
    (here / "game/file.txt").symlink_to(here / "private/diary.txt")
    (here / "game/folder").symlink_to(here / "private")
    (here / "game/pictures").symlink_to("art")
    (here / "game/art/loop").symlink_to("..")
    ran = cheesepress("new", "copy", "--from", "game")
    assert ran.status == 0 and ran.err.count("outside-folder") == 2
    assert files_in("copy") == {"game.yaml", "art/output/a.svg", "pictures/output/a.svg"}


def test_copying_an_unknown_game_is_a_wrong_call(cheesepress):
    assert cheesepress("new", "mine", "--from", "cheese-chaise").status == 2
    assert not Path("mine").exists()


def test_a_starter_is_copied_by_name_unless_the_user_has_a_game_of_that_name(cheesepress, write_game, here):
    assert cheesepress("new", "ours", "--from", "Hearts").status == 0 and "play.yaml" in files_in("ours")
    write_game("")
    (here / "game").rename("hearts")
    assert cheesepress("new", "theirs", "--from", "hearts").status == 0 and files_in("theirs") == {"game.yaml"}


def test_an_empty_folder_can_be_filled_from_the_starter_of_its_name(cheesepress, here):
    (here / "pig").mkdir()
    assert cheesepress("new", "pig", "--from", "pig").status == 0 and "play.yaml" in files_in("pig")


def test_help_and_a_wrong_name_list_the_starters_and_a_plain_build_has_none(cheesepress):
    wrong, helped = cheesepress("new", "mine", "--from", "harts"), cheesepress("new", "--help")
    assert wrong.status == 2 and "Did you mean 'hearts'?" in wrong.err
    assert all(name in wrong.err and name in helped.out for name in starter_names())
    assert not {game.name for game in find_games([])} & {*starter_names()}

"""What a user stored under format 1 still opens, whole. Never edit format_1/ to make this pass."""

import shutil
from pathlib import Path

import pytest

from generator.pieces.parts import HASH_VERSION
from tests.kits import BuiltKit


@pytest.fixture(autouse=True)
def stored(here):
    shutil.copytree(Path(__file__).with_name("format_1"), here, dirs_exist_ok=True)


def test_the_game_builds_with_the_stored_printer_settings(cheesepress):
    ran = cheesepress("build", "game")
    assert ran.status == 0 and "warning" not in ran.err
    kit = BuiltKit(Path("output/game"))
    assert kit.copies == {
        "cards/gruyere": 2,
        "cards/no": 1,
        "aids/sun/sun-aid": 1,
        "aids/moon/moon-aid": 1,
        "coins/1": 2,
        "pawns/pawn": 1,
        "map/tile-1": 1,
        "map/tile-2": 1,
        "notes/notes": 1,
        "box/1": 1,
    }
    assert "Hold 3 cards" in kit.text() and "Hold 3 cards" in kit.text("rulebook.pdf")
    assert (kit.manifest["print"]["flip"], kit.manifest["print"]["back_offset_mm"]) == ("short", [0.5, 0])


def test_the_record_still_matches_or_the_release_says_why_not(cheesepress):
    ran = cheesepress("reprint", "game")
    assert ran.status == 0
    assert "Nothing has changed" in ran.out or (HASH_VERSION > 1 and "new release" in ran.err)

"""What a user stored under format 1 still opens, whole. Never edit format_1/ to make this pass."""

import json
import shutil
from pathlib import Path

import pytest

from generator import api
from generator.app.commands import pull
from generator.app.commands.played_games import peoples_games
from generator.base.diagnostics import Report
from generator.content.pull.download import Reply
from generator.play import loading
from generator.play.engine import installed
from generator.play.loading import load
from generator.printing.pieces.parts import HASH_VERSION
from tests.kits import BuiltKit
from tests.play import dash_engine

STORED = Path(__file__).with_name("format_1")
RECORDS = sorted(path.relative_to(STORED).as_posix() for path in STORED.glob("release-0.2/*/printed*.json"))
SAVED = sorted(path.name for path in STORED.glob("release-0.2/saved/*.json"))
# How many of each record's parts are drawn otherwise under today's HASH_VERSION. All the rest keep their hashes.
REDRAWN_UNDER = 2
REDRAWN = {
    "game/printed.json": 3,
    "release-0.2/awkward/printed.json": 8,
    "release-0.2/cheese-chase/printed.de.json": 0,
    "release-0.2/cheese-chase/printed.json": 1,
    "release-0.2/hold-the-cheese/printed.json": 11,
    "release-0.2/market/printed.de.json": 0,
    "release-0.2/market/printed.json": 4,
    "release-0.2/showcase/printed.json": 3,
    "release-0.2/starter-low/printed.json": 1,
    "release-0.2/starter/printed.json": 1,
}


@pytest.fixture
def restore(here):
    return lambda name: shutil.copytree(STORED / name, Path(Path(name).name))


def test_the_game_builds_with_the_stored_printer_settings(cheesepress, restore):
    shutil.copy(STORED / "printer.yaml", ".")
    ran = cheesepress("build", restore("game"))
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


@pytest.mark.parametrize("record", ["game/printed.json", *RECORDS])
def test_a_record_leaves_out_most_parts_and_the_release_answers_for_the_rest(cheesepress, restore, record):
    game, language = restore(Path(record).parent), Path(record).suffixes[:-1]
    options = [f"--language={code[1:]}" for code in language]
    ran = cheesepress("reprint", game, *options)
    assert ran.status == 0, ran.err
    stored = json.loads((STORED / record).read_bytes())
    again = BuiltKit(next(Path("output").rglob("reprint"))).copies
    assert len(again) < len(stored["components"]) / 2
    hint = "If an unchanged part has another hash than in the last release, raise HASH_VERSION. Then count again."
    assert (HASH_VERSION, len(again)) == (REDRAWN_UNDER, REDRAWN[record]), hint
    if again:
        assert "[hashes-changed]" in ran.err and "→" not in ran.out and "New:" not in ran.out
        assert "Changed:" not in ran.out or "values" not in stored


@pytest.mark.parametrize("game", ["hold-the-cheese", "cheese-chase"])
def test_a_copy_of_a_game_from_the_first_release_builds(cheesepress, restore, game):
    ran = cheesepress("build", restore(f"release-0.1/{game}"))
    assert ran.status == 0 and "warning" not in ran.err, ran.err


def test_a_game_with_its_own_engine_checks_and_plays(monkeypatch, cheesepress):
    for module in (installed, loading):
        monkeypatch.setattr(module, "find_engine", lambda name: dash_engine.ENGINE)
    assert api.check(STORED / "release-0.1/dash").diagnostics == ()
    assert "player 1 is greedy" in cheesepress("replay", STORED / "release-0.1/dash").out


def test_each_translation_is_on_its_own_card(cheesepress, restore):
    ran = cheesepress("build", restore("release-0.2/market"), "--language", "de")
    assert ran.status == 0 and "warning" not in ran.err, ran.err
    printed = " ".join(BuiltKit(Path("output/market/de")).text().split())
    at = 0
    for words in [
        *("Fischhändler", "fünf feine", "Teestand", "Teile 2 Karten", "Wahrsagerin", "Sieh die erste"),
        *("Regen.", "Regen.", "Ziehe 2 Karten", "Diebe."),
        *("Kurkuma 3 Kurkuma ist gelb", "Safran 9 Safran ist teuer", "2 Kreuzkümmel ist billig"),
        *("Kaugummi hält", "Eine Nocke", "Brot macht satt"),
    ]:
        at = printed.index(words, at) + 1


def test_pull_knows_the_file_that_it_last_fetched(cheesepress, restore, monkeypatch):
    game = restore("release-0.2/market")
    newer = (game / "stalls.csv").read_bytes() + b"Juggler,3,Keep 3 cards in the air.\n"
    monkeypatch.setattr(pull, "download", lambda *_: Reply(200, body=newer))
    ran = cheesepress("pull", game)
    assert ran.status == 0 and (game / "stalls.csv").read_bytes() == newer, ran.err


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_game_replays(cheesepress, name):
    path = STORED / "release-0.2" / "saved" / name
    saved = json.loads(path.read_bytes())
    settings = [f"--set={setting}" for setting in saved["settings"]]
    ran = cheesepress("replay", STORED / "release-0.2" / saved["engine"], "--saved", path, *settings)
    assert ran.status == 0 and ran.out.count("\n") > 5, ran.err


def test_a_game_that_people_played_is_read_and_replays_by_the_rules_that_were_kept(cheesepress, here):
    stored = STORED / "release-0.3" / "played-games"
    shutil.unpack_archive(next(stored.glob("*.played.zip")), here)
    shutil.copytree(stored, here / "game/played-games")
    ran = cheesepress("replay", "game", "--saved", next(stored.glob("*.played.json")))
    assert ran.status == 0, ran.err
    [version] = peoples_games(load(here / "game", (), Report()))["versions"]
    assert version["isNow"] and version["groups"][-1]["rows"][0]["people"] == "1 of 1"
    assert version["games"][0]["opinions"] == [{"name": "Player 1", "rating": "4 of 5", "said": "Déjà vu 🎲"}]

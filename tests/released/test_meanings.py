"""The release's games print and play as they did, and its options do what they did."""

import json
from pathlib import Path

import pytest
from PIL import Image

from generator import api
from generator.play import loading
from generator.play.engine import installed as engines
from tests.kits import BuiltKit
from tests.released import dash_engine
from tests.released.observing import BOTS, GAMES, HERE, PRINTED, parts, playtest

RELEASED = json.loads((HERE / "results.json").read_text(encoding="utf-8"))
GAME = """
    players: {min: 2, max: 4}
    rules: {n: 2}
    sets:
      cards: {back: basic-back, items: [{name: A, copies: "{{ rules.n }}"}, {name: B, min_players: 4}]}
      coins: {kind: token, items: [{value: 1}]}
"""


def kept(now, released):
    """Today's JSON, less the keys that have been added since."""
    return {key: kept(now[key], each) for key, each in released.items()} if isinstance(released, dict) else now


@pytest.mark.parametrize("game", PRINTED)
def test_every_part_keeps_its_hash(game, here):
    assert parts(game, "output") == RELEASED["printed"][game]


@pytest.mark.parametrize("game", BOTS)
def test_the_old_bots_play_the_same_games(game, here):
    assert kept(playtest(game, "output"), RELEASED["played"][game]) == RELEASED["played"][game]


def test_the_documented_engine_still_checks_and_plays(monkeypatch, cheesepress):
    for module in (engines, loading):
        monkeypatch.setattr(module, "find_engine", lambda name: dash_engine.ENGINE)
    assert api.check(GAMES / "dash").diagnostics == ()
    assert [each.code for each in api.check(GAMES / "dash", settings={"rules.max_turns": 2}).diagnostics] == [
        "games-stall"
    ]
    assert "player 1 is greedy" in cheesepress("replay", GAMES / "dash").out


def test_each_print_option_reaches_the_kit(built):
    options = "--paper letter --margin 7,13 --ink low --backs separate --flip short --back-offset 1,-0.5 --bleed 2"
    kit = built(GAME, None, *options.split(), "--players", 3, "--set", "rules.n=5")
    wanted = {
        "paper_mm": [215.9, 279.4],
        "margin_mm": [7, 13],
        "ink": "low",
        "backs": "separate",
        "flip": "short",
        "back_offset_mm": [1, -0.5],
        "bleed_mm": 2,
        "players": 3,
    }
    assert kept(kit.manifest["print"], wanted) == wanted
    assert kit.copies == {"cards/a": 5, "coins/1": 1}
    assert {"cards.pdf", "cards-backs.pdf", "pieces.pdf", "index.html"} <= kit.files.keys()


def test_the_defaults_are_the_same(built):
    wanted = {"paper_mm": [210, 297], "margin_mm": [6.35, 6.35], "ink": "full", "backs": "duplex", "flip": "long"}
    kit = built(GAME)
    assert kept(kit.manifest["print"], wanted) == wanted
    assert list(kit.placements[0])[:6] == ["id", "side", "file", "page", "box_mm", "turn"]


@pytest.mark.parametrize(
    ("command", "written"),
    [
        ("build game -o kit", "kit/game/cards.pdf"),
        ("build game --only coins", "output/game/only/pieces.pdf"),
        ("rulebook game", "output/game/rulebook.html"),
        ("calibrate --paper letter --flip short", "output/calibration.pdf"),
        ("export game --to zip", "output/game/game.zip"),
        ("export game --to tgc", "output/game/tgc/cards-front-a.png"),
        ("export game --to mpc", "output/game/mpc/quantities.csv"),
        ("export game --to tts --dpi 20 --base-url https://example.com/g", "output/game/tts/saved-object.json"),
        ("new mine --from game", "mine/game.yaml"),
        ("schema layout -o schemas", "schemas/layout.json"),
        ("simulate cheese-chase --games 3 --jobs 1 --vs rules.declare=always", "output/cheese-chase/balance.html"),
    ],
)
def test_a_command_writes_where_it_did(cheesepress, write_game, command, written):
    write_game(GAME)
    assert cheesepress(*command.split()).status == 0 and Path(written).is_file()


def test_dpi_sizes_the_pictures(cheesepress, write_game):
    cheesepress("export", write_game(GAME), "--to", "png", "--dpi", 127)
    with Image.open("output/game/png/cards-front-a.png") as picture:
        assert picture.size == (315, 440)


def test_a_reprint_holds_only_the_change(cheesepress, built):
    built(GAME)
    assert cheesepress("printed", "game").status == 0 and Path("game/printed.json").is_file()
    assert cheesepress("reprint", "game", "--set", "rules.n=3").status == 0
    assert BuiltKit(Path("output/game/reprint")).copies == {"cards/a": 1}


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("check game --strict", 0),
        ("check nowhere", 2),
        ("check game --paper b9", 2),
        ("check game --players 9", 2),
        ("check game --only crads", 2),
        ("check game --set rules.m=1", 2),
        ("check game --set titel=A", 2),
        ("check game --set sets.cards.sise=poker", 2),
        ("check game --set sets.cards.size=huge", 2),
        ("check game --set rules.n=many", 1),
        ("check game --set sets.cards.front=lost", 1),
        ("replay cheese-chase --bots nobody", 2),
        ("export game --to tgc --dpi 100", 2),
        ("reprint game", 1),
        ("simulate game", 1),
    ],
)
def test_the_exit_status_is_the_same(cheesepress, write_game, command, status):
    write_game(GAME)
    assert cheesepress(*command.split()).status == status

"""What docs/commands.md, printing.md and scripting.md promise of options, output files and exit statuses."""

from pathlib import Path

import pytest
from PIL import Image

GAME = """
    players: {min: 2, max: 4}
    rules: {n: 2}
    sets:
      cards: {back: basic-back, items: [{name: A, copies: "{{ rules.n }}"}, {name: B, min_players: 4}]}
      coins: {kind: token, items: [{value: 1}]}
"""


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
    assert wanted.items() <= kit.manifest["print"].items()
    assert kit.copies == {"cards/a": 5, "coins/1": 1}
    assert {"cards.pdf", "cards-backs.pdf", "pieces.pdf", "index.html"} <= kit.files.keys()


def test_the_defaults(built):
    wanted = {"paper_mm": [210, 297], "margin_mm": [6.35, 6.35], "ink": "full", "backs": "duplex", "flip": "long"}
    kit = built(GAME)
    assert wanted.items() <= kit.manifest["print"].items()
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
        ("schema layout -o schemas", "schemas/layout.json"),
        ("simulate cheese-chase --games 3 --jobs 1 --vs rules.declare=always", "output/cheese-chase/balance.html"),
    ],
)
def test_a_command_writes_where_the_docs_say(cheesepress, write_game, command, written):
    write_game(GAME)
    assert cheesepress(*command.split()).status == 0 and Path(written).is_file()


def test_dpi_sizes_the_pictures(cheesepress, write_game):
    cheesepress("export", write_game(GAME), "--to", "png", "--dpi", 127)
    with Image.open("output/game/png/cards-front-a.png") as picture:
        assert picture.size == (315, 440)


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("check game --strict", 0),
        ("check game --players 9", 2),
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
def test_the_exit_status(cheesepress, write_game, command, status):
    write_game(GAME)
    assert cheesepress(*command.split()).status == status

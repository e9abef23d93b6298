"""No command replaces or removes a file that we didn't write."""

import io
import json
import shutil
import zipfile
from pathlib import Path
from random import Random

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.kits import plain_picture

GAME = "sets: {cards: {size: 30x30, items: [{name: A}]}, coins: {kind: token, items: [{value: 1}]}}"
RULES = {"rulebook.md": "Play."}
FEWER = "--set sets.coins.items.1.copies=0 --set sets.cards.items.a.name=B"
# Each command, and then what makes it write other bytes, or fewer files.
COMMANDS = {
    "build game": FEWER,
    "build game --only cards": "--ink low",
    "rulebook game": "--paper letter",
    "reprint game --set sets.coins.items.1.value=2": FEWER,
    "export game --to png --dpi 40": FEWER,
    "export game --to tts --dpi 40": FEWER,
    "export game --to zip": FEWER,
    "calibrate": "--paper letter",
    "simulate cheese-chase --games 2": "--seed 5",
    "schema layout -o output": "",
    "printed game": "",
}


def written(*folders):
    return {path: path.read_bytes() for folder in folders for path in sorted(Path(folder).rglob("*")) if path.is_file()}


def designers_own(path, ours, chance):
    """A real file of the same kind, or ours with something added."""
    file = io.BytesIO()
    if path.suffix == ".pdf":
        Canvas(file).save()
        return chance.choice([file.getvalue(), ours + b"trailer\n<< /Prev 9 >>\n%%EOF\n"])
    if path.suffix == ".zip":
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr("manifest.json", "{}")
        return file.getvalue()
    if path.suffix == ".html":
        return chance.choice([b"<!DOCTYPE html><title>Mine</title>", ours.replace(b"</body>", b"Mine</body>")])
    if path.suffix == ".json":
        return json.dumps(chance.choice([{"name": "Mine", "files": ["cards.pdf"]}, ["mine"]]), indent=2).encode()
    return plain_picture("red", (9, 9)) if path.suffix == ".png" else chance.choice([b"", b"id,name\n"])


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_replaces_its_own_files_and_no_others(cheesepress, write_game, command):
    chance, again = Random(command), f"{command} {COMMANDS[command]}".split()
    write_game(GAME, RULES)
    if "print" in command:
        cheesepress("build", "game")
    if "reprint" in command:
        cheesepress("printed", "game")
    before = written(".")
    assert cheesepress(*command.split()).status == 0
    ours = {path: data for path, data in written(".").items() if path not in before}
    assert ours
    for path in chance.sample(list(ours), min(3, len(ours))):
        path.write_bytes(mine := designers_own(path, ours[path], chance))
        before, ran = written("."), cheesepress(*again)
        assert path.read_bytes() == mine
        assert ran.status == 0 or ("[not-ours]" in ran.err and path.name in ran.err and written(".") == before)
        shutil.rmtree("output" if "print" not in command else "output/game/reprint", ignore_errors=True)
        for each, data in ours.items():
            each.parent.mkdir(parents=True, exist_ok=True)
            each.write_bytes(data)
    assert cheesepress(*again).status == 0


@pytest.mark.parametrize("name", ["cards.pdf", "index.html", "manifest.json", "rulebook.html"])
def test_a_build_into_the_games_own_folder_leaves_the_designers_file(cheesepress, write_game, name):
    ran = cheesepress("build", write_game(GAME, RULES | {name: '{"files": ["game.yaml"]}'}), "-o", ".")
    assert ran.status == 1 and f"didn't write '{name}'" in ran.err
    assert {path.name for path in written("game")} == {"game.yaml", "rulebook.md", name}


def test_a_manifest_cannot_claim_a_designers_file(cheesepress, write_game):
    manifest = {"format": 1, "game": "game", "version": "", "files": ["game.yaml", "art/a.png"], "placements": []}
    game = write_game(GAME, {"manifest.json": json.dumps(manifest), "art/a.png": plain_picture("red", (9, 9))})
    assert cheesepress("build", game, "-o", ".").status == 0
    assert (game / "game.yaml").exists() and (game / "art/a.png").exists()


def test_a_kit_is_the_same_wherever_its_game_lies(cheesepress, write_game):
    shutil.copytree(write_game(GAME, RULES), "far/away/game")
    for game, output in (("game", "one"), ("far/away/game", "two")):
        cheesepress("build", game, "-o", output)
        cheesepress("printed", game, "-o", output)
    assert list(written("one", "game").values()) == list(written("two", "far").values())


@pytest.mark.parametrize(
    ("link", "command"),
    [
        ("output", "calibrate"),
        ("output/game", "build game"),
        ("output/game", "rulebook game"),
        ("output/game", "printed game"),
        ("output/game", "export game --to png"),
        ("output/game/only", "build game --only cards"),
    ],
)
def test_a_link_that_leads_out_is_refused_by_name(cheesepress, write_game, tmp_path_factory, link, command):
    write_game(GAME)
    Path(link).parent.mkdir(parents=True, exist_ok=True)
    Path(link).symlink_to(outside := tmp_path_factory.mktemp("outside"))
    ran = cheesepress(*command.split())
    assert ran.status == 1 and f"'{link}' is a link" in ran.err and not list(outside.iterdir())


def test_a_link_that_the_user_names_is_followed(cheesepress, write_game, tmp_path_factory):
    Path("stick").symlink_to(outside := tmp_path_factory.mktemp("outside"))
    assert cheesepress("build", write_game(GAME), "-o", "stick").status == 0
    assert (outside / "game/cards.pdf").exists()

import json
from pathlib import Path

import pytest
from PIL import Image

from generator import api
from tests.kits import BuiltKit, colour_at, is_near, picture_file, plain_picture

CARD = 504, 704
RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 128, 0)
TINY = plain_picture("red", (63, 88))


def folder_of(files):
    Path("my-cards").mkdir(exist_ok=True)
    for name, data in files.items():
        Path("my-cards", name).write_bytes(data)
    return "my-cards"


def taken(*names):
    result = api.load(folder_of(dict.fromkeys(names, TINY)))
    items = result.game.sets["cards"].items if result.game else ()
    return [(each.name, each.copies, each.fields.get("back")) for each in items], result.diagnostics


def test_names_give_order_copies_and_backs(here):
    names = "card10.png", "card2.PNG", "3x goblin.png", "Goblin-Back.jpg", "imp x2.png", "Back.png", "2x4 plank.png"
    items, [said] = taken(*names, "Thumbs.db", "._imp.png", ".DS_Store")
    shared = [(name, 1, "Back.png") for name in ("2x4 plank", "card2", "card10")]
    assert items == [*shared, ("goblin", 3, "Goblin-Back.jpg"), ("imp", 2, "Back.png")]
    assert "8 cards" in said.message and "3x goblin.png (3 copies, back: Goblin-Back.jpg)" in said.message


@pytest.mark.parametrize(
    ("names", "items", "remark"),
    [
        (("a_front.png", "a_back.png"), [("a", 1, "a_back.png")], None),
        (("a x2.png", "a (back).png"), [("a", 2, "a (back).png")], None),
        (("Cold Front.png",), [("Cold Front", 1, None)], None),
        (("Strike Back.png",), [("Strike Back", 1, None)], ("note", "back-as-card")),
        (("goblin.png", "gobln-back.png"), [("goblin", 1, None), ("gobln-back", 1, None)], ("warning", "back-as-card")),
        (("a.png", "a.jpg"), [("a", 1, None)] * 2, ("warning", "same-name")),
        (("a.png", "b.tif"), [("a", 1, None)], ("warning", "unread-picture")),
        (("a.png", "a.psd", "notes.txt"), [("a", 1, None)], ("note", "unused-file")),
        (("a.png", "back.png", "card back.png"), [], ("error", "same-name")),
        (("back.png",), [], ("error", "no-pictures")),
        (("a.png", "game.yml"), [], ("error", "unknown-game")),
    ],
)
def test_what_is_doubtful_is_named(here, names, items, remark):
    found, said = taken(*names)
    assert found == items
    assert [(each.severity, each.code) for each in said if each.code != "pictures-read"] == [remark] * bool(remark)


def test_each_picture_fills_its_card_and_is_turned_if_it_lies_the_other_way(cheesepress):
    wide = Image.new("RGB", CARD[::-1], GREEN)
    wide.paste(BLUE, (0, 0, 352, 504))
    folder = folder_of({"a.png": plain_picture("red", CARD), "b.png": picture_file(wide)})
    ran = cheesepress("build", folder)
    assert ran.status == 0 and "warning" not in ran.err and "turned" in ran.err
    kit = BuiltKit(Path("output/my-cards"))
    assert all(is_near(colour_at(kit.face(0), *at), RED) for at in ((1, 3), (62, 85)))
    assert is_near(colour_at(kit.face(1), 30, 5), GREEN) and is_near(colour_at(kit.face(1), 30, 83), BLUE)


def test_built_in_bleed_is_suspected_and_then_cut_off(cheesepress):
    picture = Image.new("RGB", (825, 1125), RED)
    picture.paste(BLUE, (37, 37, 788, 1088))
    call = "build", folder_of({"a.png": picture_file(picture)}), "--set", "sets.cards.size=poker", "--json"
    [warning] = [each for each in json.loads(cheesepress(*call).out) if each["severity"] == "warning"]
    assert warning["code"] == "wrong-shape" and warning["hint"].endswith("--set sets.cards.bleed=0.125in")
    assert "warning" not in cheesepress(*call, "--set", "sets.cards.bleed=0.125in").out
    kit = BuiltKit(Path("output/my-cards"))
    x, y = kit.placements[0]["box_mm"][:2]
    assert is_near(colour_at(kit.picture(), x + 0.6, y + 40), BLUE)
    assert is_near(colour_at(kit.picture(), x - 0.8, y + 40), RED)


def test_a_game_takes_folders_pictures_and_lists_of_files(built):
    text = """
    sets:
      a: {items: cards}
      b: {back: back.png, items: [{front: one.png}]}
      c: {items: [a.csv, {name: Bow}, b.csv]}
      d: {items: cards, front: basic}
    """
    files = {"cards/x.png": plain_picture("red", CARD), "art/cards/x.png": plain_picture("blue", CARD)}
    files |= {"art/one.png": plain_picture("green", CARD), "back.png": plain_picture("blue", CARD)}
    kit = built(text, files | {"a.csv": "name\nAxe\n", "b.csv": "name;qty\nAxe;2\n"})
    assert kit.copies == {"a/x": 1, "b/1": 1, "c/axe": 1, "c/bow": 1, "c/axe-2": 2, "d/x": 1}
    at = next(at for at, each in enumerate(kit.placements) if each["id"] == "a/x")
    assert is_near(colour_at(kit.face(at), 30, 40), RED)


def test_a_layout_with_a_pictures_name_still_comes_first(built):
    files = {"layouts/a.png.yaml": "background: blue", "a.png": TINY}
    assert is_near(colour_at(built("sets: {a: {front: a.png, items: [{}]}}", files).face(), 30, 40), BLUE)


def test_the_other_commands_take_a_folder_too(cheesepress):
    folder = folder_of({"a.png": plain_picture("red", CARD), "b.png": plain_picture("blue", CARD)})
    for call in (("check", "--strict"), ("export", "--to", "tts"), ("build",), ("printed",)):
        assert cheesepress(call[0], folder, *call[1:]).status == 0
    folder_of({"b.png": plain_picture("green", CARD)})
    assert cheesepress("reprint", folder).status == 0
    assert BuiltKit(Path("output/my-cards/reprint")).copies == {"cards/b": 1}


def test_names_that_our_fonts_lack_do_not_stop_a_folder(cheesepress):
    Path(folder_of({"剑.png": plain_picture("red", CARD)})).rename("卡牌 {{2}}")
    assert cheesepress("build", "卡牌 {{2}}").status == 0

import io
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from generator import api
from generator.graphics.pictures.photos import read_raster
from tests.kits import BuiltKit, colour_at, is_near, picture_file, plain_picture

CARD = 504, 704
RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 128, 0)
TINY = plain_picture("red", (63, 88))


def folder_of(files):
    Path("my-cards").mkdir(exist_ok=True)
    for name, data in files.items():
        Path("my-cards", name).parent.mkdir(exist_ok=True)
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
        (("goblin.png", "gobln-back.png"), [], ("error", "card-or-back")),
        (("a.png", "a.jpg"), [], ("error", "same-name")),
        (("a.png", "b.tif"), [], ("error", "unread-picture")),
        (("a.png", "b.psd"), [("a", 1, None)], ("warning", "unread-picture")),
        (("001_front.png", "001_rear.png"), [("001", 1, "001_rear.png")], None),
        (("a_front_2.png", "a_back_2.png"), [("a 2", 1, "a_back_2.png")], None),
        (("front1.png", "back1.png"), [("1", 1, "back1.png")], None),
        (("ImpFront.png", "ImpBack.png"), [("Imp", 1, "ImpBack.png")], None),
        (("imp[face,3].png", "imp[back].png"), [("imp", 3, "imp[back].png")], None),
        (("a@2x.png", "back@2x.png"), [("a", 1, "back@2x.png")], None),
        (("a.png", "back.png", "back@2x.png"), [("a", 1, "back@2x.png")], ("note", "unused-file")),
        (("front/a.png", "back/a.jpg"), [("a", 1, "back/a.jpg")], None),
        (("Fronts/a.png", "Backs/blue.png"), [("a", 1, "Backs/blue.png")], None),
        (("red.png", "red_reverse.png"), [("red", 1, None), ("red_reverse", 1, None)], None),
        ((" a.png",), [("a", 1, None)], None),
        (("Feedback.png", "Feed.png"), [("Feed", 1, None), ("Feedback", 1, None)], None),
        (("map_y0_x0.png", "map_y0_x2.png"), [("map_y0_x0", 1, None), ("map_y0_x2", 1, None)], None),
        (("1x tile_x0.png",), [("tile_x0", 1, None)], None),
        (("Hit.png", "Hit Back-front.png", "back.png"), [("Hit", 1, "back.png"), ("Hit Back", 1, "back.png")], None),
        (("Strike.png", "Strike Back.png", "back.png"), [], ("error", "card-or-back")),
        (("a.png", "monster_back.png"), [], ("error", "card-or-back")),
        (("front/a.png", "back/a.png", "back/c.png"), [], ("error", "card-or-back")),
        (("a_front.png", "a_back.png", "c_front.png"), [], ("error", "no-back")),
        (("tile_x0.png",), [], ("error", "doubtful-copies")),
        (("imp 2x.png",), [], ("error", "doubtful-copies")),
        (("tile_x1.png", "tile_x2.png"), [], ("error", "same-name")),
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


@pytest.mark.parametrize(
    ("pixels", "margin", "size"),
    [
        ((825, 1125), 37, [63.5, 88.9]),
        ((822, 1122), 36, [63.5, 88.9]),
        ((1632, 2220), 72, [63, 88]),
        ((900, 1500), 37, [69.85, 120.65]),
        ((750, 1050), 0, [63, 88]),
    ],
)
def test_a_print_shops_picture_has_its_own_size_and_its_bleed_cut_off(cheesepress, pixels, margin, size):
    picture = Image.new("RGB", pixels, RED)
    picture.paste(BLUE, (margin, margin, pixels[0] - margin, pixels[1] - margin))
    ran = cheesepress("build", folder_of({"a.png": picture_file(picture)}))
    assert ran.status == 0 and "warning" not in ran.err
    kit = BuiltKit(Path("output/my-cards"))
    x, y, *placed = kit.placements[0]["box_mm"]
    assert sorted(placed) == size
    assert is_near(colour_at(kit.picture(), x + 0.6, y + 40), BLUE)
    assert is_near(colour_at(kit.picture(), x - 0.8, y + 40), RED if margin else BLUE)


def test_an_svg_is_printed_at_the_size_that_it_states(here):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="{}mm" height="{}mm"><rect width="9" height="9"/></svg>'
    assert api.load(folder_of({"a.svg": svg.format(74, 105).encode()})).game.sets["cards"].spec.size == "74x105mm"
    Path("my-cards/game.yaml").write_text("title: A\nsets: {cards: {items: [{front: a.svg}]}}")
    assert api.load("my-cards").game.sets["cards"].spec.size == "74x105mm"
    Path("my-cards/game.yaml").unlink()
    mixed = api.load(folder_of({"b.svg": svg.format(41, 63).encode()}))
    assert [each.code for each in mixed.diagnostics if each.severity == "error"] == ["other-size"]


def test_a_crop_of_over_a_tenth_stops_until_the_size_is_given(cheesepress):
    folder = folder_of({"a.png": plain_picture("red", (700, 700))})
    ran = cheesepress("check", folder)
    assert ran.status == 1 and "28%" in ran.err and "sets.cards.size=88x88mm" in ran.err
    assert cheesepress("check", folder, "--set", "sets.cards.size=88x88mm").status == 0


@pytest.mark.parametrize("front", ["a.jpg", "whole"])
def test_the_border_runs_on_over_white_round_corners(built, front):
    card = Image.new("RGB", (745, 1040), "white")
    ImageDraw.Draw(card).rounded_rectangle((0, 0, 744, 1039), 36, BLUE)
    card.save(file := io.BytesIO(), "JPEG")
    files = {"art/a.jpg": file.getvalue(), "layouts/whole.yaml": "draw: {art: {picture: a.jpg, fit: fill}}"}
    kit = built(f"sets: {{a: {{front: {front}, items: [{{}}]}}}}", files)
    x, y, width, height = kit.placements[0]["box_mm"]
    for at in ((x + 0.4, y + 0.4), (x - 0.4, y - 0.4), (x + width + 0.4, y + height - 0.4)):
        assert is_near(colour_at(kit.picture(), *at), BLUE)


def test_a_cmyk_jpeg_with_no_profile_looks_like_ink():
    for inks, printed in (((255, 0, 0, 0), (0, 174, 239)), ((255, 0, 255, 0), (0, 166, 81)), ((0,) * 4, (255,) * 3)):
        Image.new("CMYK", (63, 88), inks).save(file := io.BytesIO(), "JPEG")
        shown = read_raster(file.getvalue()).render((31, 47))
        assert shown.size == (31, 47) and shown.getpixel((9, 9)) == pytest.approx(printed, abs=6)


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

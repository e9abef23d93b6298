import json
from collections import Counter
from zipfile import ZipFile

import pytest

GAME = """
players: {min: 2, max: 3}
sets:
  cards: {back: basic-back, items: [{name: Ash, copies: 3}, {name: Birch}, {name: Elm, copies: 0}]}
  coins: {kind: token, items: [{name: One, copies: 2}]}
  dice: {kind: die, dice: 2, items: [{name: Hit, copies: 2}, {name: Miss, copies: 4}]}
"""


def test_the_table_holds_every_part_and_a_back_tells_nothing(cheesepress, write_game):
    for _ in range(2):  # The second replaces the first.
        ran = cheesepress("export", write_game(GAME), "--to", "vtt")
        assert ran.status == 0, ran.err
    with ZipFile("output/game/game.vtt") as file:
        text, (_, *pictures) = file.read("0.json").decode(), file.infolist()
    for each in pictures:
        assert each.filename == f"assets/{each.CRC - (each.CRC >> 31 << 32)}_{each.file_size}"
        assert f'"/{each.filename}"' in text
    widgets = json.loads(text)
    meta = widgets.pop("_meta")
    assert meta["version"] == 21 and meta["gameSettings"] == {"legacyModes": {}}  # Or holders lose their labels.
    assert (meta["info"]["players"], meta["info"]["mode"], meta["info"]["language"]) == ("2-3", "vs", "")
    assert "Ash" not in text
    kinds = Counter(each.get("type") for each in widgets.values())
    assert kinds == {"seat": 3, "holder": 3, "deck": 1, "pile": 1, "card": 4, "button": 2, "dice": 2, None: 2}
    assert all(each[key] in widgets for each in widgets.values() for key in {"parent", "deck", "hand"} & set(each))
    ash, birch = widgets["p1-deck"]["cardTypes"].values()
    assert ash["back"] == birch["back"] and ash["front"] != birch["front"]
    assert {each["activeFace"] for each in widgets.values() if each.get("type") == "card"} == {0}
    assert sorted(Counter(face["image"] for face in widgets["p3"]["faces"]).values()) == [2, 4]


@pytest.mark.parametrize(("own", "ordinary"), [("", 2), ("pair: {kind: die, dice: 2}", 0)])
def test_the_table_has_the_dice_that_the_rules_roll_and_the_game_does_not_print(cheesepress, write_game, own, ordinary):
    game = f"""
players: {{min: 2, max: 2}}
sets:
  wind: {{kind: die, items: [{{name: Calm, copies: 6}}]}}
  {own}
play:
  dice: {{breeze: wind, weather: [Sun, Rain]}}
  steps: [roll 2 dice as pips, roll a breeze die as gust, roll a weather die as sky, "end the game, won by you"]
"""
    ran = cheesepress("export", write_game(game), "--to", "vtt")
    assert ran.status == 0, ran.err
    with ZipFile("output/game/game.vtt") as file:
        dice = [each["faces"] for each in json.loads(file.read("0.json")).values() if each.get("type") == "dice"]
    unprinted = [faces for faces in dice if "image" not in faces[0]]
    assert unprinted == [[{"pips": n} for n in range(1, 7)]] * ordinary + [[{"text": "Sun"}, {"text": "Rain"}]]


def test_a_deck_keeps_clear_of_its_discards_and_buttons_beside_a_large_board(cheesepress, write_game):
    game = "sets: {land: {kind: board, size: 900mm}, cards: {items: [{name: Ash, copies: 2}]}}"
    ran = cheesepress("export", write_game(game), "--to", "vtt")
    assert ran.status == 0, ran.err
    with ZipFile("output/game/game.vtt") as file:
        widgets = json.loads(file.read("0.json"))
    holder, pile = widgets["p2"], widgets["p2-pile"]
    assert holder["x"] + holder["width"] <= widgets["p2-discards"]["x"]
    assert holder["y"] + holder["height"] <= widgets["p2-reshuffle"]["y"]
    assert pile["x"] == holder["dropOffsetX"] == pytest.approx((holder["width"] - pile["width"]) / 2)

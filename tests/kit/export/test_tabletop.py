import hashlib
import json
from pathlib import Path

import pytest
from PIL import Image

from generator.kit.export.tabletop_images import CARDS_ON_A_SHEET, sheet_grid

FOLDER = Path("output/game/tts")
BASE = "https://example.com/pictures/"
LAYOUTS = {
    "layouts/face.yaml": 'background: "rgb({{ n }}, 0, 0)"',
    "layouts/own.yaml": 'background: "rgb(0, {{ n }}, 0)"',
    "layouts/blue.yaml": "background: blue",
    "layouts/words.yaml": """
        draw:
          name: {text: "{{ name }}", box: {top: 5, height: 9}}
          cost: {text: Costs **3**, box: {top: 20, height: 9}}
          rule: {text: Once only, box: {top: 40, height: 9}}
    """,
}


@pytest.fixture
def table(cheesepress, write_game):
    def run(sets, dpi=20):
        game = write_game(f"sets: {sets}", LAYOUTS)
        ran = cheesepress("export", game, "--to", "tts", "--dpi", dpi, "--base-url", BASE.rstrip("/"))
        assert ran.status == 0, ran.err
        return json.loads((FOLDER / "saved-object.json").read_bytes())["ObjectStates"]

    return run


def picture(address):
    with Image.open(FOLDER / address.removeprefix(BASE)) as opened:
        assert opened.mode == "RGB" and max(opened.size) <= 4096
        return opened.copy()


def colours(card, key="FaceURL"):
    """Every colour in the card's cell, found as the game finds it."""
    sheet = card["CustomDeck"][str(card["CardID"] // 100)]
    whole, (row, column) = picture(sheet[key]), divmod(card["CardID"] % 100, sheet["NumWidth"])
    (width, across), (height, down) = divmod(whole.width, sheet["NumWidth"]), divmod(whole.height, sheet["NumHeight"])
    assert across == down == 0
    cell = whole.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
    return [colour for _, colour in cell.getcolors()]


def deck(count, back):
    return f"{{front: face, back: {back}, items: {[{'n': n} for n in range(count)]}}}"


def test_every_grid_is_allowed_and_leaves_its_last_cell_free():
    for cards in range(1, CARDS_ON_A_SHEET + 1):
        columns, rows = sheet_grid(cards)
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and columns * rows > cards


def test_a_large_deck_runs_over_several_sheets(table):
    large, small = table(f"{{a: {deck(71, 'blue')}, b: {deck(2, 'blue')}}}")
    assert (list(large["CustomDeck"]), list(small["CustomDeck"])) == (["1", "2"], ["3"])
    assert large["DeckIDs"] == [*range(100, 169), 200, 201] == [card["CardID"] for card in large["ContainedObjects"]]
    assert [colours(card) for card in large["ContainedObjects"]] == [[(n, 0, 0)] for n in range(71)]
    sheet = large["CustomDeck"]["1"]
    assert sheet["BackIsHidden"] and not sheet["UniqueBack"]
    assert picture(sheet["BackURL"]).getpixel((5, 5)) == (0, 0, 255)


def test_each_card_keeps_its_own_back_and_a_hand_hides_it(table):
    (cards,) = table(f"{{a: {deck(3, 'own')}}}")
    assert cards["CustomDeck"]["1"]["UniqueBack"] and not cards["CustomDeck"]["1"]["BackIsHidden"]
    assert [colours(card, "BackURL") for card in cards["ContainedObjects"]] == [[(0, n, 0)] for n in range(3)]
    assert colours({**cards, "CardID": 103}) == [(255, 255, 255)]


def test_one_card_is_a_card_and_copies_share_a_cell(table):
    one, two = table("{a: {front: blue, items: [{}]}, b: {front: blue, items: [{copies: 2}]}}")
    assert (one["Name"], colours(one)) == ("Card", [(0, 0, 255)])
    assert (two["Name"], two["DeckIDs"]) == ("DeckCustom", [200, 200])


def test_each_owner_gets_a_deck(table):
    states = table(
        "{t: {kind: standee, items: [{name: Al}, {name: Bo}]}, "
        "a: {for_each: {p: t}, front: blue, items: [{copies: 2}]}}"
    )
    assert [state["Nickname"] for state in states if state["Name"] == "DeckCustom"] == ["A (al)", "A (bo)"]


def test_boards_and_pieces_lie_apart_and_a_box_is_left_out(table):
    states = table(
        "{c: {front: blue, items: [{}]}, box: {kind: box, holds: [c]}, "
        "t: {kind: token, shape: hex, front: face, back: own, items: [{n: 9, copies: 2}]}, "
        "s: {kind: standee, front: blue, items: [{copies: 2}]}, b: {kind: board, size: 50x1500, front: blue}}",
        dpi=300,
    )
    board, _, token, _, standee, _ = states
    assert [each["Name"] for each in (board, token, standee)] == ["Custom_Tile", "Custom_Tile", "Figurine_Custom"]
    assert board["Locked"] and picture(board["CustomImage"]["ImageURL"]).width == 4096
    assert token["CustomImage"]["CustomTile"]["Type"] == 1
    assert picture(token["CustomImage"]["ImageSecondaryURL"]).getpixel((0, 0)) == (0, 9, 0)
    assert len({tuple(each["Transform"][f"pos{axis}"] for axis in "XYZ") for each in states}) == 6
    assert len({each["GUID"] for each in states}) == 6


def test_pictures_are_named_by_their_content_and_are_local_by_default(cheesepress, write_game):
    ran = cheesepress("export", write_game(f"sets: {{a: {deck(2, 'blue')}}}", LAYOUTS), "--to", "tts", "--dpi", 20)
    saved = (FOLDER / "saved-object.json").read_text()
    assert "--base-url" in ran.out and len(list(FOLDER.glob("*.png"))) == 2
    for path in FOLDER.glob("*.png"):
        assert hashlib.sha256(path.read_bytes()).hexdigest().startswith(path.stem)
        assert json.dumps(str(path.resolve())) in saved


def test_a_local_path_is_plain_whatever_its_letters(cheesepress, write_game, here):
    game = write_game(f"sets: {{a: {deck(1, 'blue')}}}", LAYOUTS)
    cheesepress("export", game, "--to", "tts", "--dpi", 10, "-o", "Zoë's 100% games")
    (card,) = json.loads((here / "Zoë's 100% games/game/tts/saved-object.json").read_bytes())["ObjectStates"]
    path = Path(card["CustomDeck"]["1"]["FaceURL"])
    assert path.is_absolute() and path.is_file()


def test_a_description_is_the_text_field_or_else_the_words_on_the_front(table):
    items = '[{name: Rope, text: "Gain **2** :star:.\\nDraw [one].", notes: Too strong}, {name: Map, front: words}]'
    (pile,) = table(f"{{a: {{items: {items}}}}}")
    assert [card["Description"] for card in pile["ContainedObjects"]] == [
        "Gain 2 star.\nDraw (one).",
        "Costs 3\nOnce only",
    ]


def test_a_card_is_named_and_described_only_by_its_front(table):
    items = "[{name: '[b]Capital', text: Paris}, {name: Answer, text: Rome, front: blue}]"
    (pile,) = table(f"{{quiz: {{front: words, back: basic, items: {items}}}}}")
    told = [(card["Nickname"], card["Description"]) for card in pile["ContainedObjects"]]
    assert told == [("(b)Capital", "Costs 3\nOnce only"), ("", "")]


def test_a_deck_lies_face_down_though_one_card_runs_on_to_its_back(table):
    items = f"[{{name: Long, text: {'word ' * 320} ending}}, {{name: Short, text: Go.}}]"
    (pile,) = table(f"{{a: {{front: reference, back: blue, overflow: back, items: {items}}}}}")
    cards = pile["ContainedObjects"]
    assert pile["Transform"]["rotZ"] == 180 and all(card["HideWhenFaceDown"] for card in cards)
    assert len(cards) == 2 and "word" in cards[0]["Description"] and "ending" not in cards[0]["Description"]

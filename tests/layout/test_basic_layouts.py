"""The built-in layouts, with every field missing in turn, and the built-in icons."""

import json
from itertools import combinations
from xml.etree import ElementTree

import pytest

from generator.base.diagnostics import Report
from generator.base.resources import TEMPLATES
from generator.base.units import CARD_SIZES, POINTS_PER_MM
from generator.graphics.drawing.nodes import Path, Text, leaves
from generator.kit.composing import compose_game

CARD = {
    "name": "Forced March",
    "value": 12,
    "icon": "boot",
    "image": "portrait",
    "colour": "#E8B02A",
    "text": "Move three spaces, then draw a card unless you are in the mud.",
}
PIECE = CARD | {"name": "Gold", "text": "Reroll"}
THIRTY_WORDS = " ".join(["Every other player discards their strongest card immediately, then draws."] * 3)
PORTRAIT_COLOUR = "#123456"
PORTRAIT = f"""
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><rect width="4" height="3" fill="{PORTRAIT_COLOUR}"/></svg>
"""
ICONS = sorted((TEMPLATES / "icons").glob("*.svg"))
PIECES = [
    *({"kind": "token", "shape": shape} for shape in ("square", "round", "hex")),
    {"kind": "standee"},
    {"kind": "box", "holds": ["held"]},
    {"kind": "box", "holds": ["held"], "size": "poker", "thickness": "2mm"},
]


@pytest.fixture
def draw(write_game):
    """The parts of a set, which must draw with no error or warning."""

    def run(items, notes=(), **keys):
        sets = {"parts": {"back": "basic-back", "items": items, **keys}, "held": {"items": [{"copies": 6}]}}
        report = Report()
        composed = compose_game(write_game(f"sets: {json.dumps(sets)}", {"art/portrait.svg": PORTRAIT}), (), report)
        assert [each.code for each in report] == list(notes), list(report)
        return [part for part in composed.parts if part.item_set.name == "parts"]

    return run


def every_choice(fields):
    choices = [names for count in range(len(fields) + 1) for names in combinations(fields, count)]
    return [{"id": f"item-{n}", **{name: fields[name] for name in names}} for n, names in enumerate(choices)]


def drawn(face, sort):
    return [node for node, _ in leaves(face.drawing) if isinstance(node, sort)]


def assert_shows_its_fields(items, parts):
    for item, part in zip(items, parts, strict=True):
        words = [text.words for text in drawn(part.front, Text)]
        assert all(str(item[field]) in words for field in ("name", "value", "text") if field in item), item
        assert any(path.fill == PORTRAIT_COLOUR for path in drawn(part.front, Path)) == ("image" in item), item
        assert part.front.background == item.get("colour", "#1F3A68").lower()
    # No field, the icon included, is ever without effect.
    assert len({part.front.drawing.digest for part in parts}) == len(items)
    assert len({part.back.drawing.digest for part in parts}) == 1


@pytest.mark.parametrize("way_up", ["", " landscape"])
@pytest.mark.parametrize("size", CARD_SIZES)
def test_a_card_shows_whichever_fields_it_has(draw, size, way_up):
    items = every_choice(CARD)
    assert_shows_its_fields(items, draw(items, size=size + way_up))


@pytest.mark.parametrize("keys", PIECES, ids=lambda keys: "-".join(map(str, keys.values())))
def test_a_piece_shows_whichever_fields_it_has(draw, keys):
    items = every_choice(PIECE)
    assert_shows_its_fields(items, draw(items, **keys))


@pytest.mark.parametrize("keys", [{"kind": "card"}, *PIECES[2:5]], ids=lambda keys: keys["kind"])
def test_words_can_be_read_on_any_colour(draw, keys):
    levels = ("00", "80", "ff")
    colours = [f"#{red}{green}{blue}" for red in levels for green in levels for blue in levels]
    items = [{"name": "Gold", "value": 3, "text": "Reroll", "colour": colour} for colour in colours]
    assert [part.front.background for part in draw(items, **keys)] == colours


def test_a_standard_card_holds_thirty_words_at_nine_points(draw):
    [card] = draw([CARD | {"text": THIRTY_WORDS}])
    [text] = [text for text in drawn(card.front, Text) if text.words == THIRTY_WORDS]
    assert text.size * POINTS_PER_MM >= 9


@pytest.mark.parametrize("words", ["Draw a card.", "WWW " * 24, "ill " * 70, THIRTY_WORDS], ids=len)
def test_the_panel_is_as_tall_as_its_text_needs(draw, words):
    [card] = draw([{"name": "Toll", "text": words, "icon": "boot"}])
    [text] = [text for text in drawn(card.front, Text) if text.words == words.strip()]
    assert text.shrunk == 1


@pytest.mark.parametrize("value", [0, "X", "+2", 1000, "3 gold"])
def test_the_smallest_card_shows_a_value_of_any_usual_length(draw, value):
    [card] = draw([CARD | {"name": "Toll", "value": value}], size="mini-us")
    assert str(value) in [text.words for text in drawn(card.front, Text)]


def test_a_token_gives_up_a_caption_that_has_no_room_but_never_its_only_word(draw):
    items = [{"name": "Victory point", "icon": "star"}, {"name": "Victory point"}]
    pictured, plain = draw(items, notes=["layout-note"], kind="token", shape="round")
    assert drawn(pictured.front, Text) == []
    assert [text.words for text in drawn(plain.front, Text)] == ["Victory point"]


def test_every_icon_draws_large_and_in_text(draw):
    cards = draw([{"icon": icon.stem, "text": f"Gain :{icon.stem}:"} for icon in ICONS])
    assert len({card.front.drawing.digest for card in cards}) == len(ICONS) >= 40
    assert {text.words.strip() for card in cards for text in drawn(card.front, Text)} == {"Gain"}


@pytest.mark.parametrize("icon", ICONS, ids=lambda icon: icon.stem)
def test_an_icon_is_one_path_that_takes_any_colour(icon):
    svg = ElementTree.parse(icon).getroot()
    title, path = svg
    assert (svg.get("viewBox"), path.get("fill"), path.get("stroke")) == ("0 0 100 100", "currentColor", None)
    assert title.text


def test_a_caption_is_kept_by_its_width_and_not_by_its_letters(draw):
    items = [{"name": name, "icon": "star"} for name in ("illicit lilt", "WWWWWWWW")]
    narrow, wide = draw(items, notes=["layout-note"], kind="token", shape="round")
    assert [text.words for text in drawn(narrow.front, Text)] == ["illicit lilt"]
    assert drawn(wide.front, Text) == []


@pytest.mark.parametrize(("size", "mark"), [("poker landscape", {"icon": "boot"}), ("poker", {"value": 3})])
def test_wide_letters_get_a_larger_panel_than_as_many_narrow_ones(draw, size, mark):
    def panel_area(card):
        panel = [path for path in drawn(card.front, Path) if path.fill == "#fffaee"][-1].outline.bounds
        return panel.width * panel.height

    narrow, wide = draw([{"text": word * 24, **mark} for word in ("ill ", "WWW ")], size=size)
    assert panel_area(wide) > 1.1 * panel_area(narrow)

"""The built-in looks and their backs."""

import json

import pytest

from generator.base.diagnostics import Report
from generator.graphics.drawing.low_ink import LowInk
from generator.graphics.drawing.nodes import Path, Text, leaves
from generator.kit.composing import compose_game
from generator.printing.pieces.print_checks import check_low_ink

RULE = "Every other player discards their strongest card, then draws. "
ART, RED, BLACK = "#123456", "#c4202f", "#1b1d29"
PORTRAIT = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0H4V3H0Z" fill="{ART}"/></svg>'
WORDS = {
    "trading": {"name": "Hound", "cost": 0, "type": "Beast", "text": "Swift.", "flavour": "Hot.", "attack": 41}
    | {"defence": 42, "health": 43, "credit": "By me"},
    "party": {"name": "Quiz", "category": "ART", "value": 20, "text": "Who?", "choices": "Me", "answer": "You"},
    "reference": {"name": "Spark", "level": 0, "type": "Storm", "time": "Now", "range": "Far", "duration": "Long"}
    | {"cost": "Nail", "text": "Zap.", "table": "Roll", "footer": "Witch"},
    "playing": {"rank": "Q", "name": "Duchess", "text": "Trumps."},
}
ALSO = {"icon": "boot", "image": "portrait", "colour": "#E8B02A"}
SIZES = ["standard", "mini-us", "tarot", "mini-us landscape"]


@pytest.fixture
def draw(write_game):
    """The parts of a set, which must draw in both inks with nothing worse than a note of small type."""

    def run(look, items=(), files=None, **keys):
        sets = {"cards": {"front": look, "items": list(items), **keys}}
        game = write_game(
            f"sets: {json.dumps(sets, ensure_ascii=False)}", {"art/portrait.svg": PORTRAIT, **(files or {})}
        )
        report = Report()
        parts = compose_game(game, (), report).parts
        check_low_ink(parts, LowInk().redraw, report)
        assert [each for each in report if each.code != "text-shrunk"] == []
        return parts

    return run


def words(face):
    return " ".join(leaf.words for leaf, _ in leaves(face.drawing) if isinstance(leaf, Text))


def shapes(face, fill):
    found = leaves(face.drawing)
    return [(at.box(leaf.outline.bounds), at) for leaf, at in found if isinstance(leaf, Path) and leaf.fill == fill]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("look", WORDS)
def test_a_look_shows_whichever_fields_it_has(draw, look, size):
    fields = WORDS[look] | ALSO
    items = [{}, *({name: fields[name]} for name in fields)]
    if size == "standard":
        items += [{name: fields[name] for name in fields if name != missing} for missing in fields]
    items = [{"id": f"item-{number}", **item} for number, item in enumerate([*items, fields])]
    parts = draw(look, items, size=size, back=f"{look}-back")
    for item in items:
        fronts = [part.front for part in parts if part.item.key == item["id"]]
        shown = " ".join(map(words, fronts))
        assert [name for name in WORDS[look] if name in item and str(item[name]) not in shown] == []
        assert bool(shapes(fronts[0], ART)) == ("image" in item)
    assert len({part.back.drawing.digest for part in parts}) == 1


@pytest.mark.parametrize(("size", "rules"), [("standard", 8), ("mini-us", 2), ("mini-us landscape", 2)])
@pytest.mark.parametrize("look", ["trading", "party", "playing"])
def test_a_long_text_fits_one_card_and_a_longer_one_may_run_on(draw, look, size, rules):
    item = {"name": "Hound", "icon": "paw", "text": RULE * rules}
    (card,) = draw(look, [item], size=size)
    assert words(card.front).count("draws") == rules
    cards = draw(look, [item | {"text": RULE * 3 * rules}], size=size, overflow="card")
    assert sum(words(card.front).count("draws") for card in cards) == 3 * rules


def test_a_reference_card_runs_on_unless_its_set_says_otherwise(draw, diagnose):
    first, second = draw("reference", [{"name": "Door", "range": "Touch", "text": RULE * 25}])
    assert "Touch" in words(first.front) and "Touch" not in words(second.front) and "2/2" in words(second.front)
    assert (words(first.front) + words(second.front)).count("draws") == 25
    found = diagnose(f"sets: {{cards: {{front: reference, overflow: error, items: [{{text: '{RULE * 25}'}}]}}}}")
    assert [each["code"] for each in found] == ["text-overflow"]


def test_a_pack_has_the_right_pips_and_no_two_cards_alike(draw):
    pack = draw(
        "playing", combine={"suit": ["Spades", "hearts", "♦", "Club"], "rank": ["A", "2..10", "J", "Q", "King"]}
    )
    assert len({card.front.drawing.digest for card in pack}) == 52
    for number, card in enumerate(pack):
        rank, colour = number % 13 + 1, RED if number // 13 in (1, 2) else BLACK
        assert words(card.front).split() == [{1: "A", 11: "J", 12: "Q", 13: "K"}.get(rank, str(rank))] * 2
        if rank <= 10:
            pips = [(box, at) for box, at in shapes(card.front, colour) if box.height > 8]
            assert len(pips) == rank
            assert sum(box.centre[0] for box, _ in pips) / rank == pytest.approx(31.5, abs=0.01)
            assert all((at.point(0, 1)[1] < at.point(0, 0)[1]) == (box.centre[1] > 45) for box, at in pips)


def test_a_suit_may_be_an_icon_or_a_row_of_its_own(draw):
    suits = ["Stars", {"name": "Fire", "icon": "flame", "colour": "#800000"}, {"name": "Hearts"}]
    stars, fire, hearts = draw("playing", combine={"suit": suits, "rank": [3]})
    assert [len(shapes(*each)) for each in ((stars.front, BLACK), (fire.front, "#800000"), (hearts.front, RED))] == [
        5
    ] * 3


@pytest.mark.parametrize("back", [*(f"{look}-back" for look in WORDS), "title-back"])
def test_a_back_takes_a_colour_and_a_picture(draw, back):
    items = [{}, *({"back_colour": colour} for colour in ("white", "black", "grey", "red")), {"back_image": "portrait"}]
    parts = draw("basic", [{"name": "A", "id": f"a{n}", **item} for n, item in enumerate(items)], back=back)
    assert len({part.back.drawing.digest for part in parts}) == 6
    assert [bool(shapes(part.back, ART)) for part in parts] == [False] * 5 + [True]


@pytest.mark.parametrize("kind", ["token", "standee"])
def test_a_small_back_has_a_picture_and_no_words(draw, kind):
    (part,) = draw("basic", [{"value": 1, "back_image": "portrait"}], kind=kind, back="title-back")
    assert shapes(part.back, ART) and words(part.back) == ""


@pytest.mark.parametrize("look", WORDS)
def test_a_games_own_layout_comes_first_and_may_extend_the_look(draw, look):
    own = "draw: {stamp: {shape: circle, fill: '#ff00ff', box: {top: 1, left: 1, width: 2, height: 2}}}"
    (plain,) = draw(look, [{"name": "Hound"}], {f"layouts/{look}.yaml": own})
    (extended,) = draw(look, [{"name": "Hound"}], {f"layouts/{look}.yaml": f"extends: {look}\n{own}"})
    assert shapes(plain.front, "#ff00ff") and shapes(extended.front, "#ff00ff")
    assert "Hound" not in words(plain.front) and "Hound" in words(extended.front)

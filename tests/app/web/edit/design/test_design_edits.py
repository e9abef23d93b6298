from typing import get_args

import pytest

from generator.app.web.routes import Refusal, Request
from generator.base.diagnostics import Problem
from generator.base.resources import packaged_file
from generator.content.schema import Kind
from tests.app.web.asking import read
from tests.app.web.edit.bench import Bench
from tests.app.web.edit.designing import MOON

SLAB = packaged_file("alfa_slab_one", "AlfaSlabOne-Regular.ttf").read_bytes()
LIGHT = packaged_file("fira_sans", "FiraSans-Light.ttf").read_bytes()
PLAIN = "sets:\n  cards:\n    items:\n      - {name: One}  # the first\n      - {name: Two}\n"


@pytest.fixture
def bench(starter):
    return Bench(starter)


def faults(bench):
    return [each["message"] for each in bench.state["messages"] if each["severity"] != "note"]


def add_font(bench, name, data, element=None, **more):
    return bench.upload("add_font", data, **bench.face(), name=name, element=element, **more)


@pytest.mark.parametrize("kind", get_args(Kind))
def test_any_kind_of_part_is_drawn_as_soon_as_it_is_added(write_game, kind):
    bench = Bench(write_game(PLAIN))
    assert bench.edit("add_part", name="My thing", kind=kind)["set"] == "my-thing"
    assert bench.look(set="my-thing")["face"]["picture"] and not faults(bench)
    assert bench.state["game"]["sets"][-1]["kind"] == kind
    with pytest.raises(Refusal, match="already"):
        bench.edit("add_part", name="my thing", kind=kind)


def test_a_token_takes_another_shape_and_a_card_has_none(bench):
    bench.edit("set_part", set="medals", key="shape", value="hex")
    assert bench.look(set="medals")["face"]["size"] == [28.87, 25]
    with pytest.raises(Refusal, match="Only a token"):
        bench.edit("set_part", set="cards", key="shape", value="hex")


@pytest.mark.parametrize(
    ("size", "harm"),
    [
        ("mini-euro", "'door' now runs off the edge."),
        ("70x70", "'panel' now lies over 'picture'."),
        ("tarot", "'panel' has come away from 'door'."),
        ("poker", None),
    ],
)
def test_a_new_size_says_what_it_has_spoilt(bench, size, harm):
    harms = [each["words"] for each in bench.edit("set_part", set="cards", key="size", value=size)["spoilt"]]
    assert harm in harms if harm else not harms


@pytest.mark.parametrize("look", ["basic", "trading", "party", "reference"])
def test_a_look_that_suits_any_size_is_not_called_spoilt(bench, look):
    bench.edit_look("choose_layout", value=look)
    for size in ("mini-euro", "tarot", "poker landscape"):
        assert not bench.edit("set_part", set="cards", key="size", value=size)["spoilt"]


def test_fronts_are_offered_apart_from_backs_each_with_its_own_picture(bench):
    wanted = {
        "front": ["treasure", "basic", "trading", "playing", "party", "reference"],
        "back": ["basic-back", "title-back", "trading-back", "playing-back", "party-back", "reference-back"],
    }
    for side, names in wanted.items():
        face = bench.face() | {"side": side}
        assert [each["name"] for each in bench.get("/design/looks", **face)] == names
        pictures = {read(bench.app.routes, Request("/design/look", face | {"name": name})).body for name in names}
        assert len(pictures) == len(names)


def test_a_token_is_not_offered_the_looks_of_cards(bench):
    bench.look(set="medals")
    assert [each["name"] for each in bench.get("/design/looks", **bench.face())] == ["basic"]


def test_a_look_brings_its_columns_and_one_undo_takes_both_away(bench):
    before = bench.files()
    bench.edit_look("choose_layout", value="playing")
    assert bench.text("cards.csv").splitlines()[0].endswith("copies,rank,suit") and not faults(bench)
    bench.post("/undo")
    assert bench.files() == before


def test_columns_are_added_once_to_cards_that_are_listed_in_the_game(write_game):
    bench = Bench(write_game(PLAIN))
    for look in ("trading", "party", "trading"):
        bench.edit_look("choose_layout", value=look)
    assert {"attack", "answer"} <= {*bench.state["game"]["sets"][0]["columns"]} and not faults(bench)
    assert bench.text("game.yaml").count("attack") == 1 and "# the first" in bench.text("game.yaml")


def test_another_sets_layout_brings_the_columns_that_it_reads(bench):
    bench.edit("add_part", name="More", kind="card")
    bench.look(set="more")
    bench.edit_look("choose_layout", value="treasure")
    assert {"text", "value"} <= {*bench.state["game"]["sets"][-1]["columns"]} and not faults(bench)


def test_a_back_takes_its_colour_from_the_set_and_gains_no_column(bench):
    cards = bench.text("cards.csv")
    bench.look(side="back")
    bench.edit_look("choose_layout", value="title-back")
    bench.edit("set_part", set="cards", key="back_colour", value="#123456")
    assert bench.state["face"]["background"] == "#123456" and bench.text("cards.csv") == cards


def test_a_font_goes_to_the_words_that_it_fell_on_or_else_to_the_face(bench):
    before = bench.files()
    add_font(bench, "../My Slab.TTF", SLAB, ["panel", "text"])
    assert bench.files()["fonts/My-Slab.ttf"] == SLAB and "size: 11, font: My-Slab}" in bench.text(
        "layouts/treasure.yaml"
    )
    add_font(bench, "Thin.ttf", LIGHT, ["door"])
    assert bench.state["face"]["root"]["keys"]["font"]["value"] == "Thin" and not faults(bench)
    bench.post("/undo")
    bench.post("/undo")
    assert {name: data for name, data in bench.files().items() if name != "fonts"} == before


def test_a_font_replaces_another_only_when_asked_and_a_bad_one_is_refused(bench):
    add_font(bench, "Mine.ttf", SLAB)
    before = bench.files()
    add_font(bench, "mine.ttf", SLAB)
    for name, data, why in (("Mine.otf", LIGHT, "already"), ("a.ttf", b"words", "damaged"), ("a.zip", SLAB, "ZIP")):
        with pytest.raises((Refusal, Problem), match=why):
            add_font(bench, name, data)
    assert bench.files() == before
    add_font(bench, "Mine.otf", LIGHT, answers=["replace"])
    assert [name for name in bench.files() if name.startswith("fonts/")] == ["fonts/Mine.otf"]


@pytest.mark.parametrize(
    ("file", "icon"), [("Full Moon.svg", "full-moon"), ("2.svg", "icon-2"), ("coin.svg", "coin-2")]
)
def test_an_icon_gets_a_name_that_text_can_use(bench, file, icon):
    assert bench.upload("add_icon", MOON.encode(), name=file)["icon"] == icon
    bench.edit("set_cell", set="cards", row=bench.row(0), field="text", value=f"Pay :{icon}: now")
    assert icon not in bench.workbench.shown.picture(bench.state["face"]["picture"]).words and not faults(bench)


def test_a_message_leads_to_its_element(bench):
    bench.edit_look("set_key", element=["panel", "text"], key=["font"], value="Nowhere")
    found = bench.get("/design/fault", message=faults(bench)[0])
    assert (found["side"], found["element"]) == ("front", ["panel", "text"])
    assert bench.state["messages"][0]["hint"].endswith("drop its file on the card.")

from playwright.sync_api import expect

from generator.base.resources import packaged_file
from tests.app.web.edit.designing import MOON


def test_a_font_and_icons_reach_the_words(opened, page):
    bench, hand = opened("text")
    hand.tap("Choose Font")
    page.get_by_role("dialog").get_by_label("Drop a font").set_input_files(
        packaged_file("fira_sans", "FiraSans-Light.ttf")
    )
    expect(hand.field("Font")).to_have_value("FiraSans-Light")
    hand.retype("This card's text", "Pay  now")
    for _ in " now":
        page.keyboard.press("ArrowLeft")
    hand.tap("Insert an icon in This card's text")
    hand.tap("gem")
    expect(hand.field("This card's text")).to_be_focused()
    hand.drop(hand.field("This card's text"), "Full Moon.svg", MOON)
    hand.finish()
    assert "Pay :gem::full-moon: now" in bench.text("cards.csv")


def test_a_spoiling_size_is_shown_and_a_look_and_other_parts_are_chosen_from_pictures(opened, page):
    bench, hand = opened("Design")
    hand.type("Size", "mini-euro")
    hand.tap("'door' now runs off the edge.")
    expect(hand.field("The element's name")).to_have_value("door")
    hand.tap("Put the size back")
    expect(page.get_by_role("region", name="What the change has spoilt")).to_be_hidden()
    hand.tap("Looks…")
    hand.tap("Trading")
    hand.retype("This card's attack", "4")
    hand.finish()
    hand.tap("Set: Medals")
    hand.pick("Shape", "hex")
    hand.tap("+ Add a set")
    hand.tap("Die")
    expect(hand.field("This die's pips")).to_have_value("1")
    game = bench.text("game.yaml")
    assert all(each in game for each in ("size: standard", "front: trading", "shape: hex", "kind: die"))
    assert bench.look()["game"]["sets"][0]["rows"][0]["cells"]["attack"] == "4"

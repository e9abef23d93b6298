"""From an empty folder to a reprint, by the page alone."""

import json
from pathlib import Path

from playwright.sync_api import expect

from generator.app.web.edit.app import App
from generator.app.web.server import Server
from tests.app.web.edit.cards.test_in_browser import CLIPBOARD
from tests.app.web.edit.design.test_design_edits import LIGHT
from tests.app.web.edit.designing import Designer
from tests.kits import BuiltKit, plain_picture

ROWS = ["Name\tValue\tIcon\tColour\tText\tCopies", "Fox\t3\t\tgreen\tSly.\t1", "Trap\t\tskull\tred\tOuch.\t4"]
ROWS += [f"Beast {number}\t{number % 5}\tleaf\tgreen\tIt lurks.\t1" for number in range(28)]


def test_a_game_is_begun_playtested_printed_changed_and_reprinted(page, here):
    hand, faults = Designer(page), []
    page.on("pageerror", lambda error: faults.append(error))
    with Server(App(None, [], {}).routes, 0) as server:
        page.goto(server.url)
        hand.press("Start from One More Door")
        page.keyboard.type("Dark Wood\n")
        page.get_by_label("Name of Coin", exact=True).click()
        page.evaluate(CLIPBOARD, ["paste", "\n".join(ROWS)])
        page.get_by_label("Name of Fox", exact=True).wait_for()
        hand.drop_files(page.get_by_role("table"), {"Fox.png": plain_picture((255, 0, 255))})
        expect(page.get_by_label("Icon of Fox", exact=True)).to_have_value("fox.png")
        page.get_by_role("button", name="1 warning").click()
        hand.press("Remove the example")

        hand.press("Design")
        hand.drop_files(page.get_by_role("application"), {"Mine.ttf": LIGHT})
        hand.press("Looks…")
        hand.press("Basic")
        expect(page.get_by_label("Image", exact=False).first).to_be_visible()
        hand.press("Rules")
        hand.type("Rounds", "2")

        hand.press("Playtest")
        hand.pick("Games", "100")
        hand.pick("The bots", "random")
        hand.press("Play the games")
        expect(page.get_by_text("100 games, with 4 players.")).to_be_visible()

        hand.press("Print")
        hand.pick("Paper", "US Letter")
        hand.press("Make all the sheets")
        page.get_by_role("link", name="Open cards.pdf").wait_for()

    with Server(App(here / "Dark Wood", [], {}).routes, 0) as server:  # The printing is finished another day.
        page.goto(server.url)
        hand.press("Print")
        hand.press("I have printed this")
        expect(page.get_by_text("Last printed on")).to_be_visible()
        hand.press("Cards")
        hand.type("Text of Fox", "Slyer still.")
        hand.press("Print")
        hand.press("Only what has changed")
        expect(page.get_by_role("listitem")).to_contain_text("Fox")

    kit, reprint = BuiltKit(Path("output/Dark Wood")), BuiltKit(Path("output/Dark Wood/reprint"))
    assert len([name for name in kit.copies if name.startswith("cards/")]) == 30
    assert json.loads(Path("Dark Wood/printed.json").read_bytes())["options"]["paper"] == "letter"
    assert "Dark Wood" in kit.text("rulebook.pdf") and "After 2 rounds" in kit.text("rulebook.pdf")
    assert reprint.copies == {"cards/fox": 1} and "Slyer still." in reprint.text()
    assert (255, 0, 255) in {colour for _, colour in reprint.picture().convert("RGB").getcolors(1 << 24)}
    assert b"FiraSans-Light" in Path("output/Dark Wood/reprint/cards.pdf").read_bytes()
    assert not faults

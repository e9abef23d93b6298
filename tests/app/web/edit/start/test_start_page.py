"""Start in a browser."""

from playwright.sync_api import expect

from generator.app.web.edit.app import App
from generator.app.web.server import Server
from tests.app.web.edit.start.sources import sheet_of_cards
from tests.app.web.previewing import previewing


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_edit_with_no_game_starts_one_and_follows_the_files_of_whichever_is_open(page, game, here):
    with previewing("--no-open", page="edit", cwd=here) as command:
        page.goto(command.url)
        press(page, "Start from Goofspiel")
        page.keyboard.type("bids\n")
        expect(page.get_by_role("button", name="Cards", exact=True)).to_have_attribute("aria-current", "page")
        (here / "bids/game.yaml").write_text("title: Bids\nsets: {cards: {items: [{name: One}]}}\n")
        expect(page.get_by_role("heading", name="Bids", exact=True)).to_be_visible()
        press(page, "Start")
        press(page, "Open game")
        expect(page.get_by_role("heading", name="One More Door")).to_be_visible()
        (game / "game.yaml").write_text((game / "game.yaml").read_text().replace("One More Door", "Saved Outside"))
        expect(page.get_by_role("heading", name="Saved Outside")).to_be_visible()
        assert command.interrupt() == (0, "")


def test_a_grid_is_set_by_eye_and_one_that_misses_the_cards_is_questioned(page, game, here):
    with Server(App(None, [], {}).routes, 0) as server:
        page.goto(server.url)
        pdf = {"name": "deck.pdf", "mimeType": "application/pdf", "buffer": sheet_of_cards()}
        page.get_by_label("Drop a spreadsheet").set_input_files(pdf)
        grid = page.get_by_role("group", name="The grid")
        expect(page.get_by_label("Name", exact=True)).to_be_focused()
        grid.drag_to(page.get_by_role("img", name="Page 1"), target_position={"x": 150, "y": 220}, force=True)
        press(page, "Make the game")
        expect(page.get_by_text("The grid doesn't lie on the cards")).to_be_visible()
        page.get_by_label("From the left").fill("41.5")
        page.get_by_label("From the top").fill("59.4")
        grid.press("ArrowDown")
        page.get_by_label("Cards down").fill("1")
        press(page, "Make the game")
        press(page, "That's fine, carry on")
        expect(page.get_by_role("heading", name="Deck", exact=True)).to_be_visible()
    written = (here / "deck/game.yaml").read_text()
    assert "grid: 2x1" in written and "offset: 41.5x59.6mm" in written

"""Redraws play.png, the README's picture of `play`, from a real game of a starter."""

from playwright.sync_api import Page

from docs.redraw.camera import browser_page, save_in_few_colours, screenshot
from generator.app.web.play.page import PlayPage
from generator.app.web.server import Server
from generator.base.resources import TEMPLATES

SEED, FEWEST_CLICKS, MOST_CLICKS = "7", 6, 40


def play_to_a_purchase(page: Page) -> None:
    for clicks in range(MOST_CLICKS):
        page.wait_for_selector("body[aria-busy=false] .move")
        if clicks >= FEWEST_CLICKS and "card to buy" in page.inner_text("#prompt"):
            return
        page.keyboard.press("1")
    raise SystemExit("The game never came to a choice of cards to buy.")


def redraw() -> None:
    table = PlayPage(TEMPLATES / "starters/deck-builder", [], {})
    table.refresh()
    table.table.usual_bot = "random"
    with Server(table.routes, 0) as server, browser_page(1280, 760) as page:
        page.goto(server.url)
        page.get_by_label("Players").select_option("2")
        page.get_by_label("Player 2").select_option("Bot: random")
        page.get_by_label("Seed").fill(SEED)
        page.get_by_role("button", name="Start").click()
        play_to_a_purchase(page)
        page.wait_for_timeout(2000)
        save_in_few_colours(screenshot(page), "play.png")

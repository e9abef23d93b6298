"""Redraws play.png, the README's picture of `play`, from a real race."""

import re

from playwright.sync_api import Page

from docs.redraw.camera import browser_page, save_in_few_colours, screenshot
from generator.app.web.play.page import PlayPage
from generator.app.web.server import Server
from generator.base.resources import SHIPPED_GAMES

SEED, NERVE, FEWEST_MOVES, MOST_CLICKS = "7", 8, 6, 60


def race_to_a_wide_choice(page: Page) -> None:
    for _ in range(MOST_CLICKS):
        page.wait_for_selector("body[aria-busy=false] #prompt")
        prompt = page.inner_text("#prompt")
        if "take you" in prompt and page.locator(".move").count() >= FEWEST_MOVES:
            return
        steps = re.search(r"has (\d+) step", prompt)
        page.keyboard.press("2" if "lane" in prompt or (steps and int(steps[1]) >= NERVE) else "1")


def redraw() -> None:
    table = PlayPage(SHIPPED_GAMES / "hold-the-cheese", [], {})
    table.refresh()
    with Server(table.routes, 0) as server, browser_page(1280, 760) as page:
        page.goto(server.url)
        page.get_by_label("Seed").fill(SEED)
        page.get_by_role("button", name="Start").click()
        race_to_a_wide_choice(page)
        page.wait_for_timeout(2000)
        save_in_few_colours(screenshot(page), "play.png")

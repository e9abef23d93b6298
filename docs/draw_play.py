"""Redraws docs/play.png, the README's picture of `play`, from a real race. Run: make pictures"""

import io
import re
import shutil
import threading
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from generator.resources import SHIPPED_GAMES
from generator.web.play.page import PlayPage
from generator.web.server import Server

SEED, NERVE, FEWEST_MOVES, MOST_CLICKS = "7", 8, 6, 60


def race_to_a_wide_choice(page: Page) -> None:
    for _ in range(MOST_CLICKS):
        page.wait_for_selector("body[aria-busy=false] #prompt")
        prompt = page.inner_text("#prompt")
        if "take you" in prompt and page.locator(".move").count() >= FEWEST_MOVES:
            return
        steps = re.search(r"has (\d+) step", prompt)
        page.keyboard.press("2" if "lane" in prompt or (steps and int(steps[1]) >= NERVE) else "1")


def main() -> None:
    table = PlayPage(SHIPPED_GAMES / "hold-the-cheese", [], {})
    table.refresh()
    with Server(table.routes, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 760}, reduced_motion="reduce")
        page.goto(server.url)
        page.get_by_label("Seed").fill(SEED)
        page.get_by_role("button", name="Start").click()
        race_to_a_wide_choice(page)
        page.wait_for_timeout(2000)
        shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        server.shutdown()
    shot.quantize(256, Image.Quantize.FASTOCTREE).save(Path(__file__).with_name("play.png"), optimize=True)


if __name__ == "__main__":
    main()

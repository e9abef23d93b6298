"""Redraws workbench.png, by redesigning the starter in Chromium."""

import shutil
import tempfile
from pathlib import Path

from docs.redraw.camera import browser_page, save_in_few_colours, screenshot
from generator.base.resources import TEMPLATES
from tests.app.web.edit.bench import Bench
from tests.app.web.edit.designing import Designer, redesign


def redraw() -> None:
    with tempfile.TemporaryDirectory() as folder, browser_page(1100, 720) as page:
        bench = Bench(shutil.copytree(TEMPLATES / "starters/one-more-door", Path(folder, "game")))
        with bench.served() as server:
            page.goto(server.url)
            redesign(page)
            Designer(page).press("badge")
            page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
            save_in_few_colours(screenshot(page), "workbench.png")

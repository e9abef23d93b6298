"""Redraws docs/workbench.png, by redesigning the starter in Chromium: python -m docs.draw_workbench"""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from generator.resources import TEMPLATES
from tests.web.edit.bench import Bench
from tests.web.edit.designing import Designer, redesign


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        bench = Bench(shutil.copytree(TEMPLATES / "starter", Path(folder, "game")))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1100, "height": 720})
        with bench.served() as server:
            page.goto(server.url)
            redesign(page)
            Designer(page).press("badge")
            page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(Path(__file__).with_name("workbench.png"), optimize=True)


if __name__ == "__main__":
    main()

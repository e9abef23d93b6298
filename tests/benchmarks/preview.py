"""Times `preview` from a save in Hold the Cheese to its picture in Chromium: python -m tests.benchmarks.preview"""

import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from generator.base.resources import SHIPPED_GAMES
from tests.app.web.previewing import previewing

MOST_SECONDS = 1
# The file, its text, what that becomes on each save, and the part to watch.
SAVES = {
    "a card's text": ("cards.yaml", "Dig in your heels.", "Dig in {} heels.", "bonus/stop"),
    "a speed limit": ("board.yaml", "{from: 1, to: 8, limit: 8}", "{{from: 1, to: 8, limit: {}}}", "board/tile-1"),
}
# It starts before the save, which may be answered sooner than we could ask.
_WATCH = """(image) => {
    const before = image.src, since = Date.now();
    window.shownAt = (async () => {
        while (image.src === before) {
            if (Date.now() - since > 60000) throw Error(`No new picture. ${window.messages.textContent}`);
            await new Promise(requestAnimationFrame);
        }
        await image.decode();
        await new Promise(requestAnimationFrame);
        return Date.now() / 1000;
    })();
}"""


def seconds_to_show(page, path, text, part):
    """On its shelf, which is scrolled to it by opening and closing its close-up."""
    page.evaluate("part => { location.hash = `at-${part}`; }", part)
    page.get_by_role("button", name="Close").click()
    page.wait_for_timeout(3000)
    page.locator(f'[id="at-{part}"] img').first.evaluate(_WATCH)
    start = time.time()
    path.write_text(text, encoding="utf-8")
    return page.evaluate("() => window.shownAt") - start


def main():
    medians = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        game = Path(shutil.copytree(SHIPPED_GAMES / "hold-the-cheese", Path(folder, "game")))
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        with previewing(game, "--no-open", cwd=folder) as preview:
            page.goto(preview.url)
            for name, (file, old, new, part) in SAVES.items():
                text = (game / file).read_text(encoding="utf-8")
                assert old in text, f"{file} no longer has {old}"
                edits = [text.replace(old, new.format(number), 1) for number in (6, 7, 9, 10)]
                times = [seconds_to_show(page, game / file, edit, part) for edit in [*edits, text]]
                medians.append(median(times))
                print(f"{name}: median {median(times):.2f} s, slowest {max(times):.2f} s; the target is {MOST_SECONDS}")
    return max(medians) <= MOST_SECONDS


if __name__ == "__main__":
    sys.exit(0 if main() else 1)

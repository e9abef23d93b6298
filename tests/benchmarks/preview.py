"""Times a save in Hold the Cheese to its picture in Chromium: python -m tests.benchmarks.preview [edit|preview]"""

import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from generator.base.resources import SHIPPED_GAMES
from tests.app.web.previewing import previewing

# The file, its text, what that becomes on each save, and the part to watch.
SAVES = {
    "a card's text": ("cards.yaml", "Dig in your heels.", "Dig in {} heels.", "bonus/stop"),
    "a number": ("rules.yaml", "jump: {max: 3}", "jump: {{max: {}}}", "bonus/jump"),
    "an obstacle": ("obstacles.yaml", '"#F6DDA8"', '"#F6DD{}8"', "obstacles/mud"),
    "a speed limit": ("board.yaml", "{from: 1, to: 8, limit: 8}", "{{from: 1, to: 8, limit: {}}}", "board/tile-1"),
    "a layout": ("layouts/bonus.yaml", "size: 52", "size: 4{}", "bonus/stop"),
    "a colour": ("game.yaml", '"#8EC5E8"', '"#8EC5{}8"', "bonus/stop"),
}
# It starts before the save, which may be answered sooner than we could ask.
_WATCH = """(selector) => {
    const image = () => document.querySelector(selector), before = image().src, since = Date.now();
    window.shownAt = (async () => {
        while (image().src === before) {
            if (Date.now() - since > 60000) throw Error("No new picture.");
            await new Promise(requestAnimationFrame);
        }
        await image().decode();
        await new Promise(requestAnimationFrame);
        return Date.now() / 1000;
    })();
}"""
_CHOOSE = """async ([set, item]) => {
    const store = performance.getEntriesByType("resource").find((each) => /edit.*store.js/.test(each.name));
    (await import(store.name)).choose({ set, item });
}"""


def in_preview(page, part):
    """On its shelf, which is scrolled to it by opening and closing its close-up. Gives the picture's selector."""
    page.evaluate("part => { location.hash = `at-${part}`; }", part)
    page.get_by_role("button", name="Close").click()
    return f'[id="at-{part}"] img'


def in_edit(page, part):
    """On the stage of the Design view."""
    page.wait_for_selector(picture := "[role=application] > img")
    page.evaluate(_CHOOSE, [part.partition("/")[0], part])
    return picture


PAGES = {"edit": in_edit, "preview": in_preview}


def seconds_to_show(page, path, text, picture):
    page.wait_for_timeout(2000)
    page.evaluate(_WATCH, picture)
    start = time.time()
    path.write_text(text, encoding="utf-8")
    return page.evaluate("() => window.shownAt") - start


def times_of(save, page, game, find):
    """The last save puts the file back."""
    file, old, new, part = SAVES[save]
    text, picture = (game / file).read_text(encoding="utf-8"), find(page, part)
    assert old in text, f"{file} no longer has {old}"
    edits = [text.replace(old, new.format(number), 1) for number in (6, 7, 9)]
    return [seconds_to_show(page, game / file, edit, picture) for edit in [*edits, text]]


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        game = Path(shutil.copytree(SHIPPED_GAMES / "hold-the-cheese", Path(folder, "game")))
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for command in sys.argv[1:] or PAGES:
            with previewing(game, "--no-open", page=command, cwd=folder) as served:
                page.goto(served.url)
                for save in SAVES:
                    times = times_of(save, page, game, PAGES[command])
                    print(f"{command}, {save}: median {median(times):.2f} s, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main()

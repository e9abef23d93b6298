"""Times `preview` from a one-word edit in a large deck to its picture: python -m tests.benchmarks.large_preview"""

import random
import shutil
import tempfile
from pathlib import Path
from statistics import median

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.app.web.previewing import previewing
from tests.benchmarks.building import write_deck
from tests.benchmarks.preview import in_preview, seconds_to_show

DECKS = {"2,000 cards of text": (2000, False), "600 illustrated cards": (600, True)}


def illustrate(game):
    """Gives each card a picture of its own, of 3 megapixels."""
    chance, table = random.Random(1), game / "cards.csv"
    headings, *rows = table.read_text().splitlines()
    (game / "art").mkdir()
    for number in range(len(rows)):
        Image.frombytes("RGB", (15, 20), chance.randbytes(900)).resize((1500, 2000)).save(game / f"art/{number}.jpg")
    table.write_text("\n".join([f"{headings},image", *(f"{row},{number}.jpg" for number, row in enumerate(rows))]))


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (cards, has_art) in DECKS.items():
            write_deck(game := Path(folder, str(cards)), cards)
            if has_art:
                illustrate(game)
            text = (game / "cards.csv").read_text()
            with previewing(game, "--no-open", cwd=folder) as preview:
                page.goto(preview.url)
                edits = [text.replace(".", f" {word}.", 1) for word in ("one", "two", "three", "four", "five")]
                picture = in_preview(page, "cards/card-0")
                times = [seconds_to_show(page, game / "cards.csv", edit, picture) for edit in edits]
            print(f"{name}: median {median(times):.2f} s, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main()

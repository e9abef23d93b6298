"""Times builds of illustrated cards, each a whole process. Run: python tests/benchmarks/pictures.py [CARDS...]"""

import random
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from building import measure, summary, write_deck
from PIL import Image, ImageDraw

RUNS = 3
SIZES = [(1200, 1700), (1500, 2000), (1700, 2350)]
LAYOUT = """draw:
  art: {picture: "{{ name }}", fit: fill}
  panel: {shape: rect, fill: white, box: {inset: 4, bottom: 4, height: 28}}
  words: {text: "{{ text }}", box: {inset: 6, bottom: 5, height: 26}, size: 9}
"""


def write_illustrated_deck(folder, cards):
    """Each card has a picture of its own, of 2 to 4 million pixels. One in ten is a PNG, and the rest are JPEGs."""
    write_deck(folder, cards)
    (folder / "game.yaml").write_text("title: Benchmark\nsets: {cards: {items: cards.csv, front: painted}}\n")
    (folder / "art").mkdir()
    (folder / "layouts").mkdir()
    (folder / "layouts/painted.yaml").write_text(LAYOUT)
    chance = random.Random(1)

    def blots(size, across):
        few = [side // across for side in size]
        return Image.frombytes("RGB", few, chance.randbytes(3 * few[0] * few[1])).resize(size)

    grounds = [Image.blend(blots(size, 90), blots(size, 6), 0.15) for size in SIZES]
    for number in range(cards):
        picture = grounds[number % len(grounds)].copy()
        ImageDraw.Draw(picture).text((300, 400), str(number), "white", font_size=350)
        picture.save(folder / f"art/Card {number}.{'jpg' if number % 10 else 'png'}", quality=90, compress_level=1)


def main():
    for cards in [int(each) for each in sys.argv[1:]] or (60, 600):
        with tempfile.TemporaryDirectory() as name:
            scratch, runs = Path(name), {"first build": [], "built again": []}
            with ProcessPoolExecutor(1) as apart:  # A build's peak memory would start from this process's.
                apart.submit(write_illustrated_deck, scratch / "deck", cards).result()
            for _ in range(RUNS):
                for build, found in runs.items():
                    found.append(measure(["build", "deck"], scratch, is_first=build == "first build"))
            pdf = (scratch / "output/deck/cards.pdf").stat().st_size / 1024**2
            for build, found in runs.items():
                print(f"{cards} cards, {build}{summary(found)}, PDF {pdf:.1f} MiB")


if __name__ == "__main__":
    main()

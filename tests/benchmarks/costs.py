"""The wall time of one more card, in plain cards of 25 words. Run: python tests/benchmarks/costs.py [WORK...]"""

import csv
import random
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from building import COLOURS, WORDS, measure

TURNS = 5
FEW = 2
TITLE = """extends: basic
draw:
  banner:
    text: "{{ name }}"
    box: {inset: 6, top: 20, height: 12}
    font: title
    size: 16
    colour: white
    shadow: true
    glow: darkviolet
"""
LOOKUP = """extends: basic
background: '{{ rival | lookup(sets.cards, "colour") }}'
"""


class Work(NamedTuple):
    cards: int
    most: float
    words: int = 25
    layout: str = "extends: basic\n"
    keys: str = ""
    command: tuple[str, ...] = ("build",)


WORKS = {
    "plain": Work(2000, 1),
    "continuing": Work(80, 24, words=400, keys=", overflow: card"),
    "shadow": Work(150, 12, layout=TITLE),
    "lookup": Work(1000, 2, layout=LOOKUP),
    "png": Work(100, 20, command=("export", "--to", "png")),
}


def write_game(folder, work, cards):
    chance = random.Random(1)
    (folder / "layouts").mkdir(parents=True)
    (folder / "layouts/card.yaml").write_text(work.layout)
    sets = f"{{cards: {{items: cards.csv, front: card{work.keys}}}}}"
    (folder / "game.yaml").write_text(f"title: Benchmark\nsets: {sets}\n")
    with (folder / "cards.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", "value", "icon", "colour", "text", "rival"])
        for number in range(cards):
            text = " ".join(chance.choices(WORDS.split(), k=work.words)).capitalize()
            rival = f"Card {chance.randrange(cards)}"
            table.writerow([f"Card {number}", number % 10, "star", COLOURS[number % 6], f"{text}.", rival])


def main():
    works = {name: WORKS[name] for name in ["plain", *(sys.argv[1:] or WORKS)]}
    runs = {(name, cards): [] for name, work in works.items() for cards in (FEW, FEW + work.cards)}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        for name, cards in runs:
            write_game(scratch / f"{name}-{cards}", works[name], cards)
        for _ in range(TURNS):
            for (name, cards), found in runs.items():
                found.append(measure([*works[name].command, f"{name}-{cards}"], scratch, is_first=True).seconds)
    least = {run: min(found) for run, found in runs.items()}
    each = {name: (least[name, FEW + work.cards] - least[name, FEW]) / work.cards for name, work in works.items()}
    for name, seconds in each.items():
        cost = seconds / each["plain"]
        print(f"{name:<12}{1000 * seconds:7.2f} ms{cost:6.1f} plain cards; the target is {works[name].most}")
    return all(seconds <= works[name].most * each["plain"] for name, seconds in each.items())


if __name__ == "__main__":
    sys.exit(0 if main() else 1)

"""Times cold builds, each a whole process with an empty output folder. Run: python tests/benchmarks/building.py"""

import csv
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from subprocess import DEVNULL
from typing import NamedTuple

RUNS = 5
COLOURS = ["#b3261e", "#1b6b3a", "#1f4e9c", "#b26a00", "#6a2c91", "#00707a"]
WORDS = "roll tumble down the hill and then draw one more card if you dare while every rival must wait a turn"


def write_deck(folder, cards):
    """Each card differs, and has a name, a value, an icon, a colour and 25 words."""
    chance = random.Random(1)
    folder.mkdir()
    (folder / "game.yaml").write_text("title: Benchmark\nsets: {cards: {items: cards.csv}}\n")
    with (folder / "cards.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", "value", "icon", "colour", "text"])
        for number in range(cards):
            text = " ".join(chance.choices(WORDS.split(), k=25))
            table.writerow([f"Card {number}", number % 10, "star", COLOURS[number % 6], f"{text.capitalize()}."])


class Measured(NamedTuple):
    seconds: float
    cpu_seconds: float
    mebibytes: float


def measure(arguments, scratch, is_first=False):
    """One whole process, with an empty output folder. A first build also has an empty cache."""
    for stale in ["output", "cache"] if is_first else ["output"]:
        shutil.rmtree(scratch / stale, ignore_errors=True)
    command = [sys.executable, "-m", "generator", *arguments]
    environment = os.environ | {"CHEESEPRESS_CACHE": str(scratch / "cache")}
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=scratch, env=environment, stdout=DEVNULL, stderr=DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    memory = usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    return Measured(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, memory)


def summary(runs):
    """The least times are those that other programs disturbed least."""
    seconds, cpu_seconds, memory = zip(*runs, strict=True)
    return f"{min(seconds):7.2f} s{min(cpu_seconds):7.2f} s of CPU{max(memory):6.0f} MiB"


def main():
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for cards in (108, 1080, 10800):
            write_deck(scratch / f"{cards}-cards", cards)
        for games in (["108-cards"], ["1080-cards"], ["10800-cards"], ["hold-the-cheese"], ["cheese-chase"], []):
            runs = [measure(["build", *games], scratch) for _ in range(RUNS)]
            print(f"{' '.join(games) or 'both games':<16}{summary(runs)}")


if __name__ == "__main__":
    main()

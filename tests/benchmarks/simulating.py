"""Times a first `simulate` of starters, on Linux or macOS: python -m tests.benchmarks.simulating [STARTER ...]"""

import os
import subprocess
import sys
import tempfile

from generator.base.resources import STARTERS
from tests.benchmarks.races import processor_time


def seconds_to_simulate(folder):
    """The cache starts empty, so the expert's learning is counted."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "generator", "simulate", folder, "-o", f"{scratch}/output"]
        before, environment = processor_time(), os.environ | {"CHEESEPRESS_CACHE": f"{scratch}/cache"}
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=environment)
        return processor_time() - before


if __name__ == "__main__":
    for name in sys.argv[1:] or sorted(play.parent.name for play in STARTERS.glob("*/play.yaml")):
        print(f"{name}: {seconds_to_simulate(STARTERS / name):.0f} s of processor time", flush=True)

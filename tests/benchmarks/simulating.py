"""Times a first `simulate` of starters, on Linux or macOS: python -m tests.benchmarks.simulating [STARTER ...]"""

import sys
import tempfile
from pathlib import Path

from generator.base.resources import STARTERS
from tests.benchmarks.building import measure, summary

if __name__ == "__main__":
    for name in sys.argv[1:] or sorted(play.parent.name for play in STARTERS.glob("*/play.yaml")):
        with tempfile.TemporaryDirectory() as scratch:  # The cache starts empty, so the expert's learning is counted.
            print(f"{name:<16}{summary([measure(['simulate', STARTERS / name], Path(scratch))])}", flush=True)

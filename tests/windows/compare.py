"""For `make windows`: builds the same games here and with Windows' Python, and compares every hash.

Its arguments are a folder to write in, and then the command that starts that Python.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

GAMES = ("content/hold-the-cheese", "content/cheese-chase", "docs/showcase")
HASHES = ("hash", "front_hash", "look", "front_look")


def run(*words):
    """Wine's Python can't start unless its streams are pipes or a terminal."""
    ran = subprocess.run(list(map(str, words)), input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    said = ran.stdout.decode(errors="replace")
    if ran.returncode:
        sys.exit(f"{said}\nThis failed: {' '.join(ran.args)}")
    return said


def hashes(python, output):
    run(*python, "-m", "generator", "build", *GAMES, "-o", output)
    found = {}
    for game in GAMES:
        manifest = json.loads((output / Path(game).name / "manifest.json").read_bytes())
        found |= {f"{game}: {part['id']}": [part.get(key) for key in HASHES] for part in manifest["components"]}
        found[f"{game}: the rulebook"] = [manifest["rules_hash"], manifest["rulebook"]]
    return found


def main(folder, *windows):
    folder = Path(folder)
    shutil.rmtree(folder, ignore_errors=True)
    here, there = hashes([sys.executable], folder / "here"), hashes(windows, folder / "windows")
    if differing := [name for name in here | there if here.get(name) != there.get(name)]:
        sys.exit("\n".join(["These have another hash on Windows:", *differing]))
    print(f"All {len(here)} parts and rulebooks have the same hashes.")
    print(run(*windows, "-m", "tests.windows.trials", folder / "trials"))


if __name__ == "__main__":
    main(*sys.argv[1:])

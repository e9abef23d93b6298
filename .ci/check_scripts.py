"""Runs Biome on the project's scripts, and TypeScript's strict checks on those that aren't tests.

Give it the folder where npm installed both. With --write, Biome mends what it can.
"""

import subprocess
import sys
from pathlib import Path

FOLDERS = ("templates", "content", "docs", "generator", "tests")
TYPE_CHECKS = "--allowJs --checkJs --strict --noEmit --pretty false --target esnext --module esnext"


def main(tools: str, *biome_options: str) -> bool:
    programs = Path(tools, "node_modules/.bin")
    scripts = sorted(path.as_posix() for folder in FOLDERS for path in Path(folder).rglob("*.js"))
    typed = [name for name in scripts if not name.startswith("tests/")]
    biome = subprocess.run([programs / "biome", "check", "--error-on-warnings", *biome_options, *scripts], check=False)
    tsc = subprocess.run([programs / "tsc", *TYPE_CHECKS.split(), *typed], check=False)
    return bool(biome.returncode or tsc.returncode)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

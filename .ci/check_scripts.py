"""Runs Biome on the project's scripts, and TypeScript's strict checks on those that aren't tests.

Give it the folder where npm installed both. With --write, Biome mends what it can.
"""

import subprocess
import sys
from pathlib import Path

OLD_SCRIPTS = Path(".ci/old-scripts.txt")
FOLDERS = ("templates", "content", "docs", "generator", "tests")
TYPE_CHECKS = "--allowJs --checkJs --strict --noEmit --pretty false --target esnext --module esnext"


def type_errors(tsc: Path, scripts: list[str], old: set[str]) -> list[str]:
    """An old script is read when a new one imports it, but its own errors are left out."""
    ran = subprocess.run([tsc, *TYPE_CHECKS.split(), *scripts], stdout=subprocess.PIPE, text=True, check=False)
    if ran.returncode and not ran.stdout:
        return ["tsc failed."]
    errors = ran.stdout.replace("\n ", "\0").splitlines()
    return [error.replace("\0", "\n ") for error in errors if error.partition("(")[0] not in old]


def main(tools: str, *biome_options: str) -> bool:
    programs = Path(tools, "node_modules/.bin")
    old = {line for line in OLD_SCRIPTS.read_text(encoding="utf-8").splitlines() if line and line[0] != "#"}
    found = {path.as_posix() for folder in FOLDERS for path in Path(folder).rglob("*.js")}
    scripts = sorted(found - old)
    biome = subprocess.run([programs / "biome", "check", "--error-on-warnings", *biome_options, *scripts], check=False)
    errors = [f"{OLD_SCRIPTS} lists {name}, which has gone." for name in sorted(old - found)]
    errors += type_errors(programs / "tsc", [name for name in scripts if not name.startswith("tests/")], old)
    for error in errors:
        print(error)
    return bool(biome.returncode or errors)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

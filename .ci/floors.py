"""Prints each dependency in pyproject.toml at the lowest version that it allows, for `make floors`."""

import re
import sys
import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
for requirement in project["dependencies"]:
    floor = re.fullmatch(r"([\w.-]+)(?:\[.*\])? *[>=~]= *([\w.]+)[^;]*(;.*)?", requirement)
    if floor is None:
        sys.exit(f"{requirement} has no lowest version.")
    print(f"{floor[1]}=={floor[2]}{floor[3] or ''}")

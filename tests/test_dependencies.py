"""The development tools bring libraries of their own, which a designer's install lacks."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parent.parent


def imported():
    for path in (ROOT / "generator").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (each.name.partition(".")[0] for each in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def plain_name(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def test_every_library_that_we_import_is_installed_with_us():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = set(map(plain_name, project["dependencies"] + project["optional-dependencies"]["thai"]))
    homes = packages_distributions()
    libraries = set(imported()) - sys.stdlib_module_names - {"generator"}
    assert {name for name in libraries if declared.isdisjoint(map(plain_name, homes.get(name, [name])))} == set()

"""Every sentence that our own code and templates say, found by reading them."""

import ast
from pathlib import Path

from jinja2 import Environment, nodes

from generator.base.language.phrasebook import phrase_key

ROOT = Path(__file__).parents[3]


def said_in_python(path):
    source = path.read_text(encoding="utf-8")
    for call in ast.walk(ast.parse(source)) if "say(" in source else ():
        name = isinstance(call, ast.Call) and getattr(call.func, "attr", getattr(call.func, "id", ""))
        if name in ("say", "_say") and isinstance(call.args[0], ast.Constant):
            yield call.args[0].value


def said_in_template(path):
    source = path.read_text(encoding="utf-8")
    for node in Environment().parse(source).find_all((nodes.Call, nodes.Filter)) if "say" in source else ():
        if isinstance(node, nodes.Filter) and node.name == "say":
            yield node.node.value
        elif isinstance(node, nodes.Call) and getattr(node.node, "name", "") == "say":
            yield node.args[0].value


def our_sentences():
    code = [path for path in sorted((ROOT / "generator").rglob("*.py")) if "games" not in path.relative_to(ROOT).parts]
    folders = [ROOT / "templates" / name for name in ("reports", "rulebook", "layouts")]
    pages = [path for folder in folders for path in sorted(folder.rglob("*.*"))]
    found = [each for path in code for each in said_in_python(path)]
    return list(dict.fromkeys(map(phrase_key, found + [each for path in pages for each in said_in_template(path)])))

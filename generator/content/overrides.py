"""`--set rules.mud.slide=3`: one value changed for one run."""

from collections.abc import Mapping

from generator.content.items import assign_ids, named_fields
from generator.content.names import field_name, slug
from generator.content.read.yaml_file import parse_yaml
from generator.content.tree import Map, Seq, Tree, mapping, scalar, seq
from generator.diagnostics import COMMAND_LINE, Report, Unusable, choices


def overridden(tree: Map, setting: str, report: Report) -> Map:
    key, equals, text = (part.strip() for part in setting.partition("="))
    if not (key and equals and text):
        raise Unusable(
            "bad-setting", COMMAND_LINE, f"'{setting}' is not KEY=VALUE.", "Write it like rules.mud.slide=3."
        )
    value: Tree = scalar(text, COMMAND_LINE)
    if text[0] in "[{\"'" and not text.startswith("{{"):
        parsed = parse_yaml(text, COMMAND_LINE.file, report)
        value = value if parsed is None else parsed
    path = key.split(".")
    # A new name among a game's own figures is a slip that would change nothing. Elsewhere a schema judges it.
    may_add = path[0] == "sets" or len(path) == 1 or (path[0] != "values" and "engine" in tree)
    changed = _replaced(tree, path, 0, value, may_add)
    assert isinstance(changed, Map)
    return changed


def stood_in(tree: Map, stand_ins: Mapping[str, str]) -> Map:
    """A copy in which each of these dotted keys, if it is given, lends its value to the one that it stands in for."""
    for key, other in stand_ins.items():
        if (value := _given(tree, key)) is not None and _given(tree, other) is not None:
            changed = _replaced(tree, other.split("."), 0, value, may_add=False)
            assert isinstance(changed, Map)
            tree = changed
    return tree


def _given(tree: Tree | None, key: str) -> Tree | None:
    for step in key.split("."):
        tree = tree.get(step) if isinstance(tree, Map) else None
    return tree


def _replaced(tree: Tree, path: list[str], depth: int, value: Tree, may_add: bool) -> Tree:
    """A changed copy, since a YAML alias may share the original."""
    if depth == len(path):
        return value
    step = path[depth]
    known: list[str] = []
    if isinstance(tree, Map):
        known = list(tree)
        step = next((name for name in known if field_name(name) == field_name(step)), step)
        if step in tree or (may_add and depth == len(path) - 1):
            child = _replaced(tree.get(step, value), path, depth + 1, value, may_add)
            return mapping([*tree.items(), (scalar(step, COMMAND_LINE), child)], tree.place)
    elif isinstance(tree, Seq):
        known = _entry_names(tree, are_items=path[0] == "sets" and depth == 3)
        numbered = [] if any(name.isdecimal() for name in known) else list(map(str, range(len(tree))))
        index = next(
            (names.index(name) for names in (known, numbered) for name in (step, slug(step)) if name in names),
            len(tree),
        )
        if index < len(tree):
            child = _replaced(tree[index], path, depth + 1, value, may_add)
            return seq([*tree[:index], child, *tree[index + 1 :]], tree.place)
    owner = f"'{'.'.join(path[:depth])}'" if depth else "The game"
    raise Unusable("unknown-key", COMMAND_LINE, f"{owner} has no '{step}' to set.", choices(step, known))


def _entry_names(entries: Seq, are_items: bool) -> list[str]:
    """Items, and entries with names, go by their ids. Any other list is counted from 0."""
    rows = [named_fields(entry, Report()) for entry in entries if isinstance(entry, Map)]
    if len(rows) == len(entries) and (are_items or all("name" in row or "id" in row for row in rows)):
        return assign_ids(rows, Report())
    return [str(number) for number in range(len(entries))]

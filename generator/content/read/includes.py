"""`game.yaml` and the files that it includes, merged into one tree."""

from collections.abc import Callable
from pathlib import Path

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem, Report
from generator.base.files.folder import Folder
from generator.content.read.yaml_file import read_yaml
from generator.content.tree import Map, Scalar, key_place, mapping, where


def read_with_includes(folder: Folder, report: Report, edit: Callable[[Map], Map]) -> Map | None:
    """None when a file could not be read: checking the rest would only report its absence.

    `edit` may change `game.yaml` before its includes are read.
    """
    first = folder.need("game.yaml")
    folder.note_twins(report)
    seen: set[Path] = {first}
    tree = edit(read_yaml(first, report))
    waiting = _take_includes(tree)
    unread = len(waiting)
    for name in waiting:
        with report.catching(name.place):
            path = folder.need(name)
            if path in seen:
                raise Problem("included-twice", None, f"'{name}' is already part of the game.", "Include it once.")
            seen.add(path)
            if len(seen - {first}) > limits.INCLUDED_FILES:
                raise OverLimit(None, f"The game includes more than the limit of {limits.INCLUDED_FILES} files.")
            part = read_yaml(path, report)
            more = _take_includes(part)
            waiting.extend(more)
            tree = _merged(tree, part, report)
            unread += len(more) - 1
    folder.included |= seen
    return None if unread else tree


def _take_includes(tree: Map) -> list[Scalar]:
    given = tree.pop("include", None)
    names = [] if given is None else given if isinstance(given, list) else [given]
    for name in names:
        if not isinstance(name, Scalar):
            raise Problem("wrong-type", name.place, "'include' lists file names.", "Write include: [cards.yaml].")
    return [name for name in names if isinstance(name, Scalar)]


def _merged(first: Map, second: Map, report: Report) -> Map:
    both = mapping(first.items(), first.place)
    for key, value in second.items():
        earlier = first.get(key)
        if earlier is None:
            both[key] = value
        elif isinstance(earlier, Map) and isinstance(value, Map):
            both[key] = _merged(earlier, value, report)
        else:
            here = key_place(second, key)
            message = f"'{key}' is given twice: in {where(key_place(first, key))} and in {where(here)}."
            report.error("duplicate-key", here, message, "Remove one of them.")
    return both

"""Edits to the text of a YAML file. Each is read back, and refused unless it changed just what was asked."""

import json
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import reduce, wraps
from operator import getitem
from typing import Any, Concatenate, NamedTuple, ParamSpec

from generator.base.diagnostics import OverLimit, Problem
from generator.content.editing import yaml_entries
from generator.content.editing.spans import TextSpan, cannot_edit, line_end
from generator.content.editing.yaml_spans import AliasTo, Written, YamlEntry, read_to_edit, read_written
from generator.content.editing.yaml_words import OnLines, entry_lines, rewordings, word
from generator.content.read.yaml_file import UnknownAlias

KeyPath = Sequence[str | int]
_Given = ParamSpec("_Given")


class Borrowed(NamedTuple):
    """A value on a path that is written elsewhere in the file, and only referred to."""

    depth: int
    """How many steps of the path lead to it."""
    source: Written


def found(text: str, path: KeyPath) -> Written | None:
    """Through aliases and merges too."""
    node = read_to_edit(text)
    for step in path:
        if node is None:
            break
        node = entry.value if (entry := node.entry(step)) else node.merged(step)
        node = node and (node.target or node)
    return node


def borrowed(text: str, path: KeyPath) -> Borrowed | None:
    """The first such value. No edit goes through one: it is made at the source, or in a copy."""
    node = read_to_edit(text)
    for depth, step in enumerate(path, 1):
        if node is None:
            break
        entry = node.entry(step)
        if source := (entry.value.target if entry else node.merged(step)):
            return Borrowed(depth, source.target or source)
        node = entry.value if entry else None
    return None


def minding_the_last_line(edit: Callable[Concatenate[str, _Given], str]) -> Callable[Concatenate[str, _Given], str]:
    """Text under | or > takes in the line end after it, so a file with none at its end may have to be given one."""

    @wraps(edit)
    def attempt(text: str, /, *given: _Given.args, **named: _Given.kwargs) -> str:
        try:
            return edit(text, *given, **named)
        except Problem:
            if (ended := yaml_entries.with_last_line_ended(text)) == text:
                raise
            return edit(ended, *given, **named)

    return attempt


@minding_the_last_line
def with_value(text: str, path: KeyPath, value: Any) -> str:
    """`value` is text, or lists and dicts of it. Maps on the way are made, and a list's next number adds to it."""
    root = node = read_to_edit(text)
    depth = 0
    while node and depth < len(path) and (entry := node.entry(path[depth])):
        node, depth = entry.value, depth + 1
    for step in reversed(path[depth + 1 :]):
        value = [value] if isinstance(step, int) else OnLines({step: value})
    if root is None or node is None:
        lines = "".join(line + line_end(text) for line in entry_lines(path[0], value))
        return checked([text + line_end(text) * (text[-1:] not in "\r\n") + lines], {path[0]: value})
    if depth < len(path) and node.kind == ("list" if isinstance(path[depth], int) else "map"):
        key = path[depth]
        change = (
            (lambda owner: owner.append(value)) if isinstance(key, int) else lambda owner: owner.update({key: value})
        )
        return checked([yaml_entries.added(text, node, key, value)], changed(root, node, change))
    if depth < len(path):
        if node.kind != "text" or node.text or not node.parent:
            raise cannot_edit(f"'{'.'.join(map(str, path[:depth]))}' can't hold '{path[depth]}'.")
        value = [value] if isinstance(path[depth], int) else OnLines({str(path[depth]): value})
    if node.data() == value:
        return text
    assert node.parent
    is_text = node.kind == "text" and isinstance(value, str)
    attempts = rewordings(text, node, value) if is_text else [yaml_entries.replaced(text, node, value)]
    last = node.path[-1]
    return checked(attempts, changed(root, node.parent, lambda owner: owner.__setitem__(last, value)))


def with_own_copy(text: str, path: KeyPath, source: Written) -> str:
    """In place of a borrowed value. An alias of a map still follows its anchor in all that isn't then changed."""
    is_merged = source.kind == "map" and source.anchor and path[-1] != "draw" and isinstance(path[-1], str)
    return with_value(text, path, {"<<": AliasTo(source.anchor)} if is_merged else source.data())


@minding_the_last_line
def without(text: str, path: KeyPath) -> str:
    root, owner, entry = _located(text, path)
    return checked([yaml_entries.removed(text, owner, entry)], changed(root, owner, lambda data: data.pop(path[-1])))


@minding_the_last_line
def reordered(text: str, path: KeyPath, to: int) -> str:
    root, owner, entry = _located(text, path)

    def change(data: Any) -> None:
        if isinstance(data, list):
            data.insert(to, data.pop(int(path[-1])))
        else:
            keys = [key for key in data if key != path[-1]]
            keys.insert(to, path[-1])
            data.update({key: data.pop(key) for key in keys})

    return checked([yaml_entries.moved(text, owner, entry, to)], changed(root, owner, change))


def renamed(text: str, path: KeyPath, name: str) -> str:
    root, owner, entry = _located(text, path)

    def change(data: Any) -> None:
        data.update({name if key == path[-1] else key: data.pop(key) for key in list(data)})

    attempt = TextSpan(entry.start, entry.key_end).replaced(text, word(name, "", bool(owner.style)))
    return checked([attempt], changed(root, owner, change))


def _located(text: str, path: KeyPath) -> tuple[Written, Written, YamlEntry]:
    """The whole file, the map or list that holds this entry, and the entry."""
    root = read_to_edit(text)
    if not (root and (owner := root.at(path[:-1])) and (entry := owner.entry(path[-1]))):
        raise cannot_edit(f"'{path[-1]}' isn't written here, but comes from another part of the file.")
    return root, owner, entry


def changed(root: Written, owner: Written, change: Callable[[Any], object]) -> Any:
    data = root.data()
    change(reduce(getitem, owner.path, data))
    return data


def checked(attempts: Iterable[str], wanted: Any) -> str:
    reason = "something else would change too"
    for text in attempts:
        try:
            if (root := read_written(text)) and _spelt(root.data()) == _spelt(wanted):
                return text
        except OverLimit as problem:
            raise cannot_edit(problem.message, problem.hint) from problem
        except Problem as problem:
            if isinstance(problem, UnknownAlias):
                reason = f"'*{problem.name}' would have no '&{problem.name}' before it"
    raise cannot_edit(f"The file is written in such a way that {reason}, so it was left as it is.")


def _spelt(data: Any) -> str:
    """Unlike ==, it minds the order of keys. Accents are composed, as they are on loading."""
    return unicodedata.normalize("NFC", json.dumps(data, ensure_ascii=False))

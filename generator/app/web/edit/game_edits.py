"""Changing the game's own values: its title, its figures, its checks, its sets and its rulebook."""

import re

from generator.app.web.edit.draft import Draft
from generator.app.web.edit.looks import value_at
from generator.app.web.routes import Refusal
from generator.base.files.folder import RULEBOOK
from generator.base.units import CARD_SIZES, parse_size
from generator.content.editing.text_file import retyped
from generator.content.editing.yaml_edits import KeyPath
from generator.content.editing.yaml_words import OnLines
from generator.content.names import slug
from generator.content.quoting.templates import template
from generator.content.quoting.values import is_template
from generator.content.tree import Map, Scalar, Seq, Tree

GROUPS = ("title", "version", "players", "rules", "values", "checks")
_NEW_SETS = {
    "card": {},
    "token": {"kind": "token", "shape": "round", "size": "25mm"},
    "standee": {"kind": "standee", "size": "25x40mm"},
}


def set_value(draft: Draft, path: list[str | int], value: str) -> str:
    """A blank value removes it."""
    is_size = path[:1] == ["sets"] and path[2:] == ["size"]
    if not (is_size or (path and path[0] in GROUPS)) or (path == ["title"] and not value.strip()):
        raise Refusal("A game needs a title." if path == ["title"] else "That can't be changed here.")
    if is_template(value):
        template(value)
    elif is_size and value:
        parse_size(value, CARD_SIZES)
    old = value_at(draft.reading.tree, path)
    if value and not isinstance(old, Scalar | None):
        raise Refusal(f"'{path[-1]}' already holds other values.")
    draft.mind_quotes(old if isinstance(old, Scalar) else None, value)
    draft.file_at(_nearest(draft.reading.game.tree, path).place)  # A change that --set would hide is refused.
    file = draft.file_at(_nearest(draft.reading.tree, path).place)
    if value:
        draft.set(file, path, value)
    elif old is not None:
        draft.remove(file, path)
    return f"{'Change' if value else 'Remove'} {'.'.join(map(str, path))}"


def _nearest(tree: Tree, path: KeyPath) -> Tree:
    """What is written at this path, or else what would hold it. That tells which of the game's files it is in."""
    found = (value_at(tree, path[:length]) for length in range(len(path), -1, -1))
    return next(each for each in found if isinstance(each, Scalar | Seq | Map))


def add_set(draft: Draft, name: str, kind: str) -> str:
    name = slug(name)
    if not re.fullmatch(r"\w[\w-]*", name) or name in draft.reading.game.sets or kind not in _NEW_SETS:
        raise Refusal("A set needs a name of its own.")
    keys = OnLines({**_NEW_SETS[kind], "items": [{"name": "New"}]})
    draft.set(draft.file_at(draft.reading.tree.place), ["sets", name], keys)
    draft.result["set"] = name
    return f"Add the set {name}"


def remove_set(draft: Draft, set: str) -> str:
    draft.remove(draft.file_at(draft.reading.item_set(set).tree.place), ["sets", set])
    return f"Remove the set {set}"


def set_rulebook(draft: Draft, text: str) -> str:
    file = draft.reading.game.folder.find(RULEBOOK)
    draft.write(file or draft.reading.folder / RULEBOOK, retyped(draft.text(file), text) if file else text)
    return "Change the rulebook"

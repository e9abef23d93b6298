"""Changing the game's own values: its title, its figures and its checks."""

from functools import partial

from generator.app.web.edit.design.looks import value_at
from generator.app.web.edit.draft import Draft
from generator.app.web.edit.entry_keys import CHECKS, new_key
from generator.app.web.edit.proof import require_sound
from generator.app.web.routes import Refusal
from generator.content.editing.yaml_edits import KeyPath
from generator.content.names import tidy_name
from generator.content.quoting.templates import template
from generator.content.quoting.values import is_template
from generator.content.tree import Map, Scalar, Seq, Tree

GROUPS = ("title", "version", "players", "rules", "values", "checks")


def set_value(draft: Draft, path: list[str | int], value: str, was: str | None = None) -> str:
    """A blank value removes it. A check is named by its key."""
    if path[:1] == ["checks"] and path[1:]:
        path = ["checks", draft.position(CHECKS, str(path[1])), *path[2:]]
    if not (value := value if value.strip() else ""):
        _require_removable(path)
        draft.reviews.append(partial(require_sound, "It was put back"))
    if not (path and path[0] in GROUPS):
        raise Refusal("That can't be changed here.")
    if is_template(value):
        template(value)
    old = value_at(draft.reading.tree, path)
    if not isinstance(old, Scalar | None):
        raise Refusal(f"'{path[-1]}' already holds other values.")
    draft.mind_changes(old, was, value)
    draft.mind_quotes(old, value)
    draft.file_at(_nearest(draft.reading.game.tree, path).place)  # A change that --set would hide is refused.
    file = draft.file_at(_nearest(draft.reading.tree, path).place)
    if value:
        draft.set(file, path, value)
    elif old is not None:
        draft.remove(file, path)
    return f"{'Change' if value else 'Remove'} {'.'.join(map(str, path))}"


def _require_removable(path: KeyPath) -> None:
    """Its field would go with it, and the page has no way to add these again."""
    if list(path) == ["title"]:
        raise Refusal("A game needs a title, so it was put back.")
    if path and path[0] == "checks" and path[-1] != "hint":
        raise Refusal("The check needs this, so it was put back. To be rid of the check, press its cross.")
    if path and isinstance(path[-1], int):
        raise Refusal("A list can't have a blank entry, so it was put back. Shorten the list under Files.")


def add_figure(draft: Draft, name: str, value: str) -> str:
    if not (name := tidy_name(name)).isidentifier() or not value.strip():
        raise Refusal("A figure needs a value, and a name that starts with a letter.")
    figures = draft.reading.tree.get("rules")
    for key, old in figures.items() if isinstance(figures, Map) else ():
        if tidy_name(key) == name:
            if isinstance(old, Scalar):
                draft.ask(f"There is already a figure '{key}', which is {old}.", {"replace": f"Change it to {value}"})
            return set_value(draft, ["rules", str(key)], value)
    return set_value(draft, ["rules", name], value)


def add_check(draft: Draft, check: dict[str, str | list[str] | dict[str, str]]) -> str:
    """`check` has the keys that the file will."""
    path: list[str | int] = ["checks", len(draft.reading.keys(CHECKS))]
    draft.file_at(_nearest(draft.reading.game.tree, path).place)
    file = draft.file_at(_nearest(draft.reading.tree, path).place)
    if path[1]:
        draft.set(file, path, check)
    else:
        draft.set(file, path[:1], [check])
    draft.keys[CHECKS].append(new_key())
    return "Add a check"


def remove_check(draft: Draft, check: str) -> str:
    path: list[str | int] = ["checks", draft.position(CHECKS, check)]
    draft.file_at(_nearest(draft.reading.game.tree, path).place)
    draft.remove(draft.file_at(_nearest(draft.reading.tree, path).place), path)
    draft.keys[CHECKS].remove(check)
    return "Remove a check"


def _nearest(tree: Tree, path: KeyPath) -> Tree:
    """What is written at this path, or else what would hold it. That tells which of the game's files it is in."""
    found = (value_at(tree, path[:length]) for length in range(len(path), -1, -1))
    return next(each for each in found if isinstance(each, Scalar | Seq | Map))

"""The layout of one side of a part, as the files that make it up."""

import re
from pathlib import Path

from generator.app.web.edit.cards.rows import set_cell
from generator.app.web.edit.draft import Draft
from generator.app.web.edit.reading import Reading, item_of, written_row
from generator.app.web.routes import Refusal
from generator.content.editing import yaml_edits
from generator.content.editing.yaml_edits import KeyPath
from generator.content.game import Item, ItemSet
from generator.content.names import file_stems, slug
from generator.content.tree import Map, Scalar, Tree
from generator.layout.layouts import BUILT_IN, Layout, Layouts

_HANDS_ON = re.compile(r"\{\{ (\w+)(?: \| default\(.*\))? \}\}")


class SideLook:
    def __init__(self, item_set: ItemSet, item: Item | None, side: str, layouts: Layouts, name: str) -> None:
        self.item_set, self.item, self.side = item_set, item, side
        self.layout = layouts.get(name, item_set.spec.kind)
        self.files, self.tree = layouts.written(name, item_set.spec.kind)
        """The layout and then each that it extends; and all of them merged."""

    def at(self, path: KeyPath) -> Tree | None:
        return value_at(self.tree, path)


def value_at(tree: Tree | None, path: KeyPath) -> Tree | None:
    for step in path:
        if isinstance(tree, Map):
            tree = tree.get(str(step), tree.get("color") if step == "colour" else None)
        else:
            tree = tree[step] if isinstance(tree, list) and isinstance(step, int) and 0 <= step < len(tree) else None
    return tree


def element_path(names: list[str]) -> list[str | int]:
    return [step for name in names for step in ("draw", name)]


def layout_name(item_set: ItemSet, item: Item | None, side: str) -> str | None:
    own = item.fields.get(side) if item else None
    name: str | None = own if isinstance(own, Scalar) and own else getattr(item_set.spec, side)
    return None if name is None or (side == "back" and name.lower() == "none") else name


def look_of(reading: Reading, set_name: str, item_id: str, side: str) -> SideLook:
    item_set = reading.item_set(set_name)
    item = item_of(item_set, item_id)
    name = layout_name(item_set, item, side) if side in ("front", "back") else None
    if name is None:
        raise Refusal(f"It has no {side}.")
    return SideLook(item_set, item, side, reading.layouts, name)


def text_of(draft: Draft, file: Path) -> str:
    """Of a layout, which may be built in."""
    return draft.text(file) if file in draft.reading.files else file.read_text(encoding="utf-8")


def own_file(draft: Draft, look: SideLook) -> Path:
    """A built-in layout is never changed: the game gets one of its own that extends it."""
    return extended(draft, look) if look.files[0].parent == BUILT_IN else look.files[0]


def extended(draft: Draft, look: SideLook) -> Path:
    """A new layout for this set alone, which draws all that its last one did."""
    stem = slug(look.item_set.name) + "-back" * (look.side == "back")
    folder = draft.reading.game.folder
    taken = {Path(name).stem.lower() for name in [*folder.names("layouts"), *map(str, BUILT_IN.glob("*.yaml"))]}
    name = next(each for each in file_stems(stem) if each not in taken)
    file = (folder.subfolder("layouts") or folder.root / "layouts") / f"{name}.yaml"
    draft.write(file, f"extends: {look.files[0].stem}\n")
    use_layout(draft, look.item_set, look.item, look.side, name)
    look.files.insert(0, file)
    draft.note(f"'{look.files[1].stem}' stays as it is, so your changes go in a look of your own, called {name}.")
    return file


def renamed_columns(layout: Layout | None) -> dict[str, str]:
    """The column that each of its defaults only hands on, as `text: "{{ effect }}"` does."""
    written = layout.defaults.written.items() if layout else ()
    return {name: found[1] for name, value in written if (found := _HANDS_ON.fullmatch(str(value)))}


def use_layout(draft: Draft, item_set: ItemSet, item: Item | None, side: str, name: str) -> None:
    """It is named wherever the last one was: by the item, by the set's defaults, or by the set."""
    row = written_row(item_set, item) if item else None
    if item and item.fields.get(side) and row is not None and value_at(item_set.tree, ["items", row, side]):
        set_cell(draft, item_set.name, draft.keys[item_set.name][row], side, name)
        return
    path = ["defaults", side] if item and item.fields.get(side) else [side]
    old = value_at(item_set.tree, path)
    draft.mind_quotes(old, name)
    file = draft.file_at((item_set.tree if old is None else old).place)
    if name:
        draft.set(file, ["sets", item_set.name, *path], name)
    elif old is not None:
        draft.remove(file, ["sets", item_set.name, *path])


def file_to_change(draft: Draft, look: SideLook, path: KeyPath) -> Path:
    """A value from one of the game's other layouts is changed there, or overridden here, as the user says."""
    written = look.at(path)
    for source in look.files if written is not None else ():
        if source.parent != BUILT_IN and yaml_edits.found(draft.text(source), spelt(draft, source, path)):
            if source == look.files[0]:
                break
            name = draft.reading.name_of(source)
            answers = {"parent": f"Change it in {name}", "child": "Change it only in this layout"}
            if draft.ask(f"This comes from {name}, which other layouts may extend too.", answers) == "parent":
                return source
            break
    return own_file(draft, look)


def spelt(draft: Draft, file: Path, path: KeyPath) -> list[str | int]:
    """With `color`, if that is how the file has it."""
    steps: list[str | int] = []
    for step in path:
        steps.append("color" if step == "colour" and yaml_edits.found(draft.text(file), [*steps, "color"]) else step)
    return steps

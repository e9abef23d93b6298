"""Adding, removing, renaming and reordering elements."""

from pathlib import Path
from typing import Any

from generator.app.web.edit.design.key_edits import element_at
from generator.app.web.edit.design.looks import SideLook, element_path, file_to_change, own_file, text_of
from generator.app.web.edit.draft import Draft, as_data
from generator.app.web.routes import Refusal
from generator.content.editing import yaml_edits
from generator.content.editing.yaml_words import OnLines
from generator.content.names import numbered
from generator.content.tree import Map

_SMALL, _WIDE = {"width": "20", "height": "20"}, {"width": "40", "height": "12"}
NEW_ELEMENTS: dict[str, dict[str, Any]] = {
    "text": {"text": "Your words", "box": _WIDE, "size": "12"},
    "shape": {"shape": "rect", "box": _SMALL, "fill": "#E8B02A"},
    "icon": {"icon": "star", "box": _SMALL},
    "picture": {"picture": "mountain", "box": _SMALL},
    "pattern": {"pattern": "dots", "colour": "#00000022"},
    "path": {"path": "M0 100 L50 0 L100 100 Z", "box": _SMALL, "fill": "#2B8C85"},
    "grid": {"grid": "square", "columns": "3", "rows": "3", "box": _SMALL},
    "qr": {"qr": "Your words", "box": _SMALL},
}


def add_element(draft: Draft, look: SideLook, inside: list[str], sort: str, field: str = "") -> str:
    """With a `field`, it shows that column of each card."""
    if sort not in NEW_ELEMENTS:
        raise Refusal(f"An element can't be added as '{sort}'.")
    keys = NEW_ELEMENTS[sort]
    if field:
        keys = keys | {sort: f"{{{{ {field} }}}}"} | ({} if sort == "text" else {"when": f"{field} is given"})
    return _add(draft, look, inside, field or sort, keys)


def copy_element(draft: Draft, look: SideLook, element: list[str]) -> str:
    return _add(draft, look, element[:-1], _named(look, element), as_data(element_at(look, element)))


def _add(draft: Draft, look: SideLook, inside: list[str], stem: str, keys: dict[str, Any]) -> str:
    others = element_at(look, inside).get("draw", ())
    name = next(each for each in numbered(stem) if each not in others)
    draft.set(own_file(draft, look), element_path([*inside, name]), keys)
    draft.result["element"] = [*inside, name]
    return f"Add {name}"


def remove_element(draft: Draft, look: SideLook, element: list[str]) -> str:
    name, path = _named(look, element), element_path(element)
    file = file_to_change(draft, look, path)
    if _is_inherited(draft, look, file, element):
        draft.set(file, [*path, "when"], "false")
        draft.note(
            f"'{name}' is part of the look that this one builds on, so it was hidden. Clear its When to bring it back."
        )
    else:
        draft.remove(file, path)
    draft.result["element"] = []
    return f"Remove {name}"


def rename_element(draft: Draft, look: SideLook, element: list[str], value: str) -> str:
    old, name = _named(look, element), value.strip()
    if not name or name == "<<" or look.at(element_path([*element[:-1], name])) is not None:
        raise Refusal("It needs a name that none of its neighbours has.")
    file = _whole_file(draft, look, [element], "Its name")
    path = draft.own_entry(file, element_path(element))
    draft.write(file, yaml_edits.renamed(draft.text(file), path, name))
    draft.result["element"] = [*element[:-1], name]
    return f"Rename {old}"


def reorder_element(draft: Draft, look: SideLook, element: list[str], past: str) -> str:
    """It takes the place of this neighbour."""
    name, other = _named(look, element), [*element[:-1], past]
    element_at(look, other)
    file = _whole_file(draft, look, [element, other], "This order")
    path = draft.own_entry(file, element_path(element))
    owner = yaml_edits.found(draft.text(file), path[:-1])
    if not (owner and (entry := owner.entry(past))):
        raise Refusal(f"'{past}' is written elsewhere in the file, so '{name}' can't pass it.")
    draft.write(file, yaml_edits.reordered(draft.text(file), path, owner.entries.index(entry)))
    return f"Reorder {name}"


def _named(look: SideLook, element: list[str]) -> str:
    if not element:
        raise Refusal("First choose an element.")
    element_at(look, element)
    return element[-1]


def _is_inherited(draft: Draft, look: SideLook, file: Path, element: list[str]) -> bool:
    parents = look.files[look.files.index(file) + 1 :]
    return any(yaml_edits.found(text_of(draft, each), element_path(element)) for each in parents)


def _whole_file(draft: Draft, look: SideLook, elements: list[list[str]], what: str) -> Path:
    """`extends` can't reorder or rename, so for that the layout must stop extending."""
    file = own_file(draft, look)
    if any(_is_inherited(draft, look, file, element) for element in elements):
        question = f"{what} comes from '{look.files[1].stem}', which this layout extends. It can be changed in a copy."
        draft.ask(question, {"copy": f"Copy all of '{look.files[1].stem}' into this layout"})
        _fill_in(draft, file, [], look.tree)
        draft.remove(file, ["extends"])
    return file


def _fill_in(draft: Draft, file: Path, path: list[str | int], merged: Map) -> None:
    """What the file lacks is added, in the merged order, so that its own lines and comments stay."""
    for key, value in merged.items():
        written = yaml_edits.found(draft.text(file), [*path, key])
        if written is None and not (key == "colour" and yaml_edits.found(draft.text(file), [*path, "color"])):
            draft.set(file, [*path, str(key)], _on_lines(key, as_data(value)))
        elif written and written.kind == "map" and isinstance(value, Map):
            _fill_in(draft, file, [*path, str(key)], value)
    if path[-1:] in (["draw"], ["defaults"]):
        for index, key in enumerate(merged):
            owner = yaml_edits.found(draft.text(file), path)
            if owner and owner.entry(key) and index < len(owner.entries) and owner.entries[index].key != key:
                draft.write(file, yaml_edits.reordered(draft.text(file), [*owner.path, key], index))


def _on_lines(key: str, data: Any) -> Any:
    return OnLines(data) if key in ("draw", "defaults") and isinstance(data, dict) else data

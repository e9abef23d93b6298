"""Changing the keys of an element, or of a whole layout."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from generator.app.web.edit.design.boxes import AXES, box_changes, without_idle_limits
from generator.app.web.edit.design.looks import SideLook, element_path, file_to_change, spelt, value_at
from generator.app.web.edit.design.panel import takes
from generator.app.web.edit.draft import Draft, as_data
from generator.app.web.routes import Refusal
from generator.base.units import Size
from generator.content.editing import yaml_edits
from generator.content.editing.yaml_edits import KeyPath
from generator.content.quoting.templates import expression, template
from generator.content.quoting.values import is_template
from generator.content.tree import Map
from generator.layout.keys import BOX_KEYS, CORNER_KEYS, GRADIENT_KEYS, KEYS, SORTS, STRUCTURE_KEYS
from generator.layout.paint.compound import PARTS

Millimetres = Annotated[float, Field(ge=-10_000, le=10_000)]


def element_at(look: SideLook, element: list[str]) -> Map:
    if not isinstance(written := look.at(element_path(element)), Map):
        raise Refusal(f"The layout has no element '{'/'.join(element)}'.")
    return written


def set_key(draft: Draft, look: SideLook, element: list[str], key: list[str | int], value: str) -> str:
    """`key` may lead into a value with parts, as in box, left. A blank value removes it."""
    element_at(look, element)
    at = element_path(element)
    if not element and key[:1] == ["style"] and len(key) > 1:
        at, key = ["style"], key[1:]
    if not key or not (key[0] in {*KEYS, *STRUCTURE_KEYS} - {"draw"} if at else key[0] == "background"):
        raise Refusal("That is not a key of a layout.")
    name, old = str(key[0]), as_data(look.at([*at, key[0]]))
    value = value if name == "text" else value.strip()
    if value:
        _require_valid("fill" if name == "background" else name, key[1:], value)
    elif name in SORTS:
        raise Refusal(f"It needs its {name}. To be rid of it, remove the element.")
    new = _with_part(name, old, key[1:], value) if key[1:] else value or None
    if name == "repeat" and isinstance(new, str):
        new = {new.partition(":")[0].strip(): new.partition(":")[2].strip()}
    if isinstance(old, dict | list) and key[1:]:
        draft.mind_quotes(value_at(look.at([*at, name]), key[1:]), value)
    else:
        draft.mind_quotes(old, new)
    _change(draft, look, [*at, name], old, new)
    return f"Change {name} of {element[-1]}" if element else f"Change {name}"


def move(
    draft: Draft,
    look: SideLook,
    element: list[str],
    edges: tuple[Millimetres, Millimetres, Millimetres, Millimetres],
    size: tuple[Millimetres, Millimetres],
    room: tuple[Millimetres, Millimetres],
    stacked_axis: int | None = None,
) -> str:
    box = as_data(element_at(look, element).get("box")) or {}
    if not element or not isinstance(box, dict) or not all(isinstance(each, str) for each in box.values()):
        raise Refusal("Its box isn't written as it should be.")
    line_up = str(as_data(look.at([*element_path(element[:-1]), "line_up"]))).lower()
    changes = box_changes(box, edges, Size(*size), Size(*room), stacked_axis, line_up)
    by, is_resized = list(edges[:2]), edges[:2] != edges[2:]
    if stacked_axis is not None and AXES[stacked_axis][2] in box and by[stacked_axis] and not is_resized:
        by[stacked_axis], way = 0, ("left or right", "up or down")[stacked_axis]
        why = f"'{element[-1]}' is in a stack, so it can't be moved {way}. Change its order, or the stack's gap."
        if not changes:
            raise Refusal(why)
        draft.note(why)
    _change(draft, look, [*element_path(element), "box"], box or None, without_idle_limits(box | changes))
    if fixed := " and ".join(key for key in changes if box.get(key, "").strip().lower() == "auto"):
        draft.note(f"'{element[-1]}' took its {fixed} from what it holds. Type auto as its {fixed} to have that back.")
    draft.moved_by = (by[0], by[1]) if changes and not is_resized else None
    return f"{'Resize' if is_resized else 'Move'} {element[-1]}"


def _change(draft: Draft, look: SideLook, path: KeyPath, old: Any, new: Any) -> None:
    """A value with parts is inherited whole, so a layout that overrides one part must write them all."""
    if new == old or not (old or new):
        return
    file = file_to_change(draft, look, path)
    path = spelt(draft, file, path)
    is_written = yaml_edits.found(draft.text(file), path) is not None
    if not new and not is_written:
        raise Refusal("This comes from the layout that this one extends. It can be changed here, but not left out.")
    if not new:
        draft.remove(file, path)
    elif is_written and isinstance(old, dict) and isinstance(new, dict):
        for part in [part for part in new if new[part] != old.get(part)]:
            _set_deepest(draft, file, [*path, part], old.get(part), new[part])
        for part in [part for part in old if part not in new]:
            draft.remove(file, [*path, part])
    else:
        _set_deepest(draft, file, path, old if is_written else None, new)


def _set_deepest(draft: Draft, file: Path, path: KeyPath, old: Any, new: Any) -> None:
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index in [index for index in range(len(new)) if old[index] != new[index]]:
            draft.set(file, [*path, index], new[index])
    else:
        draft.set(file, path, new)


def _with_part(name: str, old: Any, parts: list[str | int], value: str) -> Any:
    whole = old if isinstance(old, dict | list) else _in_parts(name, old)
    part, *deeper = parts
    if isinstance(whole, list):
        new = [value if index == part else each for index, each in enumerate(whole)]
        return [each for each in new if each]
    part = "color" if part == "colour" and "color" in whole else part
    whole = whole | {part: _with_part("", whole.get(str(part)), deeper, value) if deeper else value}
    if name == "box" and value:
        _keep_placeable(whole, str(part))
        whole = without_idle_limits(whole) if part in ("width", "height") else whole
    return {key: each for key, each in whole.items() if each}


def _in_parts(name: str, word: str | None) -> dict[str, str]:
    """The same value, where it was one word."""
    parts = PARTS.get("fill" if name == "background" else name)
    if parts is GRADIENT_KEYS:
        colour = word if word and word.lower() != "none" else "white"
        return {"from": colour, "to": colour, "angle": "90"}
    if parts is CORNER_KEYS:
        return dict.fromkeys(parts, word or "")
    is_colour = word and (is_template(word) or takes(KEYS["colour"], word))
    return {"colour": word} if word and is_colour and "colour" in (parts or ()) else {}


def _keep_placeable(box: dict[str, str], typed: str) -> None:
    for start, end, size, middle in AXES:
        given = [key for key in (start, end, size, middle) if box.get(key)]
        if typed in given and len(given) > 2:
            others = " or ".join(key.capitalize() for key in given if key != typed)
            raise Refusal(f"A box is placed by two of {start}, {end} and {size}. First clear {others}.")
        if typed == middle and size not in given:
            raise Refusal(f"To place it by {middle.upper()}, first give it a {size.capitalize()}.")


def _require_valid(name: str, parts: list[str | int], value: str) -> None:
    """Raises the Problem that a build would report, before anything is written."""
    keys = BOX_KEYS if name == "box" else PARTS.get(name, {})
    if name == "repeat" and not parts and ":" not in value:
        raise Refusal("Write a name, a colon, and a number or a list, like n: 3.")
    if name in ("when", "repeat"):
        expression(value if parts or name == "when" else value.partition(":")[2])
    elif is_template(value):
        template(value)
    elif key := (keys.get(str(parts[0])) if parts else KEYS.get(name)):
        key.parse(value)
    elif not parts or isinstance(parts[0], str):
        raise Refusal("That is not a key of a layout.")

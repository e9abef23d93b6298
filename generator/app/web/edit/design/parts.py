"""A set as a whole: adding one of any kind, and changing its size, its shape or what all its backs show."""

import re
from typing import Any, Literal

from generator.app.web.edit.design.looks import value_at
from generator.app.web.edit.design.spoiling import spoilt
from generator.app.web.edit.draft import Draft
from generator.app.web.routes import Refusal
from generator.base.colours import parse_colour
from generator.base.units import CARD_SIZES, parse_size
from generator.content.editing.yaml_words import OnLines
from generator.content.names import slug
from generator.content.quoting.values import is_template
from generator.content.schema import DIE_FACES, Kind

_SHAPES = ("square", "round", "hex")
BACK_FIELDS = ("back_colour", "back_image")


def add_part(draft: Draft, name: str, kind: Kind) -> str:
    title, name, sets = name.strip(), slug(name), draft.reading.game.sets
    if not re.fullmatch(r"\w[\w-]*", name):
        raise Refusal("A set needs a name with a letter or a figure in it.")
    if name in map(slug, sets):
        raise Refusal(f"There is already a set called '{title}'. Give this one another name.")
    keys: dict[str, Any] = {} if kind == "card" else {"kind": kind}
    if kind == "token":
        keys["shape"] = "round"
    if kind == "box":
        keys["holds"] = [each.name for each in sets.values() if each.spec.kind == "card"]
        if not keys["holds"]:
            raise Refusal("A box is made to fit its cards, so add some cards first.")
    faces = [{"id": f"face-{pips}", "pips": str(pips)} for pips in range(1, DIE_FACES + 1)]
    first = "New" if kind in ("card", "token", "standee") else title
    keys["items"] = faces if kind == "die" else [{"name": first}]
    draft.set(draft.file_at(draft.reading.tree.place), ["sets", name], OnLines(keys))
    draft.result["set"] = name
    return f"Add the set {name}"


def set_part(draft: Draft, set: str, key: Literal["size", "shape", "back_colour", "back_image"], value: str) -> str:
    """A blank value removes it. What a back shows is the set's, so that no card can be told from behind."""
    item_set, value = draft.reading.item_set(set), value.strip()
    if key == "shape" and (item_set.spec.kind != "token" or value not in _SHAPES):
        raise Refusal("Only a token has a shape, which is square, round or hex.")
    if value and not is_template(value):
        if key == "size":
            parse_size(value, CARD_SIZES)
        elif key == "back_colour":
            parse_colour(value)
    path: list[str | int] = ["sets", set, *(["defaults"] if key in BACK_FIELDS else []), key]
    old, now = value_at(draft.reading.tree, path), value_at(item_set.tree, path[2:])
    draft.mind_quotes(old, value)
    file = draft.file_at((item_set.tree if now is None else now).place)
    if value:
        draft.set(file, path, value)
    elif old is not None:
        draft.remove(file, path)
    if key not in BACK_FIELDS:
        draft.reviews.append(lambda before, after: draft.result.update(spoilt(set, before, after)))
    return f"Change the {key.replace('_', ' ')} of {item_set.title}"

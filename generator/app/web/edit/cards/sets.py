"""Adding and removing sets."""

import re

from generator.app.web.edit.draft import Draft
from generator.app.web.routes import Refusal
from generator.content.editing.yaml_words import OnLines
from generator.content.names import slug

_NEW_SETS = {
    "card": {},
    "token": {"kind": "token", "shape": "round", "size": "25mm"},
    "standee": {"kind": "standee", "size": "25x40mm"},
}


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

"""Renaming and removing sets."""

import re
from functools import partial

from generator.app.web.edit.cards.mentions import follow_set, rulebook_names, translations
from generator.app.web.edit.cards.naming import set_in_quotes
from generator.app.web.edit.draft import Draft, as_data
from generator.app.web.edit.entry_keys import CHECKS
from generator.app.web.edit.proof import require_sound
from generator.app.web.routes import Refusal
from generator.content.editing import yaml_edits
from generator.content.names import slug


def _free_name(draft: Draft, typed: str) -> str:
    name = slug(typed)
    if not re.fullmatch(r"\w[\w-]*", name) or name in draft.reading.game.sets:
        raise Refusal("A set needs a name of its own.")
    return name


def rename_set(draft: Draft, set: str, name: str) -> str:
    """A print record and an engine know a set by its key, so a game with either changes only the set's title."""
    reading, title = draft.reading, " ".join(name.split())
    item_set = reading.item_set(set)
    key = set if slug(title) == set else _free_name(draft, title)
    if reading.game.spec.engine not in (None, "play") or any(reading.folder.glob("printed*.json")):
        key = set
    if item_set.spec.title or title != key.replace("-", " ").capitalize():
        draft.set(draft.file_at(item_set.tree.place), ["sets", set, "title"], title)
    if key != set:
        follow_set(draft, set, key)
        draft.keys[key] = draft.keys.pop(set)
    draft.reviews.append(partial(require_sound, f"{item_set.title} can't be renamed"))
    draft.result["set"] = key
    return f"Rename the set {item_set.title}"


def remove_set(draft: Draft, set: str) -> str:
    """Its own checks and translations go with it."""
    reading = draft.reading
    item_set = reading.item_set(set)
    refused = f"{item_set.title} can't be removed"
    if rulebook_names(draft, lambda text: set_in_quotes(text, set, "_")):
        raise Refusal(f"{refused}, since the rulebook shows or counts it. Take it out of the rulebook first, in Rules.")
    draft.remove(draft.file_at(item_set.tree.place), ["sets", set])
    given = reading.tree.get("checks")
    checks = list(given) if isinstance(given, list) else []
    for at, check in reversed(list(enumerate(checks))):
        if isinstance(check, dict) and as_data(check.get("set")) in (set, [set]):
            draft.remove(draft.file_at(check.place), ["checks", at])
            del draft.keys[CHECKS][at]
    for file in translations(draft):
        if yaml_edits.found(draft.text(file), ["sets", set]):
            draft.remove(file, ["sets", set])
    draft.reviews.append(partial(require_sound, refused))
    draft.note(f"{item_set.title} was removed. Undo brings it back.")
    return f"Remove the set {set}"

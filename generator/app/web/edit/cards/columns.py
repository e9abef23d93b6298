"""Adding, renaming and removing a set's columns."""

import re
from functools import partial

from generator.app.web.edit.cards.column_mentions import ColumnRenaming
from generator.app.web.edit.cards.mentions import rulebook_names, translations
from generator.app.web.edit.cards.written_set import WrittenSet, written_key
from generator.app.web.edit.draft import Draft
from generator.app.web.edit.proof import require_same_faces, require_sound
from generator.app.web.edit.reading import Reading
from generator.app.web.routes import Refusal
from generator.content.editing import yaml_edits
from generator.content.names import BASIC_FIELDS, BUILT_IN_FIELDS, field_name, tidy_name
from generator.content.schema import OWN_RULES

_NEEDS_A_NAME = "A column needs a name of its own, which starts with a letter."


def _has(written: WrittenSet, field: str) -> bool:
    return any(written_key(row, field) for row in written.rows.values())


def _known_names(reading: Reading) -> tuple[str, ...]:
    """Those that a program reads: ours, or the game's own engine."""
    engine, rules = reading.composed and reading.composed.loaded.engine, reading.rules
    of_its_own = engine.fields if engine and reading.game.spec.engine != OWN_RULES else ()
    return (*BUILT_IN_FIELDS, *of_its_own, *(("when", "then") if rules and rules.triggers else ()))


def _check_new(written: WrittenSet, name: str) -> None:
    taken = field_name(name) in map(field_name, written.item_set.field_names) or _has(written, name)
    if taken or not tidy_name(name).isidentifier():
        raise Refusal(_NEEDS_A_NAME)


def _with_translations(written: WrittenSet, field: str) -> list[str]:
    """Such as text and text_de."""
    unread = written.item_set.field_names - written.item_set.fields_read
    return [field, *sorted(each for each in unread if re.fullmatch(rf"{re.escape(field)}(_[a-z]{{2}}){{1,2}}", each))]


def add_column(draft: Draft, set: str, field: str) -> str:
    written, field = WrittenSet(draft, set), field.strip()
    _check_new(written, field)
    written.add_column(field)
    return f"Add the column {field}"


def rename_column(draft: Draft, set: str, field: str, name: str) -> str:
    written, new = WrittenSet(draft, set), field_name(name)
    refused = f"The column '{field}' can't be renamed"
    if new == field:
        return ""
    if field in _known_names(draft.reading) or not _has(written, field):
        raise Refusal(f"{refused}, since cheesepress knows it by that name.")
    _check_new(written, name)
    followed = ColumnRenaming(draft, set, field, new).follow()
    for each in _with_translations(written, field):
        written.rename_column(each, name.strip() if each == field else new + each.removeprefix(field))
    # A column that nothing showed may be given a name that the look does show.
    may_appear = not followed and field not in BASIC_FIELDS and new in BASIC_FIELDS + BUILT_IN_FIELDS

    draft.reviews.append(partial(require_sound if may_appear else require_same_faces, refused))
    if followed:
        draft.note(f"It was renamed in {', '.join(map(draft.reading.name_of, followed))} too.")
    return f"Rename the column {field}"


def remove_column(draft: Draft, set: str, field: str) -> str:
    written = WrittenSet(draft, set)
    refused = f"The column '{field}' can't be removed"
    if not _has(written, field):
        raise Refusal(f"The column '{field}' is empty. It is only offered here, and isn't in your files.")
    if rulebook_names(draft, ColumnRenaming(draft, set, field, "_").in_rulebook):
        raise Refusal(f"{refused}, since the rulebook uses it. Take it out of the rulebook first, in Rules.")
    for each in _with_translations(written, field):
        written.rename_column(each, None)
    for file in translations(draft):
        items = yaml_edits.found(draft.text(file), ["sets", set, "items"])
        for entry in items.entries if items else ():
            if entry.value.entry(field):
                draft.remove(file, ["sets", set, "items", entry.key, field])
    draft.reviews.append(partial(require_sound, refused))
    draft.note(f"The column '{field}' was removed. Undo brings it back.")
    return f"Remove the column {field}"

"""One written item to its fields, copies and id."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Problem, Report, located
from generator.content.game import Item
from generator.content.names import ALIASES, slug, tidy_name, unmarked_slug
from generator.content.quoting.bilingual import Bilingual, as_original
from generator.content.quoting.both_wordings import quoting
from generator.content.quoting.templates import Scope
from generator.content.quoting.values import BLANK, Flag, is_template, naming, typed
from generator.content.tree import Map, Scalar, Seq, Tree, bilingual, key_place, mapping, plain, scalar, seq, where
from generator.content.views import TreeView

WHOLE = re.compile(r"(?:\+|[xX×] ?)?([0-9]{1,9})(?:[.,]0{1,2}| ?[xX×])?")


def fill(text: Scalar, scope: Mapping[str, Any]) -> str:
    with located(text.place):
        return quoting(text).render(scope)


def filled(tree: Tree, scope: Mapping[str, Any], report: Report, owner: str = "") -> Tree:
    """With every quote filled in. One that fails is reported, and left blank."""
    if isinstance(tree, Map):
        made = mapping(((key, filled(value, scope, report, owner)) for key, value in tree.items()), tree.place)
        made.blanks = tree.blanks
        return made
    if isinstance(tree, Seq):
        return seq((filled(entry, scope, report, owner) for entry in tree), tree.place)
    if not is_template(tree):
        return tree
    text = ""
    with report.catching(), naming(owner):
        text = fill(tree, scope)
    return bilingual(text, text, tree.place, text.gaps) if isinstance(text, Bilingual) else scalar(text, tree.place)


def named_fields(written: Map, report: Report) -> Map:
    """Under their usual names: `Qty` is `copies`, unless the item has that as well."""
    fields = mapping((), written.place)
    for key, value in written.items():
        name = tidy_name(key)
        if name in ALIASES and ALIASES[name] not in map(tidy_name, written):
            name = ALIASES[name]
        if name in fields:
            here = key_place(written, key)
            message = f"'{name}' is given twice: in {where(key_place(fields, name))} and as '{key}' in {where(here)}."
            report.error("duplicate-key", here, message, "Remove or rename one of them.")
        fields[key if key == name else scalar(name, key_place(written, key))] = value
    return fields


def filled_fields(fields: Map, blanks: frozenset[str], outer: Mapping[str, Any], read: set[str], report: Report) -> Map:
    """A field may quote the item's other fields, as well as the game's values."""
    if all(isinstance(value, str) and not is_template(value) for value in fields.values()):
        return mapping(fields.items(), fields.place)
    own = TreeView(fields, lambda text: fill(text, scope), read=read)
    scope: Scope = Scope(own, outer, dict.fromkeys(blanks, BLANK))
    name = fields.get("name")
    owner = name if isinstance(name, str) and name and not is_template(name) else f"the item at {where(fields.place)}"
    return mapping(((key, filled(value, scope, report, owner)) for key, value in fields.items()), fields.place)


def whole_number(fields: Map, name: str, default: int, most: int = limits.COPIES) -> int:
    value = fields.get(name)
    value = plain(value) if isinstance(value, Scalar) else value
    if value is None or value == "":
        return default
    found = WHOLE.fullmatch(value.strip()) if isinstance(value, str) else None
    if not found or int(found[1]) > most:
        message = f"'{name}' must be a whole number from 0 to the limit of {most:,}, not '{value}'."
        raise Problem(f"bad-{name.replace('_', '-')}", value.place, message, f"Leave it blank for {default}.")
    return int(found[1])


def is_playtested(fields: Map) -> bool:
    value = fields.get("playtest", "") or "yes"
    meaning = typed(value) if isinstance(value, str) else None
    if not isinstance(meaning, Flag) and meaning not in (0, 1):
        message = f"'playtest' must be true or false, not '{value}'."
        raise Problem("bad-value", fields["playtest"].place, message, "Write playtest: false to leave it out of play.")
    return bool(meaning)


def former_ids(items: Sequence[Item]) -> dict[str, str]:
    """The key of each item of one owner, by the one that release 0.2 gave it, which dropped a name's marks."""
    former = assign_ids([item.fields for item in items], Report(), unmarked_slug)
    return dict(zip(former, [item.key for item in items], strict=True))


def assign_ids(items: Iterable[Map], report: Report, spelt: Callable[[str], str] = slug) -> list[str]:
    """Only written ids can clash. A derived one gains -2, -3 and so on."""
    items = list(items)
    written: dict[str, Scalar] = {}
    ids: list[str | None] = []
    for fields in items:
        given = fields.get("id")
        if not isinstance(given, Scalar) or not given:
            ids.append(None)
            continue
        name = given if re.fullmatch(r"\w[\w.-]{0,59}", given) else spelt(given) or "item"
        if name in written:
            message = f"The id '{name}' is used twice: in {where(written[name].place)} and in {where(given.place)}."
            report.error("duplicate-id", given.place, message, "Change one. For more of the same item, use copies.")
        written[name] = given
        ids.append(str(name))
    taken = set(written)
    last_number: dict[str, int] = {}
    for position, fields in enumerate(items):
        if ids[position] is None:
            title = as_original(fields.get("name"))
            name = stem = (spelt(title) if isinstance(title, str) else "") or str(position + 1)
            while name in taken:
                last_number[stem] = last_number.get(stem, 1) + 1
                name = f"{stem}-{last_number[stem]}"
            taken.add(name)
            ids[position] = name
    return [name for name in ids if name is not None]

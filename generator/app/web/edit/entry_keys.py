"""Names for the entries of a list, such as a set's rows, which last while they are changed and others come and go."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from generator.content.names import field_name
from generator.content.tree import Map, Tree


class KeyedEntry(NamedTuple):
    key: str
    written: str
    name: str
    """Its id or name, if it has one."""


KeyedLists = Mapping[str, Sequence[KeyedEntry]]
CHECKS = "/checks"
"""Every other list is known by its set's name."""


def first_keys(entries: Sequence[Tree]) -> list[KeyedEntry]:
    """Made from what is written, so that a page which was left open finds its rows again after a restart."""
    seen, keyed = Counter[str](), []
    for entry in entries:
        digest = hashlib.sha256(ascii(entry).encode()).hexdigest()[:12]
        seen[digest] += 1
        keyed.append(_keyed(f"{digest}-{seen[digest]}", entry))
    return keyed


def with_keys(entries: Sequence[Tree], keys: Sequence[str]) -> list[KeyedEntry]:
    return [_keyed(key, entry) for key, entry in zip(keys, entries, strict=True)]


def followed(entries: Sequence[Tree], before: Sequence[KeyedEntry]) -> list[KeyedEntry]:
    """After another program's save. An entry is known by all that it says, or else by its name, and never by place."""
    keyed = [_keyed(new_key(), entry) for entry in entries]
    unclaimed, unknown = {each.key: each for each in before}, list(range(len(keyed)))
    clues: list[Callable[[KeyedEntry], str]] = [lambda each: each.written, lambda each: each.name]
    for clue in clues:
        candidates: dict[str, list[str]] = {}
        for each in reversed(unclaimed.values()):
            candidates.setdefault(clue(each), []).append(each.key)
        for at in unknown:
            if clue(keyed[at]) and (keys := candidates.get(clue(keyed[at]))):
                keyed[at] = keyed[at]._replace(key=unclaimed.pop(keys.pop()).key)
        claimed = {each.key for each in before} - unclaimed.keys()
        unknown = [at for at in unknown if keyed[at].key not in claimed]
    return keyed


def new_key() -> str:
    return secrets.token_hex(8)


def _keyed(key: str, entry: Tree) -> KeyedEntry:
    fields = {field_name(name): value for name, value in entry.items()} if isinstance(entry, Map) else {}
    return KeyedEntry(key, ascii(entry), str(fields.get("id") or fields.get("name") or ""))

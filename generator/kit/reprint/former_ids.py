"""A record from release 0.2 knows its cards by ids that dropped the marks of their names."""

import unicodedata

from generator.content.game import Game
from generator.content.items import former_ids
from generator.content.names import unmarked_slug
from generator.kit.reprint.record import Record


def give_present_ids(record: Record, game: Game) -> None:
    present: dict[str, str] = {}
    for name, item_set in game.sets.items() if record.hash_version == 1 else ():
        for group in {item.group for item in item_set.items}:
            items = [item for item in item_set.items if item.group == group]
            owner = f"{name}/{group if group.isascii() else unmarked_slug(group)}".rstrip("/")
            present |= {f"{owner}/{old}": item.id for old, item in zip(former_ids(items), items, strict=True)}
    names = {item.id: item.name for each in game.sets.values() for item in each.items}
    for part in record.components:
        id = unicodedata.normalize("NFC", part.id)
        # A part that already goes by its card's id and name needs no other.
        if names.get(id) != part.name:
            part.id = present.get(id, id)

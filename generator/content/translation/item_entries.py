"""The entries under a set's `items`, each given to its own card."""

from collections.abc import Collection, Mapping, Sequence

from generator.base.diagnostics import Report
from generator.content.game import ItemSet
from generator.content.items import former_ids, named_fields
from generator.content.names import formerly_named, slug, unmarked_slug
from generator.content.translation.review import Review
from generator.content.tree import Map, key_place, mapping


def fields_of(entry: Map, known: Collection[str], report: Report) -> Map:
    fields = named_fields(entry, report)
    names = (name if name in known else formerly_named(name, known) or name for name in fields)
    return mapping(zip(names, fields.values(), strict=True), fields.place)


def cards_of(
    entries: Mapping[str, Map], given: Map, item_set: ItemSet, written: Sequence[Map], review: Review, report: Report
) -> dict[str, str]:
    """The id that each key stands for: an item's own, or with its owner before it."""
    owners = {"": "", **{unmarked_slug(item.group): item.group for item in item_set.items}}
    owners |= {item.group: item.group for item in item_set.items}
    by_owner: dict[str, dict[str, Map]] = {}
    for key, entry in entries.items():
        by_owner.setdefault(owners.get(key.rpartition("/")[0], ""), {})[key] = entry
    found = {}
    for owner, own in by_owner.items():
        items = [item for item in item_set.items if owner in ("", item.group)]
        cards = {item.key: written[item.number - 1] for item in items}
        names = {key: key.rpartition("/")[2] if owner else key for key in own}
        ids = {key: id for key, name in names.items() if (id := name if name in cards else slug(name)) in cards}
        former = former_ids([item for item in items if item.group == items[0].group])
        earlier = {key: former[old] for key, name in names.items() if (old := _spelt(name, former)) in former}
        if earlier.keys() - ids.keys():
            ids = ids | earlier
        elif not ids.keys() - earlier.keys():
            unsure = [key for key in earlier if earlier[key] != ids[key] and not review.originals_in(own[key])]
            for key in unsure:
                message = f"'{key}' is the id of one card now, and was that of '{earlier[key]}' in release 0.2."
                hint = f"If it translates '{earlier[key]}', call it that. If not, add the line {earlier[key]}: {{}}"
                report.error("ambiguous-translation", key_place(given, key), message, hint)
        fixed = {id for id, card in cards.items() if card.get("id")}
        followed = review.follow(own, ids, cards, fixed)
        for key, name in names.items():
            id, prefix = followed.get(key, ""), f"{owner}/" * bool(owner)
            if id:
                found[key] = prefix + id
            if (id not in (name, slug(name)) if id else key in ids) and (path := review.path_to(given, key)):
                review.new_keys[path] = prefix + id if id else ""
    return found


def _spelt(name: str, former: Collection[str]) -> str:
    """Only a key that has no marks can be an id from before they were kept."""
    return name if name in former or slug(name) != unmarked_slug(name) else slug(name)

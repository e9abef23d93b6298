"""A record from before release 0.3 holds fields and values that were never printed, which a reprint must not send."""

from collections.abc import Mapping

from generator.kit.on_show.parts import OnShow
from generator.kit.on_show.quotes import flat, short
from generator.kit.reprint.record import Printed, Record
from generator.printing.pieces.parts import Component


def as_printed(record: Record, on_show: OnShow, values: Mapping[str, str]) -> Record:
    """It doesn't say which were printed, so it is held to what is printed now. `values` are those."""
    if record.holds_only_what_was_printed:
        return record
    now = {component.id: component for component in on_show.composed.components}
    printed: dict[str, set[str]] = {}
    for name, item_set in on_show.composed.game.sets.items():
        items = [item for item in item_set.items if item in on_show.faces]
        printed[name] = {key for item in items for key in on_show.fields(item)}
        printed[name] |= {"name"} if all(map(on_show.has_name, items)) else set()
    parts = [
        _part(old, now.get(old.id), printed.get(old.id.partition("/")[0], set()), on_show) for old in record.components
    ]
    kept = record.values and {key: value for key, value in record.values.items() if key in values}
    return record.model_copy(update={"components": parts, "values": kept})


def _part(old: Printed, now: Component | None, printed_in_set: set[str], on_show: OnShow) -> Printed:
    before, name, is_edited = old.fields or {}, old.name, False
    if now:
        item = now.part.item
        written = {short(key): short(value) for key, value in flat(item.fields) if value != ""}
        printed = on_show.fields(item).keys() | (printed_in_set - written.keys())
        is_edited = any(written.get(key, "") != value for key, value in before.items())
        name = name if on_show.name(now) == now.name else on_show.name(now)
    else:
        printed = printed_in_set
        name = name if "name" in printed else name.partition(": ")[0]
    fields = old.fields and {key: value for key, value in before.items() if key in printed and value}
    return old.model_copy(update={"name": name, "fields": fields, "is_edited": is_edited})

"""Before release 0.3, the last bit of a number could move a hash. A part that has such a hash is kept."""

from collections.abc import Iterable
from dataclasses import fields, replace
from functools import cache
from typing import Any

from generator.graphics.drawing.nodes import Group, Node
from generator.graphics.drawing.outline import Outline
from generator.kit.reprint.looks import Looks
from generator.kit.reprint.record import Record
from generator.printing.pieces.parts import Component


@cache
def _earlier(kind: type) -> type:
    return type(kind.__name__, (kind,), {"steady": staticmethod(lambda number: number)})


def with_todays_hashes(record: Record, components: Iterable[Component]) -> Record:
    if record.hash_version > 1:
        return record

    @cache
    def as_then(drawn: Any) -> Any:
        if not isinstance(drawn, Node | Outline):
            return drawn
        given = {field.name: getattr(drawn, field.name) for field in fields(drawn)}
        given |= {name: as_then(given[name]) for name in ("outline", "clip", "mask") if name in given}
        if isinstance(drawn, Group):
            given["children"] = tuple(map(as_then, drawn.children))
        kind: type = type(drawn)
        return _earlier(kind)(**given)

    looks, inks, today = Looks(), {old.ink for old in record.components}, dict[str, str]()
    for each in components:
        then = replace(each, front=as_then(each.front), back=as_then(each.back), guides=as_then(each.guides))
        for ink in inks:
            today.update(zip(looks.of(then, ink), looks.of(each, ink), strict=True))
    parts = [
        old.model_copy(update={key: today.get(getattr(old, key), getattr(old, key)) for key in ("hash", "front_hash")})
        for old in record.components
    ]
    pictures = record.pictures and {today.get(front, front): picture for front, picture in record.pictures.items()}
    return record.model_copy(update={"components": parts, "pictures": pictures})

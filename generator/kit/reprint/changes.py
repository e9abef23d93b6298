"""What has changed since a kit was printed, as playtesters need to be told it."""

from collections import Counter
from collections.abc import Iterator, Mapping

from generator.kit.on_show.parts import OnShow
from generator.kit.reprint.changes_page import PartChange, ValueChange
from generator.kit.reprint.comparing import Comparison
from generator.kit.reprint.looks import Looks
from generator.kit.reprint.record import Printed, Record
from generator.printing.pieces.parts import Component

Fields = Mapping[str, str] | None


def differences(before: Fields, after: Fields) -> list[ValueChange]:
    """None stands for values that weren't recorded."""
    if before is None or after is None:
        return []
    pairs = (ValueChange(key, before.get(key, ""), after.get(key, "")) for key in {**after, **before})
    return [each for each in pairs if each.before != each.after]


def value_changes(before: Fields, after: Mapping[str, str]) -> list[ValueChange]:
    """A value that only one of them holds has not changed, but has come to be printed or has ceased to be."""
    return [each for each in differences(before, after) if each.before and each.after]


def part_changes(comparison: Comparison, record: Record, on_show: OnShow) -> Iterator[PartChange]:
    """With the record's pictures. Those of what is printed now are added later, by id."""
    pictures = record.pictures or {}
    had, spare = Counter[str](), dict[str, tuple[Printed, int]]()
    for old in comparison.table:
        had[old.id] += old.copies
    for old, copies in comparison.spare:
        spare[old.id] = old, copies + spare.get(old.id, (old, 0))[1]
    remaining = {component.id: component for component in comparison.now}
    gone = _Gone({name: old for name, (old, _) in spare.items() if name not in remaining})
    wanted = sorted(comparison.wanted, key=lambda pair: pair[0].part.kind != "card")
    printed, looks = [component for component, _ in wanted], Looks()
    for (component, copies), fields in zip(wanted, on_show.fields_of(printed), strict=True):
        earlier = spare[component.id][0] if component.id in spare else None
        if earlier is None and not comparison.kept[component]:
            earlier = gone.renamed_as(component, fields)
        if earlier:
            _, taken_out = spare.pop(earlier.id)
            edits = differences(earlier.fields, fields)
            is_same_front = looks.of(component, earlier.ink).front == earlier.front_hash
            has_same_values = earlier.fields is not None and fields is not None and not (edits or earlier.is_edited)
            yield PartChange(
                "changed",
                component.id,
                on_show.name(component),
                copies,
                edits + _copies(had[earlier.id], component.copies),
                before=pictures.get(earlier.front_hash),
                taken_out=taken_out,
                is_only_the_back=is_same_front and component.back is not None,
                is_redrawn=record.is_from_another_release and has_same_values,
            )
        elif comparison.kept[component]:
            yield PartChange(
                "more",
                component.id,
                on_show.name(component),
                copies,
                _copies(component.copies - copies, component.copies),
            )
        else:
            yield PartChange("new", component.id, on_show.name(component), copies, [])
    for old, copies in spare.values():
        left = remaining[old.id].copies if old.id in remaining else 0
        found = _copies(had[old.id], left) if left else []
        yield PartChange("fewer" if left else "gone", old.id, old.name, copies, found, pictures.get(old.front_hash))


def _copies(before: int, after: int) -> list[ValueChange]:
    return [ValueChange("copies", str(before), str(after))] if before != after else []


class _Gone:
    """An id comes from a name, so a card that is renamed looks like one that went and one that came."""

    def __init__(self, parts: Mapping[str, Printed]) -> None:
        self._by_wording = {self._key(old.id, old.fields): old for old in parts.values()}

    def renamed_as(self, component: Component, fields: Fields) -> Printed | None:
        key = self._key(component.id, fields)
        return self._by_wording.pop(key, None) if key[1] else None

    @staticmethod
    def _key(name: str, fields: Fields) -> tuple[str, frozenset[tuple[str, str]]]:
        return name.rpartition("/")[0], frozenset(
            pair for pair in (fields or {}).items() if pair[0] != "name" and pair[1]
        )

"""The kit on the table, held against the game as it is now. Parts are matched by how they look, and not by id."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.base.language.phrasebook import ENGLISH, Say
from generator.content.names import slug
from generator.kit.manifest import component_entries
from generator.kit.on_show.parts import OnShow
from generator.kit.reprint.looks import Looks, is_plain_card
from generator.kit.reprint.record import Printed
from generator.printing.pieces.parts import Component
from generator.printing.sheets.options import PrintOptions


@dataclass(frozen=True)
class Comparison:
    table: Sequence[Printed]
    now: Sequence[Component]
    wanted: list[tuple[Component, int]]
    """What to print, with the number of copies."""
    spare: list[tuple[Printed, int]]
    """What to take out."""
    kept: dict[Component, list[tuple[Printed, int]]]

    def take_out(self, say: Say = ENGLISH.say, with_ids: bool = False) -> list[str]:
        """In plain words. An id helps the designer where a name doesn't tell, but isn't printed, so isn't sent."""
        reasons = dict.fromkeys((component.id for component in self.now), say("since fewer are needed"))
        reasons |= dict.fromkeys((component.id for component, _ in self.wanted), say("which has changed"))
        namesakes = Counter(name for name, _ in {(old.name, old.id) for old in self.table})

        def needs_id(old: Printed) -> bool:
            return with_ids and (namesakes[old.name] > 1 or slug(old.id.rpartition("/")[2]) not in slug(old.name))

        return [
            f"{old.name}{f' [{old.id}]' * needs_id(old)}{_share(spare, old.copies, say)}, "
            + reasons.get(old.id, say("which this kit no longer has"))
            for old, spare in self.spare
        ]

    def table_after(self, options: PrintOptions, on_show: OnShow) -> Iterator[Printed]:
        """A part that was kept is still as it was printed: in that ink, and with that back."""
        printed = dict(self.wanted)
        entries = component_entries([(each, printed.get(each, 0)) for each in self.now], options, on_show)
        for component, entry in zip(self.now, entries, strict=True):
            new, alike = Printed(**entry), dict[str, Printed]()
            named = {"id": new.id, "name": new.name, "kind": new.kind, "fields": new.fields, "copies": 0}
            for old, copies in [*self.kept[component], (new, new.copies)]:
                same = old.model_copy(update=named)
                alike.setdefault(same.model_dump_json(), same).copies += copies
            yield from (each for each in alike.values() if each.copies)


def compare(table: Sequence[Printed], now: Sequence[Component], options: PrintOptions) -> Comparison:
    matches = _matches(table, now, options)
    spare = [old.copies for old in table]
    missing = {component: component.copies for component in now}
    kept: dict[Component, list[tuple[Printed, int]]] = {component: [] for component in now}
    by_id: dict[str, list[int]] = {}
    for index, old in enumerate(table):
        by_id.setdefault(old.id, []).append(index)
    # Each part first claims its own earlier copies, so that the right one is named when twins differ in number.
    for own_only in (True, False):
        for component in now:
            for alike in matches[component] if missing[component] else ():
                for index in [each for each in by_id.get(component.id, ()) if each in alike] if own_only else alike:
                    if copies := min(spare[index], missing[component]) * _has_its_back(
                        table[index], component, options
                    ):
                        spare[index] -= copies
                        missing[component] -= copies
                        kept[component].append((table[index], copies))
    wanted = [pair for pair in missing.items() if pair[1]]
    return Comparison(table, now, wanted, [pair for pair in zip(table, spare, strict=True) if pair[1]], kept)


def _matches(
    table: Sequence[Printed], now: Sequence[Component], options: PrintOptions
) -> dict[Component, list[dict[int, None]]]:
    """For each part, the places in the table of those that look like it, for each ink that the table has."""
    alike: dict[tuple[str | None, bool, str], dict[int, None]] = {}
    for index, old in enumerate(table):
        alike.setdefault((old.ink, False, old.hash), {})[index] = None
        alike.setdefault((old.ink, True, old.front_hash), {})[index] = None
    inks, looks = dict.fromkeys(old.ink for old in table), Looks()
    matches = {}
    for component in now:
        is_front = _ignores_back(component, options)
        keys = [(ink, is_front, looks.of(component, ink)[is_front]) for ink in inks]
        matches[component] = [alike[each] for each in keys if each in alike]
    return matches


def _ignores_back(component: Component, options: PrintOptions) -> bool:
    return options.backs == "none" and is_plain_card(component)


def _has_its_back(old: Printed, component: Component, options: PrintOptions) -> bool:
    """It neither lacks a second side that is now to be read, nor has a loose one that is no longer wanted."""
    if _ignores_back(component, options):
        return old.back != "apart"
    return old.back != "left-off" or is_plain_card(component)


def _share(spare: int, copies: int, say: Say) -> str:
    if spare < copies:
        return " " + say("({number} of the {total} copies)", number=spare, total=copies)
    return " " + say("(all {total} copies)", total=copies) if copies > 1 else ""

"""`reprint`: only what is new or changed since the kit was printed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.diagnostics import Report, counted
from generator.pieces.parts import HASH_VERSION, Component
from generator.pipeline.composing import Progress, compose_game, quietly
from generator.pipeline.front_page import add_front_page
from generator.pipeline.kit import Kit, add_manifest, add_sheets, lay_out
from generator.sheets.options import PrintOptions
from generator.store.manifest import component_entry, rules_hash
from generator.store.record import REPRINT, Printed, Record, read_record
from generator.store.writer import write_files


@dataclass(frozen=True)
class Reprint:
    kit: Kit
    take_out: list[str]
    """In plain words, what no longer belongs in the box."""
    has_new_rules: bool


def _is_plain_card(component: Component) -> bool:
    """One whose back --backs none leaves off."""
    return component.part.kind == "card" and not component.part.item_set.spec.two_sided


def _on_the_table(now: Sequence[Component], before: Sequence[Printed], fronts_only: bool) -> Iterator[Printed]:
    """A card that was kept although its back has changed still has the old one."""
    old_hashes = {old.front_hash: old.hash for old in before}
    for component in now:
        entry = component_entry(component, component.copies)
        if fronts_only and _is_plain_card(component):
            entry["hash"] = old_hashes.get(component.front_hash, component.hash)
        yield Printed(**entry)


def compare(
    table: Sequence[Printed], now: Sequence[Component], fronts_only: bool
) -> tuple[list[tuple[Component, int]], list[str]]:
    """What to print and what to take out. Parts are matched by how they look, so a new id changes nothing."""
    spare = Counter({index: old.copies for index, old in enumerate(table)})
    alike: dict[tuple[str, str], list[int]] = {}
    for index, old in enumerate(table):
        alike.setdefault(("both", old.hash), []).append(index)
        alike.setdefault(("front", old.front_hash), []).append(index)
    by_id = {old.id: index for index, old in enumerate(table)}
    missing = {component: component.copies for component in now}
    # Each part first claims its own earlier copies, so that the right one is named when twins differ in number.
    for own_only in (True, False):
        for component in now:
            ignores_back = fronts_only and _is_plain_card(component)
            matches = alike.get(("front", component.front_hash) if ignores_back else ("both", component.hash), [])
            for index in [each for each in matches if each == by_id.get(component.id)] if own_only else matches:
                kept = min(spare[index], missing[component])
                spare[index] -= kept
                missing[component] -= kept
    replaced = {component.id for component, copies in missing.items() if copies}
    remaining = {component.id for component in now}
    reasons = dict.fromkeys(remaining, "since fewer are needed") | dict.fromkeys(replaced, "which has changed")
    take_out = [
        f"{old.name}{_share(spare[index], old.copies)}, {reasons.get(old.id, 'which this kit no longer has')}"
        for index, old in enumerate(table)
        if spare[index]
    ]
    return [pair for pair in missing.items() if pair[1]], take_out


def _share(spare: int, copies: int) -> str:
    if spare < copies:
        return f" ({spare} of the {copies} copies)"
    return f" (all {copies} copies)" if copies > 1 else ""


def reprint(
    folder: Path,
    output: Path,
    settings: Iterable[str],
    options: PrintOptions,
    report: Report,
    progress: Progress = quietly,
) -> Reprint | None:
    record = read_record(folder)
    composed = compose_game(folder, settings, report, options, progress)
    if composed is None:
        return None
    now = composed.chosen(options)
    is_compared = [not options.only or old.id.partition("/")[0] in options.only for old in record.components]
    table = [old for old, compared in zip(record.components, is_compared, strict=True) if compared]
    untouched = [old for old, compared in zip(record.components, is_compared, strict=True) if not compared]
    wanted, take_out = compare(table, now, options.backs == "none")
    kit = lay_out(composed, wanted, options, report)
    if report.has_errors:
        return None
    if record.backs == "none" != options.backs:
        message = "The kit on the table was printed with no backs, and the cards that you keep still have none."
        report.note("other-backs", None, message, "Add --backs none to match them, or build and print them all again.")
    rules = rules_hash(composed.game)
    if has_new_rules := rules not in (None, record.rules_hash):
        message = "The rules have changed, so the rulebook on the table may be out of date."
        report.note("new-rules", None, message, "`cheesepress rulebook` writes a new one.")
    if wanted or take_out:
        _explain(record, options, report)
    add_sheets(kit, progress)
    if wanted:
        add_front_page(kit, take_out)
    after = [*untouched, *_on_the_table(now, table, options.backs == "none")]
    add_manifest(
        kit,
        take_out=take_out,
        kit=Record(
            hash_version=HASH_VERSION, rules_hash=rules, players=options.players, backs=record.backs, components=after
        ).model_dump(),
    )
    write_files(output / folder.name / REPRINT, kit.files, replacing_kit=True, chosen=output)
    return Reprint(kit, take_out, has_new_rules)


def _explain(record: Record, options: PrintOptions, report: Report) -> None:
    if record.hash_version != HASH_VERSION:
        message = "A new release of cheesepress draws parts differently, so some are listed that you haven't changed."
        hint = (
            "If you have changed nothing, run `cheesepress build` and `cheesepress printed`, and keep your old parts."
        )
        report.warning("hashes-changed", None, message, hint)
    if record.players and record.players != options.players:
        message = f"The kit on the table was printed for {counted(record.players, 'player')}."
        report.note("other-players", None, message, f"To keep it so, add --players {record.players}.")

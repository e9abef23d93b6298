"""`checks:` in the YAML: what a designer says must hold."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any, NamedTuple

from generator.base.diagnostics import Diagnostic, Problem, Report, choices, listing
from generator.content.chance_checks import chance_failures
from generator.content.decks import sets_named
from generator.content.game import Game, Item
from generator.content.quoting.templates import Scope, expression
from generator.content.quoting.values import naming, printed, typed
from generator.content.schema import Bounds, CheckSpec
from generator.content.sets import item_view
from generator.content.tree import Seq


class _Checked(NamedTuple):
    item: Item
    values: Mapping[str, Any]


def run_checks(game: Game, report: Report) -> None:
    written = game.tree.get("checks")
    if not isinstance(written, Seq) or len(written) != len(game.spec.checks):
        return
    for check, tree in zip(game.spec.checks, written, strict=True):
        if any(isinstance(game.sets[name].tree.get("items"), str) for name in _as_list(check.set) if name in game.sets):
            continue  # Its spreadsheet couldn't be read, which is already reported.
        with report.catching(tree.place):
            rows = _rows(game, check)
            unlikely: list[tuple[str, list[_Checked]]] = [(message, []) for message in chance_failures(game, check)]
            for message, culprits in chain(unlikely, _failures(check, rows)):
                named = f": {listing((_label(row.item) for row in culprits), most=12)}" if culprits else ""
                hint = check.hint or "Change the items, or this check."
                report.add(Diagnostic.at(check.severity, "check-failed", tree.place, f"{message}{named}.", hint))


def _label(item: Item) -> str:
    place = item.place()
    return f"{item.name} ({place.cell.lower() or f'line {place.line}'})"


def _as_list(names: str | list[str] | None) -> list[str]:
    return [names] if isinstance(names, str) else names or []


def fields_checked(check: CheckSpec) -> list[str]:
    return [name for names in (check.by, check.field, check.unique, check.sum) for name in _as_list(names)]


def _rows(game: Game, check: CheckSpec) -> list[_Checked]:
    sets = sets_named(game, _as_list(check.set))
    names = frozenset().union(*(each.field_names for each in sets))
    rows = [_Checked(item, item_view(item, names)) for each in sets for item in each.items if item.copies]
    for name in fields_checked(check):
        if rows and not any(name in row.values for row in rows):
            raise Problem("unknown-name", None, f"No item has a field '{name}'.", choices(name, names))
    rows = [_Checked(item, Scope(values, game.scope)) for item, values in rows]
    return [row for row in rows if not check.where or _holds(check.where, row)]


def _holds(condition: str, row: _Checked) -> bool:
    with naming(_label(row.item)):
        return bool(expression(condition).value(row.values))


def _failures(check: CheckSpec, rows: list[_Checked]) -> Iterator[tuple[str, list[_Checked]]]:
    _require_complete(check)
    if check.field:
        yield from _field_failures(check, check.field, rows)
    if check.every and (failing := [row for row in rows if not _holds(check.every, row)]):
        yield f"'{check.every}' doesn't hold for", failing
    subject = " and ".join(f"'{name}'" for name in _as_list(check.set)) + (
        f" where {check.where}" if check.where else ""
    )
    groups = _grouped(rows, [check.by]) if check.by else {(): rows}
    for key, group in groups.items():
        label = f"{subject} with {check.by} '{key[0]}'" if key else subject
        count = sum(row.item.copies for row in group)
        if check.count is not None and (wanted := _outside(count, check.count)):
            yield f"There must be {wanted} in {label}, and there are {count}", group
        if check.sum:
            yield from _sum_failures(check, check.sum, label, group)
        for shared, twins in _grouped(group, _as_list(check.unique)).items() if check.unique else ():
            if len(twins) > 1 and any(value != "" for value in shared):
                yield f"{listing(_as_list(check.unique))} must be unique, and '{listing(shared)}' is shared by", twins


def _require_complete(check: CheckSpec) -> None:
    bounded = check.min is not None or check.max is not None
    if check.count is None and not (check.field or check.unique or check.sum or check.every or check.chance):
        raise Problem(
            "bad-check", None, "This check checks nothing.", "Add count, field, unique, sum, every or chance."
        )
    if check.sum and not bounded and check.equals is None:
        raise Problem("bad-check", None, "'sum' has nothing to be compared with.", "Add equals, min or max.")
    if (
        (bounded and not (check.field or check.sum))
        or (check.one_of and not check.field)
        or (check.equals is not None and not check.sum)
    ):
        hint = "min and max go with field or sum, or inside count; one_of goes with field; equals goes with sum."
        raise Problem("bad-check", None, "This check has a limit that applies to nothing.", hint)


def _field_failures(check: CheckSpec, name: str, rows: list[_Checked]) -> Iterator[tuple[str, list[_Checked]]]:
    faults = defaultdict(list)
    bounded = (check.min is not None or check.max is not None) and not check.sum
    for row in rows:
        value = row.values.get(name, "")
        if printed(value) == "":
            faults[f"'{name}' is missing from"].append(row)
        elif check.one_of is not None and value not in map(typed, check.one_of):
            faults[f"'{name}' must be one of {listing(check.one_of)}, and is '{value}' in"].append(row)
        elif bounded and (wanted := _outside(value, check) if isinstance(value, int | float) else "a number"):
            faults[f"'{name}' must be {wanted}, and is '{value}' in"].append(row)
    yield from faults.items()


def _sum_failures(
    check: CheckSpec, name: str, label: str, rows: list[_Checked]
) -> Iterator[tuple[str, list[_Checked]]]:
    filled = [row for row in rows if printed(row.values.get(name, "")) != ""]
    if wordy := [row for row in filled if not isinstance(row.values[name], int | float)]:
        yield f"'{name}' can't be added up, since it is not a number in", wordy
        return
    total = round(sum(row.values[name] * (1 if name == "copies" else row.item.copies) for row in filled), 9)
    if wanted := _outside(total, check if check.equals is None else check.equals):
        yield f"'{name}' must add up to {wanted} in {label}, and adds up to {total:g}", filled


def _grouped(rows: list[_Checked], names: list[str]) -> dict[tuple[Any, ...], list[_Checked]]:
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(typed(printed(row.values.get(name, ""))) for name in names)].append(row)
    return groups


def _outside(number: float, allowed: float | Bounds) -> str:
    """What the number should have been, or nothing if it is allowed."""
    if not isinstance(allowed, Bounds):
        return "" if number == allowed else f"{allowed:g}"
    if allowed.min is not None and number < allowed.min:
        return f"at least {allowed.min:g}"
    return f"at most {allowed.max:g}" if allowed.max is not None and number > allowed.max else ""

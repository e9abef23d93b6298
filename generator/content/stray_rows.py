"""Rows of a spreadsheet that are probably not items: sums, and rows that would print as blank cards."""

import re
from collections import Counter
from collections.abc import Callable

from generator.base.diagnostics import Report
from generator.content.names import field_name, tidy_name
from generator.content.read.doubtful_cells import is_left_out, rows_named
from generator.content.read.tables import SheetRows
from generator.content.tree import FormattedNumber, Map

_SUM = "totals?|totale|totaal|sum|summe|suma|somme|gesamt|insgesamt|razem|итого|всего|合计|合計|总计"
_TOTAL = f"(grand_|sub_?)?({_SUM})"
_OF_WHAT = "(of|in|all|the|no|number|cards?|copies|count|deck|items|tokens|qty|quantity|cost|points|[0-9]+)"
_ONLY_A_LABEL = f"({_OF_WHAT}_)*{_TOTAL}(_{_OF_WHAT})*"
_HAS_TOTAL = f"(^|_){_TOTAL}(_|$)"
_NUMBER = re.compile(r"[+-]?[0-9]{1,15}([.,][0-9]{1,17})?")
_LONGEST_LABEL = 80
_NEVER_SHOWN = ("copies", "playtest", "min_players")
_UNTICKED = ("false", "falsch", "faux", "falso", "0")


def report_stray_rows(table: SheetRows, may_show: Callable[[str], bool], report: Report) -> None:
    rows = [row for row in table if isinstance(row, Map)]
    keys = set[str]().union(*rows)
    totals = _report_totals(rows, report)
    rows = [row for row in rows if id(row) not in totals and not is_left_out(row)]
    columns = {key for key in keys if field_name(key) not in _NEVER_SHOWN and may_show(key)}
    shown = [[value for key, value in row.items() if key in columns] for row in rows]
    # Unticked boxes and formulas are often filled down past the last item.
    are_empty = [all(str(value).lower() in _UNTICKED for value in values) for values in shown]
    fewest = min((len(values) for values, is_empty in zip(shown, are_empty, strict=True) if not is_empty), default=0)
    blank = [
        row for row, values, is_empty in zip(rows, shown, are_empty, strict=True) if is_empty and len(values) < fewest
    ]
    if blank:
        numbers = [int(row.place.cell.rpartition(" ")[2]) for row in blank[1:] if row.place.cell]
        likewise = f" Likewise {rows_named(numbers)}." if numbers else ""
        message = f"This row has nothing of its own to show, and would be printed blank.{likewise}"
        report.warning("blank-row", blank[0].place, message, "Delete it, fill it in, or give it 0 copies.")


def _number(value: object) -> float | None:
    text = value.number if isinstance(value, FormattedNumber) else value
    return float(text.replace(",", ".")) if isinstance(text, str) and _NUMBER.fullmatch(text) else None


def _report_totals(rows: list[Map], report: Report) -> set[int]:
    """A card may be called Total War, so a label must say no more than 'total', or the figures must add up."""
    found: set[int] = set()
    whole: dict[str, float] = {}
    section: dict[str, float] = {}
    filled: Counter[str] = Counter()
    for index, row in enumerate(rows):
        numbers = {key: number for key, value in row.items() if (number := _number(value)) is not None}
        labels = [value for key, value in row.items() if key not in numbers and isinstance(value, str)]
        above, is_last = index - len(found), index == len(rows) - 1
        adds_up = above > 1 and any(
            number and abs(number - sums.get(key, 0)) < 1e-6
            for key, number in numbers.items()
            for sums in (whole, section)
        )
        has_gap = adds_up and any(count == above and key not in row for key, count in filled.items())
        label = tidy_name(labels[0][:_LONGEST_LABEL]) if labels else ""
        is_labelled = bool(re.fullmatch(_ONLY_A_LABEL, label)) and (is_last or "_" in label or label.startswith("sub"))
        hint = "Delete the row, or move the sums to another sheet. If it is a real item, move it up."
        if is_left_out(row):
            pass
        elif is_labelled or (adds_up and re.search(_HAS_TOTAL, label)) or (has_gap and not labels and is_last):
            report.warning("total-row", row.place, "This looks like a row of totals, and would be printed.", hint)
            found.add(id(row))
            section = {}
            continue
        elif has_gap and is_last and len(labels) == 1:
            report.note("total-row", row.place, "This adds up the rows above it, and will be printed.", hint)
        filled.update(row.keys())
        for key, number in numbers.items():
            whole[key], section[key] = whole.get(key, 0) + number, section.get(key, 0) + number
    return found

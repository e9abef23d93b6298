"""Rows of a spreadsheet that aren't items: sums, and rows that would print as blank cards."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum
from functools import lru_cache, partial

from generator.content.names import field_name, tidy_name
from generator.content.tree import FormattedNumber

_SUM = "totals?|totale|totaal|sum|summe|suma|somme|gesamt|insgesamt|razem|итого|всего|合计|合計|总计"
_TOTAL = f"(grand_|sub_?)?({_SUM})"
_OF_WHAT = "(of|in|all|the|no|number|cards?|copies|count|deck|items|tokens|qty|quantity|cost|points|[0-9]+)"
_ONLY_A_LABEL = f"({_OF_WHAT}_)*{_TOTAL}(_{_OF_WHAT})*"
_LIKE_A_LABEL = f"{_TOTAL}(_(for|of|in)_.+)?|.+_{_TOTAL}"
_MEAN = "average|avg|mean|median"
_AVERAGE = f"({_MEAN})(_{_OF_WHAT})*"
_NUMBER = re.compile(r"[+-]?[0-9]{1,15}([.,][0-9]{1,17})?")
_LONGEST_LABEL = 80
_NEVER_SHOWN = ("copies", "playtest", "min_players")
_UNTICKED = ("false", "falsch", "faux", "falso", "onwaar", "fałsz", "ложь", "☐")
_TICKED = ("true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "prawda", "истина", "☑")
Row = Mapping[str, object]


class Stray(Enum):
    TOTAL = "total"
    EMPTY = "empty"
    PERHAPS_TOTAL = "perhaps total"
    PERHAPS_BLANK = "perhaps a blank card"


def has_no_copies(row: Row) -> bool:
    key = _copies_among(*row)
    return key is not None and _number(row[key]) == 0


@lru_cache(maxsize=256)
def _copies_among(*keys: str) -> str | None:
    return "copies" if "copies" in keys else next((key for key in keys if field_name(key) == "copies"), None)


def stray_rows(rows: Sequence[Row], may_show: Callable[[str], bool]) -> dict[int, Stray]:
    """By their index."""
    boxes = {key for key in set[str]().union(*rows) if field_name(key) != "name" and _holds_boxes(key, rows)}
    cells = [_without_unticked(row, boxes) for row in rows] if boxes else rows
    # Boxes and formulas are often filled down past the last item.
    found = {}
    if any(own.keys() - boxes for own in cells):
        for index, own in enumerate(cells):
            if not own or (len(own) < len(rows[index]) and all(_number(each) == 0 for each in own.values())):
                found[index] = Stray.EMPTY
    found |= dict(_totals({index: own for index, own in enumerate(cells) if index not in found}))
    left = {index: own for index, own in enumerate(cells) if index not in found and not has_no_copies(own)}
    return found | dict(_blanks(left, may_show))


def _without_unticked(row: Row, boxes: set[str]) -> Row:
    return {key: value for key, value in row.items() if not (key in boxes and _is_unticked(value))}


def _is_unticked(value: object) -> bool:
    return str(value).lower() in _UNTICKED


def _holds_boxes(key: str, rows: Sequence[Row]) -> bool:
    return all(str(row[key]).lower() in _UNTICKED + _TICKED for row in rows if key in row)


def _number(value: object) -> float | None:
    text = value.number if isinstance(value, FormattedNumber) else value
    return float(text.replace(",", ".")) if isinstance(text, str) and _NUMBER.fullmatch(text) else None


def _blanks(rows: Mapping[int, Row], may_show: Callable[[str], bool]) -> Iterator[tuple[int, Stray]]:
    columns = {key for key in set[str]().union(*rows.values()) if field_name(key) not in _NEVER_SHOWN and may_show(key)}
    shown = {index: [row[key] for key in columns & row.keys()] for index, row in rows.items()}
    real = [index for index, values in shown.items() if any(_number(value) != 0 for value in values)]
    fewest = min((len(shown[index]) for index in real), default=0)
    for index in sorted(rows.keys() - set(real)):
        row, values = rows[index], shown[index]
        is_asked_for = any(str(value).lower().startswith("blank") for value in row.values())
        if len(values) >= fewest or is_asked_for or (values and index < real[-1]):
            continue
        may_be_meant = values or any(field_name(key) in ("copies", "id") for key in row)
        yield index, Stray.PERHAPS_BLANK if may_be_meant else Stray.EMPTY


def _totals(rows: Mapping[int, Row]) -> Iterator[tuple[int, Stray]]:
    """A card may be called Total War, and a 3 may lie under a 1 and a 2. So no named row goes by arithmetic."""
    whole, section = defaultdict[str, float](float), defaultdict[str, float](float)
    worded, above, last = Counter[str](), 0, max(rows, default=0)
    is_wide, follows_total = len(set[str]().union(*rows.values())) > 1, False
    only_a_label, has_a_sum = partial(re.fullmatch, _ONLY_A_LABEL), re.compile(f"{_SUM}|{_MEAN}").search
    for index, row in rows.items():
        numbers = {key: number for key, value in row.items() if (number := _number(value)) is not None}
        words = [key for key in row if key not in numbers]
        sums = [key for key, n in numbers.items() if n and min(abs(n - whole[key]), abs(n - section[key])) < 1e-6]
        adds_up = above > 1 and bool(sums)
        lacks_words = any(count == above and key not in row for key, count in worded.items())
        is_all_sums = above > 2 and len(sums) == len(numbers) > 1
        if words:
            label = " ".join([str(row[key]) for key in words])[:_LONGEST_LABEL]
            label = tidy_name(label) if has_a_sum(label.lower()) else ""
            is_label = label and only_a_label(label) and (index == last or adds_up or lacks_words or "_" in label)
            is_total = bool(is_label or (follows_total and re.fullmatch(_AVERAGE, label)))
            is_doubtful = adds_up and lacks_words and bool(re.fullmatch(_LIKE_A_LABEL, label))
        else:
            is_doubtful = adds_up and lacks_words
            is_total = index == last and (is_doubtful or is_all_sums)
        is_vouched_for = "id" in words and len(row) > 1 and not only_a_label(tidy_name(str(row["id"])))
        if follows_total := bool(is_wide and not is_vouched_for and (is_total or is_doubtful)):
            yield index, Stray.TOTAL if is_total else Stray.PERHAPS_TOTAL
            section.clear()
            continue
        above += 1
        worded.update(words)
        for key, number in numbers.items():
            whole[key] += number
            section[key] += number

"""A table on one line, as in a spreadsheet's cell, where a semicolon may end a row or only a clause."""

import re
from itertools import pairwise

from generator.base.diagnostics import Problem

BAR = re.compile(r"(?<!\\)\|")
SEMICOLON = re.compile(r"(?<!\\);")


def whole_rows(stretches: list[str]) -> list[str]:
    """From what lies between the semicolons. A clause in lower case, with no bar, stays in its cell."""
    rows: list[str] = []
    for stretch in stretches:
        if rows and BAR.search(rows[-1]) and not BAR.search(stretch) and stretch.lstrip()[:1].islower():
            rows[-1] += f";{stretch}"
        else:
            rows.append(stretch)
    most = max(map(_bars, rows), default=0)
    for first, second in pairwise(rows):
        if most and _bars(first) + _bars(second) <= most:
            around = f"{first.strip()[-20:]}; {second.strip()[:20]}"
            message = f"The semicolon in '{around}' could end a row of the table, or be part of a cell."
            hint = r"Write \; to keep it in the cell. To start a row there, give each row the same number of | bars."
            raise Problem("unclear-table", None, message, hint)
    return rows


def _bars(row: str) -> int:
    return len(BAR.findall(row))

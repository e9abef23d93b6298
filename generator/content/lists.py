"""The lists that `for_each` and `combine` run through: a list written on the spot, or one named elsewhere."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.base import limits
from generator.base.diagnostics import OverLimit, Report
from generator.content.items import assign_ids
from generator.content.quoting.templates import Scope
from generator.content.quoting.values import typed
from generator.content.tree import Map, Scalar, Seq, Tree, mapping, scalar
from generator.content.views import TreeView

_RUN = re.compile(r"\s*(-?[0-9]{1,9})\s*\.\.\s*(-?[0-9]{1,9})\s*")


class ListEntry(NamedTuple):
    id: str
    written: Tree
    value: Any
    """As templates see it."""
    min_players: int


def named_lists(game: Map) -> Iterator[tuple[str, Seq]]:
    for owner in ("rules", "values", ""):
        tree = game.get(owner) if owner else game
        for key, value in tree.items() if isinstance(tree, Map) else ():
            if isinstance(value, Seq) and key != "checks":
                yield key, value
                yield f"{owner}.{key}".lstrip("."), value


def is_run(source: Tree) -> bool:
    return isinstance(source, Scalar) and _RUN.fullmatch(source) is not None


def with_runs(entries: list[Tree]) -> list[Tree]:
    """`2..10` stands for each number from 2 to 10."""
    found: list[Tree] = []
    for entry in entries:
        if isinstance(entry, Scalar) and (run := _RUN.fullmatch(entry)):
            first, last = int(run[1]), int(run[2])
            if len(found) + abs(last - first) >= limits.PARTS:
                raise OverLimit(entry.place, f"This list is longer than the limit of {limits.PARTS:,} parts.")
            step = 1 if last >= first else -1
            found += [scalar(str(number), entry.place) for number in range(first, last + step, step)]
        else:
            found.append(entry)
    return found


def entries_of(rows: list[Tree], is_seated: bool, report: Report) -> list[ListEntry]:
    """`is_seated` for the list with one entry for each player."""
    named = [row if isinstance(row, Map) else mapping([(scalar("name", row.place), row)], row.place) for row in rows]
    return [
        ListEntry(
            key,
            row,
            typed(row) if isinstance(row, Scalar) else Scope(TreeView(fields, str), {"id": key}),
            seat if is_seated else 0,
        )
        for seat, (key, row, fields) in enumerate(zip(assign_ids(named, report), rows, named, strict=True), 1)
    ]

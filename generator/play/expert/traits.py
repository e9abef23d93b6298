"""What tells one card from another, as numbers: the fields that the rules read, and the questions that they ask."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from generator.play.rules.model import Rules
from generator.play.rules.reading.words import name_key
from generator.play.rules.running.table import Table

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]

MOST_WORDS = 24
"""A field with more different words than this is left to the cards' own weights."""
MOST_TRAITS = 48
MOST_COMPARED = 3
MOST_RELATED_KINDS = 250


class Traits:
    """Each array ends in one more kind, of zeros, for a card that isn't known."""

    def __init__(self, table: Table) -> None:
        rules = table.rules
        self.kinds = len(rules.kinds)
        self.copies = np.bincount(table.kind_of, minlength=self.kinds).astype(np.float32)
        for spaces in table.tracks.values():
            self.copies[[table.kind_of[space] for space in spaces]] = 0
        effects = {column for column, _ in rules.effects} | {"when"}
        names = sorted({*map(name_key, rules.fields_used), "name"} & rules.field_names - effects)
        self.fields = {name: [_plain(kind.fields.get(name)) for kind in rules.kinds] for name in names}
        self.twins = _twins(rules, [*self.fields, *sorted(effects)])
        """For each kind, the first that is the same but for its owner."""
        numeric = [each for each in self.fields.values() if _are_numbers(each)]
        worded = [each for each in self.fields.values() if not _are_numbers(each) and len(set(each)) <= MOST_WORDS]
        asked = [_by_kind(values, table) for values in table.card_tables]
        numbers = _distinct(_scaled(each) for each in (*numeric, *filter(_are_numbers, asked)))
        words = [self.matching(each, [word]) for each in worded for word in dict.fromkeys(each) if word is not None]
        columns = _distinct([np.ones(self.kinds, np.float32), *numbers, *words])[:MOST_TRAITS]
        self.of_kind: Floats = np.pad(np.array(columns, np.float32).reshape(len(columns), -1).T, ((0, 1), (0, 0)))
        """By kind and trait. The first trait is 1 for every card, so its sum is a count."""
        self.sums = min(1 + len(numbers), len(columns), 8)
        """How many of the first traits are worth comparing between players."""
        self.relations = self._relations(numeric, [each for each in worded if len(set(each)) < self.kinds])
        """By kind, another kind, and a way in which the second compares with the first."""

    def matching(self, values: Sequence[Any], wanted: Iterable[Any]) -> Floats:
        among = set(wanted) - {None}
        return np.array([value in among for value in values], np.float32)

    def with_value(self, wanted: Iterable[Any]) -> Floats:
        """The kinds that a word or a list speaks of: those with one of its values in each field that it draws on."""
        left, found = set(wanted), []
        for values in sorted(self.fields.values(), key=lambda values: -len(left.intersection(values))):
            if among := left.intersection(values):
                found.append(self.matching(values, among))
                left -= among
        return np.prod(found, axis=0) if found else np.zeros(self.kinds, np.float32)

    def _relations(self, numeric: list[list[Any]], worded: list[list[Any]]) -> Floats:
        if self.kinds > MOST_RELATED_KINDS:
            return np.zeros((self.kinds + 1, self.kinds + 1, 0), np.float32)
        found: list[Any] = [np.eye(self.kinds)]
        alike = [np.array([self.matching(each, [word]) for word in each]) for each in worded[:MOST_COMPARED]]
        found += alike
        for each in numeric[:MOST_COMPARED]:
            given, scaled = np.array([value is not None for value in each]), _scaled(each)
            gap = (scaled[None, :] - scaled[:, None]) * np.outer(given, given)
            found += [gap, gap > 0, gap < 0, *(same * side for same in alike[:2] for side in (gap > 0, gap < 0))]
        return np.pad(np.stack(found, axis=2).astype(np.float32), ((0, 1), (0, 1), (0, 0)))


def floats(values: Any) -> Floats:
    """A counter may hold a number of any size."""
    return np.array(values, np.float64).clip(-1e9, 1e9).astype(np.float32)


def _plain(value: Any) -> Any:
    return value if isinstance(value, str | int | float) else None


def _twins(rules: Rules, fields: Sequence[str]) -> Ints:
    first: dict[object, int] = {}
    keys = [
        at if kind.group is None else (kind.set, *[str(kind.fields.get(name)) for name in fields])
        for at, kind in enumerate(rules.kinds)
    ]
    return np.array([first.setdefault(key, at) for at, key in enumerate(keys)], np.intp)


def _by_kind(by_card: Sequence[Any], table: Table) -> list[Any]:
    values: list[Any] = [None] * len(table.rules.kinds)
    for card, kind in enumerate(table.kind_of):
        values[kind] = _plain(by_card[card])
    return values


def _are_numbers(values: Sequence[Any]) -> bool:
    return any(values) and not any(isinstance(value, str) for value in values)


def _scaled(values: Sequence[Any]) -> Floats:
    numbers = floats([value or 0 for value in values])
    return numbers / np.float32(np.abs(numbers).max())


def _distinct(columns: Iterable[Floats]) -> list[Floats]:
    return list({column.tobytes(): column for column in columns}.values())

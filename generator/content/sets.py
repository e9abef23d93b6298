"""Written sets to their items, with `defaults`, `for_each` and `players.each` applied."""

import math
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any, NamedTuple

from generator import limits
from generator.content.game import Item, ItemSet
from generator.content.items import assign_ids, filled, filled_fields, is_playtested, named_fields, whole_number
from generator.content.names import slug
from generator.content.schema import GameSpec, SetSpec
from generator.content.tree import Map, Scalar, Seq, locate, mapping, scalar
from generator.content.views import TreeView
from generator.diagnostics import OverLimit, Problem, Report, choices
from generator.quoting.templates import Scope
from generator.quoting.values import typed


class _Entry(NamedTuple):
    id: str
    value: Any
    min_players: int


def item_view(item: Item, blanks: frozenset[str]) -> Mapping[str, Any]:
    return Scope({"id": typed(item.key), "copies": item.copies}, TreeView(item.fields, str, blanks), item.each)


class Sets(Mapping[str, list[Mapping[str, Any]]]):
    """Expands each set when it is first needed, so that one can quote or repeat over another in any order."""

    def __init__(self, specs: Mapping[str, SetSpec], game: GameSpec, tree: Map, report: Report) -> None:
        self._specs, self._each, self._tree, self._report = specs, game.players.each, tree, report
        self._done: dict[str, ItemSet] = {}
        self._views: dict[str, list[Mapping[str, Any]]] = {}
        self._open: list[str] = []
        self._parts = 0
        self.scope: Mapping[str, Any] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._specs)

    def __len__(self) -> int:
        return len(self._specs)

    def __getitem__(self, name: str) -> list[Mapping[str, Any]]:
        """As templates see a set. `sets.starting_deck` finds `starting-deck`."""
        name = {slug(each): each for each in self._specs}[slug(str(name))]
        if name not in self._views:
            expanded = self.expand(name)
            self._views[name] = [item_view(item, expanded.field_names) for item in expanded.items]
        return self._views[name]

    def expand(self, name: str) -> ItemSet:
        if name in self._open or len(self._open) > limits.NESTING:
            raise Problem(
                "quotes-itself", None, f"The set '{name}' depends on itself.", "Refer to another set or a list."
            )
        if name not in self._done:
            self._open.append(name)
            try:
                self._done[name] = self._expand(name)
            finally:
                self._open.pop()
        return self._done[name]

    def _expand(self, name: str) -> ItemSet:
        spec, all_sets = self._specs[name], self._tree["sets"]
        assert isinstance(all_sets, Map)
        tree = all_sets[name]
        assert isinstance(tree, Map)
        written = self._written_items(name, spec, tree)
        names = frozenset(str(key) for fields in written for key in fields)
        lists = []
        for variable, source in spec.for_each.items():
            with self._report.catching(locate(tree, "for_each", variable)):
                lists.append(self.entries(source))
        items: list[Item] = []
        if len(lists) == len(spec.for_each):
            self._count(math.prod(map(len, lists)) * max(1, len(written)), tree)
            for entries in product(*lists):
                items += self._items(name, written, names, dict(zip(spec.for_each, entries, strict=True)))
        self._count(sum(max(0, item.copies - 1) for item in items), tree)
        return ItemSet(name, spec, tree, tuple(items), names)

    def _count(self, parts: int, tree: Map) -> None:
        self._parts += parts
        if self._parts > limits.PARTS:
            raise OverLimit(tree.place, f"The game has more than the limit of {limits.PARTS:,} parts.")

    def _written_items(self, name: str, spec: SetSpec, tree: Map) -> list[Map]:
        given, defaults = tree.get("items"), tree.get("defaults")
        if isinstance(given, Scalar):  # A spreadsheet that couldn't be read, which is already reported.
            return []
        if not given and (given is not None or (spec.kind in ("card", "token", "standee") and not spec.for_each)):
            self._report.warning("empty-set", tree.place, f"The set '{name}' has no items.", "List them under `items`.")
            return []
        rows = [row for row in given if isinstance(row, Map)] if isinstance(given, Seq) else [mapping((), tree.place)]
        items = [named_fields(row, self._report) for row in rows]
        if isinstance(defaults, Map):
            shared = named_fields(defaults, self._report)
            return [
                mapping([*item.items(), *(pair for pair in shared.items() if pair[0] not in item)], item.place)
                for item in items
            ]
        return items

    def _items(
        self, name: str, written: list[Map], names: frozenset[str], entries: dict[str, _Entry]
    ) -> Iterator[Item]:
        each = {variable: entry.value for variable, entry in entries.items()}
        group = "-".join(entry.id for entry in entries.values())
        prefix = f"{name}/{group}/" if group else f"{name}/"
        scope = Scope(each, self.scope)
        rows = [filled_fields(fields, names, scope, self._report) for fields in written]
        for seat, (key, fields) in enumerate(zip(assign_ids(rows, self._report), rows, strict=True), 1):
            copies, playtest, least = 1, True, 0
            with self._report.catching():
                copies = whole_number(fields, "copies", 1)
                playtest, least = is_playtested(fields), whole_number(fields, "min_players", 0)
            least = max([least, seat if name == self._each else 0, *(entry.min_players for entry in entries.values())])
            yield Item(prefix + key, fields, copies, playtest, least, each)

    def entries(self, source: str) -> list[_Entry]:
        """The items of a set, or the entries of a list."""
        if source in self._specs:
            items = self.expand(source).items
            pairs = zip(items, self[source], strict=True)
            return [
                _Entry(item.id.split("/", 1)[1].replace("/", "-"), view, item.min_players)
                for item, view in pairs
                if item.copies
            ]
        lists = dict(self._lists())
        if source not in lists:
            raise Problem(
                "unknown-name",
                None,
                f"There is no set or list called '{source}'.",
                choices(source, [*self._specs, *lists]),
            )
        rows = [filled(entry, self.scope, self._report) for entry in lists[source]]
        named = [
            row if isinstance(row, Map) else mapping([(scalar("name", row.place), row)], row.place) for row in rows
        ]
        ids = assign_ids(named, self._report)
        seated = lists.get(self._each or "") is lists[source]
        values = [
            typed(row) if isinstance(row, Scalar) else Scope(TreeView(fields, str), {"id": key})
            for row, fields, key in zip(rows, named, ids, strict=True)
        ]
        return [
            _Entry(key, value, seat if seated else 0)
            for seat, (key, value) in enumerate(zip(ids, values, strict=True), 1)
        ]

    def _lists(self) -> Iterator[tuple[str, Seq]]:
        for owner in ("rules", "values", ""):
            tree = self._tree.get(owner) if owner else self._tree
            for key, value in tree.items() if isinstance(tree, Map) else ():
                if isinstance(value, Seq) and key != "checks":
                    yield key, value
                    yield f"{owner}.{key}".lstrip("."), value

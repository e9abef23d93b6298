"""Written sets to their items, with `defaults`, `combine`, `for_each` and `players.each` applied."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import TYPE_CHECKING, Any

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem, Report, choices
from generator.content.game import Item, ItemSet
from generator.content.items import assign_ids, filled, filled_fields, is_playtested, named_fields, whole_number
from generator.content.lists import ListEntry, entries_of, is_run, named_lists, with_runs
from generator.content.names import field_name, slug
from generator.content.quoting.lookups import Rows
from generator.content.quoting.templates import Scope
from generator.content.quoting.values import typed
from generator.content.schema import DIE_FACES, GameSpec, SetSpec
from generator.content.tree import Map, Scalar, Seq, Tree, as_written, locate, mapping, scalar
from generator.content.views import TreeView

if TYPE_CHECKING:
    from generator.content.translation.overlay import Translation

_NEVER_READ = ("id", "copies", "front", "back", "playtest", "min_players")


def item_view(item: Item, blanks: frozenset[str], read: set[str] | None = None) -> Mapping[str, Any]:
    return Scope({"id": typed(item.key), "copies": item.copies}, TreeView(item.fields, str, blanks, read), item.each)


class Sets(Mapping[str, list[Mapping[str, Any]]]):
    """Expands each set when it is first needed, so that one can quote or repeat over another in any order."""

    def __init__(
        self,
        specs: Mapping[str, SetSpec],
        game: GameSpec,
        tree: Map,
        report: Report,
        translation: "Translation | None" = None,
    ) -> None:
        self._translation = translation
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
        if (name := str(name)) not in self._specs:
            name = {slug(each): each for each in self._specs}[slug(name)]
        if name not in self._views:
            expanded = self.expand(name)
            self._views[name] = Rows(
                item_view(item, expanded.field_names, expanded.fields_read) for item in expanded.items
            )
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
        names = frozenset(str(key) for fields in written for key in fields) | self._blank_fields(tree)
        if self._translation:
            self._translation.find_cards(name, written)
        items: list[Item] = []
        read: set[str] = set()
        for entries in self._combinations(tree, "for_each", max(1, len(written))):
            items += self._items(name, tree, written, names, entries, read)
        self._count(sum(max(0, item.copies - 1) for item in items), tree)
        return ItemSet(name, spec, tree, tuple(items), names, read)

    def _combinations(self, tree: Map, key: str, parts_each: int) -> list[dict[str, ListEntry]]:
        """One entry from each of the lists under this key, in every way. None at all if a list is at fault."""
        given = tree.get(key)
        sources = given if isinstance(given, Map) else Map()
        lists = []
        for variable, source in sources.items():
            with self._report.catching(locate(tree, key, variable)):
                lists.append(self._entries_of(filled(source, self.scope, self._report)))
        if len(lists) < len(sources):
            return []
        total = math.prod(map(len, lists))
        self._count(total * parts_each, tree, more=0 if parts_each else total)
        return [dict(zip(sources, entries, strict=True)) for entries in product(*lists)]

    def _blank_fields(self, tree: Map) -> set[str]:
        """A column that no row fills is still a field. It doesn't hide a group of the game's, such as `rules`."""
        items = tree.get("items")
        rows = [*(items if isinstance(items, Seq) else ()), tree.get("defaults")]
        names = {field_name(key) for keys in {row.blanks for row in rows if isinstance(row, Map)} for key in keys}
        groups = {key for key, value in self._tree.items() if not isinstance(value, Scalar)}
        return names - groups - {"game", "id", "copies", "front", "back"}

    def _count(self, parts: int, tree: Map, more: int = 0) -> None:
        """`more` are about to be made, and are counted later."""
        self._parts += parts
        if self._parts + more > limits.PARTS:
            raise OverLimit(tree.place, f"The game has more than the limit of {limits.PARTS:,} parts.")

    def _written_items(self, name: str, spec: SetSpec, tree: Map) -> list[Map]:
        given, defaults = tree.get("items"), tree.get("defaults")
        if isinstance(given, Scalar):  # A spreadsheet that couldn't be read, which is already reported.
            return []
        if not (given or spec.combine) and (
            given is not None or (spec.kind in ("card", "token", "standee") and not spec.for_each)
        ):
            self._report.warning("empty-set", tree.place, f"The set '{name}' has no items.", "List them under `items`.")
            return []
        rows = [row for row in given if isinstance(row, Map)] if isinstance(given, Seq) else []
        if spec.kind == "die" and not (rows or spec.combine):
            rows = [_face_with(pips, tree.place) for pips in range(1, DIE_FACES + 1)]
        rows = (
            [*self._combined(tree, spec.combine.values()), *rows] if spec.combine else rows or [mapping((), tree.place)]
        )
        items = [named_fields(row, self._report) for row in rows]
        if isinstance(defaults, Map):
            shared = named_fields(defaults, self._report)
            return [
                mapping([*item.items(), *(pair for pair in shared.items() if pair[0] not in item)], item.place)
                for item in items
            ]
        return items

    def _combined(self, tree: Map, sources: Iterable[object]) -> Iterator[Map]:
        """Where `for_each` makes a deck for each combination, `combine` makes an item, with the entries as fields."""
        combinations, place = self._combinations(tree, "combine", 0), locate(tree, "combine")
        if not combinations and not self._report.has_errors:
            self._report.warning("empty-set", place, "A list is empty, so this makes no items.", "Fill it in.")
        for source in sources:
            if isinstance(source, str) and source in self._done:  # Its fields are copied, and read from the copies.
                self._done[source].fields_read.update(self._done[source].field_names)
        defaults = tree.get("defaults")
        has_own_ids = isinstance(defaults, Map) and "id" in named_fields(defaults, Report())
        for entries in combinations:
            fields = {variable: entry.written for variable, entry in entries.items()}
            if not has_own_ids:
                fields.setdefault("id", scalar("-".join(entry.id for entry in entries.values()), place))
            if least := max(entry.min_players for entry in entries.values()):
                fields.setdefault("min_players", scalar(str(least), place))
            yield mapping(fields.items(), place)

    def _items(
        self,
        name: str,
        tree: Map,
        written: list[Map],
        names: frozenset[str],
        entries: dict[str, ListEntry],
        read: set[str],
    ) -> Iterator[Item]:
        each = {variable: entry.value for variable, entry in entries.items()}
        group = "-".join(entry.id for entry in entries.values())
        prefix = f"{name}/{group}/" if group else f"{name}/"
        rows, least_for_all = [], max([entry.min_players for entry in entries.values()], default=0)
        for number, fields in enumerate(written, 1):
            numbering = {} if "item" in names else {"item": {"number": number, "count": len(written)}}
            if self._translation:
                fields = self._translation.fields(name, group, number, fields, tree.get("defaults"))
            rows.append(filled_fields(fields, names, Scope(each, self.scope, numbering), read, self._report))
            if self._translation:
                rows[-1].update({key: as_written(rows[-1][key]) for key in _NEVER_READ if key in fields})
        for seat, (key, fields) in enumerate(zip(assign_ids(rows, self._report), rows, strict=True), 1):
            copies, playtest, least = 1, True, 0
            if not fields.keys().isdisjoint(("copies", "playtest", "min_players")):
                with self._report.catching():
                    copies = whole_number(fields, "copies", 1)
                    playtest, least = is_playtested(fields), whole_number(fields, "min_players", 0)
            least = max(least, seat if name == self._each else 0, least_for_all)
            yield Item(prefix + key, fields, copies, playtest, least, each, seat, len(rows))

    def _entries_of(self, source: Tree) -> list[ListEntry]:
        if isinstance(source, Seq) or is_run(source):
            return entries_of(with_runs(source if isinstance(source, Seq) else [source]), False, self._report)
        return self.entries(str(as_written(source)))

    def entries(self, source: str) -> list[ListEntry]:
        """The items of a set, or the entries of a list."""
        if source in self._specs:
            return [
                ListEntry(item.id.split("/", 1)[1].replace("/", "-"), _with_id(item), view, item.min_players)
                for item, view in zip(self.expand(source).items, self[source], strict=True)
                if item.copies
            ]
        lists = dict(named_lists(self._tree))
        if source not in lists:
            raise Problem(
                "unknown-name",
                None,
                f"There is no set or list called '{source}'.",
                choices(source, [*self._specs, *lists]),
            )
        rows = [filled(entry, self.scope, self._report) for entry in lists[source]]
        return entries_of(rows, lists.get(self._each or "") is lists[source], self._report)


def _face_with(pips: int, place: Place) -> Map:
    return mapping([(scalar("pips", place), scalar(str(pips), place))], place)


def _with_id(item: Item) -> Map:
    return mapping([*item.fields.items(), ("id", scalar(item.key, item.place()))], item.place())

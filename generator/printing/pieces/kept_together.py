"""Faces that read other items, by `sets` or `for_each`. They outlast a save all together, or not at all."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache

from generator.content.game import Game, ItemSet
from generator.graphics.drawing.nodes import digest_of
from generator.layout.element_drawing import ElementDrawer
from generator.layout.flow.continuing import Page
from generator.layout.item_messages import has_errors
from generator.printing.pieces.keeping import Draw
from generator.printing.pieces.sameness import Uses, as_typed, uses_of


class KeptTogether:
    def __init__(
        self, last: "KeptTogether | None", game: Game, surroundings: object, new_drawer: Callable[[], ElementDrawer]
    ) -> None:
        """`surroundings` is all that a face may read, besides the sets."""
        self._game, self._surroundings, self._drawer = game, surroundings, cache(new_drawer)
        self._pages: dict[Hashable, list[Page]] = {}
        self._own_sets: set[str] = set()
        self._read: dict[str, set[str]] = {}
        """The fields of each set that these faces have read."""
        self._uses: Uses = frozenset()
        self._digest = ""
        if last and last._digest == self._digest_of(last._own_sets, last._read):
            self._pages, self._own_sets, self._read, self._uses = last._pages, last._own_sets, last._read, last._uses
            last._digest = ""  # If this drawing stops halfway, what it has added is no longer accounted for.

    def recall(self, key: Hashable, item_set: ItemSet, work: Draw) -> list[Page]:
        if key in self._pages:
            return self._pages[key]
        self._own_sets.add(item_set.name)
        with self._noting_reads():
            pages = work(self._drawer())
        if not any(has_errors(messages) for _, messages in pages):
            self._pages[key] = pages
        return pages

    def finish(self) -> Uses:
        """Their fields count as read, whenever they were drawn."""
        for name, fields in self._read.items():
            self._game.sets[name].fields_read.update(fields)
        if self._drawer.cache_info().currsize:
            self._uses |= uses_of(self._drawer())
            self._drawer().memo.clear()
        self._digest = self._digest_of(self._own_sets, self._read)
        return self._uses

    @contextmanager
    def _noting_reads(self) -> Iterator[None]:
        earlier = {each: set(each.fields_read) for each in self._game.sets.values()}
        for each in earlier:
            each.fields_read.clear()
        try:
            yield
        finally:
            for each, fields in earlier.items():
                self._read.setdefault(each.name, set()).update(each.fields_read)
                each.fields_read.update(fields)

    def _digest_of(self, own_sets: set[str], read: dict[str, set[str]]) -> str:
        """Of every set's keys and rows, with only the values that may have counted."""
        found = [self._surroundings]
        for name, each in self._game.sets.items() if own_sets else ():
            counted = each.field_names if name in own_sets else read.get(name, ())
            found.append((name, sorted(each.field_names)))
            found += [(key, as_typed(value)) for key, value in each.tree.items() if key not in ("items", "defaults")]
            for item in each.items:
                values = [(key, as_typed(value) if key in counted else None) for key, value in item.fields.items()]
                found.append((item.id, item.copies, values))
        return digest_of(repr(found))

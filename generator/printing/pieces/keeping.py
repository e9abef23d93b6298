"""Where kept faces wait between saves. `kept_faces.py` decides which may be kept, and under what key."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Diagnostic, Problem, Report
from generator.content.game import Game
from generator.graphics.pictures.library import Pictures
from generator.layout.element_drawing import ElementDrawer
from generator.layout.flow.continuing import Page
from generator.layout.fonts_and_art import Studio
from generator.layout.item_messages import has_errors

Draw = Callable[[ElementDrawer], list[Page]]


class Field(NamedTuple):
    set: str
    name: str


Uses = set[Path | Diagnostic | Field]
"""What drawing leaves behind besides faces: the files that it used, its remarks on them, and the fields it read."""


class _Kept(NamedTuple):
    pages: list[Page]
    uses: Uses
    """Only what no earlier face of the same drawing had used, since caches hide the rest."""
    pictures: Pictures
    """While they are held, no SVG need be read again."""


class Keeping:
    """Faces that pass from one drawing of a game to the next. Those that the next doesn't ask for are let go."""

    def __init__(self, last: "Keeping | None", game: Game, new_drawer: Callable[[], ElementDrawer]) -> None:
        self._game, self._new_drawer = game, new_drawer
        self._earlier, self._earlier_uses = (last._kept, last.uses) if last else ({}, set())
        self._kept: dict[Hashable, _Kept] = {}
        self._carried_over: list[tuple[Draw, Uses]] = []
        self._drawn_uses: Uses = set()
        self.uses: Uses = set()

    @cached_property
    def _drawer(self) -> ElementDrawer:
        return self._new_drawer()

    def recall(self, key: Hashable, work: Draw) -> list[Page]:
        """The key must hold all that the work depends on, the game's own values included."""
        if found := self._kept.get(key):
            return found.pages
        if found := self._earlier.get(key):
            self._carried_over.append((work, found.uses))
        else:
            uses: Uses = set()
            with self._noting(uses):
                found = _Kept(work(self._drawer), uses, self._drawer.studio.pictures)
            if any(has_errors(messages) for _, messages in found.pages):  # A hint may list names that are in no key.
                return found.pages
        self._kept[key] = found
        return found.pages

    def count_as_used(self, uses: Uses) -> None:
        """By the face that is being drawn."""
        self._noted |= uses

    def finish(self) -> None:
        """Works out `uses`, and lets go of the last drawing."""
        self.uses = self._drawn_uses.union(*(uses for _, uses in self._carried_over))
        # What only a face that has gone is known to have used, one that was kept may use too.
        if not self._earlier_uses <= self.uses:
            for work, uses in self._carried_over:
                with self._noting(uses), suppress(Problem):
                    work(self._drawer)
            self.uses |= self._drawn_uses
        self._earlier, self._carried_over = {}, []
        vars(self).pop("_drawer", None)

    @contextmanager
    def _noting(self, uses: Uses) -> Iterator[None]:
        self._noted, sets = uses, self._game.sets.values()
        earlier = [set(each.fields_read) for each in sets]
        for each in sets:
            each.fields_read.clear()
        try:
            yield
        finally:
            for each, names in zip(sets, earlier, strict=True):
                uses.update(Field(each.name, name) for name in each.fields_read)
                each.fields_read.update(names)
            uses |= new_uses(self._drawer.studio) - self._drawn_uses
            self._drawn_uses |= uses


def new_uses(studio: Studio) -> Uses:
    """Its remarks, and the files that it has used since it was last asked."""
    remarks, searched = Report(), studio.fonts.only_searched()
    studio.pictures.report_to(remarks)
    assert studio.folder
    files, studio.folder.found = studio.folder.found - searched, studio.folder.found & searched
    return {*files, *remarks}

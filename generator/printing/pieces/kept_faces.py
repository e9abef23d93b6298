"""Faces that outlast a save, so that `preview` and `edit` draw only the items that it touched."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Diagnostic, Problem, Report
from generator.base.units import Size
from generator.content.game import Game, Item, ItemSet
from generator.content.names import field_name
from generator.content.quoting.sandbox import IN_WORDS
from generator.content.quoting.templates import Input, Template, template
from generator.content.quoting.values import is_template
from generator.content.read.tables import TEXT_TABLES, WORKBOOKS
from generator.content.tree import Map, Scalar, Tree
from generator.graphics.drawing.nodes import digest_of
from generator.graphics.pictures.photo_files import PhotoFiles
from generator.layout.artwork import Artwork
from generator.layout.element_drawing import ElementDrawer
from generator.layout.flow.continuing import Page
from generator.layout.fonts_and_art import Studio
from generator.layout.layouts import Layout, Layouts
from generator.layout.text_styles import studio_for
from generator.printing.pieces.keeping import Draw, Keeping
from generator.printing.pieces.kept_together import KeptTogether
from generator.printing.pieces.sameness import Uses, as_typed, contents_of, stamp_of, stamps_of, uses_of

_CONTENT = (".yaml", ".yml", ".md", *TEXT_TABLES, *WORKBOOKS)
_MOST_SAVES = 100  # A face holds on to the fonts that were read for it, so now and then all start afresh.


class _Setting(NamedTuple):
    digest: str
    """Of all that the set's faces share."""
    names: set[str]
    reaches_sets: bool


@dataclass
class KeptFaces:
    """For as long as one game is watched. Each drawing takes what it can from the last, and leaves its own faces."""

    is_traced: bool = False
    """Faces note where each element went."""
    last: "Redrawing | None" = None


class Redrawing:
    """One drawing of the game. What may be kept is drawn in a studio apart, which shows what it uses."""

    def __init__(
        self, kept: KeptFaces, game: Game, layouts: Layouts, artwork: Artwork | None, photos: PhotoFiles
    ) -> None:
        """Before any layout is read."""
        last, self._photos = kept.last, photos
        if last and (last._saves >= _MOST_SAVES or last._stamps != stamps_of(last._all_uses)):
            last = None
        self._kept, self._game, self._layouts, self._artwork = kept, game, layouts, artwork
        self._saves: int = last._saves + 1 if last else 0
        self._uses: Uses = last._uses if last else frozenset()
        self._stamps: list[object] = []
        self._faces: Keeping = Keeping(last._faces if last else None)
        self._settings: dict[tuple[Layout, ItemSet], _Setting | None] = {}
        self._layout_files = {path.resolve(): contents_of(path) for path in game.folder.files("layouts").values()}
        shared = self._surroundings, self._layout_files
        self._together: KeptTogether = KeptTogether(last._together if last else None, game, shared, self._new_drawer)
        self._all_uses: Uses = frozenset()

    def pages(self, draw: Draw, layout: Layout, item: Item, item_set: ItemSet, size: Size, side: str) -> list[Page]:
        """Empty if they can't be kept."""
        if (layout, item_set) not in self._settings:
            self._settings[layout, item_set] = self._setting(layout, item_set)
        setting = self._settings[layout, item_set]
        if setting is None:
            return []
        digest, names, reaches_sets = setting
        if reaches_sets or item.each:
            return self._together.recall((digest, item.id, size, side), item_set, draw)
        key = (
            *(digest, size, side, as_typed(item.fields)),
            "id" in names and item.key,
            "copies" in names and item.copies,
            "item" in names and (item.number, item.count),
        )
        return self._faces.recall(key, draw, self._drawer)

    def finish(self, studio: Studio, report: Report) -> None:
        """Gives the game's own studio and report all that they would have, had every face been drawn."""
        uses = uses_of(self._drawer) if self._settings else frozenset()
        if self._faces.carried_over and not self._uses <= uses:
            # The last uses still stand if the faces that have gone used nothing that the new ones don't.
            if uses_of(self._new_drawer(), self._faces.left_behind()) <= uses:
                uses |= self._uses
            else:
                uses = uses_of(self._drawer, self._faces.carried_over)
        self._faces.close()
        if self._settings:
            self._drawer.memo.clear()
        self._uses, uses = uses, uses | self._together.finish()
        self._all_uses, self._stamps, self._kept.last = uses, stamps_of(uses), self
        files = {each for each in uses if isinstance(each, Path)}
        self._game.folder.found |= files
        studio.fonts.count_as_used(files)
        report.extend(sorted((each for each in uses if isinstance(each, Diagnostic)), key=repr))

    @cached_property
    def _drawer(self) -> ElementDrawer:
        return self._new_drawer()

    def _new_drawer(self) -> ElementDrawer:
        folder = type(self._game.folder)(self._game.folder.root)
        studio = studio_for(replace(self._game, folder=folder), Report(), self._photos)
        return ElementDrawer(studio, self._artwork, self._kept.is_traced)

    @cached_property
    def _surroundings(self) -> str:
        """All that any face may read: the game's own values and words, and its fonts and art."""
        game = self._game
        values = [(key, as_typed(value)) for key, value in game.tree.items() if key not in ("sets", "checks")]
        files = [path for name, path in game.folder.files("").items() if not name.lower().endswith(_CONTENT)]
        return digest_of(repr([values, game.language.phrases, list(map(stamp_of, files))]))

    def _setting(self, layout: Layout, item_set: ItemSet) -> _Setting | None:
        try:
            quotes = [*(quote for quote, _ in layout.reads()), *_quotes_in(layout.defaults.written.values())]
        except Problem:  # It is reported when it is read.
            return None
        reaches_sets = any(_may_reach_sets(each) for quote in quotes for each in quote.inputs)
        if reaches_sets and any("lookup" in quote.filters for quote in quotes):
            return None  # Once a table has its index, a lookup doesn't read all the fields that it depends on.
        if any(each.sort == "part" for each in layout.root.walk()):
            return None
        if any(each.sort == "drawing" for each in layout.root.walk()) and not self._may_keep_drawings():
            return None
        if self._game.language.phrases and any("say" in quote.filters for quote in quotes):
            return None  # Saying a phrase is what counts it as used.
        is_reworded = self._game.language.phrases or not self._game.language.is_english
        if is_reworded and any(IN_WORDS in quote.names for quote in quotes):
            return None  # Likewise, and for one that is missing.
        files = self._layouts.files(layout.name, item_set.spec.kind)
        keys = [(key, as_typed(value)) for key, value in item_set.tree.items() if key not in ("items", "defaults")]
        written = [(path, self._layout_files.get(path)) for path in files]
        digest = digest_of(repr([self._surroundings, written, keys, sorted(item_set.field_names)]))
        return _Setting(digest, {field_name(name) for quote in quotes for name in quote.names}, reaches_sets)

    def _may_keep_drawings(self) -> bool:
        """An engine's words are looked up as it draws, which is what counts them as used or as missing."""
        artwork, language = self._artwork, self._game.language
        return bool(artwork and not artwork.reads_sets and language.is_english and not language.phrases)


def _quotes_in(trees: Iterable[Tree]) -> Iterator[Template]:
    for tree in trees:
        if not isinstance(tree, Scalar):
            yield from _quotes_in(tree.values() if isinstance(tree, Map) else tree)
        elif is_template(tree):
            yield template(str(tree))


def _may_reach_sets(read: Input) -> bool:
    name = field_name(read.name)
    return name == "sets" or (name == "game" and field_name(read.member) in ("", "game", "sets"))

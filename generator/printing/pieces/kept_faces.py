"""Faces that outlast a save, so that `preview` and `edit` draw only the items that it touched."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Diagnostic, Problem, Report
from generator.content.game import Game, Item, ItemSet
from generator.content.names import field_name
from generator.content.quoting.sandbox import IN_WORDS
from generator.content.read.tables import TEXT_TABLES, WORKBOOKS
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Node, digest_of
from generator.graphics.pictures.library import Pictures
from generator.graphics.pictures.photo_files import PhotoFiles
from generator.layout.artwork import Artwork
from generator.layout.element_drawing import ElementDrawer
from generator.layout.face import Face
from generator.layout.flow.continuing import Page
from generator.layout.fonts_and_art import Studio
from generator.layout.layouts import Layout, Layouts
from generator.layout.text_styles import studio_for
from generator.printing.pieces import sameness
from generator.printing.pieces.keeping import Draw, Field, Keeping, Uses, new_uses
from generator.printing.pieces.sameness import as_typed

_CONTENT = (".yaml", ".yml", ".md", *TEXT_TABLES, *WORKBOOKS)
_OF_THE_STUDIO = ("language", "styles", "keywords", "tokens")
_MOST_SAVES = 100  # A face holds on to the fonts that were read for it, so now and then all start afresh.


class _Setting(NamedTuple):
    shared: Hashable
    """All that the set's faces share."""
    names: set[str]
    sets: list[str]
    """Those whose items they may read."""


class _Drawing(NamedTuple):
    made_from: Hashable
    node: Node
    uses: Uses
    pictures: Pictures


class Watched(NamedTuple):
    """A side that is drawn before all others."""

    item_id: str
    side: str
    show: Callable[[list[Face]], None]
    """It is given the faces before they are checked, unless they were kept."""


@dataclass
class KeptFaces:
    """For as long as one game is watched. Each drawing takes what it can from the last, and leaves its own faces."""

    is_traced: bool = False
    """Faces note where each element went."""
    watched: Watched | None = None
    last: "Redrawing | None" = None


class Redrawing:
    """One drawing of the game. What may be kept is drawn in a studio apart, which shows what it uses."""

    def __init__(
        self, kept: KeptFaces, game: Game, layouts: Layouts, artwork: Artwork | None, photos: PhotoFiles
    ) -> None:
        """Before any layout is read."""
        last, self._photos = kept.last, photos
        if last and (last._saves >= _MOST_SAVES or last._stamps != sameness.stamps_of(last._faces.uses)):
            last = None
        self._kept, self._game, self._layouts, self._artwork = kept, game, layouts, artwork
        self._saves: int = last._saves + 1 if last else 0
        self._stamps: list[object] = []
        self._faces: Keeping = Keeping(last._faces if last else None, game, self._new_drawer)
        self._drawings: dict[str, _Drawing] = last._drawings if last else {}
        self._settings: dict[tuple[Layout, ItemSet], _Setting | None] = {}
        files = game.folder.files("layouts").values()
        self._layout_files = {path.resolve(): sameness.contents_of(path) for path in files}
        self._set_digests: dict[str, str] = {}
        self._changed_at: dict[str, int] = dict.fromkeys(game.sets, self._saves)
        """The save at which each set last changed in a way that another's faces could tell."""
        for name, digest in last._set_digests.items() if last else ():
            if last and name in game.sets and digest == sameness.digest_of_set(game.sets[name], game, last._faces.uses):
                self._changed_at[name] = last._changed_at[name]

    def pages(self, draw: Draw, layout: Layout, item: Item, item_set: ItemSet, which: Hashable) -> list[Page]:
        """Empty if they can't be kept. `which` tells the item's faces apart."""
        if (layout, item_set) not in self._settings:
            try:
                self._settings[layout, item_set] = self._setting(layout, item_set)
            except Problem:  # It is reported when it is read.
                self._settings[layout, item_set] = None
        setting = self._settings[layout, item_set]
        if setting is None:
            return []
        shared, names, _ = setting
        key = (
            *(shared, which, as_typed(item.fields)),
            "id" in names and item.key,
            "copies" in names and item.copies,
            "item" in names and (item.number, item.count),
            bool(item.each) and item.id,
        )
        return self._faces.recall(key, draw)

    def finish(self, studio: Studio, report: Report) -> None:
        """Gives the game's own studio and report all that they would have, had every face been drawn."""
        self._faces.finish()
        game, uses = self._game, self._faces.uses
        self._stamps, self._kept.last = sameness.stamps_of(uses), self
        reached = {name for each in self._settings.values() if each for name in each.sets}
        self._set_digests = {name: sameness.digest_of_set(game.sets[name], game, uses) for name in reached}
        for field in (each for each in uses if isinstance(each, Field) and each.set in game.sets):
            game.sets[field.set].fields_read.add(field.name)
        files = {each for each in uses if isinstance(each, Path)}
        game.folder.found |= files
        studio.fonts.count_as_used(files)
        report.extend(sorted((each for each in uses if isinstance(each, Diagnostic)), key=repr))

    def _new_studio(self) -> Studio:
        folder = type(self._game.folder)(self._game.folder.root)
        return studio_for(replace(self._game, folder=folder), Report(), self._photos)

    def _new_drawer(self) -> ElementDrawer:
        if artwork := self._artwork:
            kept = {name: partial(self._drawing, artwork, name) for name in artwork.made_from}
            artwork = replace(artwork, drawings={**artwork.drawings, **kept})
        return ElementDrawer(self._new_studio(), artwork, self._kept.is_traced)

    def _drawing(self, artwork: Artwork, name: str, box: Box, _: Studio) -> Node:
        """One of an engine's, which may outlast the face that it is on."""
        made_from = self._surroundings, box, artwork.made_from[name]
        if name not in self._drawings or self._drawings[name].made_from != made_from:
            node = artwork.drawings[name](box, studio := self._new_studio())
            self._drawings[name] = _Drawing(made_from, node, new_uses(studio), studio.pictures)
        self._faces.count_as_used(self._drawings[name].uses)
        return self._drawings[name].node

    @cached_property
    def _surroundings(self) -> str:
        """All that a face reads without quoting it: the game's markup and words, and its fonts and art."""
        game = self._game
        markup = [(key, as_typed(game.tree[key])) for key in _OF_THE_STUDIO if key in game.tree]
        files = [path for name, path in game.folder.files("").items() if not name.lower().endswith(_CONTENT)]
        return digest_of(repr([markup, game.language.phrases, list(map(sameness.stamp_of, files))]))

    def _setting(self, layout: Layout, item_set: ItemSet) -> _Setting | None:
        game, quotes = self._game, sameness.quotes_of(layout)
        paths = sameness.paths_in(quotes)
        if any(path[:1] in ((), ("sets",)) for path in paths) and any("lookup" in quote.filters for quote in quotes):
            return None  # Once a table has its index, a lookup doesn't read all the fields that it depends on.
        sorts = {each.sort for each in layout.root.walk()}
        if "part" in sorts or (drawn_from := self._drawn_from() if "drawing" in sorts else ()) is None:
            return None
        if game.language.phrases and any("say" in quote.filters for quote in quotes):
            return None  # Saying a phrase is what counts it as used.
        if self._is_reworded and any(IN_WORDS in quote.names for quote in quotes):
            return None  # Likewise, and for one that is missing.
        files = self._layouts.files(layout.name, item_set.spec.kind)
        written = [(path, self._layout_files.get(path)) for path in files]
        sets = sameness.sets_reached(paths, item_set, game)
        shared = [
            (self._surroundings, written, sameness.values_quoted(layout, game)),
            (replace(item_set.spec, defaults={}), sorted(item_set.field_names)),
            [(name, self._changed_at[name]) for name in sets],
        ]
        names = {field_name(name) for quote in quotes for name in quote.names}
        return _Setting((digest_of(repr(shared)), drawn_from), names, sets)

    @property
    def _is_reworded(self) -> bool:
        return bool(self._game.language.phrases) or not self._game.language.is_english

    def _drawn_from(self) -> Hashable:
        """All that the engine's drawings depend on, or None. Its words count as used or missing only as it draws."""
        if (artwork := self._artwork) is None or self._is_reworded:
            return None
        if artwork.drawings.keys() <= artwork.made_from.keys():
            return tuple(artwork.made_from.items())
        return None if artwork.reads_sets else sameness.all_values(self._game)

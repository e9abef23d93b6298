"""The faces of each item: which layout or picture makes them, and what is wrong with them."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from generator.base.diagnostics import Diagnostic, OverLimit, Problem, Report
from generator.base.units import Size
from generator.content.game import Game, Item, ItemSet
from generator.content.quoting.bilingual import as_original
from generator.content.sizes import size_of
from generator.content.tree import Scalar
from generator.layout.artwork import Artwork
from generator.layout.blame import tell
from generator.layout.element_drawing import ElementDrawer
from generator.layout.face import Face
from generator.layout.faces import draw_face
from generator.layout.flow.continuing import Page
from generator.layout.flow.state import AT_EASE, Flow
from generator.layout.fonts_and_art import Studio
from generator.layout.item_messages import Blame, ItemMessages, Message, has_errors
from generator.layout.layouts import Layout, Layouts
from generator.layout.tracing import Cause
from generator.layout.unused_names import check_names
from generator.printing.pieces.borrowed_faces import BorrowedFaces
from generator.printing.pieces.kept_faces import KeptFaces, Redrawing, Watched
from generator.printing.pieces.print_checks import PrintChecks
from generator.printing.pieces.ready_faces import ReadyFaces, ReadyPicture
from generator.printing.pieces.sides import fronts, one_type_size

_OF_NEIGHBOURS = ("low-contrast", "text-hidden")
_ALL_SHRINK = "With `one_type_size`, all shrink as far as the longest. Shorten that, or give it a larger box."
FaceSource = Layout | ReadyPicture | Item
"""An item is another row of the set, whose front is this one's back."""


def are_sound(sources: Mapping[str, FaceSource | None]) -> bool:
    return not any(each is None or (isinstance(each, Layout) and each.has_errors) for each in sources.values())


class ItemFaces:
    def __init__(
        self, game: Game, report: Report, studio: Studio, artwork: Artwork | None, kept: KeptFaces | None
    ) -> None:
        self.game, self.report, self.studio = game, report, studio
        self.layouts, self.messages = Layouts(game.folder, report), ItemMessages()
        self.drawer = ElementDrawer(studio, artwork, is_traced=bool(kept and kept.is_traced))
        self.redrawing = None
        if kept and not game.language.source:  # A translation notes its gaps as it is drawn.
            self.redrawing = Redrawing(kept, game, self.layouts, artwork, studio.pictures.photos)
        self.checks = PrintChecks()
        self.ready = ReadyFaces(game, studio.pictures)
        self.layouts_of: dict[str, dict[Layout | None, None]] = {}
        self._artwork, self._flows = artwork, dict[str, Flow]()
        self._borrowed = BorrowedFaces(game, self._lent)
        self.drawer.find_part = self._borrowed.part

    def size(self, item_set: ItemSet) -> Size:
        if self._artwork and item_set.spec.size and item_set.spec.size in self._artwork.sizes:
            return self._artwork.sizes[item_set.spec.size].size
        size = size_of(item_set)
        # One length for a hexagon is the distance across its flats.
        is_regular = item_set.spec.shape == "hex" and size.width == size.height
        return Size(round(size.width * 2 / 3**0.5, 2), size.height) if is_regular else size

    def begin_set(self, item_set: ItemSet, size: Size | None) -> None:
        if item_set.name in self._flows:
            return
        self._flows[item_set.name], lent = AT_EASE, len(self._borrowed.drawn)
        if size and item_set.spec.one_type_size and item_set.spec.kind != "box":
            self._flows[item_set.name] = one_type_size(partial(self._trial_faces, item_set, size))
            if len(self._borrowed.drawn) > lent:  # Some may be of this set, whose type size wasn't yet known.
                self._borrowed.drawn.clear()
                self.drawer.memo.clear()

    def finish(self, engine_fields: Collection[str]) -> dict[Diagnostic, Cause]:
        """Reports each cause once, for all the items that it touches."""
        causes = self.messages.report_to(self.report)
        if self.redrawing:
            self.redrawing.finish(self.studio, self.report)
        for layout in filter(None, self.layouts.loaded.values()):
            self.drawer.look_for_files(layout.root)
        check_names(self.game, self.layouts_of, engine_fields, self.report)
        self.drawer.memo.clear()
        return causes

    def sources(self, item: Item, item_set: ItemSet) -> dict[str, FaceSource | None]:
        """For each side that it has. None is a layout that is missing or can't be read, which is reported."""
        found: dict[str, FaceSource | None] = {}
        for side in ("front", "back", "side") if item_set.spec.kind == "box" else ("front", "back"):
            own = item.fields.get(side) if side != "side" else None
            name = own if isinstance(own, Scalar) and own != "" else getattr(item_set.spec, side)
            if name is None or (side == "back" and name.lower() == "none"):
                continue
            try:
                found[side] = self.ready.find(name, item_set) or self._layout_or_row(name, item_set, side)
            except OverLimit:
                raise
            except Problem as problem:
                found[side], blame = None, Blame(item.place(side) if name is own else item_set.place(side))
                for message in Message.of(problem):
                    self.messages.add(item.id, message, None if problem.place else blame)
        layouts = (each for each in found.values() if each is None or isinstance(each, Layout))
        self.layouts_of.setdefault(item_set.name, {}).update(dict.fromkeys(layouts))
        return found

    def _layout_or_row(self, name: str, item_set: ItemSet, side: str) -> Layout | Item | None:
        try:
            return self.layouts.get(str(name), item_set.spec.kind)
        except Problem:
            own = f"{item_set.name}/{as_original(name).removeprefix(f'{item_set.name}/')}"
            if side == "back" and (row := self._borrowed.find(own)):
                return row
            raise

    def fronts(self, source: FaceSource, item: Item, item_set: ItemSet, size: Size) -> list[Face]:
        if isinstance(source, Layout):
            return self.faces(source, item, item_set, size, "front")
        return [self.face(source, item, item_set, size, "front")]

    def _lent(self, item: Item, item_set: ItemSet, side: str) -> list[Face]:
        if self._artwork is None and item_set.spec.kind == "board":
            return []
        size, sources = self.size(item_set), self.sources(item, item_set)
        if not are_sound(sources):
            return []
        self.begin_set(item_set, size)
        front, back = sources["front"], sources.get("back")
        assert front
        if side == "front":
            return self.fronts(front, item, item_set, size)
        if item_set.spec.overflow == "back" and (continued := self._borrowed.faces(item, "front")[1:]):
            return continued
        if back is None:
            raise Problem("bad-value", None, f"'{item.id}' has no back.", "Draw its front, or give its set a back.")
        return [self.face(back, item, item_set, size, "back")]

    def _row_as_back(self, row: Item, item_set: ItemSet) -> Face:
        face, *more = self._borrowed.faces(row, "front")
        if more:
            message = f"The text of '{row.id}' runs on, so it doesn't fit on a back."
            raise Problem("text-overflow", row.place(), message, "Shorten it.")
        return replace(face, drawing=replace(face.drawing, ink="same")) if item_set.spec.secret else face

    def face(
        self,
        layout: FaceSource,
        item: Item,
        item_set: ItemSet,
        size: Size,
        side: str,
        more: dict[str, Any] | None = None,
    ) -> Face:
        if isinstance(layout, Item):
            return self._row_as_back(layout, item_set)
        if isinstance(layout, ReadyPicture):
            face, messages = self.ready.face(layout, item_set, size, side)
            for message in (*messages, *self.checks.check(face)):
                self.messages.add(item.id, message)
            return face
        return self.faces(layout, item, item_set, size, side, more)[0]

    def faces(
        self, layout: Layout, item: Item, item_set: ItemSet, size: Size, side: str, more: dict[str, Any] | None = None
    ) -> list[Face]:
        """Only a front's text may run on to further faces."""
        pages = self._pages(layout, item, item_set, size, side, more)
        for _, messages in pages:
            for message in messages:
                if message.code == "text-shrunk" and self._flows.get(item_set.name, AT_EASE).type_sizes:
                    message = message._replace(hint=_ALL_SHRINK)
                tell(self.messages, message, item, self.game, layout)
        return [face for face, _ in pages]

    def draw_first(self, watched: Watched) -> None:
        """Its faults are told when its turn comes. Boxes, and sets of one type size, depend on other faces."""
        item_set = self.game.sets.get(watched.item_id.partition("/")[0])
        if item_set is None or item_set.spec.kind == "box" or item_set.spec.one_type_size:
            return
        item = next((item for item in item_set.items if item.id == watched.item_id and item.copies), None)
        if item is None:
            return
        with suppress(Problem):
            sources = self.sources(item, item_set)
            if isinstance(layout := sources.get(watched.side), Layout) and are_sound(sources):
                self._pages(layout, item, item_set, self.size(item_set), watched.side, None, watched.show)

    def _pages(
        self,
        layout: Layout,
        item: Item,
        item_set: ItemSet,
        size: Size,
        side: str,
        more: dict[str, Any] | None,
        show: Callable[[list[Face]], None] | None = None,
    ) -> list[Page]:
        game, flow = self.game, self._flows.get(item_set.name, AT_EASE)

        def draw(drawer: ElementDrawer) -> list[Page]:
            if side == "front" and more is None:
                pages = fronts(game, drawer, layout, item, item_set, size, flow)
            else:
                pages = [draw_face(game, drawer, layout, item, item_set, size, side, more, flow)]
            if show:
                show([face for face, _ in pages])
            return list(map(self._checked, pages))

        kept = self.redrawing if flow is AT_EASE else None
        return (kept and kept.pages(draw, layout, item, item_set, (size, side, repr(more)))) or draw(self.drawer)

    def try_out(self, item: Item, item_set: ItemSet, layouts: dict[str, FaceSource | None], size: Size) -> None:
        """With a bad size or layout there is no part, but its colours, pictures and characters can still be checked."""
        for side, layout in layouts.items():
            if isinstance(layout, Layout):
                for message in draw_face(self.game, self.drawer, layout, item, item_set, size, side)[1]:
                    if message.stands_alone:
                        tell(self.messages, message, item, self.game, layout)

    def _trial_faces(self, item_set: ItemSet, size: Size, flow: Flow) -> Iterator[Face]:
        """Their faults are told when they are drawn for good."""
        for item in (item for item in item_set.items if item.copies):
            try:
                layouts = self.sources(item, item_set)
                if isinstance(front := layouts.get("front"), Layout):
                    yield from (face for face, _ in fronts(self.game, self.drawer, front, item, item_set, size, flow))
                if isinstance(back := layouts.get("back"), Layout):
                    yield draw_face(self.game, self.drawer, back, item, item_set, size, "back", None, flow)[0]
            except OverLimit:
                raise
            except Problem:
                continue

    def _checked(self, page: Page) -> Page:
        face, messages = page
        findings = self.checks.check(face)
        # What is at fault is left out, so the text may not lie on what it should.
        if findings and has_errors(messages):
            findings = [each for each in findings if each.code not in _OF_NEIGHBOURS]
        return face, (*messages, *findings)

"""The faces of each item: which layout or picture makes them, and what is wrong with them."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

from generator.base.diagnostics import Diagnostic, OverLimit, Problem, Report
from generator.base.units import Size
from generator.content.game import Game, Item, ItemSet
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
from generator.printing.pieces.kept_faces import KeptFaces, Redrawing
from generator.printing.pieces.print_checks import PrintChecks
from generator.printing.pieces.ready_faces import ReadyFaces, ReadyPicture
from generator.printing.pieces.sides import fronts, one_type_size

_OF_NEIGHBOURS = ("low-contrast", "text-hidden")
_ALL_SHRINK = "With `one_type_size`, all shrink as far as the longest. Shorten that, or give it a larger box."
FaceSource = Layout | ReadyPicture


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
        self.flow = AT_EASE

    def begin_set(self, item_set: ItemSet, size: Size | None) -> None:
        is_evened = item_set.spec.one_type_size and item_set.spec.kind != "box"
        self.flow = one_type_size(partial(self._trial_faces, item_set, size)) if size and is_evened else AT_EASE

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
                found[side] = self.ready.find(name, item_set) or self.layouts.get(str(name), item_set.spec.kind)
            except OverLimit:
                raise
            except Problem as problem:
                found[side], blame = None, Blame(item.place(side) if name is own else item_set.place(side))
                for message in Message.of(problem):
                    self.messages.add(item.id, message, None if problem.place else blame)
        layouts = (each for each in found.values() if not isinstance(each, ReadyPicture))
        self.layouts_of.setdefault(item_set.name, {}).update(dict.fromkeys(layouts))
        return found

    def face(
        self,
        layout: FaceSource,
        item: Item,
        item_set: ItemSet,
        size: Size,
        side: str,
        more: dict[str, Any] | None = None,
    ) -> Face:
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
        game, flow = self.game, self.flow

        def draw(drawer: ElementDrawer) -> list[Page]:
            if side == "front" and more is None:
                return list(map(self._checked, fronts(game, drawer, layout, item, item_set, size, flow)))
            return [self._checked(draw_face(game, drawer, layout, item, item_set, size, side, more, flow))]

        kept = self.redrawing if more is None and flow is AT_EASE else None
        pages = (kept and kept.pages(draw, layout, item, item_set, size, side)) or draw(self.drawer)
        for _, messages in pages:
            for message in messages:
                if message.code == "text-shrunk" and flow.type_sizes:
                    message = message._replace(hint=_ALL_SHRINK)
                tell(self.messages, message, item, game, layout)
        return [face for face, _ in pages]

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
        # What is at fault is left out, so the text may not lie on what it should.
        findings = (
            each for each in self.checks.check(face) if each.code not in _OF_NEIGHBOURS or not has_errors(messages)
        )
        return face, (*messages, *findings)

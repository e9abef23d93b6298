"""A game to its parts and components."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from generator import limits
from generator.content.game import Game, Item, ItemSet
from generator.content.sizes import size_of
from generator.content.tree import Scalar
from generator.diagnostics import OverLimit, Problem, Report, located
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
from generator.layout.memo import remembering
from generator.layout.text_styles import studio_for
from generator.layout.unused_names import check_names
from generator.pieces import flats
from generator.pieces.boxes import box_sizes, net
from generator.pieces.kept_faces import redrawing
from generator.pieces.parts import Component, Part
from generator.pieces.print_checks import PrintChecks
from generator.pieces.ready_faces import ReadyFaces, ReadyPicture
from generator.pieces.set_keys import check_keys
from generator.pieces.sides import fronts, one_type_size, paired
from generator.pieces.tiles import tiles
from generator.quoting.sandbox import game_budget
from generator.units import CARD_SIZES, Size

_FLATS = {"card": flats.card, "sheet": flats.card, "token": flats.token, "standee": flats.standee}
_ALL_SHRINK = "With `one_type_size`, all shrink as far as the longest. Shorten that, or give it a larger box."
_Design = Layout | ReadyPicture


@dataclass(frozen=True)
class Composition:
    studio: Studio
    parts: list[Part]
    components: list[Component]


@game_budget()
@remembering()
def compose(
    game: Game,
    report: Report,
    artwork: Artwork | None,
    engine_fields: Collection[str] = (),
    players: int | None = None,
    advance: Callable[[], None] = lambda: None,
) -> Composition:
    """`artwork` is None when the engine has errors. `players` sizes the boxes; it leaves nothing out."""
    composer = _Composer(game, report, artwork, players)
    # A box holds the further cards that text runs on to, so it has to wait for them.
    for item_set in sorted(game.sets.values(), key=lambda each: each.spec.kind == "box"):
        with report.catching(item_set.place()):
            composer.add_set(item_set, advance)
    order = {name: position for position, name in enumerate(game.sets)}
    composer.made.parts.sort(key=lambda part: order[part.item_set.name])
    composer.made.components.sort(key=lambda component: order[component.part.item_set.name])
    composer.messages.report_to(report)
    if composer.redrawing:
        composer.redrawing.finish(composer.made.studio, report)
    for layout in filter(None, composer.layouts.loaded.values()):
        composer.drawer.look_for_files(layout.root)
    check_names(game, composer.layouts_of, engine_fields, report)
    return composer.made


class _Composer:
    def __init__(self, game: Game, report: Report, artwork: Artwork | None, players: int | None) -> None:
        self.game, self.report, self.artwork = game, report, artwork
        self.boxed = game.for_players(players) if players else game
        self.made = Composition(studio_for(game, report), [], [])
        self.layouts, self.messages = Layouts(game.folder, report), ItemMessages()
        self.redrawing = redrawing(game, self.layouts)
        self.drawer, self.checks = ElementDrawer(self.made.studio, artwork), PrintChecks()
        self.ready = ReadyFaces(game, self.made.studio.pictures)
        self.layouts_of: dict[str, dict[Layout | None, None]] = {}
        self.flow = AT_EASE
        self.further: Counter[str] = Counter()
        """How many more cards than one each item takes, copies included."""
        self.room = limits.PARTS - sum(each.count for each in game.sets.values())

    def add_set(self, item_set: ItemSet, advance: Callable[[], None]) -> None:
        spec = item_set.spec
        check_keys(item_set, self.report)
        if self.artwork is None and spec.kind == "board" and (spec.size or "").isalpha():
            return
        size = None
        with self.report.catching(item_set.place()):
            size = self._size(item_set)
        is_evened = spec.one_type_size and spec.kind != "box"
        self.flow = one_type_size(partial(self._trial_faces, item_set, size)) if size and is_evened else AT_EASE
        for item in item_set.items:
            try:
                with located(item.place()):
                    if item.copies:
                        self._add_item(item, item_set, size)
            except OverLimit:
                raise
            except Problem as problem:
                for fault in Message.of(problem):
                    tell(self.messages, fault, item, self.game, None)
            advance()

    def _size(self, item_set: ItemSet) -> Size:
        if self.artwork and item_set.spec.size and item_set.spec.size in self.artwork.sizes:
            return self.artwork.sizes[item_set.spec.size].size
        size = size_of(item_set)
        # One length for a hexagon is the distance across its flats.
        is_regular = item_set.spec.shape == "hex" and size.width == size.height
        return Size(round(size.width * 2 / 3**0.5, 2), size.height) if is_regular else size

    def _layouts(self, item: Item, item_set: ItemSet) -> dict[str, _Design | None]:
        """For each side that it has. None is a layout that is missing or can't be read, which is reported."""
        found: dict[str, _Design | None] = {}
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

    def _face(
        self, layout: _Design, item: Item, item_set: ItemSet, size: Size, side: str, more: dict[str, Any] | None = None
    ) -> Face:
        if isinstance(layout, ReadyPicture):
            face, messages = self.ready.face(layout, item_set, size, side)
            for message in (*messages, *self.checks.check(face)):
                self.messages.add(item.id, message)
            return face
        return self._faces(layout, item, item_set, size, side, more)[0]

    def _faces(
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

    def _trial_faces(self, item_set: ItemSet, size: Size, flow: Flow) -> Iterator[Face]:
        """Their faults are told when they are drawn for good."""
        for item in (item for item in item_set.items if item.copies):
            try:
                layouts = self._layouts(item, item_set)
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
        findings = (each for each in self.checks.check(face) if each.code != "low-contrast" or not has_errors(messages))
        return face, (*messages, *findings)

    def _try_out(self, item: Item, item_set: ItemSet, layouts: dict[str, _Design | None], size: Size) -> None:
        """With a bad size or layout there is no part, but its colours, pictures and characters can still be checked."""
        for side, layout in layouts.items():
            if isinstance(layout, Layout):
                for message in draw_face(self.game, self.drawer, layout, item, item_set, size, side)[1]:
                    if message.stands_alone:
                        tell(self.messages, message, item, self.game, layout)

    def _add_item(self, item: Item, item_set: ItemSet, size: Size | None) -> None:
        layouts = self._layouts(item, item_set)
        is_faulty = any(each is None or (isinstance(each, Layout) and each.has_errors) for each in layouts.values())
        if size is None or is_faulty:
            self._try_out(item, item_set, layouts, size or CARD_SIZES["standard"])
            return
        front, back, side = layouts["front"], layouts.get("back"), layouts.get("side")
        assert front
        if side:
            self._add_boxes(item, item_set, front, back, side)
            return
        if isinstance(front, Layout):
            faces = self._faces(front, item, item_set, size, "front")
        else:
            faces = [self._face(front, item, item_set, size, "front")]
        cards = list(paired(faces, item_set))
        usual = self._face(back, item, item_set, size, "back") if back and cards[-1][1] is None else None
        if len(cards) > 1:
            self.further[item.id] = (len(cards) - 1) * item.copies
            self.room -= self.further[item.id]
            if self.room < 0:
                raise OverLimit(item.place(), f"The game has more than the limit of {limits.PARTS:,} parts.")
        for number, (face, behind) in enumerate(cards, 1):
            self._add_part(Part(item, item_set, face, behind or usual, number, len(cards), behind is not None))

    def _add_part(self, part: Part) -> None:
        self.made.parts.append(part)
        if part.kind == "board":
            given = self.artwork.sizes.get(part.item_set.spec.size or "") if self.artwork else None
            self.made.components.extend(tiles(part, given, self.made.studio))
        else:
            self.made.components.append(_FLATS[part.kind](part))

    def _add_boxes(self, item: Item, item_set: ItemSet, front: _Design, back: _Design | None, side: _Design) -> None:
        sizes = box_sizes(self.boxed, item_set, self.further)
        for number, (face, depth, cards) in enumerate(sizes, 1):
            more: dict[str, dict[str, object]] = {"box": {"number": number, "count": len(sizes), "cards": cards}}
            cover = self._face(front, item, item_set, face, "front", more)
            part = Part(item, item_set, cover, self._face(back, item, item_set, face, "back", more) if back else None)
            more["box"] = {**more["box"], "colour": cover.background or "white"}
            spine, lid = (
                self._face(side, item, item_set, Size(length, depth), "side", more) for length in face.turned()
            )
            self.made.parts.append(part)
            self.made.components.append(net(part, spine, lid, number, len(sizes), self.made.studio))

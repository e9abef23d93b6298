"""A game to its parts and components."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace

from generator.base import limits
from generator.base.diagnostics import Diagnostic, OverLimit, Problem, Report
from generator.base.records import record
from generator.base.units import CARD_SIZES, Size
from generator.content.game import Game, Item, ItemSet
from generator.content.quoting.steps import game_budget
from generator.graphics.pictures.photo_files import PhotoFiles
from generator.layout.artwork import Artwork
from generator.layout.blame import tell
from generator.layout.fonts_and_art import Studio
from generator.layout.item_messages import Message
from generator.layout.text_styles import studio_for
from generator.layout.tracing import Cause
from generator.printing.pieces import flats
from generator.printing.pieces.dice import check_die, dice
from generator.printing.pieces.item_faces import FaceSource, ItemFaces, are_sound
from generator.printing.pieces.kept_faces import KeptFaces
from generator.printing.pieces.parts import Component, Part
from generator.printing.pieces.set_keys import check_keys
from generator.printing.pieces.sides import paired

_FLATS = {"card": flats.card, "sheet": flats.card, "token": flats.token, "standee": flats.standee}


@record
class Composition:
    studio: Studio
    parts: list[Part]
    components: list[Component]
    causes: dict[Diagnostic, Cause]


@game_budget()
def compose(
    game: Game,
    report: Report,
    artwork: Artwork | None,
    engine_fields: Collection[str] = (),
    players: int | None = None,
    advance: Callable[[], None] = lambda: None,
    photos: PhotoFiles | None = None,
    kept: KeptFaces | None = None,
) -> Composition:
    """`artwork` is None when the engine has errors. `players` sizes the boxes; it leaves nothing out."""
    studio = studio_for(game, report, photos or PhotoFiles())
    composer = _Composer(ItemFaces(game, report, studio, artwork, kept), artwork, players)
    if kept and kept.watched:
        composer.item_faces.draw_first(kept.watched)
    # A box holds the further cards that text runs on to, so it has to wait for them.
    for item_set in sorted(game.sets.values(), key=lambda each: each.spec.kind == "box"):
        with report.catching(item_set.place()):
            if item_set.spec.kind == "die":
                check_die(item_set)
            composer.add_set(item_set, advance)
    order = {name: position for position, name in enumerate(game.sets)}
    composer.made.parts.sort(key=lambda part: order[part.item_set.name])
    composer.made.components.sort(key=lambda component: order[component.part.item_set.name])
    composer.made.causes.update(composer.item_faces.finish(engine_fields))
    return composer.made


@game_budget()
def unprinted_parts(game: Game, item: Item, studio: Studio, artwork: Artwork | None, report: Report) -> list[Part]:
    """An item with no copies, drawn for a rulebook that asks for it."""
    item_set = game.sets[item.id.partition("/")[0]]
    composer = _Composer(ItemFaces(game, report, studio, artwork, None), artwork, None)
    composer.add_set(replace(item_set, items=(replace(item, copies=1),)), lambda: None)
    composer.item_faces.finish(item_set.fields_read)
    return composer.made.parts


class _Composer:
    def __init__(self, item_faces: ItemFaces, artwork: Artwork | None, players: int | None) -> None:
        game = item_faces.game
        self.game, self.report, self.artwork, self.item_faces = game, item_faces.report, artwork, item_faces
        self.boxed = game.for_players(players) if players else game
        self.made = Composition(item_faces.studio, [], [], {})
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
            size = self.item_faces.size(item_set)
        earlier = len(self.made.parts)
        self.item_faces.begin_set(item_set, size)
        for item in item_set.items:
            try:
                if item.copies:
                    self._add_item(item, item_set, size)
            except Problem as problem:
                problem.locate(item.place())
                if isinstance(problem, OverLimit):
                    raise
                for fault in Message.of(problem):
                    tell(self.item_faces.messages, fault, item, self.game, None)
            advance()
        if spec.kind == "die":
            self.made.components.extend(dice(self.made.parts[earlier:], self.made.studio))

    def _add_item(self, item: Item, item_set: ItemSet, size: Size | None) -> None:
        layouts = self.item_faces.sources(item, item_set)
        if size is None or not are_sound(layouts):
            self.item_faces.try_out(item, item_set, layouts, size or CARD_SIZES["standard"])
            return
        front, back, side = layouts["front"], layouts.get("back"), layouts.get("side")
        assert front
        if side:
            self._add_boxes(item, item_set, front, back, side)
            return
        faces = self.item_faces.fronts(front, item, item_set, size)
        cards = list(paired(faces, item_set))
        usual = self.item_faces.face(back, item, item_set, size, "back") if back and cards[-1][1] is None else None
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
            from generator.printing.pieces.tiles import tiles  # Most games have no board.

            given = self.artwork.sizes.get(part.item_set.spec.size or "") if self.artwork else None
            self.made.components.extend(tiles(part, given, self.made.studio))
        elif part.kind != "die":  # A die waits for all its faces.
            self.made.components.append(_FLATS[part.kind](part))

    def _add_boxes(
        self, item: Item, item_set: ItemSet, front: FaceSource, back: FaceSource | None, side: FaceSource
    ) -> None:
        from generator.printing.pieces.boxes import box_sizes, net  # Most games have no box.

        sizes = box_sizes(self.boxed, item_set, self.further)
        for number, (face, depth, cards) in enumerate(sizes, 1):
            more: dict[str, dict[str, object]] = {"box": {"number": number, "count": len(sizes), "cards": cards}}
            cover = self.item_faces.face(front, item, item_set, face, "front", more)
            part = Part(
                item, item_set, cover, self.item_faces.face(back, item, item_set, face, "back", more) if back else None
            )
            more["box"] = {**more["box"], "colour": cover.background or "white"}
            spine, lid = (
                self.item_faces.face(side, item, item_set, Size(length, depth), "side", more)
                for length in face.turned()
            )
            self.made.parts.append(part)
            self.made.components.append(net(part, spine, lid, number, len(sizes), self.made.studio))

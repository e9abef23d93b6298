"""A finished picture as a whole face, in place of a layout."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, cast

from generator.base.units import CARD_SIZES, Size
from generator.content.game import Game, ItemSet
from generator.content.ready.card_sizes import MadeFor, is_same_card, known_card, made_for
from generator.content.ready.picture_folders import PICTURES, FolderPicture
from generator.content.ready.settings import SetKeys, written_size
from generator.graphics.drawing.geometry import Box, laid
from generator.graphics.drawing.nodes import Group
from generator.graphics.drawing.outline import PART_OUTLINES
from generator.graphics.drawing.raster import PRINT_DPI, Pixels, Raster, RasterSource
from generator.graphics.pictures.library import Pictures
from generator.graphics.pictures.picture import Picture
from generator.layout.face import Face
from generator.layout.item_messages import Message
from generator.layout.picture_bleed import mirrored_into_bleed

if TYPE_CHECKING:
    from generator.content.ready.pdf_cell import PdfCell

_SAME_SHAPE = 0.012  # A poker card is within this of a standard one, and a card with 2 mm of bleed is not.
_MOST_CUT_OFF = 0.1


class ReadyPicture(NamedTuple):
    picture: Picture
    bleed: float
    is_page: bool = False
    is_finished_card: bool = False
    made_for: MadeFor | None = None
    """As its file tells, in a set that gives no `bleed`."""


class _PageRaster(Raster):
    def pixels_for(self, size: Size, dpi: float = PRINT_DPI) -> Pixels:
        """Rounded up, so that somebody's small print gets no less than that resolution."""
        width, height = super().pixels_for(size, dpi)
        return width + 1, height + 1


class ReadyFaces:
    def __init__(self, game: Game, pictures: Pictures) -> None:
        self._folder, self._pictures = game.folder, pictures
        self._pages: dict[tuple[str, float], PdfCell] = {}
        self._faces: dict[object, tuple[Face, tuple[Message, ...]]] = {}
        self._made_for: dict[tuple[str, Size | None], MadeFor | None] = {}
        self._by_look: dict[str, Picture] = {}

    def find(self, name: str, item_set: ItemSet) -> ReadyPicture | None:
        """None if the name is a layout's."""
        if hasattr(name, "render"):  # Asking for its class would load pdfium for every game.
            return self._page(cast("PdfCell", name))
        ending = "." + name.strip().lower().rpartition(".")[2]
        if ending not in (".pdf", *PICTURES) or "." not in name or self._is_layout(name):
            return None
        keys = SetKeys(item_set.name, item_set.tree)
        bleed, asked = keys.bleed(), keys.size()
        if ending != ".pdf":
            picture = self._pictures.get_file(name)
            if (name, asked) not in self._made_for:
                path = self._folder.find(name) or self._folder.find(f"art/{name}")
                self._made_for[name, asked] = made_for(path, asked) if path else None
            made = None if keys.text("bleed") else self._made_for[name, asked]
            return ReadyPicture(picture, bleed, is_finished_card=isinstance(name, FolderPicture), made_for=made)
        from generator.content.ready.pdf_cards import first_page

        if (name, bleed) not in self._pages:
            self._pages[name, bleed] = first_page(self._folder.find(f"art/{name}") or self._folder.need(name), bleed)
        page = self._page(self._pages[name, bleed])
        return page if keys.text("bleed") else page._replace(made_for=known_card(page.picture.size, asked))

    def face(self, ready: ReadyPicture, item_set: ItemSet, size: Size, side: str) -> tuple[Face, tuple[Message, ...]]:
        key = ready, item_set, size, side
        if key not in self._faces:
            self._faces[key] = _face(ready._replace(bleed=_bleed_of(ready, size)), item_set, size, side)
        return self._faces[key]

    def _is_layout(self, name: str) -> bool:
        return any(self._folder.find(f"layouts/{name.strip()}{ending}") for ending in (".yaml", ".yml"))

    def _page(self, cell: "PdfCell") -> ReadyPicture:
        view = Box(0, 0, *(side + 2 * cell.bleed for side in cell.size))
        source = RasterSource(cell.source, self._pictures.cache)
        raster = _PageRaster(cell.digest, None, cell.render, source=source)
        picture = self._by_look.setdefault(cell.digest, Picture(view, raster))
        return ReadyPicture(picture, cell.bleed, is_page=True)


def _unlikeness(one: Size, other: Size) -> float:
    return abs(math.log(one.width / one.height * other.height / other.width))


def _with_bleed(size: Size, bleed: float) -> Size:
    return Size(size.width + 2 * bleed, size.height + 2 * bleed)


def _bleed_of(ready: ReadyPicture, size: Size) -> float:
    """A picture that has just the card's shape is meant whole, unless it was made for that very card."""
    made = ready.made_for
    if not (made and made.bleed):
        return ready.bleed
    card, whole, wanted = (Size(*sorted(each)) for each in (made.card, ready.picture.size, size))
    if is_same_card(card, wanted) or _unlikeness(card, wanted) <= _SAME_SHAPE < _unlikeness(whole, wanted):
        return made.bleed * wanted.width / card.width
    return 0


def _face(ready: ReadyPicture, item_set: ItemSet, size: Size, side: str) -> tuple[Face, tuple[Message, ...]]:
    picture, spec, cut = ready.picture, item_set.spec, Box(0, 0, *size)
    is_turned = _unlikeness(picture.size, size.turned()) < _unlikeness(picture.size, size) - _SAME_SHAPE
    upright = size.turned() if is_turned else size
    area = Box(0, 0, *upright).inset(-ready.bleed)
    corners = None if ready.is_page else picture.square_corners(area, "fill", (0.5, 0.5))
    node = picture.placed(area, "fill", place=item_set.place())
    node = mirrored_into_bleed(picture.over_white_corners(node, area, "fill", (0.5, 0.5), area), area, corners)
    if corners:
        node = Group((corners, node))
    if is_turned:  # The back turns the other way, so that both have their tops at the same edge.
        node = Group((node,), laid(upright, cut, 90 if side == "back" else 270))
    drawing = Group((node,), ink="same" if spec.secret and side == "back" else "auto", reusable=spec.kind != "board")
    face = Face(size, PART_OUTLINES[spec.shape if spec.kind == "token" else "square"](cut), drawing)
    return face, tuple(_remarks(ready, item_set, upright, side, is_turned))


def _remarks(ready: ReadyPicture, item_set: ItemSet, size: Size, side: str, is_turned: bool) -> Iterator[Message]:
    place, keys = item_set.place(), SetKeys(item_set.name, item_set.tree)
    if is_turned:
        yield Message("note", "picture-turned", place, f"The {side} lies the other way, so it was turned.", "")
    if (unlikeness := _unlikeness(ready.picture.size, _with_bleed(size, ready.bleed))) > _SAME_SHAPE:
        content = ready.picture.content
        pixels = content.pixels if isinstance(content, Raster) else None
        what = f"{pixels[0]} × {pixels[1]} pixels, which is " if pixels else ""
        wanted = f"{size}{f' with {ready.bleed:g} mm of bleed' if ready.bleed else ''}"
        lost, hint = 1 - math.exp(-unlikeness), _likely_cause(ready, size, keys)
        message = f"The {side} is {what}not the shape of {wanted}, so {lost:.0%} of it is cut off."
        if lost > _MOST_CUT_OFF and (ready.is_finished_card or ready.is_page):
            yield Message("error", "wrong-shape", place, message.replace("is cut off", "would be lost"), hint)
        else:
            yield Message("warning", "wrong-shape", place, message, hint)


def _likely_cause(ready: ReadyPicture, size: Size, keys: SetKeys) -> str:
    shape = ready.picture.size
    if ready.bleed and _unlikeness(shape, size) <= _SAME_SHAPE:
        return "It seems to have no bleed. Leave out the set's `bleed`, or put this picture in a set of its own."
    bleeds = {"3mm": 3, "0.125in": 3.175, "2mm": 2, "5mm": 5, "0.25in": 6.35}
    # Files at 300 or 600 dpi tell their size, and so do pages.
    sizes = [shape] if ready.is_page else [Size(*(side * 25.4 / dpi for side in shape)) for dpi in (300, 600)]
    cards = [size, *(card if shape.width < shape.height else card.turned() for card in CARD_SIZES.values())]
    exact = [
        (card, written)
        for card in cards
        for written, bleed in {"": 0, **bleeds}.items()
        if any(math.dist(each, _with_bleed(card, bleed)) < 0.4 for each in sizes)
    ]
    near = [
        (size, written) for written, bleed in bleeds.items() if _unlikeness(shape, _with_bleed(size, bleed)) < 0.006
    ]
    named = sorted(cards[1:], key=lambda card: _unlikeness(shape, card))[:1]
    for card, bleed in [*exact, *near, *((card, "") for card in named if _unlikeness(shape, card) <= _SAME_SHAPE)]:
        change = ({"size": written_size(card)} if card != size else {}) | ({"bleed": bleed} if bleed else {})
        cause = f"has {bleed} of bleed built in" if bleed else "is made for another size of card"
        return f"It probably {cause}. If so, {keys.how_to_set(change)}"
    across = keys.how_to_set({"size": written_size(Size(size.height * shape.width / shape.height, size.height))})
    return f"It may be for another size of card, or have a margin, or hold several cards. To print it whole, {across}"

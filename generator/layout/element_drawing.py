"""What one element draws by itself, once its box and values are known."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import product
from typing import Any

from generator.diagnostics import Place, Problem, choices
from generator.drawing.colours import INK, with_opacity
from generator.drawing.geometry import Box, Transform, scaled
from generator.drawing.nodes import Group, Node, Path, group
from generator.drawing.outline import Outline, rectangle
from generator.layout.artwork import Artwork
from generator.layout.elements import Element
from generator.layout.fonts_and_art import Studio
from generator.layout.keys import ANCHORS
from generator.layout.measures import BLEED, with_bleed
from generator.layout.shapes import pattern, shape_outline
from generator.layout.tables.setting import TableSetter
from generator.layout.text_styles import text_style
from generator.units import Size

Keys = Mapping[str, Any]


def outline_of(keys: Keys, box: Box, cut: Box | None) -> Outline:
    if "path" in keys:
        outline: Outline = keys["path"].transformed(Transform(box.width / 100, 0, 0, box.height / 100, box.x, box.y))
        return outline
    shape = keys.get("shape", "rect")
    bleeds = shape == "rect" and "radius" not in keys and not keys.get("stroke")
    return shape_outline(shape, with_bleed(box, cut) if bleeds else box, keys)


def painted(outline: Outline, keys: Keys, part: Size) -> Path:
    """A shape that is given no paint at all is outlined in ink."""
    fill, stroke = keys.get("fill"), keys.get("stroke", None if "fill" in keys else INK)
    if keys.get("shape") == "line":
        fill, stroke = None, stroke or fill
    if "opacity" in keys:
        fill, stroke = (colour and with_opacity(colour, keys["opacity"]) for colour in (fill, stroke))
    width = max(0.01, keys["stroke_width"].of(min(part))) if "stroke_width" in keys else 0.3
    dash = max(0.01, keys["dash"].of(min(part))) if "dash" in keys else 0
    return Path(outline, fill, stroke, width, dash=(dash, dash + width + width) if dash else ())


class ElementDrawer:
    def __init__(self, studio: Studio, artwork: Artwork | None) -> None:
        """`artwork` is None when the engine has errors, and so can't draw."""
        self._studio, self._artwork = studio, artwork

    def draw(self, sort: str, keys: Keys, box: Box, cut: Box | None, part: Size, place: Place) -> Node | None:
        if sort not in keys:
            return None
        if sort == "text":
            style, typography = text_style(tuple([pair for pair in keys.items() if pair[0] != "text"]), part)
            return self._studio.setter.fit(keys["text"], box, style, typography, place)
        if sort == "table":
            return self._table(keys, box, part, place)
        if sort in ("picture", "icon"):
            return self._picture(sort, keys, box, cut, place)
        if sort == "drawing":
            return self._drawing(keys["drawing"], box)
        if sort == "pattern":
            colour = with_opacity(keys.get("colour", INK), keys.get("opacity", 1))
            node = pattern(keys["pattern"], box, with_bleed(box, cut), colour, keys)
            return node if "ink" in keys else Group((node,), ink="full")
        return painted(outline_of(keys, box, cut), keys, part)

    def look_for_files(self, root: Element) -> None:
        """A picture or font that a layout names counts as used, though no item may need it yet."""
        for element in root.walk():
            with suppress(Problem):
                for name in filter(None, map(element.fixed.get, ("picture", "icon", "otherwise"))):
                    self._studio.pictures.has(name)
                if "font" in element.fixed:
                    self._studio.fonts.font(element.fixed["font"])

    def _table(self, keys: Keys, box: Box, part: Size, place: Place) -> Node | None:
        if not any(keys["table"]):
            return None
        style, _ = text_style(tuple([pair for pair in keys.items() if pair[0] != "table"]), part)
        rule = max(0.01, keys["stroke_width"].of(min(part))) if "stroke_width" in keys else 0.2
        return TableSetter(keys["table"], keys["heading"], style, self._studio).drawn(box, keys, rule, place)

    def _picture(self, sort: str, keys: Keys, box: Box, cut: Box | None, place: Place) -> Node | None:
        pictures, name = self._studio.pictures, keys[sort]
        if "otherwise" in keys and not pictures.has(name) and (name := keys["otherwise"]) == "none":
            return None
        if min(box.size) < 0.1:
            raise Problem("no-room", None, f"There is no room for the picture '{name}'.", "Give it a larger box.")
        picture, fit = pictures.get(name, keys.get("colour", INK)), keys.get("fit", "fit")
        anchor = ANCHORS[keys.get("anchor", "centre")]
        node = picture.placed(box, fit, anchor, place)
        reaches_cut = cut and sort == "picture" and not cut.inset(0.3).contains(box)
        corners = picture.square_corners(box, fit, anchor) if reaches_cut else None
        if keys.get("flip"):
            flip = scaled(-1, 1, box.centre)
            node, corners = Group((node,), flip), corners and Group((corners,), flip)
        if sort == "icon":
            return Group((node,), ink="symbol")
        return _mirrored_into_bleed(node, cut, corners) if cut else node

    def _drawing(self, name: str, box: Box) -> Node | None:
        if self._artwork is None:
            return None
        if name not in self._artwork.drawings:
            raise Problem(
                "unknown-drawing", None, f"The engine has no drawing '{name}'.", choices(name, self._artwork.drawings)
            )
        return self._artwork.drawings[name](box, self._studio)


def _mirrored_into_bleed(picture: Node, cut: Box, corners: Node | None) -> Node:
    """A picture that ends at the cut is reflected past it. Enlarging it instead would crop what the designer chose."""
    edge = picture.bounds
    across = [x for x, own in ((cut.x, edge.x), (cut.right, edge.right)) if abs(x - own) < 0.3]
    down = [y for y, own in ((cut.y, edge.y), (cut.bottom, edge.bottom)) if abs(y - own) < 0.3]
    copies: list[Node] = []
    for x, y in list(product([None, *across], [None, *down]))[1:]:
        left = edge.x if x is None else x - BLEED if x == cut.x else x
        top = edge.y if y is None else y - BLEED if y == cut.y else y
        strip = Box(left, top, edge.width if x is None else BLEED, edge.height if y is None else BLEED)
        # The mirror stands a little inside the picture, so that no hairline shows where the two meet.
        axis = [
            min(max(at or 0, low + 0.15), high - 0.15)
            for at, low, high in ((x, edge.x, edge.right), (y, edge.y, edge.bottom))
        ]
        mirror = scaled(1 if x is None else -1, 1 if y is None else -1, (axis[0], axis[1]))
        copies.append(Group((group((corners, picture), mirror),), clip=rectangle(strip)))
    return Group((*copies, picture)) if copies else picture

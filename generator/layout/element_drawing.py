"""What one element draws by itself, once its box and values are known."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from generator.base import limits
from generator.base.colours import INK, with_opacity
from generator.base.diagnostics import OverLimit, Place, Problem, choices
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box, Transform, scaled
from generator.graphics.drawing.nodes import Group, Node, Path
from generator.graphics.drawing.outline import Outline
from generator.graphics.drawing.paint import SomePaint, average
from generator.graphics.drawing.recolouring import repainted, tinted
from generator.layout.artwork import Artwork
from generator.layout.elements import Element
from generator.layout.fonts_and_art import Studio
from generator.layout.keys import ANCHORS
from generator.layout.measures import with_bleed
from generator.layout.memo import Memo
from generator.layout.other_parts import FindPart, OtherPart, fitted
from generator.layout.paint.gradients import Blend, laid_over, swapped
from generator.layout.paint.qr import qr_code
from generator.layout.picture_bleed import mirrored_into_bleed
from generator.layout.shapes import Corners, pattern, rounded_with_bleed, shape_outline
from generator.layout.text_styles import painted_style_of

if TYPE_CHECKING:
    from generator.layout.tables.setting import TableSetter

Keys = Mapping[str, Any]

_PAINTS = ("colour", "stroke", "fill")


def outline_of(keys: Keys, box: Box, cut: Box | None) -> Outline:
    if "path" in keys:
        outline: Outline = keys["path"].transformed(Transform(box.width / 100, 0, 0, box.height / 100, box.x, box.y))
        return outline
    shape = keys.get("shape", "rect")
    if shape == "rect" and isinstance(keys.get("radius"), Corners) and not keys.get("stroke"):
        radii = [max(0, radius.of(min(box.size))) for radius in keys["radius"]]
        return rounded_with_bleed(box, with_bleed(box, cut), radii)
    bleeds = shape == "rect" and "radius" not in keys and not keys.get("stroke")
    return shape_outline(shape, with_bleed(box, cut) if bleeds else box, keys)


def painted(outline: Outline, keys: Keys, part: Size, box: Box) -> Path:
    """A gradient runs across the box. A shape that is given no paint at all is outlined in ink."""
    fill, stroke = laid_over(keys.get("fill"), box), laid_over(keys.get("stroke", None if "fill" in keys else INK), box)
    if keys.get("shape") == "line":
        fill, stroke = None, stroke or fill
    if "opacity" in keys:
        fill, stroke = (paint and _faded(paint, keys["opacity"]) for paint in (fill, stroke))
    width = max(0.01, keys["stroke_width"].of(min(part))) if "stroke_width" in keys else 0.3
    dash = keys["dash"].of(min(part)) if "dash" in keys else 0
    dash = max(0.01, dash) if dash > 0 else 0
    return Path(outline, fill, stroke, width, dash=(dash, dash + width + width) if dash else ())


def _faded(paint: SomePaint, opacity: float) -> SomePaint:
    return repainted(paint, lambda colour: with_opacity(colour, opacity))


class ElementDrawer:
    def __init__(self, studio: Studio, artwork: Artwork | None, is_traced: bool = False) -> None:
        """`artwork` is None when the engine has errors, and so can't draw."""
        self.studio, self._artwork = studio, artwork
        self.memo, self.is_traced = Memo(), is_traced
        self.find_part: FindPart | None = None
        """Without it, `part` draws nothing."""
        self._counted: set[Hashable] = set()
        self._pixels = 0

    def draw(self, sort: str, keys: Keys, box: Box, cut: Box | None, part: Size, place: Place) -> Node | None:
        if sort not in keys:
            return None
        if sort in ("shape", "path"):
            outline = outline_of(keys, box, cut)
            return painted(outline, keys, part, outline.bounds if keys.get("shape") == "circle" else box)
        if sort == "qr":
            return qr_code(keys, box)
        opacity = keys.get("opacity", 1)
        if opacity < 1 and sort not in ("text", "pattern"):
            node = self.draw(sort, {name: keys[name] for name in keys if name != "opacity"}, box, cut, part, place)
            return node and Group((node,), opacity=opacity)
        if Blend in map(type, map(keys.get, _PAINTS)):
            blends = [name for name in _PAINTS if isinstance(keys.get(name), Blend)]
            return self._in_gradients(blends, sort, keys, box, cut, part, place)
        return self._in_plain_colours(sort, keys, box, cut, part, place)

    def count_pixels(self, picture: Hashable, pixels: int) -> None:
        """Of a shadow or a mask. One that many faces share is drawn once, and so counts once."""
        if picture not in self._counted:
            self._counted.add(picture)
            self._pixels += pixels
        if self._pixels > limits.SHADOW_AND_MASK_PIXELS:
            limit = f"{limits.SHADOW_AND_MASK_PIXELS:,} pixels"
            raise OverLimit(None, f"The game's shadows and masks come to more than the limit of {limit}.")

    def _in_gradients(
        self, names: list[str], sort: str, keys: Keys, box: Box, cut: Box | None, part: Size, place: Place
    ) -> Node | None:
        """It is drawn in each gradient's average colour, which then gives way to the gradient."""
        colours: dict[str, str] = {}
        for name in names:
            colour = average(keys[name].stops)
            while colour in (*colours.values(), *keys.values()):
                colour = f"{colour[:5]}{int(colour[5:7], 16) + 1 & 255:02x}{colour[7:]}"
            colours[name] = colour
        node = self._in_plain_colours(sort, {**keys, **colours}, box, cut, part, place)
        if node is None:
            return None
        area = box if sort in ("pattern", "picture") else node.bounds
        for name, colour in colours.items():
            opacity = keys.get("opacity", 1) if name == "colour" else 1
            node = swapped(node, with_opacity(colour, opacity), _faded(keys[name].over(area), opacity))
        return node

    def _in_plain_colours(
        self, sort: str, keys: Keys, box: Box, cut: Box | None, part: Size, place: Place
    ) -> Node | None:
        if sort == "text":
            style, typography = painted_style_of(keys, part)
            return self.studio.setter.fit(keys["text"], box, style, typography, place)
        if sort == "table":
            return self._table(keys, box, part, place)
        if sort in ("picture", "icon"):
            return self._picture(sort, keys, box, cut, place)
        if sort == "part":
            other = self.other_part(keys)
            return other and fitted(other, box, ANCHORS[keys.get("anchor", "centre")], cut)
        if sort == "drawing":
            return self._drawing(keys["drawing"], box)
        colour = with_opacity(keys.get("colour", INK), keys.get("opacity", 1))
        node = pattern(keys["pattern"], box, with_bleed(box, cut), colour, keys)
        return node if "ink" in keys else Group((node,), ink="full")

    def look_for_files(self, root: Element) -> None:
        """A picture or font that a layout names counts as used, though no item may need it yet."""
        for element in root.walk():
            with suppress(Problem):
                for name in filter(None, map(element.fixed.get, ("picture", "icon", "otherwise", "mask"))):
                    self.studio.pictures.has(name)
                if "font" in element.fixed:
                    self.studio.fonts.font(element.fixed["font"])

    def table_setter(self, keys: Keys, part: Size) -> "TableSetter":
        from generator.layout.tables.setting import TableSetter  # Most games have no table.

        style, typography = painted_style_of(keys, part)
        return TableSetter(keys["table"], keys["heading"], style, typography, self.studio)

    def other_part(self, keys: Keys) -> OtherPart | None:
        return self.find_part(keys["part"], keys.get("side", "front")) if self.find_part else None

    def picture_name(self, sort: str, keys: Keys) -> str | None:
        if "otherwise" in keys and not self.studio.pictures.has(keys[sort]):
            return None if keys["otherwise"] == "none" else str(keys["otherwise"])
        return str(keys[sort])

    def _table(self, keys: Keys, box: Box, part: Size, place: Place) -> Node | None:
        if not any(keys["table"]):
            return None
        rule = max(0.01, keys["stroke_width"].of(min(part))) if "stroke_width" in keys else 0.2
        return self.table_setter(keys, part).drawn(box, keys, rule, place)

    def _picture(self, sort: str, keys: Keys, box: Box, cut: Box | None, place: Place) -> Node | None:
        pictures, name = self.studio.pictures, self.picture_name(sort, keys)
        if name is None:
            return None
        if min(box.size) < 0.1:
            raise Problem("no-room", None, f"There is no room for the picture '{name}'.", "Give it a larger box.")
        picture, fit = pictures.get(name, keys.get("colour", INK)), keys.get("fit", "fit")
        anchor = ANCHORS[keys.get("anchor", "centre")]
        node = picture.placed(box, fit, anchor, place)
        reaches_cut = cut and sort == "picture" and not cut.inset(0.3).contains(box)
        corners: Node | None = picture.square_corners(box, fit, anchor) if reaches_cut else None
        if cut and reaches_cut:
            node = picture.over_white_corners(node, box, fit, anchor, cut)
        if tint := keys.get("tint"):
            node, corners = tinted(node, tint), corners and tinted(corners, tint)
        if keys.get("flip"):
            flip = scaled(-1, 1, box.centre)
            node, corners = Group((node,), flip), corners and Group((corners,), flip)
        if sort == "icon":
            return Group((node,), ink="symbol")
        return mirrored_into_bleed(node, cut, corners) if cut else node

    def _drawing(self, name: str, box: Box) -> Node | None:
        if self._artwork is None:
            return None
        if name not in self._artwork.drawings:
            raise Problem(
                "unknown-drawing", None, f"The engine has no drawing '{name}'.", choices(name, self._artwork.drawings)
            )
        return self._artwork.drawings[name](box, self.studio)

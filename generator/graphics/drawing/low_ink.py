"""A drawing redone as line art on white. Every word and shape stays, unless it was marked for full ink only."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PIL import Image as PillowImage
from PIL import ImageChops, ImageFilter, ImageOps

from generator.base.colours import INK, WHITE, contrast, luminance, over, rgba
from generator.graphics.drawing.geometry import Box, Transform
from generator.graphics.drawing.nodes import Group, Image, Node, Path, Text, leaves
from generator.graphics.drawing.outline import rectangle
from generator.graphics.drawing.paint import flat
from generator.graphics.drawing.qr_codes import QrCode, codes_in_paths, codes_in_pixels
from generator.graphics.drawing.raster import Pixels, Raster

_LINE_MM = 0.22
_HAIRLINE_MM = 0.15
_DETAIL_MM2 = 3.5  # Pupils and buttons would vanish as outlines.
_SOLID_SYMBOL_MM2 = 40
_HOLLOW_TYPE_MM = 12
_HIDING_OPACITY = 0.5
_BLUR = 3  # Pixels.
_PALEST_LINE = 200


class LowInk:
    """Remembers what it has redrawn, so that shared nodes stay shared."""

    def __init__(self) -> None:
        self._done: dict[tuple[Node, float, bool], Node] = {}
        self._sketches: dict[str, Raster] = {}
        self._codes: dict[str, list[QrCode]] = {}

    def redraw(self, node: Node, scale: float = 1, is_symbol: bool = False) -> Node:
        key = node, float(f"{scale:.2g}") or 1, is_symbol
        if key not in self._done:
            self._done[key] = self._redraw(*key)
        return self._done[key]

    def _redraw(self, node: Node, scale: float, is_symbol: bool) -> Node:
        if isinstance(node, Path):
            return _line_art(node, scale, is_symbol)
        if isinstance(node, Text):
            node = replace(node, gradient=None) if node.gradient else node
            if node.size * scale > _HOLLOW_TYPE_MM:
                return replace(node, colour=WHITE, stroke=_on_white(node.colour, 4.5), width=4 * _LINE_MM / scale)
            # A stroke becomes a halo, which keeps the line art behind it clear of the letters.
            return replace(node, colour=_on_white(node.colour, 4.5), stroke=node.stroke and WHITE)
        if isinstance(node, Image):
            return replace(node, raster=self._sketches.setdefault(node.raster.digest, _sketch(node.raster)))
        if node.ink == "full" or not node.opacity:
            return Group(())
        if node.ink in ("same", "low"):
            return replace(node, ink="same")
        scale, is_symbol = scale * node.transform.scale, is_symbol or node.ink == "symbol"
        children = node.children if node.is_only_shapes else _with_solid_panels(node.children)
        redrawn = [self.redraw(child, scale, is_symbol) for child in children]
        line_art = replace(node, children=(*redrawn, *self._solid_codes(node)), shadow=None)
        return _unveiled(line_art, scale) if node.is_veiled else line_art

    def _solid_codes(self, picture: Group) -> Iterator[Group]:
        if not (picture.reusable and picture.clip and picture.is_only_shapes):
            return
        if picture.digest not in self._codes:
            self._codes[picture.digest] = codes_in_paths(picture)
        x, y, width, height = picture.clip.bounds
        for code in self._codes[picture.digest]:
            area = rectangle(Transform(width, 0, 0, height, x, y).box(code.area))
            yield Group((Path(area, code.ground), *picture.children), clip=area, ink="same")


def _unveiled(node: Group, scale: float) -> Group:
    """Words must stay dark enough to read. A white shape cut out by a mask would vanish without the mask's edge."""
    if any(isinstance(leaf, Text) for leaf, _ in leaves(node)):
        return replace(node, opacity=1, mask=None if _is_a_fade(node.mask) else node.mask)
    if node.mask is None or _is_a_fade(node.mask) or not any(leaves(node)):
        return node
    return Group((node, Group((_edge_of(node.mask, scale),), node.transform, rectangle(node.bounds.inset(-1)))))


def _is_a_fade(mask: Node | None) -> bool:
    return isinstance(mask, Group) and mask.ink == "same"


def _edge_of(mask: Node, scale: float) -> Node:
    if isinstance(mask, Group):
        children = tuple([_edge_of(child, scale * mask.transform.scale) for child in mask.children])
        return replace(mask, children=children)
    if isinstance(mask, Image):
        return replace(mask, raster=_rim(mask.raster))
    return Path(mask.outline, None, INK, _HAIRLINE_MM / (scale or 1)) if isinstance(mask, Path) else mask


def _rim(stencil: Raster) -> Raster:
    def render(pixels: Pixels) -> PillowImage.Image:
        solid = stencil.render(pixels).getchannel("A").point(lambda level: 255 * (level > 127))
        rim = PillowImage.new("RGBA", pixels, INK)
        rim.putalpha(ImageChops.subtract(solid, solid.filter(ImageFilter.GaussianBlur(1.5)), scale=0.25))
        return rim

    return stencil.altered("rim", render)


def _with_solid_panels(nodes: Sequence[Node]) -> Iterator[Node]:
    """A translucent panel is there to calm what lies behind its words, so it must hide that line art."""
    for number, node in enumerate(nodes):
        solid = _made_solid(node)
        if solid is None or _has_words(nodes[:number], node.bounds):
            yield node
        else:
            panel, opacity = solid
            yield panel if opacity >= _HIDING_OPACITY or _has_words(nodes[number:], node.bounds) else node


def _made_solid(node: Node) -> tuple[Node, float] | None:
    """For a translucent shape, or a group that starts with one: the same made opaque, and its opacity before."""
    if isinstance(node, Path) and node.fill and len(fill := flat(node.fill)) > 7:
        return replace(node, fill=fill[:7]), rgba(fill)[3]
    is_plain = isinstance(node, Group) and node.ink == "auto" and not node.reusable
    if isinstance(node, Group) and is_plain and node.children and (first := _made_solid(node.children[0])):
        return replace(node, children=(first[0], *node.children[1:])), first[1]
    return None


def _has_words(nodes: Sequence[Node], area: Box) -> bool:
    """Whether the middle of any text lies in the area."""
    return any(
        isinstance(leaf, Text) and area.contains(Box(*at.point(*leaf.bounds.centre), 0, 0))
        for node in nodes
        if area.overlaps(node.bounds) and not (isinstance(node, Group) and node.is_only_shapes)
        for leaf, at in leaves(node)
    )


def _on_white(colour: str, least_contrast: float) -> str:
    return colour if contrast(over(colour, WHITE), WHITE) >= least_contrast else INK


def _line_art(path: Path, scale: float, is_symbol: bool) -> Path:
    area = path.outline.bounds.width * path.outline.bounds.height * scale**2
    fill, stroke = path.fill and flat(path.fill), path.stroke and flat(path.stroke)
    if fill and is_symbol and area < _SOLID_SYMBOL_MM2 and not path.stroke:
        return replace(path, fill=_on_white(fill, 3))
    if fill and area < _DETAIL_MM2 and luminance(fill) < 0.1:
        return replace(path, fill=fill, stroke=stroke)
    width = min(path.width, _LINE_MM / scale) if path.stroke else (_LINE_MM if is_symbol else _HAIRLINE_MM) / scale
    line = _on_white(stroke or fill or INK, 1.6)
    # White, and not empty, so that it still hides what lies behind it.
    return replace(path, fill=WHITE if fill and len(fill) == 7 else None, stroke=line, width=width, join="round")


def _sketch(raster: Raster) -> Raster:
    """Dark only where the picture is darker than its surroundings, which keeps its edges and lettering."""

    def render(pixels: Pixels) -> PillowImage.Image:
        picture = raster.render(pixels).convert("RGBA")
        sketch = _edges(picture, keeps_colours=raster.pixels is None)
        for code in codes_in_pixels(picture):
            x, y, width, height = Transform(pixels[0], 0, 0, pixels[1]).box(code.area)
            area = round(x), round(y), round(x + width), round(y + height)
            kept = picture.crop(area)
            sketch.paste(PillowImage.alpha_composite(PillowImage.new("RGBA", kept.size, code.ground), kept), area)
        return sketch

    return raster.altered("sketch", render, raster.is_photo)


def _edges(picture: PillowImage.Image, keeps_colours: bool) -> PillowImage.Image:
    """A drawing's lines keep their colours, as those of plain shapes do, since colour may tell two icons apart."""
    alpha = picture.getchannel("A")
    on_paper = PillowImage.alpha_composite(PillowImage.new("RGBA", picture.size, "white"), picture)
    grey = on_paper.convert("L")
    edges = ImageChops.subtract(grey.filter(ImageFilter.GaussianBlur(_BLUR)), grey, scale=0.25, offset=-8)
    is_solid = alpha.getextrema()[0] == 255
    if not is_solid:
        # A white shape has no edges but its silhouette's, which may lie along the picture's own border.
        spread = ImageOps.expand(alpha, 3 * _BLUR).filter(ImageFilter.GaussianBlur(_BLUR))
        rim = ImageChops.subtract(alpha, ImageOps.crop(spread, 3 * _BLUR), scale=0.25, offset=-8)
        edges = ImageChops.lighter(edges, rim)
    sketch = ImageOps.invert(edges).convert("RGB")
    if keeps_colours:
        inks = picture.convert("RGB")
        inks.paste("black", mask=inks.convert("L").point(lambda level: 255 * (level > _PALEST_LINE)))
        sketch = ImageChops.screen(sketch, inks)
    if not is_solid:
        sketch.putalpha(alpha.point(lambda level: min(255, round(level / _HIDING_OPACITY))))
    return sketch

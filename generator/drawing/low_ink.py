"""A drawing redone as line art on white. Every word and shape stays, unless it was marked for full ink only."""

from dataclasses import replace

from PIL import Image as PillowImage
from PIL import ImageChops, ImageFilter, ImageOps

from generator.drawing.colours import INK, WHITE, contrast, luminance, over
from generator.drawing.nodes import Group, Image, Node, Path, Text
from generator.drawing.raster import Pixels, Raster

_LINE_MM = 0.22
_HAIRLINE_MM = 0.15
_DETAIL_MM2 = 3.5  # Pupils and buttons would vanish as outlines.
_SOLID_SYMBOL_MM2 = 40
_HOLLOW_TYPE_MM = 12


class LowInk:
    """Remembers what it has redrawn, so that shared nodes stay shared."""

    def __init__(self) -> None:
        self._done: dict[tuple[Node, float, bool], Node] = {}
        self._sketches: dict[str, Raster] = {}

    def redraw(self, node: Node, scale: float = 1, is_symbol: bool = False) -> Node:
        key = node, float(f"{scale:.2g}") or 1, is_symbol
        if key not in self._done:
            self._done[key] = self._redraw(*key)
        return self._done[key]

    def _redraw(self, node: Node, scale: float, is_symbol: bool) -> Node:
        if isinstance(node, Path):
            return _line_art(node, scale, is_symbol)
        if isinstance(node, Text):
            if node.size * scale > _HOLLOW_TYPE_MM:
                return replace(node, colour=WHITE, stroke=_on_white(node.colour, 4.5), width=4 * _LINE_MM / scale)
            # A stroke becomes a halo, which keeps the line art behind it clear of the letters.
            return replace(node, colour=_on_white(node.colour, 4.5), stroke=node.stroke and WHITE)
        if isinstance(node, Image):
            return replace(node, raster=self._sketches.setdefault(node.raster.digest, _sketch(node.raster)))
        if node.ink == "full":
            return Group(())
        if node.ink in ("same", "low"):
            return replace(node, ink="same")
        scale, is_symbol = scale * node.transform.scale, is_symbol or node.ink == "symbol"
        return replace(node, children=tuple(self.redraw(child, scale, is_symbol) for child in node.children))


def _on_white(colour: str, least_contrast: float) -> str:
    return colour if contrast(over(colour, WHITE), WHITE) >= least_contrast else INK


def _line_art(path: Path, scale: float, is_symbol: bool) -> Path:
    area = path.outline.bounds.width * path.outline.bounds.height * scale**2
    fill = path.fill
    if fill and is_symbol and area < _SOLID_SYMBOL_MM2 and not path.stroke:
        return replace(path, fill=_on_white(fill, 3))
    if fill and area < _DETAIL_MM2 and luminance(fill) < 0.1:
        return path
    width = min(path.width, _LINE_MM / scale) if path.stroke else (_LINE_MM if is_symbol else _HAIRLINE_MM) / scale
    line = _on_white(path.stroke or fill or INK, 1.6)
    # White, and not empty, so that it still hides what lies behind it.
    return replace(path, fill=WHITE if fill and len(fill) == 7 else None, stroke=line, width=width, join="round")


def _sketch(raster: Raster) -> Raster:
    """Dark only where the picture is darker than its surroundings, which keeps its edges and lettering."""

    def render(pixels: Pixels) -> PillowImage.Image:
        picture = raster.render(pixels).convert("RGBA")
        grey = PillowImage.alpha_composite(PillowImage.new("RGBA", pixels, "white"), picture).convert("L")
        edges = ImageChops.subtract(grey.filter(ImageFilter.GaussianBlur(3)), grey, scale=0.25, offset=-8)
        alpha = picture.getchannel("A")
        if alpha.getextrema()[0] == 255:
            return ImageOps.invert(edges).convert("RGB")
        # A white shape has no edges but its silhouette's.
        rim = ImageChops.subtract(alpha, alpha.filter(ImageFilter.GaussianBlur(3)), scale=0.25, offset=-8)
        sketch = ImageOps.invert(ImageChops.lighter(edges, rim)).convert("RGB")
        sketch.putalpha(alpha)
        return sketch

    return Raster(f"{raster.digest}-sketch", raster.pixels, render, raster.is_photo)

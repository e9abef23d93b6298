"""Drawings in other colours: tinted, or as a silhouette for a mask or a shadow."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import cast

from PIL import Image as PillowImage
from PIL import ImageChops

from generator.base.colours import WHITE, over, rgba, with_opacity
from generator.graphics.drawing.geometry import IDENTITY
from generator.graphics.drawing.nodes import Group, Image, Node, Path, Text
from generator.graphics.drawing.outline import rectangle
from generator.graphics.drawing.paint import Gradient, Paint, SomePaint, flat
from generator.graphics.drawing.raster import Pixels, Raster

_PANEL = re.compile("MLLLZ|MLLLLLZ|MLCLCLCLCZ(MLLLZ)*")  # Rectangles, hexagons, and all that is rounded.


def repainted(paint: SomePaint, change: Callable[[str], str]) -> SomePaint:
    if isinstance(paint, Gradient):
        stops = tuple([(place, change(colour)) for place, colour in paint.stops])
        return cast(SomePaint, paint._replace(stops=stops))
    return cast(SomePaint, change(str(paint)))


def _with_paints(path: Path, change: Callable[[Paint], Paint]) -> Path:
    return replace(path, fill=path.fill and change(path.fill), stroke=path.stroke and change(path.stroke))


@lru_cache(maxsize=1024)
def tinted(node: Node, tint: str) -> Node:
    """As if printed on paper of that colour: white becomes the tint, and black stays black."""
    tint = over(tint, WHITE)

    def multiplied(colour: str) -> str:
        channels = (round(255 * a * b) for a, b in zip(rgba(colour)[:3], rgba(tint)[:3], strict=True))
        return f"#{bytes(channels).hex()}{colour[7:]}"

    if isinstance(node, Path):
        return _with_paints(node, lambda paint: repainted(paint, multiplied))
    if isinstance(node, Image):
        return replace(node, raster=_tinted_raster(node.raster, tint))
    if isinstance(node, Group):
        return replace(node, children=tuple([tinted(child, tint) for child in node.children]))
    return node


@lru_cache(maxsize=64)
def _tinted_raster(raster: Raster, tint: str) -> Raster:
    def render(pixels: Pixels) -> PillowImage.Image:
        picture = raster.render(pixels)
        return ImageChops.multiply(picture, PillowImage.new(picture.mode, picture.size, tint))

    return replace(raster, digest=f"{raster.digest}-tint{tint}", render=render)


def _whitened(paint: Paint) -> Paint:
    if not isinstance(paint, str) and paint.is_solid:
        return WHITE
    return repainted(paint, lambda colour: with_opacity(WHITE, rgba(colour)[3]))


@lru_cache(maxsize=4096)
def silhouette(node: Node) -> Node:
    """In white, with no shadows of its own, and without what makes no difference, so that many cards share one."""
    if isinstance(node, Path):
        return _with_paints(node, _whitened)
    if isinstance(node, Text):
        colour, stroke = with_opacity(WHITE, rgba(node.colour)[3]), node.stroke and WHITE
        return replace(node, colour=colour, stroke=stroke, gradient=None)
    if isinstance(node, Image):
        if node.raster.is_solid:
            return Path(rectangle(node.bounds), WHITE)
        return replace(node, raster=stencil(node.raster))
    kept: list[Node] = []
    panel = None
    for child in node.children:
        if child.digest and not (panel and _lies_on(child, panel)):
            kept.append(shape := silhouette(child))
            # Words on a translucent panel would only smudge it, and give each card a shadow of its own.
            if not panel and isinstance(shape, Path) and _is_a_panel(shape, 1 if node.is_only_shapes else 0.5):
                panel = shape
    if node.clip and panel and panel.fill == WHITE and _lies_on(Path(node.clip), panel):
        # A cropped photograph, whatever its own shape.
        return silhouette(replace(node, children=(Path(node.clip, WHITE),), clip=None, reusable=False))
    if len(kept) == 1 and node.transform is IDENTITY and not (node.clip or node.is_veiled or node.reusable):
        return kept[0]
    return replace(node, children=tuple(kept), shadow=None, ink="auto")


def _is_a_panel(shape: Path, least_opacity: float) -> bool:
    return bool(shape.fill and rgba(flat(shape.fill))[3] >= least_opacity and _PANEL.fullmatch(shape.outline.verbs))


def _lies_on(node: Node, panel: Path) -> bool:
    if isinstance(node, Group) and node.clip and node.clip.digest == panel.outline.digest:
        return panel.bounds.contains(node.bounds)
    return all(panel.outline.contains(*corner) for corner in node.bounds.inset(min(node.bounds.size) / 1e4).corners)


@lru_cache(maxsize=64)
def stencil(raster: Raster) -> Raster:
    """White where the picture is solid; or, if it is solid all over, as far as it is light."""

    def render(pixels: Pixels) -> PillowImage.Image:
        picture = raster.render(pixels).convert("RGBA")
        white = PillowImage.new("RGBA", picture.size, WHITE)
        white.putalpha(picture.convert("L") if raster.is_solid else picture.getchannel("A"))
        return white

    return raster.altered("stencil", render)

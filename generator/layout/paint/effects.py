"""What is done to an element as a whole: its mask, fade, shadow, glow and opacity."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from generator.base import limits
from generator.base.colours import with_opacity
from generator.base.diagnostics import OverLimit, Problem
from generator.graphics.drawing.colour_at import colours_at
from generator.graphics.drawing.geometry import Box, turned
from generator.graphics.drawing.nodes import Group, Image, Node, Path
from generator.graphics.drawing.outline import rectangle
from generator.graphics.drawing.paint import Shadow
from generator.graphics.drawing.recolouring import silhouette, stencil
from generator.graphics.pictures.picture import Picture
from generator.layout.drawn import Drawn
from generator.layout.keys import FADES
from generator.layout.measures import Length
from generator.layout.paint.compound import fading
from generator.layout.paint.gradients import Blend
from generator.layout.paint.qr import faint_code, qr_findings
from generator.layout.picture_bleed import mirrored_into_bleed

Keys = Mapping[str, Any]

_USUAL: Mapping[str, Keys] = {
    "shadow": {"x": Length(0.5), "y": Length(0.5), "blur": Length(1), "colour": "#00000099"},
    "glow": {"x": Length(0), "y": Length(0), "blur": Length(1.5), "colour": "#ffffff"},
}
_KEYS = frozenset(("qr", "mask", "fade", "glow", "shadow", "opacity"))
_SCANNING_OPACITY = 0.7
_GLOW_GAIN = 2.5
_EFFECT_ELEMENTS = 10  # What each costs to draw, beside a plain shape.
_PIXELS_AN_ELEMENT = 2000


def with_effects(drawn: Drawn, node: Node | None, keys: Keys, box: Box, cut: Box | None) -> Node | None:
    """A shadow follows what the mask and the fade have left."""
    if node is None or _KEYS.isdisjoint(keys):
        return node
    plain = node
    if "qr" in keys:
        drawn.spend(_EFFECT_ELEMENTS + len(keys["qr"]))
        drawn.tell(qr_findings(keys, box, drawn.element.place))
    if keys.get("mask", "none") != "none":
        try:
            node = Group((node,), mask=_mask(drawn, keys["mask"], box, cut))
        except Problem as problem:
            quote = drawn.element.quoted.get("mask")
            drawn.fault(problem, drawn.element.place, quote.template.names if quote else ())
    if (fade := keys.get("fade", "none")) != "none":
        fade = fade if isinstance(fade, Blend) else fading({"angle": FADES[fade] or 0, "radial": fade == "edges"})
        ramp = Path(rectangle(node.bounds.inset(-5)), fade.over(_seen(node, box) if "picture" in keys else box))
        node = Group((node,), mask=Group((ramp,), ink="same"))
    if node is not plain or (not drawn.element.sort and keys.get("opacity", 1) < _SCANNING_OPACITY):
        drawn.tell(faint_code(each.place) for each in drawn.element.walk() if each.sort == "qr")
    for name in ("glow", "shadow"):
        if keys.get(name):
            node = _with_shadow(drawn, node, _shadow(name, keys, min(drawn.size)))
    if not drawn.element.sort and keys.get("opacity", 1) < 1:
        node = Group((node,), opacity=keys["opacity"])
    if node is not plain and isinstance(node, Group):
        drawn.spend(_EFFECT_ELEMENTS)
        if node.veils > limits.NESTED_MASKS:
            what = "masks, fades and opacities, one inside another"
            raise OverLimit(drawn.element.place, f"There are more than the limit of {limits.NESTED_MASKS} {what}.")
    return node


def _seen(node: Node, box: Box) -> Box:
    """The part of its box that it fills, so that a fade ends where a fitted picture does."""
    return box.shared_with(node.bounds) if box.overlaps(node.bounds) else box


def _shadow(name: str, keys: Keys, side: float) -> Shadow:
    given = {**_USUAL[name], **dict(keys[name])}
    x, y, blur = (given[part].of(side) for part in ("x", "y", "blur"))
    if not 0 <= blur <= limits.BLUR_MM:
        message = f"A {name}'s blur of {blur:g} mm is outside the limit of 0 to {limits.BLUR_MM} mm."
        raise Problem("bad-value", None, message, "Lengths are in mm. On a card, 1 or 2 is usual.")
    # The light comes from the same side, however the element is turned.
    x, y = turned(-keys.get("turn", 0)).point(x, y)
    colour = with_opacity(given["colour"], given.get("opacity", 1))
    return Shadow(round(x, 3) + 0.0, round(y, 3) + 0.0, round(blur, 3), colour, _GLOW_GAIN if name == "glow" else 1)


def _with_shadow(drawn: Drawn, node: Node, shadow: Shadow) -> Node:
    shape = silhouette(node)
    pixels = math.prod(shadow.pixels(shape.bounds))
    drawn.spend(pixels // _PIXELS_AN_ELEMENT)
    drawn.drawer.count_pixels((shape.digest, shadow.blur, shadow.colour), pixels)
    return Group((node,), shadow=shadow)


def _mask(drawn: Drawn, name: str, box: Box, cut: Box | None) -> Node:
    if min(box.size) < 0.1:
        raise Problem("no-room", None, f"There is no room for the mask '{name}'.", "Give the element a larger box.")
    node = _as_mask(drawn.drawer.studio.pictures.get(name)).placed(box)
    if isinstance(node, Image):
        pixels = node.raster.pixels_for(node.bounds.size)
        shrink = min(1, math.sqrt(limits.MASK_PIXELS / math.prod(pixels)))
        if shrink < 1:
            pixels = max(1, int(pixels[0] * shrink)), max(1, int(pixels[1] * shrink))
            node = replace(node, raster=replace(node.raster, pixels=pixels, digest=f"{node.raster.digest}{pixels}"))
        drawn.spend(math.prod(pixels) // _PIXELS_AN_ELEMENT)
        drawn.drawer.count_pixels(node.raster.digest, math.prod(pixels))
    return mirrored_into_bleed(node, cut, None) if cut else node


@lru_cache(maxsize=64)
def _as_mask(picture: Picture) -> Picture:
    """One with no clear part is read as black and white."""
    content, (x, y, width, height) = picture.content, picture.view
    if not isinstance(content, Group):
        return replace(picture, content=stencil(content))
    shares = [0.002, *(step / 8 for step in range(1, 8)), 0.998]
    points = ((x + across * width, y + down * height) for across in shares for down in shares)
    is_solid = all(any(len(colour) == 7 for colour in colours_at(content, *point, 1e6)) for point in points)
    return picture if is_solid else replace(picture, content=Group((silhouette(content),)))

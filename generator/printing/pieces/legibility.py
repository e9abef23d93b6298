"""The contrast of text that is painted with a gradient, or seen through an opacity, a mask or a shadow."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.base.colours import contrast, mix, over, rgba, with_opacity
from generator.graphics.drawing.colour_at import Layers, colour_at, colours_at, sample_points, shade_at, showing
from generator.graphics.drawing.geometry import IDENTITY, Box, Point, Transform
from generator.graphics.drawing.nodes import Group, Path, Text
from generator.graphics.drawing.outline import rectangle
from generator.graphics.drawing.paint import Shadow, paint_at

_STEM_EMS = 0.3  # The ink that casts a shadow beside a letter: its own stem, and its neighbours'.


class Effect(NamedTuple):
    """A group with a shadow, a mask or an opacity, which the text is inside."""

    group: Group
    transform: Transform
    """From its children's coordinates to the face's."""
    depth: int
    """How many of the layers beneath the text lie outside it."""


def contrasts_through(
    text: Text, transform: Transform, beneath: Layers, around: Sequence[Effect]
) -> Iterator[tuple[float, str, str]]:
    """At points along the text: its contrast, with the colours of the ground and the letters as they will print."""
    for point in sample_points(text):
        at = transform.point(*point)
        layers, halos = _with_shadows(text, at, beneath, around)
        ground = colour_at(*at, layers)
        # The letters stand out if they differ from the ground or from their edge, or if their edge does.
        edges = [ground, *(over(halo, ground) for halo in (text.stroke, *halos) if halo)]
        shown = [over(paint_at(text.gradient or text.colour, *point), ground), *edges]
        for effect in reversed(around):
            if effect.group.is_veiled:
                share = showing(effect.group, *effect.transform.inverse().point(*at))
                outside = colour_at(*at, beneath[: effect.depth])
                shown = [mix(outside, colour, share) for colour in shown]
        letters, ground, *edges = shown
        ratios = [contrast(letters, colour) for colour in (ground, *edges)]
        yield max(ratios + [contrast(edge, ground) for edge in edges[: bool(text.stroke)]]), ground, letters


def _with_shadows(text: Text, at: Point, beneath: Layers, around: Sequence[Effect]) -> tuple[Layers, list[str]]:
    """Bare letters have their shadow as a halo. On a translucent panel, the panel's shadow is one more layer."""
    layers, halos = list(beneath), []
    for group, transform, depth in reversed(around):
        if shadow := group.shadow:
            panels = (colours_at(node, *where.inverse().point(*at), where.scale) for node, where in beneath[depth:])
            cover = max((rgba(colour)[3] for colours in panels for colour in colours), default=0)
            if not cover:
                halos.append(with_opacity(shadow.colour, _density(shadow, text.size)))
            elif cover < 1:
                shade = shade_at(group, shadow, *transform.inverse().point(*at))
                layers.insert(depth, (Path(rectangle(Box(*at, 0, 0).inset(-1)), shade), IDENTITY))
    return layers, halos


def _density(shadow: Shadow, em: float) -> float:
    """Roughly, at the edge of a letter. One that is far off, or hidden under the letter, is no help."""
    offset = math.hypot(shadow.x, shadow.y)
    if offset > em / 4 + shadow.blur / 2 or offset + shadow.blur < 0.1:
        return 0
    soft = min(1 if offset else 0.5, _STEM_EMS * em / shadow.blur) if shadow.blur else 1
    return soft * shadow.gain

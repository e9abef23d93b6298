"""A face as a picture: at its true size for `--to png`, or centred in a given view."""

import math
from collections.abc import Callable

from generator.base import limits
from generator.base.colours import WHITE
from generator.base.diagnostics import Problem
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box, laid
from generator.graphics.drawing.nodes import Group, Node, Path
from generator.graphics.drawing.raster import Pixels
from generator.graphics.render.pixels import INCH, Shot, pixels_at
from generator.layout.face import Face


def plain_shot(face: Face, dpi: int, bleed: float, redraw: Callable[[Node], Node]) -> Shot:
    view = face.box.inset(-bleed)
    pixels = pixels_at(view.size, dpi)
    if math.prod(pixels) > limits.PICTURE_PIXELS:
        most = int(INCH * math.sqrt(limits.PICTURE_PIXELS / math.prod(view.size))) - 1
        message = f"At {dpi} dpi, a part of {face.size} is over the limit of {limits.PICTURE_PIXELS:,} pixels."
        raise Problem("over-limit", None, message, f"Use --dpi {most} or less, or name the other sets with --only.")
    return Shot(redraw(face.drawing), view, pixels) if bleed else cut_out(face, pixels, redraw)


def cut_out(face: Face, pixels: Pixels, redraw: Callable[[Node], Node] = lambda node: node) -> Shot:
    """A round or hexagonal face has a transparent ground."""
    if face.outline.verbs == "MLLLZ":
        return Shot(redraw(face.drawing), face.box, pixels)
    return Shot(Group((Path(face.outline, WHITE), redraw(face.drawing)), clip=face.outline), face.box, pixels, True)


def centred(face: Face, view: Size, pixels: Pixels, turn: int = 0) -> Shot:
    """A view larger than the face shows its bleed."""
    box = Box(0, 0, *view)
    return Shot(Group((face.drawing,), laid(face.size, box, turn)), box, pixels)

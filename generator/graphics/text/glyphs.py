"""Set text as the shapes of its letters, and the pictures of its coloured ones."""

import io
from collections.abc import Iterator
from functools import lru_cache

import uharfbuzz
from PIL import Image as PillowImage

from generator.base.colours import rgba
from generator.base.diagnostics import Problem
from generator.graphics.drawing.font import SLANT, Font, Glyph
from generator.graphics.drawing.geometry import Box, Transform
from generator.graphics.drawing.nodes import Image, Text, TextRun
from generator.graphics.drawing.outline import Outline, joined
from generator.graphics.drawing.raster import Pixels, Raster

_LARGEST_BITMAP = 2048
_FINENESS = 2  # Emoji are small, so they are drawn with more pixels than a photograph needs.


def placed_glyphs(run: TextRun) -> Iterator[tuple[Glyph, float]]:
    """Each glyph, with its distance along the run in ems."""
    at = 0.0
    for shaped in run.shapes:
        for glyph in shaped.glyphs:
            yield glyph, at + glyph.right
            at += glyph.advance + glyph.kern


def run_transform(run: TextRun, size: float, along: float = 0, up: float = 0) -> Transform:
    """From a glyph's thousandths of an em to the run's place. `along` and `up` are in ems."""
    unit, slant = size / 1000, SLANT * run.font.slanted
    return Transform(unit, 0, -slant * unit, unit, run.x + (along + slant * up) * size, run.y - up * size)


def text_outline(text: Text) -> Outline:
    return joined(
        run.font.outline(glyph.id).transformed(run_transform(run, text.size, at, glyph.up))
        for run in text.runs
        for glyph, at in placed_glyphs(run)
    )


def coloured_glyphs(run: TextRun, text: Text) -> Iterator[Image]:
    for glyph, at in placed_glyphs(run):
        ink = run.font.harfbuzz.get_glyph_extents(glyph.id)
        if run.font.paints(glyph.id) and ink and ink.width and ink.height:
            unit = text.size / run.font.face.upem
            x, y = run.x + at * text.size + ink.x_bearing * unit, run.y - glyph.up * text.size - ink.y_bearing * unit
            yield Image(_raster(run.font, glyph.id, text.colour), Box(x, y, ink.width * unit, -ink.height * unit))


@lru_cache(maxsize=512)
def _raster(font: Font, glyph: int, colour: str) -> Raster:
    """`colour` is for the parts that take the text's own."""
    bitmap = _bitmap(font.harfbuzz.get_glyph_color_png(glyph).data)

    def render(pixels: Pixels) -> PillowImage.Image:
        fine = min(_LARGEST_BITMAP, _FINENESS * pixels[0]), min(_LARGEST_BITMAP, _FINENESS * pixels[1])
        image = (bitmap or _painted(font, glyph, colour, fine)).resize(pixels, PillowImage.Resampling.LANCZOS)
        image.putalpha(image.getchannel("A").point(lambda level: round(level * rgba(colour)[3])))
        return image

    return Raster(f"{font.name} {glyph} {colour}", None, render)


def _bitmap(png: bytes) -> PillowImage.Image | None:
    if not png:
        return None
    problem = Problem("bad-font", None, "A picture in the emoji font is damaged.", "Download the font again.")
    if max(int.from_bytes(png[16:20]), int.from_bytes(png[20:24])) > _LARGEST_BITMAP:
        raise problem
    try:
        return PillowImage.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")
    except (OSError, SyntaxError, ValueError) as error:
        raise problem from error


def _painted(font: Font, glyph: int, colour: str, pixels: Pixels) -> PillowImage.Image:
    ink, painter = font.harfbuzz.get_glyph_extents(glyph), uharfbuzz.RasterPaint()
    across, down = pixels[0] / ink.width, pixels[1] / ink.height
    painter.transform = across, 0, 0, down, -ink.x_bearing * across, -ink.y_bearing * down
    painter.extents = uharfbuzz.RasterExtents(0, 0, *pixels, 0)
    painter.foreground = uharfbuzz.Color(*bytes.fromhex(colour[1:7]), 255)
    painter.paint_glyph(font.harfbuzz, glyph)
    return PillowImage.frombytes("RGBA", pixels, bytes(painter.render().buffer), "raw", "BGRa")

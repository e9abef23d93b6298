"""Many faces in one picture, which a virtual table cuts up by its rows and columns."""

from collections.abc import Mapping

from PIL import Image

from generator.base.units import Size
from generator.graphics.drawing.raster import Pixels
from generator.graphics.render.pixels import INCH, Shot, render

MOST_PIXELS = 4096


def cell_pixels(size: Size, columns: int, rows: int, dpi: int) -> Pixels:
    """Whole pixels, or a card would show the edge of its neighbour."""
    per_mm = min(dpi / INCH, MOST_PIXELS // columns / size.width, MOST_PIXELS // rows / size.height)
    return max(1, round(size.width * per_mm)), max(1, round(size.height * per_mm))


def picture_grid(shots: Mapping[int, Shot], columns: int, rows: int) -> Image.Image:
    """`shots` are alike in size, and are keyed by their cell, counted along the rows from 0."""
    first = shots[min(shots)]
    width, height = first.pixels
    mode, ground = ("RGBA", "#ffffff00") if first.is_transparent else ("RGB", "white")
    grid = Image.new(mode, (columns * width, rows * height), ground)
    for index, picture in zip(shots, render(shots.values()), strict=True):
        grid.paste(picture, (index % columns * width, index // columns * height))
    return grid

"""A picture that can be drawn as pixels, at any size."""

import io
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from PIL import Image

from generator.base import limits
from generator.base.files.cache import Cache
from generator.base.records import record
from generator.base.units import Size

PRINT_DPI = 300
THUMBNAIL = (48, 48)
Pixels = tuple[int, int]


class RasterSource(NamedTuple):
    """What a raster is drawn from, and where to keep what is made of it."""

    name: str
    """Unlike a digest, which says only how it looks, it changes with anything that could change a pixel."""
    cache: Cache


@record
class Raster:
    digest: str
    pixels: Pixels | None
    """None for an SVG, which can be drawn at any size."""
    render: Callable[[Pixels], Image.Image]
    """Gives an RGB or RGBA image of exactly that size. It may be called on any thread."""
    is_photo: bool = False
    source: RasterSource | None = None
    """None for what is quick to draw."""

    def altered(self, how: str, render: Callable[[Pixels], Image.Image], is_photo: bool = False) -> "Raster":
        """Another that is drawn from this one. `how` must name all that the change depends on."""
        return Raster(f"{self.digest}-{how}", self.pixels, render, is_photo, self.source)

    def kept(self, what: str, make: Callable[[], bytes]) -> bytes:
        """Something that is made from its pixels, out of the cache if it is there."""
        return self.source.cache.kept(f"{self.source.name} {self.digest} {what}", make) if self.source else make()

    def pixels_for(self, size: Size, dpi: float = PRINT_DPI) -> Pixels:
        """No more than that resolution, the picture's own, or what fits in memory."""
        wanted = [side / 25.4 * dpi for side in size]
        shrink = min(1, (limits.PICTURE_PIXELS / max(1, wanted[0] * wanted[1])) ** 0.5)
        width, height = (max(1, int(side * shrink)) for side in wanted)
        return (min(width, self.pixels[0]), min(height, self.pixels[1])) if self.pixels else (width, height)

    def encoded(self, pixels: Pixels) -> tuple[bytes, str]:
        """As a file, with its media type."""
        data = self.kept(f"file {pixels}", lambda: _as_file(self.render(pixels), self.is_photo))
        return data, "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"

    @cached_property
    def thumbnail(self) -> Image.Image:
        levels = self.kept("thumbnail", lambda: self.render(THUMBNAIL).convert("RGBA").tobytes())
        return Image.frombytes("RGBA", THUMBNAIL, levels)

    @cached_property
    def is_solid(self) -> bool:
        """Whether it has no clear part."""
        return self.is_photo or self.thumbnail.getchannel("A").getextrema()[0] == 255

    def colour_at(self, across: float, down: float) -> str:
        """The average colour near a point, given as shares of the width and height."""
        pixel = self.thumbnail.getpixel((min(47, int(across * 48)), min(47, int(down * 48))))
        assert isinstance(pixel, tuple)
        return "#" + bytes(pixel).hex()


def as_jpeg(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=90)
    return file.getvalue()


def _as_file(image: Image.Image, is_photo: bool) -> bytes:
    if is_photo and image.mode == "RGB":
        return as_jpeg(image)
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()

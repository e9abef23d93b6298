"""A picture that can be drawn as pixels, at any size."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from generator import limits
from generator.units import Size

PRINT_DPI = 300
Pixels = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Raster:
    digest: str
    pixels: Pixels | None
    """None for an SVG, which can be drawn at any size."""
    render: Callable[[Pixels], Image.Image]
    """Gives an RGB or RGBA image of exactly that size."""
    is_photo: bool = False

    def pixels_for(self, size: Size, dpi: float = PRINT_DPI) -> Pixels:
        """No more than that resolution, the picture's own, or what fits in memory."""
        wanted = [side / 25.4 * dpi for side in size]
        shrink = min(1, (limits.PICTURE_PIXELS / max(1, wanted[0] * wanted[1])) ** 0.5)
        width, height = (max(1, int(side * shrink)) for side in wanted)
        return (min(width, self.pixels[0]), min(height, self.pixels[1])) if self.pixels else (width, height)

    def encoded(self, pixels: Pixels) -> tuple[bytes, str]:
        """As a file, with its media type."""
        image, file = self.render(pixels), io.BytesIO()
        if self.is_photo and image.mode == "RGB":
            image.save(file, "JPEG", quality=90)
            return file.getvalue(), "image/jpeg"
        image.save(file, "PNG", compress_level=3)
        return file.getvalue(), "image/png"

    @cached_property
    def _thumbnail(self) -> Image.Image:
        return self.render((48, 48)).convert("RGBA")

    @cached_property
    def is_solid(self) -> bool:
        """Whether it has no clear part."""
        return self.is_photo or self._thumbnail.getchannel("A").getextrema()[0] == 255

    def colour_at(self, across: float, down: float) -> str:
        """The average colour near a point, given as shares of the width and height."""
        pixel = self._thumbnail.getpixel((min(47, int(across * 48)), min(47, int(down * 48))))
        assert isinstance(pixel, tuple)
        return "#" + bytes(pixel).hex()

"""PDF has no blur, so there a shadow is a small picture of one colour, whose alpha is the blurred silhouette."""

import io
from dataclasses import dataclass, field
from functools import lru_cache

from PIL import Image as PillowImage
from PIL import ImageFilter

from generator.base.colours import rgba
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Image, Node
from generator.graphics.drawing.paint import Shadow
from generator.graphics.drawing.raster import Pixels, Raster
from generator.graphics.drawing.recolouring import silhouette
from generator.graphics.render.svg import SvgWriter


@dataclass(frozen=True)
class _Blurred:
    """Equal for all silhouettes that look alike."""

    digest: str
    blur: float
    pixels: Pixels
    shape: Node = field(compare=False)
    view: Box = field(compare=False)


def shadow_picture(node: Group, shadow: Shadow) -> Image:
    shape = silhouette(Group(node.children))
    area = shadow.under(shape.bounds)
    view = Box(area.x - shadow.x, area.y - shadow.y, area.width, area.height)
    blurred = _Blurred(shape.digest, shadow.blur, shadow.pixels(shape.bounds), shape, view)

    def render(pixels: Pixels) -> PillowImage.Image:
        alpha = _alpha(blurred).resize(pixels, PillowImage.Resampling.BILINEAR)
        picture = PillowImage.new("RGBA", pixels, shadow.colour[:7])
        picture.putalpha(alpha.point(_levels(shadow.gain, rgba(shadow.colour)[3])))
        return picture

    return Image(Raster(f"{shape.digest} {shadow.blur} {shadow.colour} {shadow.gain}", blurred.pixels, render), area)


@lru_cache(maxsize=64)
def _levels(gain: float, density: float) -> list[int]:
    return [round(min(255, level * gain) * density) for level in range(256)]


@lru_cache(maxsize=64)
def _alpha(blurred: _Blurred) -> PillowImage.Image:
    import resvg_py  # Most games have no shadow.

    (width, height), writer = blurred.pixels, SvgWriter()
    frame = f'xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" preserveAspectRatio="none"'
    picture = writer.picture(blurred.shape, blurred.view, "", frame)
    markup = picture.removesuffix("</svg>") + writer.definitions() + "</svg>"
    png = resvg_py.svg_to_bytes(svg_string=markup, skip_system_fonts=True, dpi=96)
    alpha = PillowImage.open(io.BytesIO(png)).convert("RGBA").getchannel("A")
    return alpha.filter(ImageFilter.GaussianBlur(blurred.blur / 2 * width / blurred.view.width))

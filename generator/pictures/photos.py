"""Pictures made of pixels, read as a picture viewer would show them."""

import io
import warnings
from hashlib import blake2b

from PIL import ExifTags, Image, ImageOps

from generator import limits
from generator.diagnostics import OverLimit, Problem
from generator.drawing.raster import Pixels, Raster

# Pillow would hand some other formats, such as EPS, to outside programs.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


def read_raster(data: bytes) -> Raster:
    too_large = OverLimit(None, f"This picture has more than the limit of {limits.PICTURE_PIXELS:,} pixels.")
    try:
        image = _open(data)
        if image.width * image.height > limits.PICTURE_PIXELS:
            raise too_large
        pixels = (image.height, image.width) if _lies_sideways(image) else image.size
        is_photo = image.format in ("JPEG", "MPO")
        raster = Raster(blake2b(data, digest_size=10).hexdigest(), pixels, lambda size: _render(data, size), is_photo)
        raster.colour_at(0, 0)  # A damaged file should fail now, where the error can name it.
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        hint = "Open it in a picture editor, and save it as PNG or JPEG."
        raise Problem("bad-picture", None, "This picture is damaged, or isn't a PNG, JPEG or SVG.", hint) from error
    return raster


def _open(data: bytes) -> Image.Image:
    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        return Image.open(io.BytesIO(data), formats=_FORMATS)


def _lies_sideways(image: Image.Image) -> bool:
    return image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)


def _render(data: bytes, size: Pixels) -> Image.Image:
    image = _open(data)
    stored = (size[1], size[0]) if _lies_sideways(image) else size
    image.draft(None, stored)
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white.
        image = image.point(lambda level: level / 257).convert("L")
    if image.mode != "CMYK" and image.mode != (mode := "RGBA" if image.has_transparency_data else "RGB"):
        image = image.convert(mode)
    image = ImageOps.exif_transpose(image.resize(stored, Image.Resampling.LANCZOS, reducing_gap=3))
    image = _in_srgb(image, profile) if profile else image
    image.info.clear()
    return image.convert("RGB") if image.mode == "CMYK" else image


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms  # Few pictures have a profile.

    try:
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        return (
            ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode)
            or image
        )
    except ImageCms.PyCMSError:  # Viewers, too, ignore a profile that doesn't suit the picture.
        return image

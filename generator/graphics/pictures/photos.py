"""Pictures made of pixels, read as a picture viewer would show them."""

import io
import threading
import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from hashlib import blake2b
from pathlib import Path

from PIL import ExifTags, Image, ImageMath, ImageOps

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem
from generator.graphics.drawing.raster import THUMBNAIL, Pixels, Raster

# Pillow would hand some other formats, such as EPS, to outside programs.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_HUGE_PIXELS = 16_000_000
_ONE_HUGE_AT_A_TIME = threading.Lock()  # So that memory doesn't grow with the number of cores.
_OPENING = threading.Lock()  # The filters on warnings belong to the whole process.

# Pillow grumbles at odd camera notes, which spoil no picture, and only on a build that has to decode it.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")


def content_digest(data: bytes) -> str:
    return blake2b(data, digest_size=10).hexdigest()


def read_raster(data: bytes, subject: str = "This picture") -> Raster:
    """For a picture that has no file of its own. `subject` is what messages call it."""
    with examined(data, content_digest(data), subject) as raster:
        return replace(raster, render=partial(pixels_of, data))


@contextmanager
def examined(data: bytes, content: str, subject: str) -> Iterator[Raster]:
    """Decoded now, so that a damaged file fails where the error can name it. A JPEG is fit only for its thumbnail."""
    too_large = OverLimit(None, f"{subject} has more than the limit of {limits.PICTURE_PIXELS:,} pixels.")
    try:
        image = _open(data)
        if image.width * image.height > limits.PICTURE_PIXELS:
            raise too_large
        with _turn_for(image):
            pixels = (image.height, image.width) if _lies_sideways(image) else image.size
            image.draft(None, THUMBNAIL)
            image.load()
            yield Raster(content, pixels, partial(_sized, image, data), image.format in ("JPEG", "MPO"))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        message = f"{subject} is damaged, or isn't a PNG, JPEG, WebP, GIF, BMP or SVG."
        hint = "Open it in a picture editor, and save it as PNG or JPEG."
        raise Problem("bad-picture", None, message, hint) from error


def pixels_of(data: bytes, size: Pixels) -> Image.Image:
    """Of a picture that has been examined."""
    image = _open(data)
    with _turn_for(image):
        image.draft(None, _as_stored(image, size))
        return _sized(image, data, size)


def header_of(path: Path) -> tuple[Pixels, float] | None:
    """Its pixels as stored, and the dpi that it states or else 0, with nothing decoded. None if it can't be read."""
    try:
        with _open(path) as image:
            return image.size, round(float(image.info.get("dpi", (0,))[0]))
    except (OSError, SyntaxError, ValueError, OverflowError, Image.DecompressionBombError):
        return None


def _open(source: bytes | Path) -> Image.Image:
    with _OPENING, warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        return Image.open(io.BytesIO(source) if isinstance(source, bytes) else source, formats=_FORMATS)


def _turn_for(image: Image.Image) -> AbstractContextManager[object]:
    """A JPEG is decoded at a fraction of its size."""
    is_huge = image.width * image.height > _HUGE_PIXELS and image.format != "JPEG"
    return _ONE_HUGE_AT_A_TIME if is_huge else nullcontext()


def _as_stored(image: Image.Image, size: Pixels) -> Pixels:
    return (size[1], size[0]) if _lies_sideways(image) else size


def _lies_sideways(image: Image.Image) -> bool:
    return image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)


def needs_redrawing(data: bytes) -> bool:
    """Whether a reader that knows no profiles, orientations or BMP would get it wrong."""
    image = _open(data)
    is_turned = image.getexif().get(ExifTags.Base.Orientation, 1) != 1
    return is_turned or image.format == "BMP" or image.mode == "CMYK" or "icc_profile" in image.info


def _has_grey_profile(image: Image.Image) -> bool:
    return image.mode[0] in "1LI" and (image.info.get("icc_profile") or b"")[16:20] == b"GRAY"


def _clear_level(image: Image.Image, data: bytes) -> int | None:
    """The transparent level of a grey PNG of 2, 4 or 16 bits, which Pillow doesn't scale as it does the pixels."""
    level = image.info.get("transparency")
    if image.format != "PNG" or image.mode[0] not in "LI" or not isinstance(level, int):
        return None
    bits = data[24]
    return level if bits == 16 else level * 255 // (2**bits - 1) if bits < 8 and 0 < level < 2**bits else None


def _sized(image: Image.Image, data: bytes, size: Pixels) -> Image.Image:
    stored = _as_stored(image, size)
    profile, is_grey, clear = image.info.get("icc_profile"), _has_grey_profile(image), _clear_level(image, data)
    alpha = None
    if clear is not None:
        alpha = ImageMath.lambda_eval(lambda given: (given["grey"] != clear) * 255, grey=image.convert("I"))
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white.
        image = image.point(lambda level: level / 257).convert("L")
    if alpha:
        image = Image.merge("LA", (image, alpha.convert("L")))
    if image.mode != "CMYK" and image.mode != (mode := "RGBA" if image.has_transparency_data else "RGB"):
        image = image.convert(mode)
    # Resizing is most of a first build. Lanczos takes 40% longer, for a difference that can't be seen at 300 dpi.
    image = ImageOps.exif_transpose(image.resize(stored, Image.Resampling.BICUBIC, reducing_gap=3))
    if profile and is_grey:
        shown = _in_srgb(image.convert("L"), profile).convert("RGB")
        image = Image.merge("RGBA", (*shown.split(), image.getchannel("A"))) if image.mode == "RGBA" else shown
    elif profile:
        image = _in_srgb(image, profile)
    image.info.clear()
    if image.mode == "CMYK":
        from generator.graphics.pictures.pdfium import inks_on_paper  # Few pictures need pdfium.

        return inks_on_paper(image)
    return image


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

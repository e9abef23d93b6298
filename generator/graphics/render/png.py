"""Packing pixels with no loss. Paintings pack smaller as differences between neighbours, and flat art as it is."""

import io
import struct
import zlib

from PIL import Image
from PIL.PngImagePlugin import putchunk

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}
_INCHES_A_METRE = 1 / 0.0254
_LEVEL = 3
_BAND_ROWS = 64
_TRIAL_ROWS = 12
_WORTH_A_TRIAL = 250_000  # Pixels.


def is_painterly(image: Image.Image) -> bool:
    """Judged by packing a few strips of it both ways."""
    width, height = image.size
    if _is_small(image):
        return False
    strips = [image.crop((0, top, width, top + _TRIAL_ROWS)) for top in range(height // 8, height, height // 4)[:4]]
    return sum(len(as_differences(each)) - 0.9 * len(zlib.compress(each.tobytes())) for each in strips) < 0


def _is_small(image: Image.Image) -> bool:
    return image.width * image.height <= _WORTH_A_TRIAL or image.height <= 8 * _TRIAL_ROWS


def as_differences(image: Image.Image) -> bytes:
    """The data of a PNG, which PDF reads as it stands."""
    file = io.BytesIO()
    image.save(file, "PNG", compress_type=zlib.Z_RLE)
    png, at, parts = file.getvalue(), len(_SIGNATURE), []
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            parts.append(png[at + 8 : at + 8 + length])
        at += length + 12
    return b"".join(parts)


def as_png(picture: Image.Image, dpi: float) -> bytes:
    """Pillow can't be told to leave the rows as they are, and its search for differences takes most of its time."""
    file = io.BytesIO()
    if picture.mode not in _COLOUR_TYPES or _is_small(picture) or is_painterly(picture):
        picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=_LEVEL)
        return file.getvalue()
    dots = round(dpi * _INCHES_A_METRE)
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">IIBBxxx", *picture.size, 8, _COLOUR_TYPES[picture.mode]))
    putchunk(file, b"pHYs", struct.pack(">IIB", dots, dots, 1))
    putchunk(file, b"IDAT", _as_plain_rows(picture))
    putchunk(file, b"IEND")
    return file.getvalue()


def _as_plain_rows(picture: Image.Image) -> bytes:
    """Each starts with a zero (PNG, 7.3), which is the padding of the one before. In bands, for a board's sake."""
    (width, height), packer = picture.size, zlib.compressobj(_LEVEL)
    parts, stride = list[bytes](), width * len(picture.mode) + 1
    for top in range(0, height, _BAND_ROWS):
        rows = picture.crop((0, top, width, min(height, top + _BAND_ROWS))).tobytes("raw", picture.mode, stride)
        parts += packer.compress(b"\0"), packer.compress(memoryview(rows)[:-1])
    return b"".join([*parts, packer.flush()])

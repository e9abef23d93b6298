"""Pictures, packed as a PDF holds them. A photograph is a JPEG, and anything else loses nothing."""

import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from PIL import Image

from generator.base.units import Size
from generator.graphics.drawing import nodes
from generator.graphics.drawing.raster import Pixels, Raster, as_jpeg
from generator.graphics.drawing.threads import in_order
from generator.graphics.render.reportlab_private import PackedStream, PdfObjects

_HEAD = struct.Struct(">ccI")  # How the colours and the alpha are packed, and the length of the first.
_JPEG, _ROWS, _PLAIN, _ABSENT = b"J", b"R", b"P", b"-"


class PdfImages:
    """A document holds each once, at the largest size that it is drawn at. They are prepared as it is saved."""

    def __init__(self, document: PdfObjects) -> None:
        self._document = document
        self.largest: dict[str, Pixels] = {}
        self._names: dict[tuple[str, Pixels], str] = {}
        self._jobs: list[Callable[[], PackedStream]] = []

    def survey(self, image: nodes.Image, scale: float) -> None:
        width, height = image.raster.pixels_for(Size(image.bounds.width * scale, image.bounds.height * scale))
        before = self.largest.get(image.raster.digest, (0, 0))
        self.largest[image.raster.digest] = max(before[0], width), max(before[1], height)

    def name(self, image: nodes.Image) -> str:
        """It is used as a form of one unit square would be."""
        pixels = self.largest.get(image.raster.digest) or image.raster.pixels_for(image.bounds.size)
        key = image.raster.digest, pixels
        if key not in self._names:
            self._names[key] = f"i{len(self._names):x}"
            self._document.add_image(self._names[key])
            self._jobs.append(partial(image_stream, image.raster, pixels))
        return self._names[key]

    def save_document(self, progress: Callable[[int, int], None] | None) -> None:
        def counted(streams: Iterator[PackedStream]) -> Iterator[PackedStream]:
            for number, stream in enumerate(streams, 1):
                if progress:
                    progress(number, len(self._jobs))
                yield stream

        with closing(in_order(self._jobs)) as streams:
            self._document.save(counted(streams))


def image_stream(raster: Raster, pixels: Pixels) -> PackedStream:
    packed = raster.kept(f"pdf {pixels}", lambda: _packed(raster.render(pixels), raster.is_photo))
    way, alpha_way, length = _HEAD.unpack_from(packed)
    end = _HEAD.size + length
    mask = {} if alpha_way == _ABSENT else {"SMask": PackedStream(packed[end:], _entries(alpha_way, pixels, 1))}
    return PackedStream(packed[_HEAD.size : end], _entries(way, pixels, 3) | mask)


def _entries(way: bytes, pixels: Pixels, channels: int) -> dict[str, object]:
    rows = {"DecodeParms": {"Predictor": 15, "Colors": channels, "Columns": pixels[0]}} if way == _ROWS else {}
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": pixels[0],
        "Height": pixels[1],
        "BitsPerComponent": 8,
        "ColorSpace": "/DeviceRGB" if channels == 3 else "/DeviceGray",
        "Filter": "/DCTDecode" if way == _JPEG else "/FlateDecode",
        **rows,
    }


def _packed(image: Image.Image, is_photo: bool) -> bytes:
    alpha_way, alpha = _ABSENT, b""
    if image.mode == "RGBA":
        if (channel := image.getchannel("A")).getextrema() != (255, 255):
            alpha_way, alpha = _lossless(channel)
        image, is_photo = image.convert("RGB"), False
    way, colours = (_JPEG, as_jpeg(image)) if is_photo else _lossless(image)
    return _HEAD.pack(way, alpha_way, len(colours)) + colours + alpha


def _lossless(image: Image.Image) -> tuple[bytes, bytes]:
    from generator.graphics.render.png import as_differences, is_painterly  # Cards of text need no PNG.

    return (_ROWS, as_differences(image)) if is_painterly(image) else (_PLAIN, zlib.compress(image.tobytes()))

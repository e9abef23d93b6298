"""The pictures in the file. Each is named by its bytes, so a name tells nothing, and backs that look alike are one."""

import io
import zlib
from collections.abc import Iterable
from contextlib import closing

from PIL import Image

from generator.graphics.render.pixels import INCH, packed, pixels_at
from generator.kit.export.plain_faces import cut_out
from generator.layout.face import Face

_DPI, _MOST_PIXELS = 200, 3000  # Even noise of this size is within the 10 MiB that a picture may take.


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._addresses: dict[object, str] = {}

    def addresses(self, faces: Iterable[Face]) -> list[str]:
        keyed = [((face.drawing.digest, face.size, face.outline.verbs), face) for face in faces]
        new = {key: face for key, face in keyed if key not in self._addresses}
        shots = (cut_out(face, pixels_at(face.size, _dpi(face))) for face in new.values())
        with closing(packed(shots, _as_webp)) as files:
            self._addresses.update(zip(new, map(self._add, files), strict=True))
        return [self._addresses[key] for key, _ in keyed]

    def _add(self, data: bytes) -> str:
        signed_crc = int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)
        name = f"assets/{signed_crc}_{len(data)}"
        self.files[name] = data
        return f"/{name}"


def _as_webp(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "WEBP", quality=88, method=2)
    return file.getvalue()


def _dpi(face: Face) -> int:
    return max(1, min(_DPI, int(_MOST_PIXELS * INCH / max(face.size))))

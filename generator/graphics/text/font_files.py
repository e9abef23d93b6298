"""A font file to its faces, each with what it says of itself."""

import io
import re
import struct
from array import array
from functools import lru_cache
from hashlib import blake2b
from itertools import islice
from sys import byteorder

import uharfbuzz

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem
from generator.graphics.drawing.font import Font

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
REGULAR, BOLD = 400, 700
_HEAVY = 600
_OUTLINES = (b"glyf", b"loca", b"CFF ", b"CFF2")
_NAME = uharfbuzz.OTNameIdPredefined
_STYLE = uharfbuzz.StyleTag


def key_of(name: str) -> str:
    """Names match whatever their case and spacing."""
    return re.sub(r"[\s_-]", "", name.casefold())


def family_name(face: uharfbuzz.Face) -> str:
    return face.get_name(_NAME.TYPOGRAPHIC_FAMILY) or face.get_name(_NAME.FONT_FAMILY) or ""


class Typeface:
    """A face in a file. A variable one gives a Font of any weight in its range."""

    def __init__(self, face: uharfbuzz.Face, name: str) -> None:
        self.face, self.name = face, name
        self.family = family_name(face) or name
        names = (_NAME.FONT_FAMILY, _NAME.FULL_NAME, _NAME.POSTSCRIPT_NAME)
        self.keys = {key_of(face.get_name(each) or self.family) for each in names}
        style = uharfbuzz.Font(face).get_style_value
        self.weight, self.width = style(_STYLE.WEIGHT), style(_STYLE.WIDTH)
        self.is_italic = bool(style(_STYLE.ITALIC) or style(_STYLE.SLANT_ANGLE))
        if face.reference_table("head").data[45:46] in (b"\1", b"\3"):  # Old fonts say only here that they are bold.
            self.weight = max(self.weight, BOLD) if self.weight == REGULAR else self.weight
        self.axes = {axis.tag: axis for axis in face.axis_infos}
        self._fonts: dict[tuple[float, bool, bool], Font] = {}

    def nearest_weight(self, weight: float) -> float:
        axis = self.axes.get("wght")
        # Some old fonts measure weight on a scale of their own.
        is_usual = axis and axis.max_value >= 100
        return float(min(max(weight, axis.min_value), axis.max_value) if axis and is_usual else self.weight)

    def font(self, weight: float = REGULAR, embolden: bool = False, italicise: bool = False) -> Font:
        """What the face can't do by itself is imitated."""
        key = weight, embolden, italicise
        if key not in self._fonts:
            axes = {"wght": self.nearest_weight(max(weight, BOLD) if embolden else weight)}
            thickened = embolden and (axes["wght"] == self.weight < _HEAVY or "wght" not in self.axes)
            axes = {} if axes["wght"] == self.weight else axes
            if italicise and "ital" in self.axes:
                axes["ital"] = 1
            elif italicise and "slnt" in self.axes:
                axes["slnt"] = max(-12, self.axes["slnt"].min_value)
            slanted = italicise and not axes.get("ital") and not axes.get("slnt")
            self._fonts[key] = Font(self.face, self.name, axes, thickened, slanted)
        return self._fonts[key]

    def require_embeddable(self) -> None:
        rights = int.from_bytes(self.face.reference_table("OS/2").data[8:10])
        if rights & 0xF == 2 or rights & 0x200:
            message = "This font's maker forbids putting it in a PDF."
            raise Problem(
                "bad-font", None, message, "Use another font, or ask its maker for one that allows embedding."
            )


@lru_cache(maxsize=16)
def read_typefaces(data: bytes) -> tuple[Typeface, ...]:
    name = blake2b(data, digest_size=8).hexdigest()
    try:
        data = _unpacked(data) if data.startswith((b"wOFF", b"wOF2")) else data
        starts = [0]
        if data.startswith(b"ttcf"):
            starts = list(struct.unpack_from(f">{min(int.from_bytes(data[8:12]), limits.FACES_IN_A_FONT)}I", data, 12))
        blob, summed = uharfbuzz.Blob(data), dict[tuple[int, int], int]()
        faces = [uharfbuzz.Face(blob, index) for index in range(len(starts))]
        if faces and all(_is_sound(face, data, start, summed) for face, start in zip(faces, starts, strict=True)):
            return tuple(Typeface(face, f"{name}-{index}" if index else name) for index, face in enumerate(faces))
    except OverLimit:
        raise
    except Exception as error:  # A damaged file fails wherever the parser happens to be.
        raise _damaged() from error
    raise _damaged()


def _damaged() -> Problem:
    hint = "Download or export it again. TTF, OTF, TTC, WOFF and WOFF2 fonts all work."
    return Problem("bad-font", None, "This font is damaged, or is not a font.", hint)


def _unpacked(data: bytes) -> bytes:
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    def require_small(size: int) -> None:
        if size > limits.UNPACKED_FONT_BYTES:
            message = f"This font unpacks to more than the limit of {limits.UNPACKED_FONT_BYTES // limits.MIB} MiB."
            raise OverLimit(None, message, "Use its TTF or OTF file instead.")

    require_small(int.from_bytes(data[16:20]))
    reader, file = SFNTReader(io.BytesIO(data)), io.BytesIO()
    require_small(sum(entry.origLength for entry in reader.tables.values()))
    writer = SFNTWriter(file, len(reader.tables), reader.sfntVersion)
    for tag in reader.tables:
        writer[tag] = reader[tag]
    writer.close()
    return file.getvalue()


def _is_sound(face: uharfbuzz.Face, data: bytes, start: int, summed: dict[tuple[int, int], int]) -> bool:
    """HarfBuzz draws nothing for what it can't read, which would print blank cards."""
    count = int.from_bytes(data[start + 4 : start + 6])
    entries = struct.iter_unpack(">4sIII", data[start + 12 : start + 12 + 16 * count])
    tables = {tag: (checksum, at, length) for tag, checksum, at, length in entries}
    if not {b"head", b"hhea", b"hmtx", b"maxp"} <= tables.keys() or not face.unicodes:
        return False
    if any(at + length > len(data) + 3 for _, at, length in tables.values()):
        return False
    is_as_made = True
    for checksum, at, length in (tables[tag] for tag in _OUTLINES if tag in tables):
        if (at, length) not in summed:
            words = array("I", data[at : at + length] + bytes(-length % 4))
            if byteorder == "little":
                words.byteswap()
            summed[at, length] = sum(words) % 2**32
        is_as_made &= summed[at, length] == checksum
    font = Font(face, "")
    if font.is_coloured:
        return True

    def is_drawn(code: int) -> bool:
        outline = font.outline(font.harfbuzz.get_nominal_glyph(code) or 0)
        return bool(outline.verbs) and max(outline.bounds.size) < 8000

    # Some sound fonts have wrong checksums, so these only decide how closely we look.
    if is_as_made:
        return any(map(is_drawn, islice(face.unicodes, 500)))
    return all(map(is_drawn, islice((code for code in face.unicodes if chr(code).isalnum()), 3000)))

"""A font as a PDF carries it: only the glyphs that are used, with the text that each stands for."""

import io
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

import uharfbuzz

from generator.base.diagnostics import OverLimit
from generator.graphics.drawing.font import Font
from generator.graphics.render.reportlab_private import PdfStream

_FIRST_FREE, _LAST = 128, 0xFFFF
_REDRAWN_EM = 2000
_FARTHEST = 8000  # Thousandths of an em. TrueType's numbers would overflow past it.
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class Sign(NamedTuple):
    """What one code in the PDF stands for."""

    text: str
    glyphs: tuple[tuple[int, float, float], ...]
    """Each with how far it lies to the right and up, in ems."""
    width: int
    """In whole thousandths of an em, since pdfium drops any fraction."""


class PdfFont:
    """A Type 0 font (ISO 32000, 9.7), whose codes are given out as they are needed."""

    def __init__(self, font: Font) -> None:
        self._font, self._next = font, _FIRST_FREE
        self._codes: dict[Sign, int] = {}
        self._signs: dict[int, Sign] = {}

    def code(self, sign: Sign) -> int:
        if sign not in self._codes:
            code = ord(sign.text) if len(sign.text) == 1 and sign.text.isascii() else None
            if not code or code in self._signs:
                code, self._next = self._next, self._next + 1
            if code >= _LAST:
                raise OverLimit(None, f"One PDF uses more than the limit of {_LAST:,} characters of one font.")
            self._codes[sign], self._signs[code] = code, sign
        return self._codes[sign]

    def dictionary(self) -> dict[str, object]:
        """Strings are written as they are."""
        font, signs = self._font, dict(sorted(self._signs.items()))
        file, ids = _subset(font, list(self._codes)) or _redrawn(font, list(self._codes))
        tag = "".join([chr(65 + byte % 26) for byte in blake2b(file, digest_size=6).digest()])
        own = font.face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        prefix = "" if font.must_stay_whole else f"{tag}+"  # It marks a subset.
        name = f"/{prefix}{''.join([c for c in own[:60] if c.isascii() and (c.isalnum() or c == '-')])}"
        reach = font.harfbuzz.get_font_extents("ltr")
        ascent, descent = (round(1000 * each / font.face.upem) for each in (reach.ascender, reach.descender))
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "FontBBox": f"[-1000 {descent} 2000 {ascent}]",
            "ItalicAngle": 0,
            "Ascent": ascent,
            "Descent": descent,
            "CapHeight": round(1000 * font.cap_height),
            "StemV": 80,
            "FontFile2": PdfStream(file, {"Length1": len(file)}),
        }
        mapped = [ids[signs[code]] if code in signs else 0 for code in range(max(signs, default=0) + 1)]
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "FontDescriptor": descriptor,
            "W": f"[{' '.join([f'{code} [{sign.width}]' for code, sign in signs.items()])}]",
            "CIDToGIDMap": PdfStream(b"".join([each.to_bytes(2) for each in mapped]), {}),
        }
        entries = iter(
            [f"<{code:04x}> <{sign.text[:128].encode('utf-16-be').hex()}>\n" for code, sign in signs.items()]
        )
        blocks = iter(lambda: list(islice(entries, 100)), [])  # The most that a block may hold.
        cmap = "".join([f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks])
        return {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [descendant],
            "ToUnicode": PdfStream(_CMAP.format(cmap).encode(), {}),
        }


def _subset(font: Font, signs: list[Sign]) -> tuple[bytes, dict[Sign, int]] | None:
    """The file, and each sign's glyph in it. None unless the font's own TrueType glyphs will do."""
    ids = [sign.glyphs[0][0] for sign in signs if len(sign.glyphs) == 1 and not any(sign.glyphs[0][1:])]
    if len(ids) < len(signs) or 0 in ids or font.is_coloured or "glyf" not in font.face.table_tags:
        return None
    wanted = uharfbuzz.SubsetInput()
    wanted.glyph_set.update(uharfbuzz.Set(ids))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.drop_table_tag_set.update(uharfbuzz.Set([int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")]))
    fit_to_font(wanted, font)
    try:
        plan = uharfbuzz.SubsetPlan(font.face, wanted)
        new_ids = plan.old_to_new_glyph_mapping
        return plan.execute().blob.data, {sign: new_ids[old] for sign, old in zip(signs, ids, strict=True)}
    except (RuntimeError, MemoryError):
        return None


def fit_to_font(wanted: uharfbuzz.SubsetInput, font: Font) -> None:
    """At the font's own weight, and with nothing left out where its maker forbids that."""
    if font.must_stay_whole:
        wanted.keep_everything()
    wanted.pin_all_axes_to_default(font.face)
    for axis, value in font.axes.items():
        wanted.pin_axis_location(font.face, axis, value)


def _redrawn(font: Font, signs: list[Sign]) -> tuple[bytes, dict[Sign, int]]:
    """A TrueType font of our own making, with a glyph for each sign."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    shapes, scale = {".notdef": TTGlyphPen(None).glyph()}, _REDRAWN_EM / font.face.upem
    if font.must_stay_whole:
        rest = range(1, min(font.face.glyph_count, _LAST - len(signs)))
        signs = [*signs, *(Sign("", ((glyph, 0, 0),), round(1000 * font.advance(glyph))) for glyph in rest)]
    for number, sign in enumerate(signs):
        pen = TTGlyphPen(None)
        for glyph, right, up in sign.glyphs:
            outline = font.outline(glyph)
            if outline.verbs and max(map(abs, outline.numbers)) + 1000 * (abs(right) + abs(up)) < _FARTHEST:
                curves = Cu2QuPen(pen, 0.5, reverse_direction="glyf" not in font.face.table_tags)
                move = scale, 0, 0, scale, right * _REDRAWN_EM, up * _REDRAWN_EM
                font.harfbuzz.draw_glyph_with_pen(glyph, TransformPen(curves, move))
            elif font.paints(glyph):  # pdfium copies no text that has no extent, so two points lie under its picture.
                for point in ((600, 600), (1200, 1000)):
                    pen.moveTo(point)
                    pen.lineTo(point)
                    pen.lineTo(point)
                    pen.closePath()
        shapes[f"g{number}"] = pen.glyph()
    builder, file = FontBuilder(_REDRAWN_EM), io.BytesIO()
    builder.updateHead(created=2**31, modified=2**31)  # The same input gives the same bytes.
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({})
    builder.setupGlyf(shapes)
    advances = [0, *(min(0xFFFF, max(0, sign.width) * _REDRAWN_EM // 1000) for sign in signs)]
    metrics = zip(advances, (getattr(shape, "xMin", 0) for shape in shapes.values()), strict=True)
    builder.setupHorizontalMetrics(dict(zip(shapes, metrics, strict=True)))
    builder.setupHorizontalHeader(ascent=_REDRAWN_EM, descent=-_REDRAWN_EM // 4)
    builder.setupPost(keepGlyphNames=False)
    builder.save(file)
    return file.getvalue(), {sign: number for number, sign in enumerate(signs, 1)}

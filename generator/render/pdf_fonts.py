"""A font as a PDF carries it: only the glyphs that are used, with the text that each stands for."""

import io
from hashlib import blake2b
from itertools import islice

import uharfbuzz

from generator.diagnostics import OverLimit
from generator.reportlab_private import PdfStream
from generator.text.font import Font, Glyph

_FIRST_FREE, _LAST = 128, 0xFFFF
_REDRAWN_EM = 4000
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


def utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()


class PdfFont:
    """A Type 0 font (ISO 32000, 9.7). One glyph has a code for each text that it draws, so all copy as typed."""

    def __init__(self, font: Font) -> None:
        self._font, self._next = font, _FIRST_FREE
        self._codes: dict[tuple[int, str], int] = {}
        self._glyphs: dict[int, Glyph] = {}

    def code(self, glyph: Glyph) -> int:
        key = glyph.id, glyph.text
        if key not in self._codes:
            code = ord(glyph.text) if len(glyph.text) == 1 and glyph.text.isascii() else None
            if not code or code in self._glyphs:
                code, self._next = self._next, self._next + 1
            if code > _LAST:
                raise OverLimit(None, f"One PDF uses more than the limit of {_LAST:,} glyphs of one font.")
            self._codes[key], self._glyphs[code] = code, glyph
        return self._codes[key]

    def dictionary(self) -> dict[str, object]:
        """Strings are written as they are."""
        font, glyphs = self._font, dict(sorted(self._glyphs.items()))
        ids = sorted({glyph.id for glyph in glyphs.values()})
        file, new_ids = _subset(font, ids) or _redrawn(font, ids)
        tag = "".join([chr(65 + byte % 26) for byte in blake2b(file, digest_size=6).digest()])
        own = font.face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        name = f"/{tag}+{''.join([c for c in own[:60] if c.isascii() and (c.isalnum() or c == '-')])}"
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
        mapped = [new_ids[glyphs[code].id] if code in glyphs else 0 for code in range(max(glyphs, default=0) + 1)]
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "FontDescriptor": descriptor,
            "W": f"[{' '.join([f'{code} [{pdf_advance(glyph)}]' for code, glyph in glyphs.items()])}]",
            "CIDToGIDMap": PdfStream(b"".join([each.to_bytes(2) for each in mapped]), {}),
        }
        entries = iter([f"<{code:04x}> <{utf16(glyph.text[:128])}>\n" for code, glyph in glyphs.items()])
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


def pdf_advance(glyph: Glyph) -> int:
    """In whole thousandths of an em, since pdfium drops any fraction."""
    return round(1000 * glyph.advance)


def _subset(font: Font, ids: list[int]) -> tuple[bytes, dict[int, int]] | None:
    """The file, and each glyph's number in it."""
    if font.is_coloured or 0 in ids or "glyf" not in font.face.table_tags:
        return None
    wanted = uharfbuzz.SubsetInput()
    wanted.glyph_set.update(uharfbuzz.Set(ids))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.drop_table_tag_set.update(uharfbuzz.Set([int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")]))
    pin_axes(wanted, font)
    try:
        plan = uharfbuzz.SubsetPlan(font.face, wanted)
        return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
    except (RuntimeError, MemoryError):
        return None


def pin_axes(wanted: uharfbuzz.SubsetInput, font: Font) -> None:
    wanted.pin_all_axes_to_default(font.face)
    for axis, value in font.axes.items():
        wanted.pin_axis_location(font.face, axis, value)


def _redrawn(font: Font, ids: list[int]) -> tuple[bytes, dict[int, int]]:
    """Any other font is redrawn as TrueType, the one kind in which every viewer lets codes share a glyph."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    shapes, scale = {".notdef": TTGlyphPen(None).glyph()}, _REDRAWN_EM / font.face.upem
    for each in ids:
        pen = TTGlyphPen(None)
        if (outline := font.outline(each)).verbs and max(map(abs, outline.numbers)) < 4000:
            curves = Cu2QuPen(pen, 1, reverse_direction=True)
            font.harfbuzz.draw_glyph_with_pen(each, TransformPen(curves, (scale, 0, 0, scale, 0, 0)))
        shapes[f"g{each}"] = pen.glyph()
    builder, file = FontBuilder(_REDRAWN_EM), io.BytesIO()
    builder.updateHead(created=2**31, modified=2**31)  # The same input gives the same bytes.
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({})
    builder.setupGlyf(shapes)
    advances = [0, *(min(0xFFFF, round(font.advance(each) * _REDRAWN_EM)) for each in ids)]
    metrics = zip(advances, (getattr(shape, "xMin", 0) for shape in shapes.values()), strict=True)
    builder.setupHorizontalMetrics(dict(zip(shapes, metrics, strict=True)))
    builder.setupHorizontalHeader(ascent=_REDRAWN_EM, descent=-_REDRAWN_EM // 4)
    builder.setupPost(keepGlyphNames=False)
    builder.save(file)
    return file.getvalue(), {each: number for number, each in enumerate(ids, 1)}

"""Runs of glyphs to PDF operators."""

from generator.drawing.nodes import TextRun
from generator.render.pdf_fonts import PdfFont, pdf_advance, utf16
from generator.reportlab_private import PdfObjects
from generator.text.font import SLANT, Font, Glyph, Shaped

_BYTES = [chr(byte) if chr(byte).isalnum() and byte < 128 else f"\\{byte:03o}" for byte in range(256)]
_BYTES[0], _BYTES[32] = "\0", " "


class PdfText:
    def __init__(self, document: PdfObjects) -> None:
        self._document = document
        self._fonts: dict[str, tuple[str, PdfFont, dict[Glyph, str]]] = {}
        self._words: dict[Shaped, str] = {}

    def show(self, run: TextRun, size: float) -> str:
        """The size is in the text matrix, so a word's code serves at every size."""
        font, known = run.font, self._words
        if font.name not in self._fonts:
            embedded = PdfFont(font)
            self._fonts[font.name] = self._document.add_font(embedded.dictionary), embedded, {}
        words = "".join([known.get(shaped) or self._word(font, shaped) for shaped in run.shapes]).replace(")(", "")
        matrix = f"{size:.4f} 0 {f'{SLANT * size:.4f}' if font.slanted else 0} {-size:.4f} {run.x:.3f} {run.y:.3f}"
        return f"{self._fonts[font.name][0]} 1 Tf {matrix} Tm [{words}]TJ"

    def _word(self, font: Font, shaped: Shaped) -> str:
        """Entries of a TJ array."""
        _, embedded, known = self._fonts[font.name]
        clusters: list[tuple[str, list[str]]] = []
        for glyph in shaped.glyphs:
            if glyph not in known:
                known[glyph] = _entries(glyph, embedded.code(glyph))
            if glyph.text or not clusters:
                clusters.append((glyph.text, []))
            clusters[-1][1].append(known[glyph])
        code = self._words[shaped] = "".join(
            [
                f"]TJ /Span<</ActualText<feff{utf16(text)}>>>BDC [{''.join(own)}]TJ EMC [" if len(own) > 1 else own[0]
                for text, own in clusters
            ]
        )
        return code


def _entries(glyph: Glyph, code: int) -> str:
    shown = f"({_BYTES[code >> 8]}{_BYTES[code & 0xFF]})"
    back = round(pdf_advance(glyph) - 1000 * (glyph.advance + glyph.kern - glyph.right), 1)
    shown = (f" {-1000 * glyph.right:.1f}" if glyph.right else "") + shown + (f"{back:g} " if back else "")
    return f"]TJ {glyph.up:.4f} Ts [{shown}]TJ 0 Ts [" if glyph.up else shown

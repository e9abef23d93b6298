"""Runs of glyphs to PDF operators.

A letter and its marks are written as one glyph. Viewers then copy them as typed, which with ActualText few do.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial

from generator.graphics.drawing.font import SLANT, Font, Glyph, Shaped
from generator.graphics.drawing.nodes import TextRun
from generator.graphics.render.pdf_fonts import PdfFont, Sign
from generator.graphics.render.reportlab_private import PdfObjects
from generator.graphics.text.scripts import RIGHT_TO_LEFT

_BYTES = [chr(byte) if chr(byte).isalnum() and byte < 128 else f"\\{byte:03o}" for byte in range(256)]
_BYTES[0], _BYTES[32] = "\0", " "
_SPACING_STEP = 0.08


class PdfText:
    def __init__(self, document: PdfObjects) -> None:
        self._document = document
        self._fonts: dict[str, tuple[str, Callable[[Shaped], str]]] = {}

    def show(self, runs: Iterable[TextRun], size: float) -> list[str]:
        """The size is in the text matrix, so a word's code serves at every size."""
        shown = []
        for font, _, x, y, _, shapes, _ in runs:
            name, code_of = self._fonts.get(font.name) or self._embed(font)
            words = "".join(map(code_of, shapes)).replace(")(", "")
            shown.append(f"{name} 1 Tf {_scaling(size, font.slanted)} {x:.3f} {y:.3f} Tm [{words}]TJ")
        return shown

    def _embed(self, font: Font) -> tuple[str, Callable[[Shaped], str]]:
        """Gives its name, and what makes a word's entries in a TJ array."""
        embedded = PdfFont(font)
        of_cluster = cache(partial(_entries, font=embedded))
        of_word = cache(lambda shaped: "".join(map(of_cluster, shaped.clusters())).replace(")(", ""))
        self._fonts[font.name] = self._document.add_font(embedded.dictionary), of_word
        return self._fonts[font.name]


@lru_cache(maxsize=256)
def _scaling(size: float, is_slanted: bool) -> str:
    return f"{size:.4f} 0 {f'{SLANT * size:.4f}' if is_slanted else 0} {-size:.4f}"


def _entries(cluster: tuple[Glyph, ...], font: PdfFont) -> str:
    glyphs, at, text = [], 0.0, cluster[0].text
    for glyph in cluster:
        glyphs.append((glyph.id, round(at + glyph.right, 4), glyph.up))
        at += glyph.advance + glyph.kern
    # Spacing counts as part of the letter, or it would be copied as a space.
    spacing = 0 if text == " " else max(0, cluster[-1].kern // _SPACING_STEP * _SPACING_STEP)
    width = max(0, at - cluster[-1].kern + spacing)
    # Viewers reverse right-to-left text by the character, so there each has a code, and the first draws them all.
    texts = text[::-1] if RIGHT_TO_LEFT.match(text) else [text]
    share = round(1000 * width / len(texts))
    codes = [font.code(Sign(each, () if number else tuple(glyphs), share)) for number, each in enumerate(texts)]
    back = round(share * len(texts) - 1000 * at, 1)
    return f"({''.join([_BYTES[code >> 8] + _BYTES[code & 0xFF] for code in codes])})" + (f"{back:g} " if back else "")

"""Text nodes to PDF operators, kerned, in embedded fonts."""

from generator.drawing.nodes import TextRun
from generator.reportlab_private import PdfObjects, register_font
from generator.text.font import SLANT, Font


class PdfText:
    """reportlab embeds a font as subsets of 256 characters, numbered for each document."""

    def __init__(self, document: PdfObjects) -> None:
        self._document = document
        self._words: dict[tuple[Font, float], dict[str, str]] = {}

    def show(self, run: TextRun, size: float) -> str:
        font = run.font
        known = self._words.get((font, size))
        if known is None:
            register_font(font.name, font.data)
            # No word is a space, so that key holds what starts every run.
            known = self._words[font, size] = {" ": f"{self._select(font, 0, size)} 1 0 {SLANT * font.slanted:g} -1"}
        words = "( )".join([known.get(word) or self._word(font, word, size, known) for word in run.text.split(" ")])
        return f"{known[' ']} {run.x:.3f} {run.y:.3f} Tm [{words.replace(')( )(', ' ')}]TJ"

    def _select(self, font: Font, subset: int, size: float) -> str:
        return f"{self._document.font_resource(font.name, subset)} {size:.4f} Tf"

    def _word(self, font: Font, word: str, size: float, known: dict[str, str]) -> str:
        """Entries of a TJ array, which start and end in the first subset."""
        code = []
        for character, kern in zip(word, (*font.shape(word).kerns, 0), strict=False):
            if character.isascii() and character.isalnum():
                code.append(character)
            else:
                subset, byte = self._document.character_code(font.name, character)
                octal = f"\\{byte:03o}"
                code.append(
                    f")]TJ {self._select(font, subset, size)} [({octal})]TJ {self._select(font, 0, size)} [("
                    if subset
                    else octal
                )
            if kern:
                code.append(f"){-1000 * kern:.0f}(")
        known[word] = f"({''.join(code)})"
        return known[word]

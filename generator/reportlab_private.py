"""All that we use of reportlab beyond its documented canvas. A new version of it can break only this file."""

import io
import zlib
from collections.abc import Container, Iterable, Mapping
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont, TTFontFile
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0  # It makes every stream a quarter larger.

_registered: dict[str, TTFont] = {}


def embeddable_characters(font: bytes) -> Container[int]:
    """A font that can't be embedded raises whatever reportlab's parser happens to."""
    parsed = TTFontFile(io.BytesIO(font))
    parsed.makeSubset([32])
    characters: Container[int] = parsed.charToGlyph
    return characters


def register_font(name: str, font: bytes) -> None:
    if name not in _registered:
        embedded = TTFont(name, io.BytesIO(font), asciiReadable=True)  # So letters are their own codes.
        # reportlab takes two files with one PostScript name for the same font.
        if name.encode() not in embedded.face.name:
            embedded.face.name += b"-" + name.encode()
        pdfmetrics.registerFont(embedded)
        _registered[name] = embedded


class PdfObjects:
    """The document under a canvas."""

    def __init__(self, canvas: Canvas) -> None:
        self._document: Any = canvas._doc  # type: ignore[attr-defined]

    def add_form(
        self,
        name: str,
        code: str,
        edges: tuple[float, float, float, float],
        forms: Iterable[str],
        alphas: Mapping[str, tuple[float, float]],
    ) -> None:
        """`forms` and `alphas` are what the code uses, the alphas as fill and stroke.

        reportlab's own forms leave ExtGState out of their resources, which turns transparency solid.
        """
        states = {state: pdfdoc.PDFDictionary({"ca": fill, "CA": stroke}) for state, (fill, stroke) in alphas.items()}
        resources = {
            "Font": pdfdoc.PDFObjectReference(pdfdoc.BasicFonts),
            "XObject": pdfdoc.PDFDictionary({form: pdfdoc.PDFObjectReference(form) for form in forms}),
            "ExtGState": pdfdoc.PDFDictionary(states),
        }
        form: Any = pdfdoc.PDFFormXObject(*edges)
        # Packed here, since reportlab can't be asked for a quicker level.
        packing = pdfdoc.PDFDictionary({"Filter": "/FlateDecode"})
        form.Contents = pdfdoc.PDFStream(packing, zlib.compress(code.encode("ascii"), 2))
        form.Resources = pdfdoc.PDFDictionary(resources)
        self._document.addForm(name, form)
        self._document.inObject = "page"

    def form_resource(self, name: str) -> str:
        return str(self._document.getXObjectName(name))

    def font_resource(self, font: str, subset: int) -> str:
        return str(_registered[font].getSubsetInternalName(subset, self._document))

    def character_code(self, font: str, character: str) -> tuple[int, int]:
        """Its subset of the font, and its code there."""
        ((subset, code),) = _registered[font].splitString(character, self._document)
        return subset, code[0]

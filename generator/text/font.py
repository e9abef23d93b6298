"""One font's measurements and letter shapes."""

from collections.abc import Container
from functools import cached_property
from typing import NamedTuple

import uharfbuzz

from generator.drawing.geometry import scaled
from generator.drawing.outline import Outline, Pen

# Ligatures would corrupt the text that is copied out of a PDF.
_KERNING_ONLY = {"kern": True, "liga": False, "clig": False, "calt": False, "ccmp": False}
SLANT = 0.2
THICKENING = 0.035


class Shaped(NamedTuple):
    """A word's measurements, in ems."""

    width: float
    kerns: tuple[float, ...]
    """After each character but the last."""


class Font:
    """One TrueType file. Where a family has no bold or italic, its regular is thickened or slanted."""

    def __init__(
        self, data: bytes, name: str, thickened: bool = False, slanted: bool = False, only: Container[int] | None = None
    ) -> None:
        """`only` gives the characters that reportlab finds, since it reads just one of a font's character maps."""
        self._only = only
        self.data, self.name, self.thickened, self.slanted = data, name, thickened, slanted
        self.digest = f"{name}{'+b' * thickened}{'+i' * slanted}"
        face = uharfbuzz.Face(data)
        self._font, self._em = uharfbuzz.Font(face), face.upem
        self._advances: dict[str, float] = {}
        self._kerns: dict[str, float] = {}
        self._words: dict[str, Shaped] = {}

    def has(self, character: str) -> bool:
        code = ord(character)
        return bool(code and self._font.get_nominal_glyph(code)) and (self._only is None or code in self._only)

    @cached_property
    def ascii(self) -> frozenset[str]:
        """The visible ASCII characters that it has."""
        return frozenset(filter(self.has, map(chr, range(33, 127))))

    @cached_property
    def cap_height(self) -> float:
        extents = self._font.get_glyph_extents(self._font.get_nominal_glyph(ord("H"))) if self.has("H") else None
        return float(extents.y_bearing / self._em) if extents else 0.7

    def advance(self, character: str) -> float:
        if character not in self._advances:
            glyph = self._font.get_nominal_glyph(ord(character)) or 0
            self._advances[character] = self._font.get_glyph_h_advance(glyph) / self._em
        return self._advances[character]

    def _kern(self, pair: str) -> float:
        if pair not in self._kerns:
            buffer = uharfbuzz.Buffer()
            buffer.add_str(pair)
            buffer.guess_segment_properties()
            uharfbuzz.shape(self._font, buffer, _KERNING_ONLY)
            together = sum(position.x_advance for position in buffer.glyph_positions) / self._em
            kern = together - self.advance(pair[0]) - self.advance(pair[1])
            self._kerns[pair] = round(kern, 3) if len(buffer.glyph_positions) == 2 else 0
        return self._kerns[pair]

    def shape(self, word: str) -> Shaped:
        if word not in self._words:
            kerns = tuple([self._kern(word[at : at + 2]) for at in range(len(word) - 1)])
            self._words[word] = Shaped(sum(map(self.advance, word)) + sum(kerns), kerns)
        return self._words[word]

    def glyph(self, character: str) -> Outline:
        """In thousandths of an em, with y running down from the baseline."""
        pen = Pen()
        self._font.draw_glyph_with_pen(self._font.get_nominal_glyph(ord(character)) or 0, pen)
        return pen.outline().transformed(scaled(1000 / self._em, -1000 / self._em))

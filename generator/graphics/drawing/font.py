"""One font's measurements and letter shapes, and the glyphs that a text is drawn with."""

from functools import cache, cached_property
from typing import NamedTuple

import uharfbuzz

from generator.graphics.drawing.geometry import scaled
from generator.graphics.drawing.outline import Outline, Pen

SLANT = 0.2
THICKENING = 0.035


class Glyph(NamedTuple):
    """Lengths are in ems."""

    id: int
    text: str
    """What was typed. Where several glyphs draw one cluster of characters, the first has it all."""
    advance: float
    kern: float = 0
    """Added to the font's own advance."""
    right: float = 0
    up: float = 0


class Shaped:
    """Glyphs from left to right, with the text that they draw."""

    __slots__ = ("glyphs", "manner", "text", "width")

    def __init__(self, text: str, glyphs: tuple[Glyph, ...], width: float, manner: str = "") -> None:
        self.text, self.glyphs, self.width = text, glyphs, width
        self.manner = manner
        """For a part's hash: whatever the font and the text alone don't say of its look."""

    def clusters(self) -> list[tuple[Glyph, ...]]:
        """The glyphs of each character that a reader sees, such as a letter with its marks."""
        found: list[tuple[Glyph, ...]] = []
        for glyph in self.glyphs:
            found.append((glyph,) if glyph.text or not found else (*found.pop(), glyph))
        return found


class Font:
    """One face, at one weight. Where a family has no bold or italic, its regular is thickened or slanted."""

    def __init__(
        self,
        face: uharfbuzz.Face,
        name: str,
        axes: dict[str, float] | None = None,
        thickened: bool = False,
        slanted: bool = False,
    ) -> None:
        """`axes` are a variable font's settings, where they differ from its defaults."""
        self.face, self.axes, self.thickened, self.slanted = face, axes or {}, thickened, slanted
        self.name = name + "".join(f"-{axis}{value:g}" for axis, value in self.axes.items())
        self.digest = f"{self.name}{'+b' * thickened}{'+i' * slanted}"
        self.harfbuzz, self._em = uharfbuzz.Font(face), face.upem
        if axes:
            self.harfbuzz.set_variations(axes)
        self.is_coloured: bool = face.has_color_png or face.has_color_paint or face.has_color_layers
        self.glyph, self.own_glyph = cache(self._glyph), cache(self._own_glyph)

    @property
    def must_stay_whole(self) -> bool:
        """Its maker allows embedding it, but not a subset of it (OpenType, `fsType`)."""
        return bool(int.from_bytes(self.face.reference_table("OS/2").data[8:10]) & 0x100)

    def has(self, character: str) -> bool:
        return character != "\0" and bool(self.own_glyph(character))

    def _own_glyph(self, character: str) -> int:
        return self.harfbuzz.get_nominal_glyph(ord(character)) or 0

    def _glyph(self, glyph: int, typed: str, step: int, right: int, up: int) -> Glyph:
        """From lengths in the font's own units."""
        advance = self.advance(glyph)
        return Glyph(glyph, typed, advance, round(step / self._em - advance, 3), right / self._em, up / self._em)

    @cached_property
    def cap_height(self) -> float:
        capital = self.harfbuzz.get_nominal_glyph(ord("H"))
        return (capital and self.reach(Glyph(capital, "H", 0))[0]) or 0.7

    def reach(self, glyph: Glyph) -> tuple[float, float]:
        """How far its ink goes above the baseline, and below."""
        ink = self.harfbuzz.get_glyph_extents(glyph.id)
        top, height = (ink.y_bearing / self._em + glyph.up, ink.height / self._em) if ink else (0, 0)
        return top, -top - height

    def advance(self, glyph: int) -> float:
        return float(self.harfbuzz.get_glyph_h_advance(glyph) / self._em)

    def outline(self, glyph: int) -> Outline:
        """In thousandths of an em, with y running down from the baseline. A coloured glyph is a picture instead."""
        pen = Pen()
        if glyph and not self.paints(glyph):
            self.harfbuzz.draw_glyph_with_pen(glyph, pen)
        return pen.outline().transformed(scaled(1000 / self._em, -1000 / self._em))

    def paints(self, glyph: int) -> bool:
        """Whether the glyph has colours of its own."""
        return self.is_coloured and bool(
            self.face.glyph_has_color_paint(glyph)
            or self.face.get_glyph_color_layers(glyph)
            or len(self.harfbuzz.get_glyph_color_png(glyph))
        )

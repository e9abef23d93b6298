"""One font's measurements and letter shapes."""

from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import uharfbuzz

from generator.graphics.drawing.geometry import scaled
from generator.graphics.drawing.nodes import digest_of
from generator.graphics.drawing.outline import Outline, Pen
from generator.graphics.text.scripts import ASIAN, COMPLEX, INVISIBLE, JOINING, needs_shaping

# Latin, Greek and Cyrillic are kerned in pairs and never ligated: anything more would re-wrap printed cards.
_NO_LIGATURES = {"liga": False, "clig": False, "calt": False}
_KERNING_ONLY = {"kern": True, "ccmp": False, **_NO_LIGATURES}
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

    def spaced(self, ems: float) -> "Shaped":
        """With room after each cluster. Letters that join are never pulled apart."""
        if not ems or JOINING.search(self.text):
            return self
        ends = [bool(glyph.text) for glyph in self.glyphs[1:]] + [True]
        glyphs = [glyph._replace(kern=glyph.kern + ems * end) for glyph, end in zip(self.glyphs, ends, strict=False)]
        return Shaped(self.text, tuple(glyphs), self.width + ems * sum(ends), f"{self.manner}+{ems:.4f}")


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
        self._pairs: dict[str, Glyph] = {}

    def has(self, character: str) -> bool:
        return character != "\0" and bool(self.harfbuzz.get_nominal_glyph(ord(character)))

    @cached_property
    def ascii(self) -> frozenset[str]:
        """The visible ASCII characters that it has."""
        return frozenset(filter(self.has, map(chr, range(33, 127))))

    @cached_property
    def sets_plain_text(self) -> bool:
        """It has all the visible ASCII characters, and no colours of its own."""
        return len(self.ascii) == 94 and not self.is_coloured

    @cached_property
    def cap_height(self) -> float:
        return (self.has("H") and self.reach(self._glyph("H"))[0]) or 0.7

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

    def shape(
        self, text: str, language: str = "en", right_to_left: bool = False, around: tuple[str, str] = ("", "")
    ) -> Shaped:
        """`around` is the rest of its word, to which its letters may join."""
        if text.isascii() and not right_to_left:
            return self._kerned(text)
        plain = self._kerned(visible := INVISIBLE.sub("", text))
        # Chinese, Japanese and Korean share characters, which each draws in its own way.
        if not (right_to_left or needs_shaping(text) or (language != "en" and ASIAN.search(text))):
            return plain
        glyphs = self._shaped(text, language, right_to_left, around)
        drawn, as_plain = ([(g.id, round(g.kern, 3), g.right, g.up) for g in each] for each in (glyphs, plain.glyphs))
        if drawn == as_plain:
            return plain
        return Shaped(visible, glyphs, sum([glyph.advance + glyph.kern for glyph in glyphs]), digest_of(str(drawn)))

    def _kerned(self, word: str) -> Shaped:
        known = self._pairs
        glyphs = tuple([known.get(pair := word[at : at + 2]) or self._glyph(pair) for at in range(len(word))])
        return Shaped(word, glyphs, sum([each.advance for each in glyphs]) + sum([each.kern for each in glyphs]))

    def _glyph(self, pair: str) -> Glyph:
        """For the first character, when the second follows it."""
        ids = [self.harfbuzz.get_nominal_glyph(ord(character)) or 0 for character in pair]
        kern = 0.0
        if len(pair) == 2 and " " not in pair:
            buffer = uharfbuzz.Buffer()
            buffer.add_str(pair)
            buffer.guess_segment_properties()
            uharfbuzz.shape(self.harfbuzz, buffer, _KERNING_ONLY)
            if len(positions := buffer.glyph_positions) == 2:
                together = (positions[0].x_advance + positions[1].x_advance) / self._em
                kern = round(together - self.advance(ids[0]) - self.advance(ids[1]), 3)
        glyph = self._pairs[pair] = Glyph(ids[0], pair[0], self.advance(ids[0]), kern)
        return glyph

    def _shaped(self, text: str, language: str, right_to_left: bool, around: tuple[str, str]) -> tuple[Glyph, ...]:
        buffer, start, whole = uharfbuzz.Buffer(), len(around[0]), text.join(around)
        buffer.add_codepoints(list(map(ord, whole)), start, len(text))
        buffer.direction, buffer.language = "rtl" if right_to_left else "ltr", language
        buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        uharfbuzz.shape(self.harfbuzz, buffer, {} if self.is_coloured or COMPLEX.search(text) else _NO_LIGATURES)
        found = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
        starts = sorted({info.cluster for info, _ in found})
        ends = dict(zip(starts, [*starts[1:], start + len(text)], strict=False))
        glyphs = []
        for cluster, members in groupby(found, lambda each: each[0].cluster):
            typed = whole[cluster : ends[cluster]]
            for info, at in members:
                advance = self.advance(info.codepoint)
                moves = at.x_advance / self._em - advance, at.x_offset / self._em, at.y_offset / self._em
                glyphs.append(Glyph(info.codepoint, typed, advance, *moves))
                typed = ""
        return tuple(glyphs)

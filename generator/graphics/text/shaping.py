"""Characters to glyphs, a whole word at a time, so that the font can kern, join and ligate them."""

from itertools import pairwise

import uharfbuzz

from generator.graphics.drawing.font import Font, Glyph, Shaped
from generator.graphics.drawing.nodes import digest_of
from generator.graphics.text.scripts import COMPLEX, INVISIBLE, JOINING, combines

_NO_OPTIONAL_LIGATURES = {"liga": False, "clig": False, "calt": False}
_LONGEST_LIGATURE_OF_LETTERS = len("ffi")


def shape(
    font: Font,
    text: str,
    language: str = "en",
    right_to_left: bool = False,
    around: tuple[str, str] = ("", ""),
    is_spaced: bool = False,
) -> Shaped:
    """`around` is the rest of its word, to which its letters may join."""
    buffer, start, whole = uharfbuzz.Buffer(), len(around[0]), text.join(around)
    buffer.add_codepoints(list(map(ord, whole)), start, len(text))
    buffer.direction, buffer.language = "rtl" if right_to_left else "ltr", language
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    # CSS Text 3, 7.2: spaced letters take no optional ligatures. Emoji and joined scripts can't do without them.
    keeps_apart = is_spaced and not (font.is_coloured or COMPLEX.search(text))
    uharfbuzz.shape(font.harfbuzz, buffer, _NO_OPTIONAL_LIGATURES if keeps_apart else {})
    glyphs, visible = _glyphs(font, buffer, whole[: start + len(text)]), INVISIBLE.sub("", text)
    width = sum([glyph.advance for glyph in glyphs]) + sum([glyph.kern for glyph in glyphs])
    return Shaped(visible, glyphs, width, _manner(font, visible, glyphs))


def spaced(shaped: Shaped, ems: float) -> Shaped:
    """With room after each cluster. Letters that join are never pulled apart."""
    if not ems or JOINING.search(shaped.text):
        return shaped
    ends = [bool(glyph.text) for glyph in shaped.glyphs[1:]] + [True]
    glyphs = [glyph._replace(kern=glyph.kern + ems * end) for glyph, end in zip(shaped.glyphs, ends, strict=False)]
    return Shaped(shaped.text, tuple(glyphs), shaped.width + ems * sum(ends), f"{shaped.manner}+{ems:.4f}")


def has_named_symbol(shaped: Shaped) -> bool:
    """A symbol font draws a name such as `arrow-left` as one glyph, which a line must not end inside."""
    return any(len(glyph.text) > _LONGEST_LIGATURE_OF_LETTERS and glyph.text.isascii() for glyph in shaped.glyphs)


def _glyphs(font: Font, buffer: uharfbuzz.Buffer, text: str) -> tuple[Glyph, ...]:
    infos, glyphs = buffer.glyph_infos, []
    ends = dict(pairwise([*sorted({info.cluster for info in infos}), len(text)]))
    # Where characters combine, a joiner is part of the spelling.
    drops_invisibles = not text.isascii() and not combines(text)
    for info, at in zip(infos, buffer.glyph_positions or (), strict=True):
        typed = text[info.cluster : ends.pop(info.cluster, 0)]  # Only the first of a cluster has it.
        typed = INVISIBLE.sub("", typed) if drops_invisibles else typed
        glyphs.append(font.glyph(info.codepoint, typed, at.x_advance, at.x_offset, at.y_offset))
    return tuple(glyphs)


def _manner(font: Font, text: str, glyphs: tuple[Glyph, ...]) -> str:
    """Nothing, where the glyphs are the characters' own, side by side."""
    unstacked = [glyph.id for glyph in glyphs if not (glyph.up or (glyph.right and not glyph.advance))]
    if len(unstacked) == len(glyphs) and unstacked == list(map(font.own_glyph, text)):
        return ""
    return digest_of(str([(glyph.id, glyph.kern, glyph.right, glyph.up) for glyph in glyphs]))

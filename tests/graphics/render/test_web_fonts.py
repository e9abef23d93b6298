import random
from base64 import b64decode

import pytest
import uharfbuzz

from generator.graphics.drawing.font import Font
from generator.graphics.render.web_fonts import font_face
from tests.graphics.text.made_fonts import noto

BLOCKS = {"Thai": range(0xE01, 0xE50), "Devanagari": range(0x901, 0x970), "Arabic": range(0x621, 0x660)}


def drawn(face, text):
    """The shapes and their places, as a browser would set them."""
    font, buffer = uharfbuzz.Font(face), uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    glyphs = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    return [(font.get_glyph_extents(glyph.codepoint), at.position) for glyph, at in glyphs]


def cut_down(face, text):
    rule = font_face("Own", Font(face, "Own"), text)
    return uharfbuzz.Face(b64decode(rule.partition("base64,")[2].rstrip(")}")))


@pytest.mark.parametrize("script", BLOCKS)
def test_a_font_cut_down_to_a_word_draws_it_as_the_whole_font_does(script):
    face, rng = uharfbuzz.Face(noto(script)), random.Random(1)
    letters = [chr(code) for code in BLOCKS[script] if code in face.unicodes]
    words = [rng.choice(letters[4:30]) + letter for letter in letters]
    assert [word for word in words if drawn(cut_down(face, word), word) != drawn(face, word)] == []

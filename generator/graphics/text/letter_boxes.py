"""Where the ink of each letter lies, for finding those that can't be seen."""

from collections.abc import Iterator

from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Text, TextRun
from generator.graphics.text.glyphs import placed_glyphs


def line_box(run: TextRun, text: Text) -> Box:
    return Box(run.x, run.y - text.size, run.width, 1.3 * text.size)


def letter_boxes(run: TextRun, text: Text) -> Iterator[tuple[str, Box]]:
    """Letters and figures, in the text's own coordinates."""
    for glyph, along in placed_glyphs(run):
        if glyph.text[:1].isalnum() and not run.font.paints(glyph.id):
            above, below = run.font.reach(glyph)
            ems = Box(along, -above, glyph.advance, above + below)
            x, y, width, height = (length * text.size for length in ems)
            yield glyph.text, Box(run.x + x, run.y + y, width, height)

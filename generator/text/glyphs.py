"""Fitted text as the shapes of its letters."""

from collections.abc import Iterator

from generator.drawing.geometry import Transform
from generator.drawing.nodes import Text, TextRun
from generator.drawing.outline import Outline, joined
from generator.text.font import SLANT


def letters(run: TextRun) -> Iterator[tuple[str, float]]:
    """Each character but the spaces, with its distance along the run in ems."""
    font, at = run.font, 0.0
    for word in run.text.split(" "):
        for character, kern in zip(word, (*font.shape(word).kerns, 0), strict=False):
            yield character, at
            at += font.advance(character) + kern
        at += font.advance(" ")


def run_transform(run: TextRun, size: float, ems_along: float = 0) -> Transform:
    """From a glyph's thousandths of an em to the run's place."""
    unit = size / 1000
    return Transform(unit, 0, -SLANT * unit * run.font.slanted, unit, run.x + ems_along * size, run.y)


def text_outline(text: Text) -> Outline:
    return joined(
        run.font.glyph(character).transformed(run_transform(run, text.size, at))
        for run in text.runs
        for character, at in letters(run)
    )

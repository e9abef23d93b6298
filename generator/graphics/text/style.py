"""How a whole text is to be set."""

from typing import NamedTuple

from generator.base.colours import INK
from generator.graphics.drawing.geometry import Box

SMALLEST_COMFORTABLE_PT = 7


class TextStyle(NamedTuple):
    size: float = 10
    """In points, as is min_size."""
    min_size: float | None = None
    font: str = "text"
    colour: str = INK
    align: str = "centre"
    valign: str = "middle"
    bold: bool = False
    italic: bool = False
    line_height: float = 1.2
    wrap: bool = True
    stroke: str | None = None
    stroke_width: float = 0.3
    """How far the stroke stands out from the letters, in millimetres."""


class Typography(NamedTuple):
    """The rest of it, which only layouts can ask for."""

    letter_spacing: float = 0
    """In ems, as is paragraph_spacing, so that both shrink with the type."""
    paragraph_spacing: float = 0
    hyphenate: bool = False
    bullets: bool = False
    arc: str = "none"
    """The side of the box that it curves along: `top` or `bottom`."""
    largest: float = float("inf")
    """The most points that it may have, when something has shrunk it before it meets its box."""
    around: tuple[Box, ...] = ()
    """What the lines must keep clear of, in the same coordinates as their box."""

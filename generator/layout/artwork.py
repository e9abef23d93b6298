"""What an engine adds to the layout language."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Node
from generator.layout.fonts_and_art import Studio


class BoardSize(NamedTuple):
    size: Size
    cuts_across: tuple[float, ...] | None = None
    """The only distances from the left at which it may be cut into tiles; None for anywhere."""
    cuts_down: tuple[float, ...] | None = None
    """The same, from the top."""


@dataclass(frozen=True)
class Artwork:
    drawings: Mapping[str, Callable[[Box, Studio], Node]] = field(default_factory=dict)
    """For `drawing: NAME` in a layout. Each is given the element's box."""
    sizes: Mapping[str, BoardSize] = field(default_factory=dict)
    """For `size: NAME` in a set."""
    reads_sets: bool = True
    """False promises that no set affects the drawings, so a preview needn't draw them again when a card is saved."""
    made_from: Mapping[str, Hashable] = field(default_factory=dict)
    """All that each drawing depends on, besides its box and the studio. It is kept for as long as that stays equal."""

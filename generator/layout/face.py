"""One side of a part, drawn."""

from functools import cached_property

from generator.base.records import record
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Node, Text, texts_in
from generator.graphics.drawing.outline import Outline
from generator.graphics.text.collect import Spans
from generator.layout.elements import Element
from generator.layout.grids import Seams
from generator.layout.layouts import Layout
from generator.layout.tracing import Trace


@record
class Face:
    """Its drawing starts at the top left of the cut, and runs on past it."""

    size: Size
    outline: Outline
    drawing: Group
    background: str | None = None
    seams: tuple[Seams, ...] = ()
    small_print: tuple[Node, ...] = ()
    """The text that is small on purpose."""
    type_sizes: tuple[tuple[Element, float], ...] = ()
    """The points at which each text was set, in a set with `one_type_size`."""
    left_over: tuple[tuple[Element, str | Spans], ...] = ()
    """What is left for the next face, of each text that continues."""
    traces: tuple[Trace, ...] = ()
    """Where each element went, if it was drawn while tracing."""
    layout: Layout | None = None
    """None for a finished picture."""
    cost: int = 1
    """In elements, which count again wherever another part draws it."""

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.size)

    @cached_property
    def texts(self) -> list[Text]:
        return texts_in([self.drawing])

    def trimmed(self) -> Group:
        """As it looks once cut out."""
        return Group((self.drawing,), clip=self.outline)

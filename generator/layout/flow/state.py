"""What an element is told by those around it, besides its box."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from generator.base.records import record
from generator.graphics.drawing.geometry import Box, Transform
from generator.graphics.text.collect import Spans
from generator.graphics.text.style import TextStyle
from generator.layout.elements import Element

ACROSS, DOWN = 0, 1
TypeSizes = frozenset[tuple[Element, float]]


@record
class Carried:
    """For one face of an item whose text runs over several."""

    rest: Mapping[Element, str | Spans]
    """What is still to be printed of each text that has been begun."""
    scale: float
    """These texts keep one size on all the faces: this share of their own."""
    is_trial: bool
    """They are divided but not set, to learn only where they end."""
    styles: set[TextStyle]
    """It gathers theirs, to tell which other scales would come out the same."""


class Flow(NamedTuple):
    scales: tuple[float | None, float | None] = (None, None)
    """The share of its size that type has shrunk to, for room across and down. None where nothing is measured."""
    obstacles: tuple[tuple[str, Box], ...] = ()
    """What text may run round, by name, with the nearest last."""
    type_sizes: TypeSizes | None = None
    """The most points that each text may have, in a set with `one_type_size`."""
    carried: Carried | None = None
    asks: Literal["all", "a line", "least"] = "all"
    """How much is asked for by what can give way, such as text that continues."""

    @property
    def is_measured(self) -> bool:
        return self.scales != (None, None)

    @property
    def scale(self) -> float:
        across, down = self.scales
        return min(1, 1 if across is None else across, 1 if down is None else down)

    def scaled(self, axis: int, scale: float | None) -> "Flow":
        return self._replace(scales=(self.scales[ACROSS], scale) if axis == DOWN else (scale, self.scales[DOWN]))

    def bearing_on(self, element: Element) -> "Flow":
        """Without what can't change the element, so that more faces share it."""
        if self is AT_EASE or not (element.holds_type or element.children):
            return AT_EASE
        flow = self._replace(
            obstacles=self.obstacles if element.holds_around else (),
            carried=self.carried if element.holds_continuing else None,
        )
        return AT_EASE if flow == AT_EASE else flow

    def inside(self, turn: Transform, is_on_its_side: bool) -> "Flow":
        """As it is for the contents of a turned element."""
        back = turn.inverse()
        return self._replace(
            scales=(self.scales[DOWN], self.scales[ACROSS]) if is_on_its_side else self.scales,
            obstacles=tuple([(name, back.box(box)) for name, box in self.obstacles]),
        )


AT_EASE = Flow()

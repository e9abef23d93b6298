"""What comes of drawing one element."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Node
from generator.graphics.text.collect import Spans
from generator.layout.element_drawing import ElementDrawer
from generator.layout.elements import Element
from generator.layout.grids import Seams
from generator.layout.item_messages import Message
from generator.layout.tracing import Trace

if TYPE_CHECKING:
    from generator.layout.flow.own_size import Measured


@dataclass(slots=True, eq=False)
class Drawn:
    """Of the element, with those inside it. None of it names the item, so that faces can share it."""

    element: Element
    size: Size
    """Of the whole face."""
    drawer: ElementDrawer
    node: Node | None = None
    cost: int = 0
    seams: tuple[Seams, ...] = ()
    small_print: tuple[Node, ...] = ()
    """The text that is small on purpose."""
    messages: tuple[Message, ...] = ()
    type_sizes: tuple[tuple[Element, float], ...] = ()
    """The points at which each text was set, in a set with `one_type_size`."""
    left_over: tuple[tuple[Element, Spans], ...] = ()
    """What is left for the next face, of each text that continues."""
    measured: int = 0
    lengths_asked: "list[Measured] | None" = None
    """Noted while a holder's contents are placed."""
    room: Box | None = None
    traces: tuple[Trace, ...] = ()
    is_in_doubt: bool = False
    """One of its values is bad. It is drawn only to find its other faults."""

    def spend(self, elements: int) -> None:
        self.cost += elements
        if self.cost > limits.ELEMENTS_ON_A_FACE:
            message = f"One face has more than the limit of {limits.ELEMENTS_ON_A_FACE:,} elements."
            raise OverLimit(self.element.place, message)

    def measure(self, steps: int) -> None:
        self.measured += steps
        if self.measured > limits.MEASURING_STEPS:
            message = f"Measuring one face takes more than the limit of {limits.MEASURING_STEPS:,} steps."
            raise OverLimit(self.element.place, message)

    def tell(self, messages: Iterable[Message]) -> None:
        for message in messages:
            if message.stands_alone or not self.is_in_doubt:
                self.messages += (message,)

    def fault(self, problem: Problem, place: Place, reads: Iterable[str] = ()) -> None:
        if isinstance(problem, OverLimit):
            problem.locate(place)
            raise problem
        self.tell(Message.of(problem, place, reads))

    def take_in(self, child: "Drawn") -> Node | None:
        self.spend(child.cost)
        self.seams += child.seams
        self.small_print += child.small_print
        self.type_sizes += child.type_sizes
        self.left_over += child.left_over
        self.traces += child.traces
        if child.measured:
            self.measure(child.measured)
        if child.messages:
            self.tell(child.messages)
        return child.node

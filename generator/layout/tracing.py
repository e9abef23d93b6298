"""Which element drew what, and which items a message is about.

Only `edit`, and the search for a track's spaces on its board, ask for traces.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.base.diagnostics import Place
from generator.graphics.drawing.geometry import Box, Transform
from generator.graphics.drawing.nodes import Node
from generator.layout.elements import Element


class Trace(NamedTuple):
    """One element, as it was drawn once. Its box is in the terms of the element that holds it."""

    element: Element
    keys: Mapping[str, Any]
    box: Box
    room: Box | None
    """What its box was measured from."""
    transform: Transform
    node: Node | None
    inside: tuple["Trace", ...]
    entry: Any = None
    """What its `repeat` stood for this time."""


class Cause(NamedTuple):
    drawn_at: Place | None
    fields: Mapping[str, tuple[str, ...]]
    """By the id of each item that the message is about, the fields to mend."""

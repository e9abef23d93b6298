"""Which element drew what, and which items a message is about. Only `edit` asks, so a build notes none of it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

from generator.base.diagnostics import Diagnostic, Place
from generator.graphics.drawing.geometry import Box, Transform
from generator.graphics.drawing.nodes import Node
from generator.layout.elements import Element


class Trace(NamedTuple):
    """One element, as it was drawn once. Its box is in the terms of the element that holds it."""

    element: Element
    keys: Mapping[str, Any]
    box: Box
    room: Box | None
    """What its box was measured from, unless a stack placed it."""
    transform: Transform
    node: Node | None
    inside: tuple["Trace", ...]


class Cause(NamedTuple):
    drawn_at: Place | None
    fields: Mapping[str, tuple[str, ...]]
    """By the id of each item that the message is about, the fields to mend."""


causes: ContextVar[dict[Diagnostic, Cause] | None] = ContextVar("causes", default=None)
"""None unless we are tracing."""


@contextmanager
def tracing() -> Iterator[dict[Diagnostic, Cause]]:
    """Faces that are drawn meanwhile have `traces`."""
    found: dict[Diagnostic, Cause] = {}
    token = causes.set(found)
    try:
        yield found
    finally:
        causes.reset(token)

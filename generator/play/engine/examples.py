"""What every game's worked examples have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from pydantic import Field

from generator.base.diagnostics import listing
from generator.play.engine.schema import Schema
from generator.play.protocol import State

Position = TypeVar("Position")
Event = TypeVar("Event")


class ExampleSpec(Schema):
    """One entry of `examples`. A game's own model adds the position and the expected ending."""

    id: str
    """The name that the rulebook asks for it by."""
    title: str
    """The heading of its figure."""
    decisions: tuple[str, ...] = Field(default=(), max_length=100)
    """What the players choose, in order. One line may hold several, with commas between."""


class Fault(NamedTuple):
    path: tuple[str | int, ...]
    """Where in the example it was written, such as ("decisions", 2)."""
    message: str


@dataclass(frozen=True, kw_only=True)
class PlayedExample(Generic[Position, Event]):
    id: str
    title: str
    before: Position
    after: Position
    events: tuple[Event, ...]
    caption: str
    """What happened, in plain text. If the example stopped early, it ends by saying why."""
    stopped: Fault | None = None
    """Why it couldn't be played to the end. `after` is then the last legal position."""
    surprises: tuple[Fault, ...] = ()
    """Each way in which it ended otherwise than was written."""


def follow(state: State, decisions: Sequence[str], name: Callable[[int], str]) -> Fault | None:
    """Applies written decisions up to the first that isn't legal. `name` gives a player's name."""
    for line, written in enumerate(decisions):
        for action in filter(None, (" ".join(part.lower().split()) for part in written.split(","))):
            if state.over:
                return Fault(("decisions", line), f"Nothing is left to decide, so '{action}' can't be chosen.")
            if action not in state.actions:
                allowed = listing((f"'{each}'" for each in state.actions), most=20)
                message = f"{name(state.player)} can't choose '{action}' here. The rules allow: {allowed}."
                return Fault(("decisions", line), message)
            state.apply(action)
    return None


def captioned(story: str, stopped: Fault | None) -> str:
    """A caption that owns up to stopping early."""
    return f"{story} The example stops here. {stopped.message}".strip() if stopped else story

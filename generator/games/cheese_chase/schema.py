"""The keys of `rules.yaml` and `examples.yaml`."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from generator.play.rules.examples.reading import WrittenExample
from generator.play.rules.reading.keys import PlaySpec
from generator.plugin import ExampleSpec, Schema

MOST_CARDS = 20

Count = Annotated[int, Field(ge=1, le=MOST_CARDS)]
Numbers = Annotated[tuple[Count, ...], Field(max_length=MOST_CARDS)]
Hands = Annotated[tuple[Annotated[tuple[str, ...], Field(max_length=MOST_CARDS)], ...], Field(max_length=MOST_CARDS)]


class RuleFigures(Schema):
    declare: Literal["optional", "always"]
    """Whether a player who sees the mouse with a cheese may show both, or must."""
    cheeses_to_find: Literal["all"] | Count
    """How many cheeses must be crossed out when each player has one card."""
    cheeses_to_find_with_rows: Literal["all"] | Count
    """How many cheeses must be crossed out when each player has a row of cards."""
    rows: dict[int, Count]
    """For each number of players under five, how many cards each has."""
    max_turns: int = Field(ge=1, le=10_000)
    """A playtest that lasts this many turns counts as stalled."""


class Ending(Schema):
    hands: Hands | None = None
    """The cards that each player should hold."""
    crossed_out: Numbers | None = None
    """The cheeses that should be crossed out."""
    winners: Numbers | None = None
    """The numbers of the players who should have won, or [] if the game goes on."""


class Example(ExampleSpec):
    hands: Hands
    """Each player's cards, in turn order: cat, mouse, or a cheese's number. The first player starts."""
    crossed_out: Numbers = ()
    """The cheeses already crossed out."""
    expect: Ending = Field(default_factory=Ending)
    """How it should end. Only what you write is compared."""


class RulesKey(Schema):
    rules: RuleFigures
    """The numbers in the rules."""


class ExamplesKey(Schema):
    examples: tuple[Example, ...] = Field(default=(), max_length=100)
    """The rulebook's worked examples, which the engine plays."""


class KeysWithoutPlay(ExamplesKey, RulesKey):
    """All that releases 0.1 and 0.2 read."""


class OpenFigures(RuleFigures):
    """Changed rules may have figures of their own."""

    model_config = ConfigDict(extra="allow")


class Keys(Schema):
    """What Cheese Chase adds to a game's keys, for editors."""

    play: PlaySpec | list[Any] | None = None
    """The rules of the game, by which it is checked and played."""
    rules: OpenFigures | None = None
    """The numbers in the rules."""
    examples: tuple[Example | WrittenExample, ...] = ()
    """The rulebook's worked examples, which the rules play."""

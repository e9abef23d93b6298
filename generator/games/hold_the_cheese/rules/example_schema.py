"""The keys of `examples.yaml`."""

from typing import Annotated

from pydantic import Field

from generator.games.hold_the_cheese.rules.schema import MOST_LANES, MOST_ROWS, Track
from generator.plugin import ExampleSpec, Schema

LaneNumber = Annotated[int, Field(ge=1, le=MOST_LANES)]
Row = Annotated[int, Field(ge=0, le=MOST_ROWS)]
Count = Annotated[int, Field(ge=0, le=99)]
Cards = Annotated[tuple[str, ...], Field(max_length=30)]


class RacerStart(Schema):
    lane: LaneNumber
    """Counted from the left, from 1."""
    row: Row
    """The start line is row 0."""
    speed: Count = 0
    """The steps already used this round."""
    hand: Cards = ()
    """Unplayed cards, from the left: a number of steps, an ability, injury, or a card's id."""
    draw_pile: Cards = ()
    """From the top down. If any racer has one, the example starts by building hands."""
    discards: Cards = ()
    """The discard pile."""
    may_fix: bool = False
    """This is the racer's first turn of the round, so they may fix their deck."""
    holds_cheese: bool = False
    """The racer is carrying the Cheese."""


class ObstacleStart(Schema):
    kind: str
    """The obstacle's id, such as mud."""
    lane: LaneNumber
    """Counted from the left, from 1."""
    row: Row
    """Its row."""


class CheeseStart(Schema):
    lane: LaneNumber
    """Counted from the left, from 1."""
    row: Row
    """Its row."""
    cards: Cards = ()
    """The Cheese Roll cards that it will play, in order, by their steps or ids. With none it stays put."""


class RacerEnd(Schema):
    lane: LaneNumber | None = None
    """The lane that the racer should end in."""
    row: Row | None = None
    """The row that the racer should end on."""
    speed: Count | None = None
    """The Speed that the racer should reach."""
    injuries: Count | None = None
    """How many Injuries the racer should own, in all piles."""
    cards_left: Count | None = None
    """How many cards should be left unplayed in the racer's hand."""
    holds_cheese: bool | None = None
    """Whether the racer should be carrying the Cheese."""
    place: Count | None = None
    """The place that the racer should finish in, or 0 for still racing."""


class CheeseEnd(Schema):
    row: Row | None = None
    """The row that the loose Cheese should end on."""
    gone: bool | None = None
    """Whether it should have rolled out of the game."""


class Ending(Schema):
    racers: tuple[RacerEnd, ...] = Field(default=(), max_length=MOST_LANES)
    """How each racer should end, in the same order as above."""
    cheese: CheeseEnd | None = None
    """How the Cheese should end."""


class Example(ExampleSpec):
    track: Track | None = None
    """A short track of its own. Leave it out to use the board."""
    racers: tuple[RacerStart, ...] = Field(default=(), max_length=MOST_LANES)
    """In turn order. They take the names of the printed racers, from the first."""
    obstacles: tuple[ObstacleStart, ...] = Field(default=(), max_length=100)
    """The obstacles on the track."""
    cheese: CheeseStart | None = None
    """The loose Cheese, if it takes part."""
    expect: Ending = Field(default_factory=Ending)
    """How it should end. Only what you write is compared."""


class ExamplesKey(Schema):
    examples: tuple[Example, ...] = Field(default=(), max_length=100)
    """The rulebook's worked examples, which the engine plays."""

"""All that a race needs, as plain values."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from generator.games.hold_the_cheese.rules.effects import Effect, Hazard
from generator.games.hold_the_cheese.rules.example_schema import Example
from generator.games.hold_the_cheese.rules.hill import Hill, Space
from generator.games.hold_the_cheese.rules.schema import Rules, Track


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    id: str
    """The id of the printed item, such as bonus/grab."""
    name: str
    steps: int = 0
    ability: str = ""
    injury: bool = False
    min_players: int = 0
    effect: Effect = ()
    """What its ability does."""
    reach: int | None = None
    """How far that grabs, if it does."""

    @property
    def uses(self) -> tuple[str, ...]:
        """The actions that play it."""
        if not self.ability:
            return ("play steps",)
        return ("play steps", f"play {self.ability}") if self.steps else (f"play {self.ability}",)

    @property
    def key(self) -> str:
        return self.id.rpartition("/")[2].lower()


def steps_of(cards: Iterable[Card]) -> int:
    steps = 0
    for card in cards:  # For a handful of cards this is quicker than `sum`, and the bots ask all the time.
        steps += card.steps
    return steps


@dataclass(frozen=True)
class Entrant:
    id: str
    """The id of the printed racer, such as racers/postie."""
    name: str
    deck: tuple[Card, ...]


@dataclass(frozen=True)
class Obstacle:
    kind: str
    min_players: int


@dataclass(frozen=True)
class Setup:
    """Cards and obstacles are listed once for each copy."""

    rules: Rules
    track: Track
    racers: tuple[Entrant, ...]
    bonus: tuple[Card, ...]
    spare_injuries: tuple[Card, ...]
    cheese_roll: tuple[Card, ...]
    obstacles: tuple[Obstacle, ...]
    hazards: Mapping[str, Hazard]
    """By kind. Our own three are always there, for the examples."""
    examples: tuple[Example, ...]

    @cached_property
    def hill(self) -> Hill:
        return Hill(self.track)

    @property
    def cheese_start(self) -> Space:
        return Space((self.hill.lanes + 1) // 2, self.rules.cheese.head_start)

    @cached_property
    def injury(self) -> Card:
        """The card that a racer takes. The engine never runs out of them, even if none is printed."""
        printed = (card for card in (*self.spare_injuries, *self.racers[0].deck) if card.injury)
        return next(printed, Card("", "Injury", injury=True))


def obstacle_rows(rules: Rules, rows: int) -> range:
    """On a track of so many rows."""
    return range(rules.obstacles.first_row, min(rules.obstacles.last_row, rows) + 1)

"""A moment of a race as a plain value, which a figure is drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.games.hold_the_cheese.rules.hill import Space
from generator.games.hold_the_cheese.rules.schema import Track
from generator.games.hold_the_cheese.rules.setup import Card, Setup
from generator.games.hold_the_cheese.rules.table import Table


@dataclass(frozen=True)
class Standing:
    id: str
    """The id of the printed racer, such as racers/postie."""
    name: str
    lane: int
    row: int
    speed: int
    hand: tuple[Card, ...]
    """The unplayed cards, from the left."""
    played: tuple[Card, ...]
    discards: tuple[Card, ...]
    injuries: int
    holds_cheese: bool
    place: int
    """0 while still racing."""

    @property
    def cards_left(self) -> int:
        return len(self.hand)


@dataclass(frozen=True)
class Position:
    track: Track
    racers: tuple[Standing, ...]
    obstacles: Mapping[Space, str]
    cheese: Space | None
    """Where it is while loose."""


def position_of(setup: Setup, track: Track, table: Table) -> Position:
    cheese = table.cheese
    racers = tuple(
        Standing(
            entrant.id,
            entrant.name,
            racer.lane,
            racer.row,
            racer.speed,
            tuple(racer.hand),
            tuple(racer.played),
            tuple(racer.discards),
            racer.injuries,
            cheese.holder is racer,
            racer.place,
        )
        for entrant, racer in zip(setup.racers, table.racers, strict=False)
    )
    obstacles = {
        Space(lane, row): kind for lane, rows in enumerate(table.obstacles) for row, kind in enumerate(rows) if kind
    }
    return Position(track, racers, obstacles, cheese.space if cheese.loose else None)

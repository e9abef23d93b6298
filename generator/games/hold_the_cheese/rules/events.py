"""What happens in a race, as plain values for replays and the rulebook's figures."""

from dataclasses import dataclass
from typing import Literal

from generator.games.hold_the_cheese.rules.hill import Space
from generator.games.hold_the_cheese.rules.setup import Card

Kind = Literal[
    "obstacle",  # `why` is its kind, on `end`
    "whistle",  # the racer starts round `number`
    "line-up",  # the racer, or the Cheese, starts on `end`
    "turn",  # the racer turns over `cards` while building a hand
    "shuffle",  # the racer, or the Cheese, makes a new pile of the discards
    "fix",  # the racer discards `cards` to fix their deck
    "heal",  # and removes an Injury; `why` is hand, draw pile or discards
    "bonus",  # or takes `cards`
    "play",  # the racer, or the Cheese, plays `cards`; `why` is steps or an ability; `other` owns it, if grabbed
    "move",  # from `start` to `end`, where `obstacle` lies; `why` is step, slide, roll, veer, jump or skip
    "injury",  # on `end`; `why` is effect, or limit with the limit in `number`
    "halt",  # on an obstacle
    "lose",  # an effect takes `cards`
    "stop",  # by an ability
    "miss",  # the effect's word in `why` had nothing to work on, which may have spent `cards`
    "choose",  # the option in `why`
    "speed",  # an effect changes Speed by `number`
    "swap",  # the racer on `start` changes places with `other` on `end`
    "pick",  # the racer on `start` picks `other` on `end`, whom an effect then befalls
    "grab",  # from `start`, the racer grabs `other` on `end`, for `cards`
    "catch",  # from `start`, the racer takes the Cheese on `end`, from `other` if it was held
    "finish",  # in place `number`
    "wait",  # the Cheese waits on the last row
    "gone",  # the Cheese leaves the game
    "score",  # the racer scores `number`; `why` gives the sum
]


@dataclass(frozen=True, slots=True)
class Event:
    kind: Kind
    racer: int | None
    """Whom it befell, counted from 0. None is the Cheese."""
    why: str = ""
    start: Space | None = None
    end: Space | None = None
    speed: int = 0
    """The racer's Speed just afterwards."""
    cards: tuple[Card, ...] = ()
    other: int | None = None
    obstacle: str = ""
    number: int = 0

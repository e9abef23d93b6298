"""All that lies face up, and so all that a bot may see. The order of the face-down piles is kept elsewhere."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from generator.games.hold_the_cheese.rules.events import Event, Kind
from generator.games.hold_the_cheese.rules.hill import Hill, Space
from generator.games.hold_the_cheese.rules.schema import Rules
from generator.games.hold_the_cheese.rules.setup import Card

Question = Literal["lane", "build", "fix", "discard", "reward", "card", "step", "stone", "jump", "grab"]
CHEESE = "grab the cheese"


@dataclass(slots=True, eq=False)
class Racer:
    seat: int
    lane: int = 0
    row: int = 0
    speed: int = 0
    hand: list[Card] = field(default_factory=list)
    """The unplayed cards, from the left."""
    played: list[Card] = field(default_factory=list)
    discards: list[Card] = field(default_factory=list)
    injuries: int = 0
    """Owned, in any pile."""
    bonus: list[Card] = field(default_factory=list)
    """The bonus cards taken, wherever they are now."""
    may_fix: bool = False
    resting: bool = False
    """Has halted, stopped or finished, and plays no more cards this round."""
    place: int = 0

    @property
    def space(self) -> Space:
        return Space(self.lane, self.row)

    def can_play(self) -> bool:
        return not self.resting and bool(self.hand) and not self.hand[0].injury


@dataclass(slots=True, eq=False)
class CheesePiece:
    lane: int = 0
    row: int = 0
    loose: bool = False
    holder: Racer | None = None
    gone: bool = False


class Table:
    def __init__(self, rules: Rules, hill: Hill, players: int, injury: Card, log: list[Event] | None) -> None:
        self.rules, self.hill, self.injury, self.log = rules, hill, injury, log
        self.racers = [Racer(seat) for seat in range(players)]
        self.obstacles = [[""] * (hill.rows + 2) for _ in range(hill.lanes + 1)]
        self.cheese = CheesePiece()
        self.bonus: dict[str, list[Card]] = {}
        """The piles that are left, each under the action that takes from it."""
        self.round = self.whistle = self.finishers = 0
        self.asking: Question = "lane"
        self.card = injury
        """The card in use."""
        self.steps_left = 0
        self.counts: Counter[str] = Counter()
        self.landings: list[tuple[int, int]] = []
        self.crashes: list[tuple[int, int]] = []

    def note(self, kind: Kind, racer: Racer | None, why: str = "", **details: Any) -> None:
        if self.log is not None:
            seat, speed = (racer.seat, racer.speed) if racer else (None, 0)
            self.log.append(Event(kind, seat, why, speed=speed, **details))

    def stock_bonus(self, cards: list[Card]) -> None:
        for card in cards:
            self.bonus.setdefault(f"take {card.key}", []).append(card)

    def turn_order(self) -> list[Racer]:
        return self.racers[self.whistle :] + self.racers[: self.whistle]

    def jumps(self, racer: Racer) -> dict[str, int]:
        """Each row that a Jump may land on: clear itself, and beyond an obstacle. Past the last row it finishes."""
        ahead = self.obstacles[racer.lane][racer.row + 1 : racer.row + 1 + self.rules.jump.max]
        return {
            f"jump {spaces}": racer.row + spaces
            for spaces, obstacle in enumerate(ahead, 1)
            if not obstacle and any(ahead[:spaces])
        }

    def grabs(self, racer: Racer) -> dict[str, Racer | None]:
        """Each target in reach: None for the Cheese, or a rival with a card to use."""
        reach, cheese = self.rules.grab.reach, self.cheese
        near = [
            rival
            for rival in self.racers
            if rival.row == racer.row and rival is not racer and abs(rival.lane - racer.lane) <= reach
        ]
        targets: dict[str, Racer | None] = {}
        if cheese.holder in near or (
            cheese.loose and cheese.row == racer.row and abs(cheese.lane - racer.lane) <= reach
        ):
            targets[CHEESE] = None
        return targets | {f"grab racer {rival.seat + 1}": rival for rival in near if rival.can_play()}


class View(NamedTuple):
    me: Racer
    table: Table

"""All that lies face up, and so all that a bot may see. The order of the face-down piles is kept elsewhere."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from generator.games.hold_the_cheese.rules.effects import Act, Effect
from generator.games.hold_the_cheese.rules.events import Event, Kind
from generator.games.hold_the_cheese.rules.hill import Hill, Space
from generator.games.hold_the_cheese.rules.setup import Card, Setup

Question = Literal[
    "lane",
    "build",
    "fix",
    "discard",
    "reward",
    "card",
    "step",
    "side",
    "choose",
    "jump",
    "grab",
    "swap",
    "rival",
    "heal",
]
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
    unseen: list[list[Card]] = field(default_factory=list)
    """What is in the draw pile, as anyone could count it: each layer from the bottom, sorted."""
    injuries: int = 0
    """Owned, in any pile."""
    bonus: list[Card] = field(default_factory=list)
    """The bonus cards taken, wherever they are now."""
    used: frozenset[str] = frozenset()
    """The keys of their own cards that they have played for the ability."""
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
    unseen: list[Card] = field(default_factory=list)
    """What is in the Cheese Roll pile, sorted."""

    @property
    def space(self) -> Space:
        """Loose or held."""
        return self.holder.space if self.holder else Space(self.lane, self.row)


class Table:
    def __init__(self, setup: Setup, hill: Hill, players: int, log: list[Event] | None) -> None:
        self.rules, self.hazards, self.injury = setup.rules, setup.hazards, setup.injury
        self.hill, self.log = hill, log
        self.racers = [Racer(seat) for seat in range(players)]
        self.obstacles = [[""] * (hill.rows + 2) for _ in range(hill.lanes + 1)]
        self.cheese = CheesePiece()
        self.bonus: dict[str, list[Card]] = {}
        """The piles that are left, each under the action that takes from it."""
        self.round = self.whistle = self.finishers = 0
        self.asking: Question = "lane"
        self.card = setup.injury
        """The card in use."""
        self.owner: Racer | None = None
        """Whose it is, since it may have been grabbed."""
        self.steps_left = 0
        self.doing = Act("steps")
        self.agenda: list[tuple[Racer, Act, str]] = []
        """What has still to happen in this turn, last first: to whom, and the kind of obstacle that caused it."""
        self.entered: list[str] = []
        """The obstacles met in this turn."""
        self.halted: list[Racer] = []
        """Who has halted or finished in this turn, and so makes no more of its moves."""
        self.contacts = 0
        """How often one racer has grabbed, swapped with or picked another, or taken the Cheese."""
        self.counts: Counter[str] = Counter()
        self.landings: list[tuple[int, int]] = []
        self.crashes: list[tuple[int, int]] = []

    @property
    def hands_are_shown(self) -> bool:
        """Until all are built, a bot looks at no rival's cards."""
        return self.asking not in ("lane", "build")

    def note(self, kind: Kind, racer: Racer | None, why: str = "", **details: Any) -> None:
        if self.log is not None:
            seat, speed = (racer.seat, racer.speed) if racer else (None, 0)
            self.log.append(Event(kind, seat, why, speed=speed, **details))

    def schedule(self, racer: Racer, effect: Effect, cause: str) -> None:
        self.agenda += [(racer, act, cause) for act in reversed(effect)]

    def stock_bonus(self, cards: list[Card]) -> None:
        for card in cards:
            self.bonus.setdefault(f"take {card.key}", []).append(card)

    def turn_order(self) -> list[Racer]:
        return self.racers[self.whistle :] + self.racers[: self.whistle]

    def jumps(self, lane: int, row: int, most: int) -> dict[str, int]:
        """Each row that a Jump may land on: clear itself, and beyond an obstacle. Past the last row it finishes."""
        ahead = self.obstacles[lane][row + 1 : row + 1 + most]
        return {
            f"jump {spaces}": row + spaces
            for spaces, obstacle in enumerate(ahead, 1)
            if not obstacle and any(ahead[:spaces])
        }

    def grabs(self, racer: Racer, reach: int) -> dict[str, Racer | None]:
        """Each target in reach: None for the Cheese, or a rival with a card to use."""
        cheese = self.cheese
        near = [
            rival
            for rival in self.racers
            if rival.row == racer.row
            and rival is not racer
            and not rival.place
            and abs(rival.lane - racer.lane) <= reach
        ]
        targets: dict[str, Racer | None] = {}
        if cheese.holder in near or (
            cheese.loose and cheese.row == racer.row and abs(cheese.lane - racer.lane) <= reach
        ):
            targets[CHEESE] = None
        return targets | {f"grab racer {rival.seat + 1}": rival for rival in near if rival.can_play()}

    def rivals(self, racer: Racer, act: Act) -> dict[str, Racer]:
        """Those still racing, and no more rows or lanes away than a `swap` or a `rival` allows."""
        verb = "swap with" if act.word == "swap" else "pick"
        return {
            f"{verb} racer {rival.seat + 1}": rival
            for rival in self.racers
            if rival is not racer
            and not rival.place
            and max(abs(rival.row - racer.row), abs(rival.lane - racer.lane)) <= act.amount
        }

    def has_target(self, racer: Racer, act: Act) -> bool:
        """True of anything that needs none."""
        if act.word == "jump":
            return bool(self.jumps(racer.lane, racer.row, act.amount))
        if act.word == "grab":
            return bool(self.grabs(racer, act.amount))
        return act.word not in ("swap", "rival") or bool(self.rivals(racer, act))


class View(NamedTuple):
    me: Racer
    table: Table

"""What every game offers, so that one loop can play them all. Players are numbered from 0."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import floor
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeAlias, TypeVar

from generator.play.chance import Chance
from generator.play.crowd import Crowd

if TYPE_CHECKING:
    from generator.play.rules.running.events import Fault

Setup = TypeVar("Setup")

Bot: TypeAlias = Callable[[Any, Sequence[str]], str]
"""Given its player's view and the legal actions, returns one of them."""
StandIn: TypeAlias = Callable[[Sequence[Any]], Any]
"""Given only the legal actions, returns that very one, not just its words; or None, for the game to stop and ask."""
Script: TypeAlias = Generator[tuple[int, Sequence[str]], str, None]
"""Yields a player and the legal actions, and is sent the one that was chosen."""


@dataclass(frozen=True, kw_only=True)
class Result:
    winners: tuple[int, ...] = ()
    stalled: bool = False
    """The game was called off for going on too long."""
    first: int = 0
    """Who started. Wins by seat are counted from this player."""
    scores: Sequence[float | None] = ()
    """Each player's, in a game that has them."""
    metrics: Mapping[str, float] = field(default_factory=dict)
    """A value for each Metric, by name."""
    counts: Mapping[str, int] = field(default_factory=dict)
    """Anything else to add up over all games, for `Engine.review`."""
    spots: Mapping[str, Sequence[tuple[int, int]]] = field(default_factory=dict)
    """For each HeatMap by name, the column and row of each time that its thing happened."""
    used: Mapping[str, Collection[tuple[int, str]]] = field(default_factory=dict)
    """For a Choice by name, each player and the option that they put to use, such as (2, "shield").

    Give the name in every game, even with nothing under it, or never if using means nothing for that Choice.
    """
    faults: Sequence["Fault"] = ()
    """What went wrong with rules that are written under `play`."""


class NoRedeal(Exception):
    """`redeal` found no game that agrees with all that the player has seen, and has changed nothing."""


class State(Protocol):
    """One game in progress. An action is a short phrase, such as 'go on'.

    It may also have `redeal(player, chance)`, which gives its engine the bot `search`. That deals afresh, in place,
    all that this player can't know, and leaves their view and their actions as they were. The outcome must follow
    from what they know and from `chance` alone, so sort a pile before shuffling it. The core calls it on a copy,
    for the player whose decision it is, and has already reseeded the Chance that the copy was started with.

    Where people may act at once, it has `due`, the players who could decide now, from `player` on. It then has
    `turn_to(player)` too, which the core calls on a copy to let another of them go first, until `player` changes.
    What they are offered must not depend on what the others choose, so take any luck from `Chance.apart`.
    """

    @property
    def over(self) -> bool: ...

    @property
    def player(self) -> int:
        """Whose decision it is."""

    @property
    def actions(self) -> Sequence[str]:
        """What that player may do. Never empty until the game is over."""

    def apply(self, action: str) -> None: ...

    def view(self, player: int) -> Any:
        """All that this player may know, and nothing that leads to more."""

    def result(self) -> Result: ...


class Scripted(ABC):
    """A State whose rules are written from top to bottom as one generator, which yields at each decision."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self.player, self.actions = next(script, (0, ()))
        self.over = not self.actions

    def apply(self, action: str) -> None:
        if action not in self.actions:
            raise ValueError(f"{action!r} is not among the legal actions {list(self.actions)}")
        try:
            self.player, self.actions = self._script.send(action)
        except StopIteration:
            self.over, self.actions = True, ()

    @abstractmethod
    def view(self, player: int) -> Any: ...

    @abstractmethod
    def result(self) -> Result: ...


@dataclass(frozen=True)
class Metric:
    name: str
    title: str
    share: bool = False
    """It is 1 or 0 in each game, and is shown as a percentage of games."""


@dataclass(frozen=True)
class Choice:
    """Options that a designer wants compared, such as the bonus cards or the starting places.

    The core watches for their actions, and so counts who takes each and whether they win. `Result.used` adds who
    used it. Under `--forbid` one player's bot is given its actions less that option, so a bot must choose from the
    actions that it is given. Under `--force` that player takes the option at the first chance, without being asked.
    """

    name: str
    title: str
    options: Mapping[str, str]
    """By each option's name, the action that takes it, such as {"shield": "take shield"}."""
    via: tuple[str, ...] = ()
    """Actions that lead to the offer, such as "fix". A forced player takes these until the offer has come."""


@dataclass(frozen=True)
class HeatMap:
    """A grid to count spots on. Columns and rows are numbered from 1, at the top left."""

    name: str
    title: str
    lanes: int
    """How many columns. Engines may give it by this name."""
    rows: int
    labels: Mapping[tuple[int, int], str] = field(default_factory=dict)
    """A character or two to show in a space, by column and row."""
    key: str = ""
    """A sentence that explains the labels."""
    axes: tuple[str, str] = ("Column", "row")
    """What the game calls a column and a row, as in "Column 2, row 5"."""


def random_bot(setup: object, chance: Chance) -> Bot:
    fraction = chance.fraction
    return lambda view, actions: actions[floor(fraction() * len(actions))]


@dataclass(frozen=True, kw_only=True)
class Play(Generic[Setup]):
    """How to play a game, from the setup that its engine read."""

    start: Callable[[Setup, int, Chance, list[Any] | None], State]
    """Deals a game for this many players. Given a list, the game appends its events to it."""
    metrics: tuple[Metric, ...] = ()
    bots: Mapping[str, Callable[[Setup, Chance], Bot]] = field(default_factory=dict)
    """Every game also has `random`, and `search` if its State can redeal and no bot here has that name."""
    check_bots: tuple[str, ...] = ()
    """The mix that `check` plays, which should be quick. Without it, all of `bots`."""
    default_bots: tuple[str, ...] = ()
    """The mix that `simulate` and `replay` play unless told otherwise. Without it, the mix of `check`."""
    playout_bot: str = "random"
    """Who plays out the games that `search` imagines. It must be quick, and able to join a game at any decision."""
    choices: Callable[[Setup], Sequence[Choice]] | None = None
    tell: Callable[[Setup, Sequence[Any]], Iterable[str]] | None = None
    """A game's events as lines of text. Without it, a replay lists the decisions."""
    heat_maps: Callable[[Setup], Sequence[HeatMap]] | None = None
    prepare: Callable[[Setup, int, Sequence[str], Callable[[int, int], None], bool], None] | None = None
    """Readies the setup for bots that learn, given the players, the bots, a bar and whether it may use two cores."""
    crowds: Mapping[str, Crowd] = field(default_factory=dict)
    """For a bot by name, a quicker way to play many games side by side."""
    further_choices: Callable[[Setup, int], Sequence[Choice]] | None = None
    """For this many players. They can be forced and forbidden, but are too many to watch for in every run."""
    cards_played: Callable[[Any], Sequence[int]] | None = None
    """Of a finished State: for each kind of card, a bit for each player who played it."""
    stand_in: Callable[[Any, int, StandIn], None] | None = None
    """Given a State and a seat, it lets the game ask this for that seat's decisions, which is quicker than stopping."""

    @property
    def all_bots(self) -> Mapping[str, Callable[[Setup, Chance], Bot]]:
        return {**self.bots, "random": random_bot}

    def all_choices(self, setup: Setup, players: int) -> Sequence[Choice]:
        further = self.further_choices(setup, players) if self.further_choices else ()
        return [*(self.choices(setup) if self.choices else ()), *further]

    @property
    def check_mix(self) -> tuple[str, ...]:
        return self.check_bots or tuple(self.bots or self.all_bots)

    @property
    def default_mix(self) -> tuple[str, ...]:
        return self.default_bots or self.check_mix

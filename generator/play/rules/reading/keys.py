"""The keys of `play`. A docstring under a field describes it to editors."""

from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(kw_only=True)
class PileSpec:
    """A place where cards or tokens lie."""

    each: Literal["player", "team"] | None = None
    """Each player or each team has one. Without this, there is one for the whole table."""
    seen_by: Literal["everyone", "owner", "team", "others", "nobody"]
    """Who can see what is in it. Everyone can always count it."""
    starts_with: str | list[str] = field(default_factory=list)
    """A set, or some of one, like cards where cost == 0; or a list of those."""
    order: Literal["stack", "row", "none"] | None = None
    """A stack has a top. A row has places, and a card fills the first gap. A hand, which its owner sees, has none."""
    refilled_from: str | None = None
    """The pile that is shuffled and put under this one when it runs out."""
    keeping: int = field(default=0, metadata={"ge": 0, "le": 1000})
    """How many cards stay on top of that other pile."""


@dataclass(kw_only=True)
class CounterSpec:
    """Something to keep count of, or to remember."""

    each: Literal["player", "team"] | None = None
    """Each player or each team has one. Without this, there is one for the whole table."""
    seen_by: Literal["everyone", "owner", "team", "others", "nobody"] = "everyone"
    """Who can see it."""
    holds: Literal["number", "word", "list", "player"] = "number"
    """What sort of thing it holds."""
    starts_at: str | None = None
    """What it holds at first. Without this, a number starts at 0 and the others start empty."""
    min: str | None = None
    """It never goes below this."""
    max: str | None = None
    """It never goes above this."""
    tokens: str | None = None
    """The set of printed tokens that keeps count of it. `check` says if there are too few."""


@dataclass(kw_only=True)
class PawnSpec:
    """A piece that moves along a track."""

    each: Literal["player", "team"] | None = None
    """Each player or each team has one. Without this, there is one for the whole table."""
    track: str
    """The set whose items are the spaces, in order."""
    starts_at: str = "1"
    """The number of its first space, counted from 1."""
    loops: bool = False
    """The first space comes after the last. Otherwise the pawn stops at each end."""
    pieces: str | None = None
    """The set of printed pieces, with one for each owner in order."""
    board: str | None = None
    """The set of the printed board, whose layout repeats over the spaces."""


@dataclass(kw_only=True)
class NeedSpec:
    """Something that must hold before the game can be played."""

    that: str
    """The condition, like rules.traps >= 1."""
    of_each: str | None = None
    """The cards for each of which it must hold, like the deck where role == "cheese"."""
    message: str = ""
    """Your own words for what is wrong."""
    hint: str = ""
    """Your own words for what to do."""
    code: str = "bad-figure"
    """What scripts know the message by."""
    at: str | None = None
    """The key that the message points at, like players.max."""


@dataclass(kw_only=True)
class PlaySpec:
    """The rules of the game. See docs/rules.md."""

    piles: dict[str, PileSpec] = field(default_factory=dict)
    """Where cards and tokens lie, by name."""
    counters: dict[str, CounterSpec] = field(default_factory=dict)
    """Scores, coins and whatever else is counted or remembered, by name."""
    pawns: dict[str, PawnSpec] = field(default_factory=dict)
    """Pieces that move along a track, by name."""
    dice: dict[str, int | list[str] | str] = field(default_factory=dict)
    """Dice that aren't numbered 1 to 6, by name: how many sides, a list of faces, or a set with kind: die."""
    teams: list[str] = field(default_factory=list)
    """The teams' names. The first seat joins the first team, the second the next, and so on round the table."""
    formulas: dict[str, str] = field(default_factory=dict)
    """Sums and conditions that you name once."""
    verbs: dict[str, Any] = field(default_factory=dict)
    """Steps that you name once. A word in capitals is a blank, as in draw N."""
    steps: Any
    """What happens, from the set-up on."""
    ending: Any = None
    """Steps that come last, however the game ends, such as the final scoring."""
    winner: str | None = None
    """Who wins, like highest score, then lowest count(hand)."""
    needs: list[str | NeedSpec] = field(default_factory=list)
    """What must hold before the game can be played, like rules.traps >= 1."""
    cards_called: str | None = None
    """A formula for what a decision calls a card, if not its name."""
    stalls_after: str | None = None
    """A game that lasts this many turns is called off. Without this, it is 2,000."""

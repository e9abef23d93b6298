"""The rules as they were written, as plain values that can be sent to another process."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from generator.base.diagnostics import Place
from generator.play.rules.fingerprint import fingerprint
from generator.play.rules.reading.words import name_key

Owner = Literal["table", "player", "team"]
Audience = Literal["everyone", "owner", "team", "others", "nobody"]
Order = Literal["stack", "row", "none"]
Holds = Literal["number", "word", "list", "player"]

BOX = "box"
"""The pile that every game has, for whatever is out of play."""
TURN_STARTS, TURN_ENDS = "your turn starts", "your turn ends"


class Formula(NamedTuple):
    """`op` is an operator, such as + or `and`, or one of those that `reading/formulas.py` lists."""

    op: str
    parts: tuple["Formula", ...]
    value: Any
    text: str
    place: Place

    def walk(self) -> Iterator["Formula"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(frozen=True, eq=False)
class Step:
    word: str
    """Which sentence it is, from `reading/sentences.py`; or `verb`, `option`, `where` or `if you can`."""
    text: str
    place: Place
    number: int
    """Its own among all the steps of the game. Events name a step by it."""
    parts: Mapping[str, Formula] = field(default_factory=dict)
    """By the name of each blank in its sentence."""
    said: frozenset[str] = frozenset()
    """The fixed words that it was written with, such as `can` from "if you can"."""
    name: str = ""
    """What `as` or `let` calls the result."""
    label: str = ""
    """The designer's own words in it: a choice's purpose, an option, an event, or the heading of a verb."""
    body: tuple["Step", ...] = ()
    otherwise: tuple["Step", ...] = ()

    def walk(self) -> Iterator["Step"]:
        yield self
        for step in (*self.body, *self.otherwise):
            yield from step.walk()


@dataclass(frozen=True, eq=False)
class Kind:
    """One printed item: a card, a token, or a space of a track. Its copies can't be told apart."""

    id: str
    name: str
    set: str
    group: int | None
    """Its owner's place among those of `for_each`, from 0."""
    copies: int
    min_players: int
    is_token: bool
    fields: Mapping[str, Any]
    """Numbers, words and lists. A blank is left out."""
    places: Mapping[str, Place]
    place: Place


@dataclass(frozen=True, eq=False)
class Pile:
    name: str
    title: str
    """As it was typed."""
    place: Place
    each: Owner = "table"
    seen_by: Audience = "nobody"
    order: Order = "stack"
    starts_with: tuple[tuple[str, Formula | None], ...] = ()
    """Sets, each with any condition on its cards."""
    refilled_from: str = ""
    keeping: int = 0


@dataclass(frozen=True, eq=False)
class Counter:
    """A pawn is a counter with a `track`, and holds the number of its space."""

    name: str
    title: str
    place: Place
    each: Owner = "table"
    seen_by: Audience = "everyone"
    holds: Holds = "number"
    starts_at: Formula | None = None
    min: Formula | None = None
    max: Formula | None = None
    tokens: str = ""
    """The set of printed tokens that keeps count of it, or that has the pawn's pieces."""
    track: str = ""
    loops: bool = False
    board: str = ""


class Verb(NamedTuple):
    blanks: tuple[str, ...]
    steps: tuple[Step, ...]
    place: Place


class NamedFormula(NamedTuple):
    blanks: tuple[str, ...]
    formula: Formula


class Trigger(NamedTuple):
    """A card's `when`. Its `then` is among the effects."""

    kind: int
    event: str
    pile: str
    place: Place


class Need(NamedTuple):
    """Something that must hold before a game can be played."""

    that: Formula
    of_each: Formula | None
    message: str
    hint: str
    code: str
    place: Place | None


class Figure(NamedTuple):
    """A value under `rules` or `values`."""

    value: Any
    place: Place


@dataclass(frozen=True, eq=False, kw_only=True)
class Rules:
    place: Place
    player_counts: range
    kinds: tuple[Kind, ...]
    piles: Mapping[str, Pile]
    counters: Mapping[str, Counter]
    dice: Mapping[str, tuple[Any, ...]]
    teams: tuple[str, ...]
    figures: Mapping[tuple[str, ...], Figure]
    """Only those that the rules read."""
    spellings: Mapping[str, str]
    """Capitals don't matter in words, so each is kept as it was first typed, by its lower case."""
    formulas: Mapping[str, NamedFormula]
    verbs: Mapping[str, Verb]
    effects: Mapping[tuple[str, int], tuple[Step, ...]]
    """By the column and the kind of card."""
    triggers: tuple[Trigger, ...]
    steps: tuple[Step, ...]
    ending: tuple[Step, ...]
    winner: Formula | None
    needs: tuple[Need, ...]
    cards_called: Formula | None
    stalls_after: Formula | None
    fields_used: tuple[str, ...]
    """As the items have them."""
    examples: tuple[Any, ...] = ()
    compiled: dict[int, Any] = field(default_factory=dict, init=False, repr=False)
    """The program for each number of players, once it has been needed."""
    learnt: dict[int, bytes] = field(default_factory=dict, init=False, repr=False)
    """What the expert has learnt, for each number of players."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    @cached_property
    def fingerprint(self) -> str:
        effects = {column for column, _ in self.effects}
        used = {name_key(name) for name in self.fields_used}
        read = {name for name in self.field_names if name in used or name.split()[0] in used}
        return fingerprint(self, frozenset(read - effects))

    def __getstate__(self) -> dict[str, Any]:
        """Closures can't be pickled, and the same rules must always give the same bytes."""
        return {name: {} if name == "compiled" else getattr(self, name) for name in self.__dataclass_fields__}

    @property
    def routines(self) -> list[tuple[Step, ...]]:
        return [self.steps, self.ending, *(verb.steps for verb in self.verbs.values()), *self.effects.values()]

    @cached_property
    def every_step(self) -> Mapping[int, Step]:
        """By number."""
        return {each.number: each for steps in self.routines for step in steps for each in step.walk()}

    @cached_property
    def field_names(self) -> frozenset[str]:
        return frozenset(name for kind in self.kinds for name in kind.fields)

"""What a game gives the core."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from generator.base.diagnostics import Report
from generator.content.game import Game
from generator.play.engine.examples import PlayedExample
from generator.play.engine.schema import Schema
from generator.play.protocol import Play

if TYPE_CHECKING:
    from generator.layout.artwork import Artwork
    from generator.play.engine.scenes import Scenes
    from generator.playtest.summary import Summary
    from generator.rulebook.figures import Easel, Figures
    from generator.rulebook.lines import Line

Setup = TypeVar("Setup")


@dataclass(frozen=True, kw_only=True)
class Engine(Generic[Setup]):
    """Register one in the entry-point group `cheesepress.engines`."""

    schema: type[Schema] | None = None
    """The top-level keys that it gives a shape to, such as `rules`."""
    read: Callable[[Game, Report], Setup | None]
    """Runs the checks that need no play. Returns all that play needs, or None after reporting an error."""
    fields: tuple[str, ...] = ()
    """The item fields that it reads, so that a near miss is warned about."""
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    """Keys that take another's place in all that quotes it, where they are given: {"board.length": "board.rows"}."""
    shuffled: tuple[tuple[str, ...], ...] | Callable[[Setup], tuple[tuple[str, ...], ...]] = ()
    """Groups of sets, or of item ids, whose cards are shuffled together, and so must share one size and one back."""
    in_play: Callable[[Setup, int], Mapping[str, int]] | None = None
    """For `odds`: by item id, the copies that so many players use. A set with no item named here is used whole."""
    play: Play[Setup] | None = None
    """How bots play it. Without this, a game is checked and printed, and never playtested."""
    review: Callable[[Game, Setup, Mapping[int, "Summary"], Report], None] | None = None
    """Warns of what the playtests show. It is given their summary at each number of players."""
    try_out: Callable[[Game, Setup, Callable[[int, int], str], Report], None] | None = None
    """Takes the place of the playtests of `check`. From the players and a game's number, it is given the `replay`."""
    stall_limit: tuple[str, ...] = ("engine",)
    """The path of the key that calls off a long game, where a stall is reported."""
    examples: Callable[[Setup], Sequence[PlayedExample[Any, Any]]] | None = None
    """Plays the entries of the top-level key `examples`, in order."""
    artwork: Callable[[Game, Setup], "Artwork"] | None = None
    """Named drawings and sizes that layouts and sets may use."""
    figures: Callable[[Game, Setup, "Easel"], "Figures"] | None = None
    """Draws the played examples, and any other figures, for the rulebook."""
    scenes: Callable[[Game, Setup, "Easel"], "Scenes"] | None = None
    """Shows a game in progress as one player sees it. Without this, `play` offers the bare actions."""
    check_parts: Callable[[Game, Setup, "Easel", Report], None] | None = None
    """Runs the checks that need the parts as they are drawn."""
    phrases: Callable[[Setup], Iterable[str]] | None = None
    """The game's own words that are told only in play, for `translate` to list under `phrases`."""
    plays_by: Callable[[Game, Setup], Mapping[str, object]] | None = None
    """By name, plain values that a saved game notices a change in. Without this, it goes by `schema` and `fields`."""
    in_words: Callable[[Game, Setup], Mapping[str, Iterable["Line"]]] | None = None
    """Only for the rules under `play`: the sections that a rulebook's `rules_in_words` shows."""
    unprinted_dice: Callable[[Game, Setup], Iterable[Sequence[object]]] | None = None
    """Only for the rules under `play`: the faces of each die that players must bring."""
    fitted: Callable[[Setup], "Engine[Setup]"] | None = None
    """Where the metrics, bots or fields depend on the game: gives the engine to use once the game has been read."""

    def fitted_to(self, setup: Setup | None) -> "Engine[Setup]":
        return self.fitted(setup) if self.fitted and setup is not None else self

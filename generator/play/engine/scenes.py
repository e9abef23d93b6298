"""A game in progress as one player sees it, for `cheesepress play`. All that a scene holds is sent to that player."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from generator.graphics.drawing.geometry import Box
from generator.rulebook.figures import Figure


class Move(NamedTuple):
    """One click. Its actions are taken one after another, so they must all be legal, and the same player's."""

    label: str
    actions: tuple[str, ...]
    note: str = ""
    is_risky: bool = False
    spot: Box | None = None
    """Where on the board to click for it. Of several moves with one spot, the first has it."""
    trail: Sequence[tuple[float, float]] = ()
    """The line across the board that shows where it goes."""


class ShownCard(NamedTuple):
    id: str
    """The printed part. For a face-down card, always name the same one, whatever it really is."""
    name: str
    side: str = "front"
    is_spent: bool = False
    is_current: bool = False
    action: str = ""
    """Clicking the card makes the move that is just this action."""


class CardRow(NamedTuple):
    title: str
    cards: Sequence[ShownCard] = ()
    note: str = ""
    colour: str = ""
    is_near: bool = False
    """It lies in front of the player, and is drawn large."""


class BoardPiece(NamedTuple):
    name: str
    """Its own, so that the page can slide it from place to place."""
    figure: Figure
    box: Box
    colour: str = ""
    """With one, a dot beside the board shows how far down it is, even while it is out of sight."""


@dataclass(frozen=True, kw_only=True)
class Scene:
    prompt: str = ""
    moves: Sequence[Move] = ()
    """For the player whose decision it is. With none, each legal action gets a button."""
    rows: Sequence[CardRow] = ()
    account: Sequence[str] = ()
    """All that has happened, as this player saw it. A line that starts with # is a heading."""
    pieces: Sequence[BoardPiece] = ()
    """From the bottom up."""
    focus: Box | None = None
    """The part of the board to keep in sight."""
    scores: Sequence[str] = ()
    """Once it is over, a line for each player."""
    is_open: bool = False
    """Nobody has a secret just now, so the screen needs no handing over."""


SceneMaker: TypeAlias = Callable[[Any, Sequence[Any], int], Scene]


@dataclass(frozen=True)
class Scenes:
    scene: SceneMaker
    """Given the State, its events so far and a player. The first two hold every secret: pass none on."""
    board: Figure | None = None
    names: Sequence[str] = ()
    """What each seat is called, if not Player 1 and so on."""
    goal: str = ""
    """How to win, in a sentence or two."""
    aids: Sequence[str] = ()
    """The ids of the printed parts that are player aids."""
    with_names: Callable[[Sequence[str]], SceneMaker] | None = None
    """Given a person's name or nothing for each seat, a `scene` that calls them so."""

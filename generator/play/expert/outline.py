"""What is worth noticing in one game, as a survey of random games found. It is kept with what is learnt."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.play.rules.running.actions import Action


class Outline(NamedTuple):
    labels: Sequence[Sequence[Any]] = ()
    """Those of the actions to tell apart."""
    words: Sequence[Sequence[Any]] = ()
    """For each counter of a word or a list, the values that it commonly holds."""
    keeps_odds: bool = False
    """Whether one hidden pile can be known to differ from another."""
    most_events: int = 0
    """In the longest of the random games."""
    formulas: Sequence[int] = ()
    """Which of the rules' own formulas to work out."""
    sketched: Sequence[int] = ()
    """The steps at which to try each action out."""
    searched: Sequence[int] = ()
    """Those of them at which to look for the best of the further choices, too."""


def label_of(action: Action) -> tuple[Any, ...]:
    """What an action is, apart from the card, player or number that it is about."""
    return action.step, action.option, action.value if isinstance(action.value, str) else ""


def entries(value: Any) -> tuple[Any, ...]:
    """Of a counter that holds a word or a list."""
    values = value if isinstance(value, tuple) else (value,)
    return tuple(each for each in values if isinstance(each, str | int | float))

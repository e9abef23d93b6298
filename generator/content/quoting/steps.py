"""The steps of work that one template, and all of a game's, may take."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from generator.base import limits
from generator.base.diagnostics import OverLimit


@dataclass
class Budget:
    limit: int
    is_whole_game: bool = False
    spent: int = 0
    last_blank: tuple[Any, str] | None = None
    """The owner and name of the last blank that its template read like `card.cost`."""


# No argument can reach a template that is filled in only because Jinja looked its value up, for another.
_budget: ContextVar[Budget] = ContextVar("budget")


@contextmanager
def _drawing_on(own: Budget) -> Iterator[Budget]:
    token = _budget.set(own)
    try:
        yield own
    finally:
        _budget.reset(token)


@contextmanager
def budget(steps: int) -> Iterator[Budget]:
    """A template that another one quotes draws on the same budget."""
    outer = _budget.get(None)
    if outer and not outer.is_whole_game:
        yield outer
        return
    with _drawing_on(Budget(steps)) as own:
        yield own
    if outer:
        spend(own.spent)


@contextmanager
def game_budget() -> Iterator[None]:
    """Templates that each keep within their own limit may still be run for thousands of items."""
    with _drawing_on(Budget(limits.GAME_STEPS, is_whole_game=True)):
        yield


def spend(steps: int) -> None:
    own = _budget.get()
    own.spent += steps
    if own.spent > own.limit:
        if own.is_whole_game:
            raise OverLimit(None, f"This game's templates take more than the limit of {own.limit:,} steps in all.")
        raise OverLimit(None, f"This template takes more than the limit of {own.limit:,} steps.")


def note_blank(owner: Any, name: str) -> None:
    _budget.get().last_blank = owner, name

"""The steps of work that one template, and all of a game's, may take."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from generator.base import limits
from generator.base.diagnostics import OverLimit


class Budget:
    """To work within, in a `with`. A template that another one quotes draws on the same budget."""

    def __init__(self, limit: int, is_whole_game: bool = False) -> None:
        self.limit, self.is_whole_game, self.spent = limit, is_whole_game, 0
        self.last_blank: tuple[Any, str] | None = None
        """The owner and name of the last blank that its template read like `card.cost`."""

    def __enter__(self) -> "Budget":
        self._outer = outer = _budget.get(None)
        running = self if outer is None or outer.is_whole_game or self.is_whole_game else outer
        self._token = _budget.set(running)
        return running

    def __exit__(self, fault: object, *_: object) -> None:
        _budget.reset(self._token)
        if self._outer and not (fault or self.is_whole_game):
            spend(self.spent)


# No argument can reach a template that is filled in only because Jinja looked its value up, for another.
_budget: ContextVar[Budget] = ContextVar("budget")


@contextmanager
def game_budget() -> Iterator[None]:
    """Templates that each keep within their own limit may still be run for thousands of items."""
    with Budget(limits.GAME_STEPS, is_whole_game=True):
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

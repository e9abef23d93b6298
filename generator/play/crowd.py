"""Many games side by side, for a bot that answers many questions at once far sooner than one at a time."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from generator.play.chance import Chance

T = TypeVar("T")


@dataclass(slots=True)
class Seat:
    """One seat of one game."""

    chance: Chance
    memory: Any = None


class Question(NamedTuple):
    seat: Seat
    view: Any
    actions: Sequence[str]


Crowd: TypeAlias = Callable[[Any, Sequence[Question]], Sequence[str]]
"""Given the setup, it answers each question just as its bot would alone, so that any game can be replayed."""
Steps: TypeAlias = Generator[Question, str, T]


def alone(game: Steps[T]) -> T:
    """What a game that asks no questions comes to."""
    try:
        question = next(game)
    except StopIteration as end:
        return cast(T, end.value)
    raise AssertionError(f"Nobody is there to choose among {question.actions}.")


def side_by_side(games: Sequence[Steps[T]], answer: Callable[[Sequence[Question]], Sequence[str]]) -> list[T]:
    """What each game comes to, in their order."""
    ended: dict[int, T] = {}
    answers: dict[int, Any] = dict.fromkeys(range(len(games)))
    while answers:
        asked = {}
        for at, action in answers.items():
            try:
                asked[at] = games[at].send(action)
            except StopIteration as end:
                ended[at] = end.value
        answers = dict(zip(asked, answer(list(asked.values())), strict=True)) if asked else {}
    return [ended[at] for at in range(len(games))]

"""All the luck in a game, handed to it from outside."""

from collections.abc import Callable, MutableSequence, Sequence
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


class Chance:
    """The same seed gives the same luck, on any machine."""

    def __init__(self, seed: int | str, has_luck_apart: bool = False) -> None:
        self._random, self._seed, self._has_luck_apart = Random(seed), seed, has_luck_apart
        self.fraction: Callable[[], float] = self._random.random
        """From 0 up to 1, for bots. It is several times quicker than `pick`."""

    def reseed(self, seed: int | str) -> None:
        """From here on, the luck is that of this seed."""
        self._random.seed(seed)
        self._seed = seed

    def apart(self, name: str) -> "Chance":
        """For one use while people act at once: luck that nothing done by the others can change."""
        return Chance(f"{self._seed}/apart/{name}") if self._has_luck_apart else self

    def pick(self, options: Sequence[T]) -> T:
        return self._random.choice(options)

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        return self._random.sample(options, count)

    def shuffle(self, cards: MutableSequence[Any]) -> None:
        self._random.shuffle(cards)


class Stacked(Chance):
    """No luck at all, for worked examples: a shuffle keeps the order, and a pick takes the first."""

    def __init__(self) -> None:
        super().__init__(0)
        self.fraction = lambda: 0

    def pick(self, options: Sequence[T]) -> T:
        return options[0]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        return list(options[:count])

    def shuffle(self, cards: MutableSequence[Any]) -> None:
        pass

"""A game with no luck but what is written, which stops at the places where an example starts and ends."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from generator.play.chance import Chance, Stacked
from generator.play.rules.checking.written import goes_round, is_choice
from generator.play.rules.examples.example import ENDING, Illegal
from generator.play.rules.examples.nouns import is_deck
from generator.play.rules.model import Rules, Step
from generator.play.rules.reading.words import name_key
from generator.play.rules.running.state import Playing, Program

T = TypeVar("T")


class Stop(Exception):
    """Raised by a watch, before the instruction that it was shown."""


class Rehearsal(Playing):
    """The cards that were written on top of a deck stay there, however it is shuffled, until they are drawn."""

    __slots__ = ("_on_top",)

    def __init__(self, program: Program, chance: Chance) -> None:
        self._on_top: dict[int, int] = {}
        super().__init__(program, chance)

    def keep_on_top(self, laid: Mapping[int, Sequence[int]]) -> None:
        decks = [cards for pile, cards in laid.items() if is_deck(self.table, pile)]
        self._on_top = {card: len(cards) - at for cards in decks for at, card in enumerate(cards)}

    def move(self, cards: Sequence[int], source: int, target: int, step: int, is_under: bool = False) -> None:
        for card in cards:
            self._on_top.pop(card, None)
        super().move(cards, source, target, step, is_under)

    def shuffle(self, pile: int, step: int) -> None:
        super().shuffle(pile, step)
        self.piles[pile].sort(key=lambda card: self._on_top.get(card, 0))


class Loaded(Stacked):
    """Dice that fall as they are told."""

    def __init__(self, face: Callable[[Sequence[Any]], Any]) -> None:
        super().__init__()
        self._face = face

    def pick(self, options: Sequence[T]) -> T:
        face: T = self._face(options)
        return face


def steps_called(rules: Rules, words: str) -> list[Step]:
    return [step for step in rules.every_step.values() if f"{name_key(step.text)} ".startswith(f"{name_key(words)} ")]


def set_up(program: Program, chance: Chance, starts_from: str = "") -> Rehearsal:
    """Waiting before its first turn or decision, or before the step that is named."""
    is_ending = name_key(starts_from) == ENDING
    named = steps_called(program.table.rules, starts_from) if starts_from and not is_ending else None
    # The ending begins with the first instruction that is no step's.
    state, ending = Rehearsal(program, chance), program.steps.index(None, 1)

    def is_reached(step: Step) -> bool:
        if named is not None:
            return step in named
        return goes_round(step) or is_choice(step) or step.word == "announce"

    def watch(_: Playing, at: int) -> None:
        if (at == ending and named is None) or ((step := program.steps[at]) and is_reached(step)):
            state.resume = ending if is_ending else at
            raise Stop

    state.watch = watch
    with suppress(Stop):
        state.run()
        while not state.over:
            state.apply(state.actions[-1])  # The last is the likeliest to move the game on, as `pass` does.
    state.watch = None
    if state.over and named is not None:
        raise Illegal(("from",), f"The game was over before it came to '{starts_from}'.")
    return state

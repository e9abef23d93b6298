"""Sets as decks to draw from, and the exact chances of a hand."""

from collections.abc import Collection, Mapping, Sequence
from math import comb
from typing import Any, NamedTuple

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem, choices, counted
from generator.content.game import Game, Item, ItemSet
from generator.content.quoting.steps import Budget, spend
from generator.content.quoting.templates import Scope, expression
from generator.content.sets import item_view


def _charge(steps: int) -> None:
    """To the game's allowance of work, since a stranger's checks or rulebook may ask for chances without end."""
    with Budget(steps):
        spend(steps)


class Deck(NamedTuple):
    owner: str
    """The `for_each` part of its items' ids, or nothing."""
    cards: list[tuple[Item, Mapping[str, Any]]]
    """Each item, with all that a condition may read."""

    @property
    def size(self) -> int:
        return sum(item.copies for item, _ in self.cards)

    def matching(self, condition: str) -> int:
        return sum(item.copies for item, values in self.cards if expression(condition).value(values))


def sets_named(game: Game, names: Collection[str]) -> list[ItemSet]:
    for name in names:
        if name not in game.sets:
            raise Problem("unknown-name", None, f"There is no set '{name}'.", choices(name, game.sets))
    return [game.sets[name] for name in names]


def decks_of(game: Game, names: Sequence[str]) -> list[Deck]:
    """These sets shuffled together. Under `for_each` there is a deck for each owner."""
    sets = sets_named(game, dict.fromkeys(names))
    fields = frozenset[str]().union(*(each.field_names for each in sets))
    owned: dict[str, list[tuple[Item, Mapping[str, Any]]]] = {}
    for each in sets:
        for item in (item for item in each.items if item.copies):
            owned.setdefault(item.group, []).append(
                (item, Scope(item_view(item, fields, each.fields_read), game.scope))
            )
    shared = owned.pop("", [])
    _charge(sum(map(len, owned.values())) + len(shared) * max(1, len(owned)))
    return [Deck(owner, cards + shared) for owner, cards in owned.items()] or [Deck("", shared)]


class Odds(NamedTuple):
    deck: int
    matching: int
    draw: int
    hands: tuple[int, ...]
    """How many different hands hold no match, one match, and so on. Whole numbers keep every sum exact."""

    @classmethod
    def of(cls, deck: int, matching: int, draw: int) -> "Odds":
        if not 1 <= draw <= deck:
            message = f"A hand of {draw} can't be drawn from a deck of {counted(deck, 'card')}."
            raise Problem("bad-value", None, message, f"Draw from 1 to {deck}." if deck else "Give the set some cards.")
        if draw > limits.CARDS_DRAWN:
            raise OverLimit(None, f"A hand of {draw:,} is over the limit of {limits.CARDS_DRAWN} cards.")
        _charge(draw * draw // 10)
        hands = tuple(comb(matching, hits) * comb(deck - matching, draw - hits) for hits in range(draw + 1))
        return cls(deck, matching, draw, hands)

    def chance(self, least: int, most: int | None = None) -> float:
        return sum(self.hands[least : None if most is None else most + 1]) / sum(self.hands)


def percentage(chance: float, decimals: int = 1) -> str:
    """Only what is impossible reads as 0%, and only what is certain as 100%."""
    shown, step = round(chance * 100, decimals), 10**-decimals
    if shown in (0, 100) and chance not in (0, 1):
        return f"under {step:g}%" if shown == 0 else f"over {100 - step:g}%"
    return f"{shown:g}%" if chance in (0, 1) else f"{shown:.{decimals}f}%"

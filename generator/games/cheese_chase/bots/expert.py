"""A player who weighs each draw by what it may turn up, and takes the side that is winning."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import TypeVar

from generator.games.cheese_chase.bots.belief import Belief
from generator.games.cheese_chase.bots.duel import Holding, chances_after_a_turn
from generator.games.cheese_chase.rules.events import View
from generator.games.cheese_chase.rules.setup import Card, Setup
from generator.plugin import Chance

T = TypeVar("T")

SURVIVAL = 0.7
"""Roughly how often the next cheese is crossed out before the mouse is caught."""
GRIP = 0.75
"""Roughly how often whoever has the cat still has it at the end."""
SCENT = 0.3
"""What it is worth to hold the cat and know who has the mouse."""
BAIT = 0.1
"""What it costs to be left with the mouse, which the cat will come for."""
IMPATIENCE = 0.002
"""Each turn without a cheese makes a draw that may settle something worth this much more, so no table stalls."""


class Expert:
    def __init__(self, setup: Setup, chance: Chance) -> None:
        self._setup, self._chance = setup, chance
        self._belief: Belief | None = None
        self._cards: list[Card] = []
        self._to_find = 0
        self._plan: tuple[int, Card] | None = None

    def __call__(self, view: View, actions: Sequence[str]) -> str:
        if self._belief is None:
            self._cards, self._to_find = self._setup.cards_for(view.players), self._setup.cheeses_to_find(view.players)
            self._belief = Belief(self._cards, view)
        belief, found = self._belief, len(view.crossed_out)
        match view.asking:
            case "opponent":
                draws = self._draws(view, belief)
                self._plan = self._best(list(draws), draws.__getitem__)
                return f"draw from player {self._plan[0] + 1}"
            case "own card":
                if self._plan is None:  # With one rival, it isn't asked whom to draw from.
                    draws = self._draws(view, belief)
                    self._plan = self._best(list(draws), draws.__getitem__)
                own, self._plan = self._plan[1], None
                return f"pick {own.word}"
            case "show" if "show both" in actions:
                own, drawn = view.pair
                shown, hidden = (
                    max(self._keeping(view, own, drawn, kept, count) for kept in view.pair)
                    for count in (found + 1, found)
                )
                return "show both" if shown >= hidden else actions[-1]
            case "return":
                own, drawn = view.pair
                kept = self._best(view.pair, lambda card: self._keeping(view, own, drawn, card, found))
                return f"return {(drawn if kept == own else own).word}"
            case _:
                return self._chance.pick(actions)

    def _best(self, options: Sequence[T], worth: Callable[[T], float]) -> T:
        """A toss of a coin between equals leaves the rivals guessing."""
        worths = [round(worth(option), 3) for option in options]
        best = max(worths)
        return self._chance.pick([option for option, each in zip(options, worths, strict=True) if each == best])

    def _standing(self, view: View, holds_cat: bool, found: int) -> float:
        """The chance of winning, with so many cheeses crossed out."""
        if found >= self._to_find:
            return not holds_cat
        cat_wins = 1 - SURVIVAL ** (self._to_find - found)
        ends_with_cat = GRIP if holds_cat else (1 - GRIP) / (view.players - 1)
        return ends_with_cat * cat_wins + (1 - ends_with_cat) * (1 - cat_wins)

    def _keeping(self, view: View, own: Card, drawn: Card, kept: Card, found: int) -> float:
        if view.players == 2:
            return self._solved(view, own, kept, found)
        holds_cat = kept.role == "cat" or any(card.role == "cat" and card != own for card in view.hand)
        passes_mouse = kept.role != "mouse" and "mouse" in (own.role, drawn.role)
        worth = self._standing(view, holds_cat, found)
        if found >= self._to_find:
            return worth
        return worth + SCENT * (holds_cat and passes_mouse) - BAIT * (kept.role == "mouse" and not holds_cat)

    def _solved(self, view: View, own: Card, kept: Card, found: int) -> float:
        rest = [card for card in view.hand if card != own]
        roles = [card.role for card in (*rest, kept)]
        still_fresh = rest if found > len(view.crossed_out) else [*rest, kept]
        fresh = sum(card.number not in (0, *view.crossed_out) for card in still_fresh)
        chances = chances_after_a_turn(len(view.hand), self._to_find, self._setup.rules.declare == "always")
        return chances[Holding(roles.count("cat"), roles.count("mouse"), fresh, found)]

    def _draws(self, view: View, belief: Belief) -> dict[tuple[int, Card], float]:
        """For each rival and each card of its own, the chance of winning after reading the two together."""
        found = len(view.crossed_out)
        belief.catch_up(view, self._standing(view, True, found) > self._standing(view, False, found))
        worths = {(seat, own): 0.0 for seat in range(view.players) if seat != view.seat for own in view.hand}
        by_kind: dict[tuple[str, bool, str, bool], float] = {}
        for own, drawn in product(view.hand, (card for card in self._cards if card not in view.hand)):
            kind = own.role, own.number in view.crossed_out, drawn.role, drawn.number in view.crossed_out
            if kind not in by_kind:
                by_kind[kind] = self._reading(view, own, drawn) / len(view.hand)
            for seat, odds in enumerate(belief.odds[drawn.word]):
                if seat != view.seat:
                    worths[seat, own] += odds * by_kind[kind]
        return worths

    def _reading(self, view: View, own: Card, drawn: Card) -> float:
        found, haste = len(view.crossed_out), IMPATIENCE * len(view.seen) / 3
        if not (own.number or drawn.number):
            return (own.role == "cat") + haste
        may_declare = "mouse" in (own.role, drawn.role) and own.number + drawn.number not in view.crossed_out
        counts = [found + 1] * may_declare + [found] * (not may_declare or self._setup.rules.declare == "optional")
        best = max(self._keeping(view, own, drawn, kept, count) for kept in (own, drawn) for count in counts)
        return best + may_declare * haste

"""What a game's names are, as far as it takes to put them in a sentence."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from generator.play.rules.checking.written import is_name
from generator.play.rules.compiling.operators import COMPARISONS, SUMS
from generator.play.rules.model import Formula, NamedFormula
from generator.play.rules.reading.vocabulary import NOUNS, PLAYERS

_CONDITIONS = (*COMPARISONS, "and", "not", "in")


@dataclass
class Lexicon:
    piles: Collection[str]
    counters: Collection[str]
    shared: Collection[str]
    """The piles and counters of which the whole table has one."""
    formulas: Mapping[str, NamedFormula]
    figure: Callable[[tuple[str, ...]], Any]
    named_players: set[str] = field(default_factory=set)
    """What the steps in hand have named so far."""
    _traits: dict[tuple[str, str], bool] = field(default_factory=dict)

    def number(self, formula: Formula) -> float | None:
        """Its value, if that is a number which is known before the game."""
        if formula.op in SUMS:
            left, right = map(self.number, formula.parts)
            return None if left is None or right is None else SUMS[formula.op](left, right)
        value = self.figure(formula.value) if formula.op == "figure" else formula.value
        return value if formula.op in ("figure", "constant") and type(value) in (int, float) else None

    def truth(self, formula: Formula) -> bool | None:
        """Whether it holds, if the figures alone settle that, as they do for an optional rule."""
        op, parts = formula.op, formula.parts
        if op in ("and", "or"):
            truths, settling = {self.truth(part) for part in parts}, op == "or"
            return settling if settling in truths else None if None in truths else not settling
        if op == "not":
            return None if (inner := self.truth(parts[0])) is None else not inner
        if op in ("==", "!=") and all(part.op in ("figure", "constant") for part in parts):
            left, right = (self.figure(part.value) if part.op == "figure" else part.value for part in parts)
            return bool(COMPARISONS[op](left, right))
        if op in COMPARISONS and None not in (numbers := [self.number(part) for part in parts]):
            return bool(COMPARISONS[op](*numbers))
        return bool(self.figure(formula.value)) if op == "figure" else None

    def _named(self, formula: Formula, trait: Callable[[Formula], bool]) -> bool:
        """Whether it names a formula that has the trait. One that uses itself hasn't."""
        if formula.op not in ("name", "call") or formula.value not in self.formulas:
            return False
        if (key := (formula.value, trait.__name__)) not in self._traits:
            self._traits[key] = False
            self._traits[key] = trait(self.formulas[formula.value].formula)
        return self._traits[key]

    def is_condition(self, formula: Formula) -> bool:
        if formula.op in ("or", "of"):
            return self.is_condition(formula.parts[0])
        is_plainly = formula.op in _CONDITIONS or (formula.op == "call" and formula.value in ("any", "all"))
        return is_plainly or self._named(formula, self.is_condition)

    def is_personal(self, formula: Formula) -> bool:
        """It depends on who you are."""
        return any(is_name(part, "you") or self._named(part, self.is_personal) for part in formula.walk())

    def is_of_a_card(self, formula: Formula) -> bool:
        """It reads a field of the card in question."""
        if self._named(formula, self.is_of_a_card):
            return True
        if formula.op == "name":
            blanks = (blank for each in self.formulas.values() for blank in each.blanks)
            return not is_name(formula, *NOUNS, *blanks, *self.piles, *self.counters, *self.formulas)
        has_own_card = formula.op in ("of", "where", "with") or (formula.op == "call" and formula.value != "if")
        return not has_own_card and any(map(self.is_of_a_card, formula.parts))

    def is_cards(self, formula: Formula) -> bool:
        if formula.op in ("of", "where", "with", "one", "random", "+", "-"):
            return self.is_cards(formula.parts[0])
        return formula.op in ("end", "set") or is_name(formula, *self.piles) or self._named(formula, self.is_cards)

    def is_pile(self, formula: Formula) -> bool:
        if formula.op == "+":
            return all(map(self.is_pile, formula.parts))
        return is_name(formula.parts[0] if formula.op == "of" else formula, *self.piles)

    def is_values(self, formula: Formula) -> bool:
        """Of something that is gone through: it is a list."""
        what = formula.parts[0] if formula.op == "of" else formula
        return what.op in ("list", "figure") or is_name(what, *self.counters)

    def is_players(self, formula: Formula) -> bool:
        if formula.op in ("where", "with", "one", "random", "+", "-"):
            return self.is_players(formula.parts[0])
        return is_name(formula, *PLAYERS, *self.named_players) or self._named(formula, self.is_players)


def chained(formula: Formula) -> list[Formula]:
    """`a + b + c` as its three parts."""
    left, right = formula.parts
    return [*(chained(left) if left.op == formula.op else [left]), right]


def in_a_row(words: Iterable[str], last: str = "and") -> str:
    *others, final = list(words) or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final

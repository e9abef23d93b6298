"""A formula as the words for a thing: a number, some cards or some players."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from generator.play.rules.checking.written import is_name
from generator.play.rules.compiling.code import shown
from generator.play.rules.compiling.operators import SUMS
from generator.play.rules.model import Formula
from generator.play.rules.telling.english import as_noun, is_plural
from generator.play.rules.wording import conditions
from generator.play.rules.wording.lexicon import Lexicon, chained, in_a_row

_BUILT_IN = {
    **{word: word for word in ("you", "them", "nobody", "everyone", "it", "this card", "yes", "no")},
    **{word: f"the {word}" for word in ("next player", "previous player", "current player", "players", "teams")},
    "other players": "the other players",
    "rivals": "your rivals",
    "teammates": "your teammates",
    "group": "the group",
    "player count": "the number of players",
    "turns": "the number of turns so far",
    "true": "yes",
    "false": "no",
}
_SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by", "//": "divided by", "%": "divided by"}
_FEWEST_PARTS = {"if": 3, "groups": 2, "runs": 2, "different": 2, "all": 2}
_OWNERS = {"you": "your", "them": "their", "it": "its"}


def value_in_words(value: Any) -> str:
    if isinstance(value, dict):
        keys = [f"{key[:-1]} or more" if str(key).endswith("+") else shown(key) for key in value]
        return ", ".join(f"{key} gives {value_in_words(each)}" for key, each in zip(keys, value.values(), strict=True))
    return in_a_row(map(value_in_words, value)) if isinstance(value, tuple) else shown(value)


@dataclass(frozen=True)
class Things:
    lexicon: Lexicon
    names: dict[str, str] = field(default_factory=dict)
    """What to call whatever `as`, `let` or a blank has named."""
    subject: str = "you"
    """Whom a bare name is about: you, or `them` or `it` while going through players or cards."""

    def over(self, several: Formula) -> "Things":
        return replace(self, subject="them" if self.lexicon.is_players(several) else "it")

    def __call__(self, formula: Formula) -> str:
        op, parts = formula.op, formula.parts
        if (number := self.lexicon.number(formula)) is not None:
            return shown(number)
        if op in ("constant", "figure"):
            return value_in_words(self.lexicon.figure(formula.value) if op == "figure" else formula.value)
        if self.lexicon.is_condition(formula):
            return f"1 if {conditions.holds(self, formula)}"
        if op in SUMS:
            return self._sum(formula)
        if op in ("name", "call") and formula.value in self.names:
            return self.names[formula.value]
        if op == "name" or (op == "call" and formula.value in self.lexicon.formulas):
            return self._name(formula)
        if op in ("where", "with"):
            return f"the {self.kind_of(formula)}"
        if op in ("one", "random"):
            return f"{'the' if op == 'one' else 'a random'} {self.kind_of(parts[0], is_one=True)}"
        return {"of": self._of, "end": self._end, "call": self._function}.get(op, self._other)(formula)

    def inner(self, formula: Formula) -> str:
        """In brackets, if it would run into the words round it."""
        is_sum = formula.op in (*SUMS, "or") and self.lexicon.number(formula) is None
        is_loose = is_sum or self.lexicon.is_condition(formula) or (formula.op, formula.value) == ("call", "if")
        return f"({self(formula)})" if is_loose and not self.lexicon.is_pile(formula) else self(formula)

    def bare(self, formula: Formula) -> str:
        """With no article or owner, as after "the highest"."""
        if formula.op == "of" and is_name(formula.parts[1], "you", "them"):
            return self.bare(formula.parts[0])
        if formula.op == "name" and formula.value not in _BUILT_IN:
            return as_noun(formula.value) if formula.value in self.lexicon.piles else str(formula.value)
        if formula.op == "call" and formula.value in self.lexicon.formulas:
            return f"“{formula.value}” for {in_a_row(map(self, formula.parts))}"
        words = self.inner(formula)
        return words.removeprefix("the ") if words.startswith("the ") else f"result of {words}"

    def kind_of(self, formula: Formula, is_one: bool = False, tests: tuple[Formula, ...] = ()) -> str:
        """With no article, as in "Trap cards in the haul"."""
        if formula.op == "where":
            return self.kind_of(formula.parts[0], is_one, (formula.parts[1], *tests))
        called = [self(test.parts[1]) for test in tests if conditions.is_about_name(test)][:1]
        tests = tuple(test for test in tests if not (called and conditions.is_about_name(test)))
        cards, inner = " ".join([*called, "card" if is_one else "cards"]), self.over(formula)
        if formula.op == "with":
            words = f"{self.kind_of(formula.parts[0], is_one)} with {inner.ranking(formula.parts[1:])}"
        elif formula.op == "set":
            words = f"{cards} in the game" if formula.value == "cards" else f"{formula.value} in the game"
        elif formula.op == "name" and self.lexicon.is_players(formula) and formula.value in _BUILT_IN:
            words = str(formula.value).replace("everyone", "players").removesuffix("s" * is_one)
        elif formula.op == "call" and formula.value in ("groups", "runs", "different"):
            words = self(formula).removeprefix("the ")
            words = re.sub(r"s\b", "", words, count=1) if is_one else words
        elif self.lexicon.is_players(formula):
            words = f"{'player' if is_one else 'players'} among {self(formula)}"
        elif self.lexicon.is_values(formula) or self.names.get(formula.text) == "the roll":
            words = f"{'value' if is_one else 'values'} in {self(formula)}"
        else:
            is_in = self.lexicon.is_pile(formula) or is_name(formula, "group")
            words = f"{cards} {'in' if is_in else 'among'} {self(formula)}"
        narrowed = " and ".join(conditions.that(inner, test, is_one) for test in tests)
        return f"{words} {narrowed}".strip()

    def ranking(self, ranks: tuple[Formula, ...]) -> str:
        return ", and then ".join(map(self.best, ranks))

    def best(self, rank: Formula) -> str:
        measure, is_highest = rank.parts[0], rank.op == "highest"
        if (measure.op, measure.value) == ("call", "count") and measure.parts:
            return f"the {'most' if is_highest else 'fewest'} {self.kind_of(measure.parts[0], tests=measure.parts[1:])}"
        if self.lexicon.is_condition(measure):
            return f"{'any' if is_highest else 'none'} {conditions.that(self, measure, is_one=False)}"
        words = self.bare(measure)
        is_counted = " " not in words and is_plural(words)
        return f"the {('most' if is_highest else 'fewest') if is_counted else rank.op} {words}"

    def _name(self, formula: Formula) -> str:
        word, lexicon = formula.value, self.lexicon
        if word in _BUILT_IN:
            return _BUILT_IN[word]
        if word in lexicon.formulas and not lexicon.is_of_a_card(formula):
            owner = _OWNERS["them" if self.subject == "them" else "you"] if lexicon.is_personal(formula) else "the"
            return f"{owner} {self.bare(formula)}"
        if word in lexicon.shared:
            return f"the {self.bare(formula)}"
        is_owned = word in lexicon.piles or word in lexicon.counters
        return f"{'their' if is_owned else _OWNERS[self.subject]} {self.bare(formula)}"

    def _owner(self, who: str) -> str:
        """In `winner`, "you" are each player, and so are named "them"."""
        return _OWNERS.get(self.names.get(who, who), _OWNERS[who])

    def _of(self, formula: Formula) -> str:
        what, whose = formula.parts
        if whose.op == "name" and whose.value in _OWNERS:
            return f"{self._owner(whose.value)} {self.bare(what)}"
        is_owned = what.value in self.lexicon.piles or what.value in self.lexicon.counters
        if is_owned and whose.op in ("name", "player"):
            return f"{self(whose)}’s {self.bare(what)}"
        return f"the {self.bare(what)} of {self(whose)}"

    def _end(self, formula: Formula) -> str:
        pile, *count = formula.parts
        end = re.findall("top|bottom|first|last", formula.text.lower())[0]
        return f"the {end} {f'{self.inner(count[0])} cards' if count else 'card'} of {self(pile)}"

    def _sum(self, formula: Formula) -> str:
        op, (left, right) = formula.op, formula.parts
        if self.lexicon.is_cards(left) or self.lexicon.is_players(left):
            return in_a_row(map(self, chained(formula))) if op == "+" else f"{self(left)} except {self(right)}"
        if op == "*" and self.lexicon.number(right) == 1:
            return self(left)
        first = self(left) if left.op in ("+", "-") and op in ("+", "-") else self.inner(left)
        words = f"{first} {_SIGNS[op]} {self.inner(right)}"
        return {"//": f"{words}, rounded down", "%": f"the remainder of {words}"}.get(op, words)

    def _function(self, formula: Formula) -> str:
        if len(formula.parts) < _FEWEST_PARTS.get(formula.value, 1):  # The rules report it, if it is ever used.
            return formula.text
        word, (first, *rest) = formula.value, formula.parts
        if word == "if":
            return f"{self.inner(rest[0])} if {conditions.holds(self, first)}, and otherwise {self(rest[1])}"
        if word == "count":
            return f"the number of {self.kind_of(first, tests=tuple(rest))}"
        if word in ("abs", "round"):
            return f"{self.inner(first)} {'without any minus sign' if word == 'abs' else 'to the nearest whole number'}"
        best = {"max": "highest", "min": "lowest", "sum": "total"}.get(word, "")
        is_several = self.lexicon.is_cards(first) or self.lexicon.is_players(first) or first.value in ("groups", "runs")
        if not rest or (word in ("max", "min") and not is_several):
            best = best.replace("est", "er") if len(rest) == 1 else best
            return f"the {best} of {in_a_row(map(self.inner, formula.parts))}"
        each, things = self.over(first), self.kind_of(first)
        if rest[0].op == "name" and best and first.text.removeprefix("the ") in self.names:
            return f"the {best} {each.bare(rest[0])} of {self(first)}"
        if not best:
            ways = {"groups": "groups of {} with the same {}", "runs": "runs by {1} of the {0}"}
            return "the " + ways.get(word, "different {1}s of the {0}").format(things, each.bare(rest[0]))
        if rest[0].op == "name":
            return f"the {best} {each.bare(rest[0])} of the {things}"
        return f"the {best}, over the {things}, of {each.inner(rest[0])}"

    def _other(self, formula: Formula) -> str:
        op, parts = formula.op, formula.parts
        if op == "lookup" and parts[0].op == "figure":
            return f"what {self.inner(parts[1])} is worth ({self(parts[0])})"
        if op in ("set", "player"):
            return f"all the {self.kind_of(formula)}" if op == "set" else f"player {self(parts[0])}"
        if op == "list":
            return in_a_row(map(self, parts))
        forms = {
            "negative": "minus {}",
            "or": "{}, or failing that {}",
            "~": "{} {}",
            "lookup": "the entry in {} for {}",
        }
        return " ".join(forms[op].format(*map(self.inner, parts)).split())

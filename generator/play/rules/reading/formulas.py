"""Words to a Formula: a sum, a condition, or a way of naming cards or players.

Besides the operators, its `op` is one of these.

    constant, name, figure, set   `value` says which
    list, call, lookup            [a, b], count(a, b) and a[b]
    of                            `suit of played`, `played's suit` and `your hand` alike
    end                           `top of deck`, or `top 3 of deck`. `value` is top or bottom.
    where, with                   those that meet a condition, or are best by some `highest` and `lowest`
    one, random                   one of several: `the card in ...`, `a random player`
    player                        `player 2`
"""

from collections.abc import Callable
from typing import Any

from generator.base import limits
from generator.base.diagnostics import OverLimit, choices, nearest
from generator.content.tree import Map, Scalar, Tree
from generator.play.rules.model import Figure, Formula
from generator.play.rules.reading.habits import hinting
from generator.play.rules.reading.vocabulary import KEYWORDS, NOUNS, ONE_PLAYER, PLAYERS, PROPERTIES, Vocabulary, entry
from generator.play.rules.reading.words import Cursor, Mismatch, name_key

FUNCTIONS = ("count", "sum", "max", "min", "any", "all", "different", "groups", "runs", "if", "abs", "round")
_ENDS = {"top": "top", "last": "top", "bottom": "bottom", "first": "bottom"}
_THINGS = ("card", "cards", "token", "tokens")
_NOT_OPERATORS = {"is": "==", "equals": "==", "times": "*", "plus": "+", "minus": "-", "isn": "!="}


class FormulaReader:
    def __init__(self, cursor: Cursor, vocabulary: Vocabulary) -> None:
        self.cursor, self.vocabulary, self._depth = cursor, vocabulary, 0

    def formula(self) -> Formula:
        start = self.cursor.at
        return self._narrowed(start, self._nested(self._either))

    def ranking(self) -> tuple[Formula, ...]:
        """`highest score, then lowest count(hand)`."""
        ranks = [self._rank()]
        while self.cursor.take(",", "then") or self.cursor.take("then"):
            ranks.append(self._rank())
        return tuple(ranks)

    def made(self, op: str, start: int, *parts: Formula, value: Any = None) -> Formula:
        made = Formula(op, parts, value, self.cursor.typed(start), self.cursor.place(start))
        if self.cursor.at - start > limits.WORDS_IN_A_FORMULA:
            raise OverLimit(
                made.place, f"This is longer than the limit of {limits.WORDS_IN_A_FORMULA} words and signs."
            )
        return made

    def _nested(self, read: Callable[[], Formula]) -> Formula:
        self._depth += 1
        try:
            if self._depth > limits.FORMULA_NESTING:
                message = f"This is nested more than the limit of {limits.FORMULA_NESTING} levels deep."
                raise OverLimit(self.cursor.place(self.cursor.at), message)
            return read()
        finally:
            self._depth -= 1

    def _rank(self) -> Formula:
        start, way = self.cursor.at, self.cursor.peek()
        if way not in ("highest", "lowest"):
            raise self.cursor.expected("'highest' or 'lowest'")
        self.cursor.at += 1
        return self.made(way, start, self._nested(self._either))

    def _narrowed(self, start: int, found: Formula) -> Formula:
        while True:
            if self.cursor.take("where"):
                found = self.made("where", start, found, self._nested(self._either))
            elif self.cursor.peek(1) in ("highest", "lowest") and self.cursor.take("with"):
                found = self.made("with", start, found, *self.ranking())
            else:
                return found

    def _chain(self, signs: tuple[str, ...], operand: Callable[[], Formula]) -> Formula:
        start, found = self.cursor.at, operand()
        while (sign := self.cursor.peek()) in signs:
            self.cursor.at += 1
            found = self.made(sign, start, found, operand())
        return found

    def _either(self) -> Formula:
        return self._chain(("or",), lambda: self._chain(("and",), self._negation))

    def _negation(self) -> Formula:
        start = self.cursor.at
        return self.made("not", start, self._nested(self._negation)) if self.cursor.take("not") else self._comparison()

    def _comparison(self) -> Formula:
        cursor, start, left = self.cursor, self.cursor.at, self._sum()
        if cursor.take("not", "in"):
            return self.made("not", start, self.made("in", start, left, self._sum()))
        if not (cursor.peek() == "in" and cursor.peek(1) == "turn") and cursor.take("in"):
            return self.made("in", start, left, self._sum())
        found = None
        while (sign := cursor.peek()) in ("==", "!=", "<", "<=", ">", ">="):
            cursor.at += 1
            right = self._sum()
            one = self.made(sign, start, left, right)
            found, left = self.made("and", start, found, one) if found else one, right
        if sign in _NOT_OPERATORS and sign != "times":
            hint = f"Write {_NOT_OPERATORS[sign]} in its place."
            raise Mismatch(cursor.at, "bad-formula", cursor.place(cursor.at), f"'{sign}' is not an operator.", hint)
        return found or left

    def _sum(self) -> Formula:
        return self._chain(("+", "-", "~"), lambda: self._chain(("*", "/", "//", "%"), self._signed))

    def _signed(self) -> Formula:
        start = self.cursor.at
        if self.cursor.take("-"):
            return self.made("negative", start, self._nested(self._signed))
        return self.operand()

    def operand(self) -> Formula:
        cursor, start, found = self.cursor, self.cursor.at, self._simple()
        while True:
            if cursor.take("["):
                key = self.formula()
                cursor.need("]")
                found = self.made("lookup", start, found, key)
            elif cursor.peek() == "'s" and cursor.peek(1) != "turn" and cursor.peek(2) != "turn":
                cursor.at += 1
                found = self._belonging(start, found)
            elif found.op in ("name", "call") and cursor.take("of"):
                return self.made("of", start, found, self._nested(self.operand))
            else:
                return found

    def _belonging(self, start: int, owner: Formula) -> Formula:
        self.cursor.take("team", "'s")  # A team's pile is each member's.
        first = self.cursor.at
        return self.made("of", start, self._end(first) or self._named(first), owner)

    def _simple(self) -> Formula:
        cursor, start, token = self.cursor, self.cursor.at, self.cursor.token
        if token.sort in ("number", "text"):
            cursor.at += 1
            is_padded = token.key != token.key.strip()  # As in "cheese " & number.
            return self.made("constant", start, value=token.key if is_padded else self.vocabulary.word(token.key))
        if token.sort == "path":
            cursor.at += 1
            return self._figure(start, tuple(token.key.split(".")))
        if cursor.take("("):
            inner = self.formula()
            cursor.need(")")
            return inner
        if cursor.take("["):
            return self.made("list", start, *self._listed("]"))
        if cursor.peek(1) == "(" and token.key in FUNCTIONS:
            cursor.at += 2
            return self.made("call", start, *self._listed(")"), value=token.key)
        if token.key in ("your", "their") and token.sort == "word":
            cursor.at += 1
            return self._belonging(start, self.made("name", start, value="you" if token.key == "your" else "them"))
        is_own = cursor.take_name(self.vocabulary.own_names) not in (None, *_ENDS, *ONE_PLAYER, *_THINGS)
        cursor.at = start
        return (not is_own and (self._end(start) or self._some(start))) or self._named(start)

    def _listed(self, closer: str) -> list[Formula]:
        found: list[Formula] = []
        while not self.cursor.take(closer):
            if found and not self.cursor.take(","):
                raise self.cursor.expected(f"a comma or '{closer}'")
            found.append(self.formula())
        return found

    def _end(self, start: int) -> Formula | None:
        cursor = self.cursor
        ahead = [cursor.peek(number) for number in range(1, 4)]
        if (end := _ENDS.get(cursor.peek())) is None or "of" not in ahead:
            return None
        cursor.at += 1
        count = () if cursor.peek() in ("of", *_THINGS) else (self._simple(),)
        cursor.at += cursor.peek() in _THINGS
        cursor.need("of")
        return self.made("end", start, self._nested(self.operand), *count, value=end)

    def _some(self, start: int) -> Formula | None:
        """`the cards in ...`, `the player where ...`, `a random rival` or `player 2`."""
        cursor = self.cursor
        how = "random" if cursor.take("random") else "one"
        if (thing := cursor.peek()) in _THINGS and cursor.take(thing, "in"):
            cards = self._narrowed(start, self._nested(self.operand))
            return cards if thing.endswith("s") else self.made(how, start, cards)
        if cursor.peek() == "player" and cursor.tokens[cursor.at + 1].sort == "number":
            cursor.at += 1
            return self.made("player", start, self._simple())
        noun = cursor.take_name({*ONE_PLAYER, *PLAYERS, "player count"})
        if noun in (None, "player count"):
            cursor.at = start
            return None
        players = self._narrowed(start, self.made("name", start, value=ONE_PLAYER.get(str(noun), noun)))
        return self.made(how, start, players) if noun in ONE_PLAYER else players

    def _named(self, start: int) -> Formula:
        cursor, vocabulary = self.cursor, self.vocabulary
        name = cursor.take_name(vocabulary.own_names | NOUNS | PROPERTIES)
        if name is None:
            raise self._unknown()
        vocabulary.used.add(name)
        if name in vocabulary.with_blanks and cursor.take("("):
            return self.made("call", start, *self._listed(")"), value=name)
        return self.made("name", start, value=name)

    def _unknown(self) -> Mismatch:
        cursor, start = self.cursor, self.cursor.at
        if cursor.token.sort != "word" or (cursor.peek() in KEYWORDS and cursor.peek(1) != "("):
            return cursor.expected("a name or a number")
        while cursor.at == start or (cursor.token.sort == "word" and cursor.peek() not in KEYWORDS):
            cursor.at += 1
        name, own = name_key(cursor.typed(start)), self.vocabulary.own_names
        if cursor.peek() == "(":
            hint = choices(name, [*FUNCTIONS, *sorted(self.vocabulary.with_blanks)])
            return Mismatch(start, "unknown-name", cursor.place(start), f"There is no function '{name}'.", hint)
        if name in self.vocabulary.spellings and not nearest(name, own, 0.85):
            hint = f'A word that is on a card needs quotes: "{self.vocabulary.spellings[name]}".'
        elif guess := nearest(name, own | NOUNS) or nearest(name.split()[0], own | NOUNS):
            hint = f"Did you mean '{guess}'?" + " A minus sign needs a space on each side." * (
                "-" in cursor.typed(start)
            )
        else:
            hint = (
                f"Add it under `piles` or `counters`, or name it first with `as` or `let`. {choices(name, sorted(own))}"
            )
        message = f"There is no pile, counter, field or other name '{name}'."
        return Mismatch(start, "unknown-name", cursor.place(start), message, hint)

    def _figure(self, start: int, typed: tuple[str, ...]) -> Formula:
        found: Tree = self.vocabulary.tree
        for depth, name in enumerate(typed):
            if (inner := entry(found, name)) is None:
                message = f"There is no '{'.'.join(typed[: depth + 1])}'."
                hint = choices(name, found) if depth and isinstance(found, Map) else f"Add `{name}` to game.yaml."
                raise Mismatch(start, "unknown-name", self.cursor.place(start), message, hint)
            found = inner
        path = tuple(map(name_key, typed))
        if path[0] == "sets":
            return self.made("set", start, value=path[1])
        self.vocabulary.figures[path] = Figure(self.vocabulary.value_of(found), found.place)
        return self.made("figure", start, value=path)


def read_formula(text: Scalar, vocabulary: Vocabulary) -> Formula:
    cursor = Cursor(text)
    with hinting(text):
        found = FormulaReader(cursor, vocabulary).formula()
        finish(cursor)
    return found


def finish(cursor: Cursor) -> None:
    while cursor.take(";"):
        pass
    if cursor.peek():
        raise cursor.expected("to end")

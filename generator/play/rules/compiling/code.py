"""A formula made ready to run, and turning one sort of value into another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import compress
from typing import Any, TypeAlias

from generator.base.diagnostics import Place, Problem
from generator.play.rules.model import Formula
from generator.play.rules.running.bits import bits_of, members
from generator.play.rules.running.events import Fault
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NO_CARD, NOWHERE

Run: TypeAlias = Callable[[Playing], Any]
Keep: TypeAlias = Callable[[Playing, int], int]
"""Of some cards, gives those for which a condition holds. Both are as bits."""

FIXED, BY_CARD, BY_GAME = 0, 1, 2
"""What a value depends on: nothing, the card in question, the game as it stands, or both of those."""


class Sort(Enum):
    NUMBER = "a number"
    TRUTH = "yes or no"
    WORD = "a word"
    MIXED = "a number or a word"
    BLANK = "blank"
    LIST = "a list"
    TABLE = "a table"
    CARD = "a card"
    CARDS = "some cards"
    PILE = "a pile"
    GROUPS = "groups of cards"
    LISTS = "groups of values"
    PLAYER = "a player"
    PLAYERS = "some players"


PLAIN = (Sort.NUMBER, Sort.TRUTH, Sort.WORD, Sort.MIXED, Sort.BLANK)
OF_CARDS = (Sort.CARD, Sort.CARDS, Sort.PILE)
OF_PLAYERS = (Sort.PLAYER, Sort.PLAYERS)
HOLDS = {"number": Sort.NUMBER, "word": Sort.WORD, "list": Sort.LIST, "player": Sort.PLAYER}
"""By a counter's `holds`."""
_EMPTY = {Sort.NUMBER: 0, Sort.TRUTH: False, Sort.CARD: NO_CARD, Sort.PLAYER: NO_CARD, Sort.PILE: NOWHERE}


def empty(sort: Sort) -> Any:
    return _EMPTY.get(sort, None if sort in (*PLAIN, Sort.TABLE) else ())


@dataclass(frozen=True)
class Code:
    sort: Sort
    run: Run
    depends: int
    formula: Formula
    values: Sequence[tuple[Any, Place, str]] | None = None
    """Each value that it can have, where those are all written: with its place, and whose it is."""
    by_card: Sequence[Any] | None = None
    """Its value for each card, if that is all it depends on."""
    keep: Keep | None = None
    """For a condition, a quicker way than trying it on each card."""
    singles_out: int = 0
    """For a condition that asks of a card only whether it is one of some cards: those, as bits."""
    may_be_blank: bool = False
    counter: Run | None = None
    """Which counter it reads, if it is just that."""
    bits: Run | None = None
    """Its cards as bits, where that is quicker than as a list."""
    first: Run | None = None
    """The first of its cards or NO_CARD, where that is quicker than finding them all."""
    yours: Sequence[int] | None = None
    """For a pile that depends only on who you are: which it is for each player."""
    end: tuple[Sequence[int], int] | None = None
    """For the card at one end of such a pile: the pile for each player, and the card's place in it."""
    slot: int | None = None
    """Where it is kept, if it is a name."""
    spec: Any = None
    """The Pile or Counter that it names."""
    searched: tuple[Run, ...] = ()
    """All the cards that were gone through, if its own were found by what is on them or at random."""
    is_face_up: bool = False
    """Its cards are from a pile that everyone sees, so picking some out hides nothing."""

    @property
    def fixed(self) -> Any:
        assert self.depends == FIXED
        return self.run(NO_GAME)


NO_GAME: Any = None


def sort_of(values: Sequence[Any]) -> Sort:
    kinds = {bool: Sort.TRUTH, str: Sort.WORD, tuple: Sort.LIST, dict: Sort.TABLE}
    sorts = {kinds.get(type(value), Sort.NUMBER) for value in values if value is not None}
    if sorts == {Sort.NUMBER, Sort.TRUTH}:
        return Sort.NUMBER
    return Sort.MIXED if len(sorts) > 1 else sorts.pop() if sorts else Sort.BLANK


def fixed(value: Any, formula: Formula, sort: Sort | None = None, place: Place | None = None) -> Code:
    values = [(value, place or formula.place, formula.text if place else "")]
    return Code(sort or sort_of([value]), lambda s: value, FIXED, formula, values, may_be_blank=value is None)


def wrong(code: Code, wanted: str, hint: str = "") -> Problem:
    message = f"'{code.formula.text}' is {code.sort.value}, and this needs {wanted}."
    return Problem("wrong-sort", code.formula.place, message, hint or _hint(code))


def _hint(code: Code) -> str:
    text = code.formula.text
    if code.sort is Sort.CARD:
        return f"To use what is on it, name the field, as in `the name of {text}`."
    if code.sort in (Sort.CARDS, Sort.PILE, Sort.PLAYERS, Sort.LIST, Sort.GROUPS):
        return f"For how many there are, write `count({text})`."
    return "See docs/rules-reference.md."


def derived(code: Code, sort: Sort, run: Run, depends: int = FIXED) -> Code:
    return Code(sort, run, code.depends | depends, code.formula, searched=code.searched, is_face_up=code.is_face_up)


def as_number(code: Code) -> Code:
    """A blank counts as nothing."""
    code = checked_in_play(code)
    require_numbers(code)
    if not code.may_be_blank:
        return code
    run = code.run
    by_card = [value or 0 for value in code.by_card] if code.by_card else None
    return replace(code, sort=Sort.NUMBER, run=lambda s: run(s) or 0, by_card=by_card, may_be_blank=False, keep=None)


def checked_in_play(code: Code) -> Code:
    """An entry of a list that is made during the game is taken for a number, until it turns out to be a word."""
    if code.sort is not Sort.MIXED or code.values is not None or not code.depends & BY_GAME:
        return code
    run, formula = code.run, code.formula

    def number(s: Playing) -> Any:
        if isinstance(value := run(s), str):
            message = f"'{formula.text}' is '{value}' here, and this needs a number."
            raise s.halt("not-a-number", formula.place, message, "Add only numbers to the list that it comes from.")
        return value

    return replace(derived(code, Sort.NUMBER, number), may_be_blank=code.may_be_blank)


def require_numbers(code: Code) -> None:
    if code.sort in (Sort.NUMBER, Sort.TRUTH, Sort.BLANK):
        return
    for value, place, whose in code.values or ():
        if whose and not isinstance(value, int | float | None):
            shown = f"'{value}'" if isinstance(value, str) else "a list"
            message = f"{whose} is {shown}, and the rules use it as a number, on line {code.formula.place.line}."
            hint = "Give a number, or leave it blank. To give words a worth, look them up, as in rules.worth[rank]."
            raise Problem("not-a-number", place, message[0].upper() + message[1:] if " " in whose else message, hint)
    raise wrong(code, "a number")


def as_count(code: Code) -> Run:
    """A whole number from 0."""
    code = as_number(code)
    if code.depends == FIXED and (code.fixed < 0 or code.fixed % 1):
        message = (
            f"'{code.formula.text}' is {code.fixed}, and the rules count with it, on line {code.formula.place.line}."
        )
        place = code.values[0][1] if code.values else code.formula.place
        raise Problem("bad-figure", place, message, "Give a whole number, from 0 up.")
    run = code.run
    return run if code.depends == FIXED else lambda s: max(0, int(run(s)))


def as_truth(code: Code) -> Code:
    """A blank, 0, nobody, no card and an empty pile all count as no."""
    run = code.run
    if code.sort in (Sort.CARD, Sort.PLAYER):
        return derived(code, Sort.TRUTH, lambda s: run(s) >= 0)
    if code.sort is Sort.PILE:
        return derived(code, Sort.TRUTH, lambda s: bool(s.piles[run(s)]), BY_GAME)
    return code


def as_cards(code: Code) -> Code:
    """A pile gives its own list, so whoever keeps or changes it must copy it."""
    if code.sort is not Sort.PILE:
        return _as_several(code, Sort.CARD, Sort.CARDS)
    run, yours = code.run, code.yours
    cards = derived(
        code, Sort.CARDS, (lambda s: s.piles[yours[s.you]]) if yours else lambda s: s.piles[run(s)], BY_GAME
    )
    return replace(cards, yours=yours, bits=(lambda s: s.bits[yours[s.you]]) if yours else lambda s: s.bits[run(s)])


def as_players(code: Code) -> Code:
    return _as_several(code, Sort.PLAYER, Sort.PLAYERS)


def _as_several(code: Code, one: Sort, several: Sort) -> Code:
    run = code.run
    if code.sort is one:
        return derived(code, several, lambda s: (found,) if (found := run(s)) >= 0 else ())
    if code.sort is Sort.BLANK:
        return fixed((), code.formula, several)
    if code.sort is not several:
        raise wrong(code, "cards, or a pile" if several is Sort.CARDS else "a player", "Is the right name used?")
    return code


def as_card(code: Code) -> Code:
    return code if code.sort is Sort.CARD else _only(as_cards(code), Sort.CARD, "the top card of")


def as_player(code: Code) -> Code:
    return code if code.sort is Sort.PLAYER else _only(as_players(code), Sort.PLAYER, "the player where")


def _only(several: Code, sort: Sort, instead: str) -> Code:
    run, formula = several.run, several.formula
    hint = f"Say which one, as in `{instead} ...`, or go through them with `each`."
    fault = Fault(
        "not-just-one", formula.place, f"'{formula.text}' is used as {sort.value}, and there are several.", hint
    )

    def only(s: Playing) -> int:
        found: Sequence[int] = run(s)
        if len(found) > 1:
            s.fault(fault)
        return found[0] if found else NO_CARD

    return derived(several, sort, only, BY_GAME)


def as_pile(code: Code) -> Run:
    if code.sort is not Sort.PILE:
        raise wrong(code, "a pile", "Name one of those under `piles`.")
    return code.run


def always_holding(condition: Code) -> int | None:
    """The cards for which it holds, if that depends on nothing but the card."""
    by_card = as_truth(condition).by_card
    return bits_of(card for card, holds in enumerate(by_card[:-1]) if holds) if by_card else None


def singled_out(condition: Code) -> int:
    """As `Code.singles_out`. It is 0 if the condition asks more of a card."""
    return always_holding(condition) or condition.singles_out


def keeper(condition: Code) -> Keep:
    condition = as_truth(condition)
    run = condition.run
    if (holding := always_holding(condition)) is not None:
        return lambda s, bits: bits & holding
    if not condition.depends & BY_CARD:
        return lambda s, bits: bits if run(s) else 0
    if condition.keep:
        return condition.keep
    values = for_each_card(condition)
    return lambda s, bits: bits_of(compress(cards := members(bits), values(s, cards)))


def for_each_card(code: Code) -> Callable[[Playing, Sequence[int]], list[Any]]:
    run, by_card, place = code.run, code.by_card, code.formula.place
    if by_card:
        return lambda s, cards: [by_card[card] for card in cards]

    def values(s: Playing, cards: Sequence[int]) -> list[Any]:
        s.spend(len(cards), place)
        outer, found = s.card, []
        for s.card in cards:
            found.append(run(s))
        s.card = outer
        return found

    return values


def shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else f"{round(value, 6):g}" if isinstance(value, float) else str(value)

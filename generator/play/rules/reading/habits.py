"""What people type from habit, in English or as in a spreadsheet, and how the rules say it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from generator.base.diagnostics import Problem

SOME_CARDS = "First `choose a number from 1 to 3 as size`, and then `choose size cards from your hand as laid`."
_HINTS = {
    r"^\s*((repeat|take turns) )?while\b": "Say when it stops, as in `repeat until the pot >= 17:`.",
    r"\(\s*(each player|every player|everyone)['’]s\b": (
        "To ask about every player, write it like `all(players, count(their hand) == 0)`."
    ),
    r"\bchoose (\d+ or \d+|at least \d+|one or more) cards\b": SOME_CARDS,
    r"\bempty\b": "For an empty pile, write `count(deck) == 0`.",
    r"\bis an? \w": 'To ask what a card is, write `the name of found == "Gem"`.',
    r"\b(another|extra) turn\b": "For another turn, write `give the next turn to you`.",
    r"^\s*(remove|trash|burn)\b.*\bcards?\b": "Write it like `move 9 cards from the deck to the box`.",
    r"^\s*move \S+ (?!cards?\b|tokens?\b)\w+ from\b": (
        "Write `cards` or `tokens` for what lies in a pile. For a counter, use `subtract` and `add`."
    ),
    r"\b(and|or)\s*\([^()]*,": "Write the word between the conditions, as in `heat > 1 and your gold > 2`.",
    r"\brand(between)?\s*\(|\brandom number\b": "For a random number, `roll a die as pips`.",
    r"\broll\b.*\b\d*d\d+\b": "Name that die under `play`, like `dice: {d20: 20}`, and then `roll a d20 as pips`.",
    r"\b(smaller|lesser|lower|minimum) of\b": "For the smaller of two numbers, write it like `min(3, your gold)`.",
    r"\b(larger|greater|higher|maximum) of\b": "For the larger of two numbers, write it like `max(3, your gold)`.",
    r"\d\s*%\s*($|[;:)])": "Write a share as a fraction, like 0.5.",
    r"^\s*(most|fewest|least)\b": "Write it like `highest score`, or `lowest count(hand)`.",
    r"\b(any|every|a) player has\b": "Write it like `any(players, their gold >= 12)`.",
}


@contextmanager
def hinting(text: str) -> Iterator[None]:
    """Words that can't be read, and follow a known habit, get its hint."""
    try:
        yield
    except Problem as problem:
        if problem.code in ("bad-step", "bad-formula", "unknown-name", "unknown-verb"):
            found = (hint for habit, hint in _HINTS.items() if re.search(habit, text[:500], re.IGNORECASE))
            problem.hint = next(found, problem.hint)
        raise

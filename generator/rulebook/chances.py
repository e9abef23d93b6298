"""`odds()`: a chance that a rulebook quotes, worked out from the cards."""

from generator.base.diagnostics import Problem
from generator.content.decks import Odds, decks_of, percentage
from generator.content.game import Game
from generator.content.quoting.values import printed

_EXAMPLE = """Write it like odds("cards", draw=5, where='type == "Land"', at_least=2)."""


class QuotedChance(float):
    """It compares as a number from 0 to 1, and prints as a percentage."""

    def __str__(self) -> str:
        return percentage(self, decimals=0)


def _whole(name: str, value: object) -> int:
    if not isinstance(value, int) or value < 0:
        raise Problem("bad-value", None, f"{name} must be a whole number, and not '{printed(value)}'.", _EXAMPLE)
    return int(value)


def quoted_chance(
    game: Game, sets: object, draw: object, where: object, at_least: object, at_most: object
) -> QuotedChance:
    if not isinstance(where, str) or not where:
        raise Problem("bad-value", None, "The condition of odds() needs quotes round it.", _EXAMPLE)
    most = None if at_most is None else _whole("at_most", at_most)
    least = int(most is None) if at_least is None else _whole("at_least", at_least)
    names = [printed(name) for name in (sets if isinstance(sets, list | tuple) else [sets])]
    counts = {(deck.size, deck.matching(where)) for deck in decks_of(game, names)}
    if len(counts) > 1:
        message = "The owners of this set have different decks, so no one chance is true of them all."
        raise Problem("bad-value", None, message, "Give each deck a set of its own.")
    return QuotedChance(Odds.of(*counts.pop(), _whole("draw", draw)).chance(least, most))

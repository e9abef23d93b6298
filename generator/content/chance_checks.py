"""A check that demands a chance, such as that of two lands in an opening hand."""

import math
from collections.abc import Iterator

from generator.base.diagnostics import Problem
from generator.content.decks import Odds, decks_of, percentage
from generator.content.game import Game
from generator.content.schema import ChanceBounds, CheckSpec

_EXAMPLE = 'Write it like {set: cards, where: type == "Land", draw: 5, at_least: 2, chance: 60%}.'


def chance_failures(game: Game, check: CheckSpec) -> Iterator[str]:
    if all(key is None for key in (check.chance, check.draw, check.at_least, check.at_most)):
        return
    if check.chance is None or check.draw is None or not check.where or check.by:
        raise Problem("bad-check", None, "A chance needs where, draw and chance, and can't have by.", _EXAMPLE)
    bounds = check.chance if isinstance(check.chance, ChanceBounds) else ChanceBounds(min=check.chance)
    least = int(check.at_most is None) if check.at_least is None else check.at_least
    if (bounds.min, bounds.max) == (None, None) or least > (check.draw if check.at_most is None else check.at_most):
        raise Problem("bad-check", None, "This chance has no limit, or is of a hand that can't be.", _EXAMPLE)
    low, high = _share(bounds.min or "0"), _share(bounds.max or "1")
    hand = f"at least {least}" if check.at_most is None else f"{least} to {check.at_most}"
    owners: dict[float, str] = {}
    for deck in decks_of(game, [check.set] if isinstance(check.set, str) else check.set):
        odds = Odds.of(deck.size, deck.matching(check.where), check.draw)
        if not low - 1e-12 <= (chance := odds.chance(least, check.at_most)) <= high + 1e-12 and chance not in owners:
            owners[chance] = whose = f"the deck of {deck.owner}" if deck.owner else "the deck"
            wanted = f"at least {low * 100:g}%" if chance < low else f"at most {high * 100:g}%"
            yield (
                f"The chance that a hand of {check.draw} holds {hand} where {check.where} must be {wanted}, "
                f"and is {percentage(chance, 2)}, with {odds.matching} of the {odds.deck} cards in {whose}"
            )


def _share(written: str) -> float:
    try:
        share = float(written[:-1]) / 100 if written.endswith("%") else float(written)
    except ValueError:
        share = math.nan
    if not 0 <= share <= 1:
        raise Problem("bad-check", None, f"'{written}' is not a chance.", "Write it like 60% or 0.6.")
    return share

"""A shuffle is a fair trial of every card at once: it forces each on somebody, and denies it to the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NOBODY
from generator.playtest.trials.effects import Evidence, Subject


@dataclass
class _Shuffled:
    cards: tuple[int, ...]
    unknown: set[int]
    """Any of these is as likely as another to come next."""
    drawn: list[tuple[int, int]] = field(default_factory=list)
    """Each card as it came to light, and who got it."""


def evidence_of_draws(state: Playing, gains: Sequence[float]) -> dict[Subject, Evidence]:
    """`gains` has each player's win less par."""
    kinds, kind_of = len(state.table.rules.kinds), np.array(state.table.kind_of, np.intp)
    gain, variance, by_player = np.zeros(kinds), np.zeros(kinds), np.array([*gains, 0])
    for shuffled in _shuffles(state):
        cards, players = np.array(shuffled.drawn).T
        came = kind_of[cards][:, None] == np.arange(kinds)
        left = np.bincount(kind_of[list(shuffled.cards)], minlength=kinds) - came.cumsum(0) + came
        chances = left / left.sum(1, keepdims=True)
        gain += ((came - chances) * by_player[players, None]).sum(0)
        variance += (chances * (1 - chances))[players != NOBODY].sum(0)
    found = enumerate(map(Evidence, gain.tolist(), variance.tolist()))
    return {Subject("draw", "draw", kind): each for kind, each in found if each.variance}


def _shuffles(state: Playing) -> list[_Shuffled]:
    """Those of piles that nobody sees, and from which anything came."""
    table = state.table
    held = {pile: list(cards) for pile, cards in enumerate(state.program.piles) if not table.viewers[pile]}
    latest: dict[int, _Shuffled] = {}
    found = []
    for what, _, actor, cards, _, source, target, value, _ in state.records:
        if what == "shuffle" and target in held:
            mixed = held[target][-value:]  # A refill shuffles only the cards that have just arrived.
            latest[target] = _Shuffled(tuple(mixed), set(mixed))
            found.append(latest[target])
        elif what in ("pick", "sort"):
            latest.pop(source if what == "pick" else target, None)
        elif what in ("move", "show", "look") and (shuffled := latest.get(source)):
            drawn = [card for card in cards if card in shuffled.unknown]
            shuffled.unknown.difference_update(drawn)
            # Taking all that is left involves no luck.
            getter = _getter(state, actor, target) if what == "move" and shuffled.unknown else NOBODY
            shuffled.drawn += [(card, getter) for card in drawn]
        if what == "move" and source in held:
            held[source] = [card for card in held[source] if card not in cards]
        if what == "move" and target in held:
            held[target] += cards
    return [each for each in found if each.drawn]


def _getter(state: Playing, actor: int, pile: int) -> int:
    owner = state.table.owners[pile]
    return actor if owner == NOBODY and state.table.viewers[pile] else owner

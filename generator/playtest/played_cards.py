"""How often each card is played, and how often whoever plays it wins. These are habits, and not causes."""

from collections import Counter, defaultdict
from typing import NamedTuple

from generator.play.rules.compiling.program import program_for
from generator.play.rules.model import Rules
from generator.playtest.statistics import Estimate, proportion
from generator.playtest.summary import Summary


class PlayedCard(NamedTuple):
    kind: int
    id: str
    name: str
    played: Estimate
    """The share of players who play it at least once in a game."""
    wins: Estimate
    """The share of those who win."""


def played_cards(rules: object, players: int, summary: Summary) -> tuple[PlayedCard, ...] | None:
    """Every card in play, and any token that was played. None for a game that has no `play`."""
    if not isinstance(rules, Rules):
        return None
    wins: dict[int, Counter[tuple[int, int]]] = defaultdict(Counter)
    for (kind, by, winners), games in summary.count_played().items():
        wins[kind][(by & winners).bit_count(), by.bit_count()] += games

    def card(kind: int) -> PlayedCard:
        played = Counter({(0, players): summary.games - wins[kind].total()})
        for (_, count), games in wins[kind].items():
            played[count, players] += games
        return PlayedCard(
            kind, rules.kinds[kind].id, rules.kinds[kind].name, proportion(played), proportion(wins[kind])
        )

    kinds = dict.fromkeys(program_for(rules, players).table.kind_of)
    return tuple(card(kind) for kind in kinds if kind in wins or not rules.kinds[kind].is_token)

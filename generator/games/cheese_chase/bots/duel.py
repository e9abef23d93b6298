"""Two players each know the other's row, all but its order, so their game can be solved."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

SWEEPS = 60


class Holding(NamedTuple):
    """What one player holds. The rest of their row is cheese that is already crossed out."""

    cat: int
    mouse: int
    fresh: int
    found: int
    """How many cheeses are crossed out in all."""


@lru_cache(maxsize=8)
def chances_after_a_turn(length: int, to_find: int, must_declare: bool) -> dict[Holding, float]:
    """The chance of winning, under best play, for a player who ends their turn with each row."""
    cheeses = 2 * length - 2

    def rivals(row: Holding) -> Holding:
        return Holding(1 - row.cat, 1 - row.mouse, cheeses - row.found - row.fresh, row.found)

    def kinds(row: Holding) -> Counter[str]:
        return Counter(cat=row.cat, mouse=row.mouse, fresh=row.fresh, stale=length - sum(row[:3]))

    def endings(row: Holding, own: str, drawn: str) -> Iterator[Holding]:
        may_declare = {own, drawn} == {"mouse", "fresh"}
        rest = kinds(row) - Counter([own])
        shows = [(("mouse", "stale"), 1)] * may_declare + [((own, drawn), 0)] * (not (may_declare and must_declare))
        for pair, crossed in shows:
            for kept in pair:
                held = rest + Counter([kept])
                yield Holding(held["cat"], held["mouse"], held["fresh"], row.found + crossed)

    every = (Holding(*each) for each in product((0, 1), (0, 1), range(length + 1), range(to_find + 1)))
    rows = [row for row in every if min(*kinds(row).values(), *kinds(rivals(row)).values()) >= 0]
    # For each row and each card of its own: every kind that may be drawn, how many there are, and where it may end.
    moves = {
        row: [
            [(own, drawn, cards, list(endings(row, own, drawn))) for drawn, cards in (+kinds(rivals(row))).items()]
            for own in +kinds(row)
        ]
        for row in rows
        if row.found < to_find
    }
    after = {row: 0.5 if row in moves else 1.0 - row.cat for row in rows}

    def outcome(own: str, drawn: str, ends: list[Holding]) -> float:
        return own == "cat" if {own, drawn} == {"cat", "mouse"} else max(after[end] for end in ends)

    for _, (row, picks) in product(range(SWEEPS), moves.items()):
        best = max(sum(cards * outcome(own, drawn, ends) for own, drawn, cards, ends in pick) for pick in picks)
        after[rivals(row)] = 1 - best / length
    return after

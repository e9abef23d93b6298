"""Exact chances, and what a deck holds, for the terminal and as JSON."""

from collections import Counter
from collections.abc import Iterator
from math import comb
from typing import Any, NamedTuple

from generator.base.diagnostics import counted
from generator.content.decks import Odds, percentage
from generator.content.quoting.values import printed
from generator.play.protocol import Metric
from generator.playtest.figures import Finding
from generator.playtest.reports.balance_charts import MOST_BARS, histogram, rounded
from generator.playtest.reports.terminal import aligned, text_bar


class Census(NamedTuple):
    set: str
    owner: str
    size: int
    fields: dict[str, Counter[Any]]
    """For each field, how many cards have each value."""
    draw: int | None


def odds_json(odds: Odds) -> dict[str, Any]:
    hits = range(odds.draw + 1)
    exactly, at_least = [odds.chance(each, each) for each in hits], [odds.chance(each) for each in hits]
    return {"deck": odds.deck, "matching": odds.matching, "draw": odds.draw, "exactly": exactly, "at_least": at_least}


def odds_lines(odds: Odds, where: str) -> Iterator[str]:
    yield f"{where} holds for {odds.matching} of {counted(odds.deck, 'card')}."
    yield f"A hand of {odds.draw} has {rounded(odds.draw * odds.matching / odds.deck)} of them on average."
    top = max(odds.hands)
    rows = [
        [
            str(hits),
            percentage(odds.chance(hits)),
            percentage(odds.chance(hits, hits)),
            text_bar(odds.hands[hits] / top),
        ]
        for hits in range(min(odds.draw, odds.matching) + 1)
    ]
    yield from aligned([["In the hand", "At least", "Exactly", ""], *rows])


def census_json(sets: list[Census]) -> dict[str, Any]:
    return {
        each.set: {
            "deck": each.size,
            "fields": {name: {printed(key): n for key, n in counts.items()} for name, counts in each.fields.items()},
        }
        for each in sets
    }


def census_lines(census: Census) -> Iterator[str]:
    yield (
        f"{census.set}: {counted(census.size, 'card')}" + f", in the deck of {census.owner}" * bool(census.owner) + "."
    )
    yield from aligned(*(_chart(census, name, counts) for name, counts in census.fields.items()))


def _any_of(cards: int, deck: int, draw: int) -> float:
    hands = comb(deck, draw)
    return (hands - comb(deck - cards, draw)) / hands


def _chart(census: Census, name: str, counts: Counter[Any]) -> list[list[str]]:
    numbers = {float(value): cards for value, cards in counts.items() if not isinstance(value, str)}
    bars = []
    if numbers:
        if 1 < max(numbers) - min(numbers) < MOST_BARS and all(value.is_integer() for value in numbers):
            numbers.setdefault(min(numbers) + 1, 0)  # So that a cost with no cards shows as a gap in the curve.
        curve, total = histogram(Finding(Metric(name, name), (numbers,), (), None)), sum(numbers.values())
        bars = [(label, round(share * total)) for label, share in zip(curve.labels, curve.shares[0], strict=True)]
        name += f", {rounded(sum(value * cards for value, cards in numbers.items()) / total)} on average"
    bars += [(str(value), cards) for value, cards in counts.most_common() if isinstance(value, str) and value != ""]
    bars += [("(blank)", counts[""])] * ("" in counts)
    top, draw = max(cards for _, cards in bars), census.draw
    return [
        [name, "Cards", "Share", *[f"Any in a hand of {draw}"] * bool(draw), ""],
        *(
            [
                label,
                str(cards),
                percentage(cards / census.size, 0),
                *([percentage(_any_of(cards, census.size, draw))] if draw else []),
                text_bar(cards / top),
            ]
            for label, cards in bars
        ),
    ]

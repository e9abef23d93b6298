"""The moments of an example that are worth a picture: each time before a card that has moved moves again."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from generator.play.rules.examples.example import Played
from generator.play.rules.running.events import Event
from generator.play.rules.telling.merging import merged

_MOST_MOMENTS = 4


@dataclass
class Moment:
    piles: list[list[int]]
    """Each card has a number of its own."""
    shown: set[int] = field(default_factory=set)
    purposes: dict[int, str] = field(default_factory=dict)
    """What each card that has just arrived was chosen for."""

    def where(self) -> dict[int, int]:
        return {card: pile for pile, cards in enumerate(self.piles) for card in cards}

    def next(self) -> "Moment":
        return Moment([cards[:] for cards in self.piles])


def moments_of(played: Played) -> tuple[list[Moment], list[int]]:
    """Also gives the kind of each card. With too many moments, only the first and last are kept."""
    table, numbers = played.before.program.table, count()
    kinds = [kind for pile in played.before.piles for kind in pile]
    first = Moment([[next(numbers) for _ in pile] for pile in played.before.piles])
    moments, arrived = [first, first.next()], set[int]()
    purposes = merged(played.events, table)[1]
    for at, event in enumerate(played.events):
        if event.what not in ("move", "show") or event.source == event.target:
            continue
        cards = _found(event, moments[-1].piles[event.source], kinds, arrived)
        if event.what == "show":
            for card in cards:
                moments[-1 if card in arrived else -2].shown.add(card)
            continue
        if arrived.intersection(cards):
            moments.append(moments[-1].next())
            arrived = set()
        now = moments[-1]
        now.piles[event.source] = [card for card in now.piles[event.source] if card not in cards]
        place = 0 if event.value else len(now.piles[event.target])
        now.piles[event.target][place:place] = cards
        now.purposes |= dict.fromkeys(cards, purposes.get(at, ""))
        arrived.update(cards)
    if len(moments) > _MOST_MOMENTS:
        moments = [first, Moment(moments[-1].piles)]
    return (moments[:1] if len(moments) == 2 and first.where() == moments[1].where() else moments), kinds


def _found(event: Event, pile: Sequence[int], kinds: Sequence[int], arrived: set[int]) -> list[int]:
    """Copies can't be told apart, so each is the topmost, and if it can be, one that hasn't just arrived."""
    left = sorted(pile, key=lambda card: card not in arrived)[::-1]
    cards = []
    for kind in event.cards:
        cards.append(next(card for card in left if kinds[card] == kind))
        left.remove(cards[-1])
    return cards

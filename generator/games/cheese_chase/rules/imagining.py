"""Inventing a deal, and all the hidden moves since, that agree with everything one player has seen.

It searches the turns in order, and goes back when it is stuck. A cheese is given a place in the deal only when it is
first seen, so that the search never tries the same history under other numbers.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

from generator.games.cheese_chase.rules.events import View
from generator.games.cheese_chase.rules.setup import Card, Setup
from generator.plugin import Chance


@dataclass(frozen=True, slots=True)
class Turn:
    """A card that isn't known is None, and so is `returned` in a turn that hasn't ended."""

    player: int
    other: int
    own: Card | None
    drawn: Card | None
    shown: tuple[Card, ...] = ()
    returned: Card | None = None
    ended: bool = False


class _Places(NamedTuple):
    """A slot is one card of the deal, whatever it may turn out to be."""

    holders: tuple[int, ...]
    """Who has each slot now."""
    slots: dict[str, int]
    """The slot of each card that has been given one, by its word."""
    pair: tuple[int, int] = (0, 0)
    """The two slots read in the last turn."""
    swapped: bool = False


def turns_seen(view: View) -> list[Turn]:
    turns: list[Turn] = []
    for event in view.seen:
        if event.kind == "draw":
            turns.append(Turn(event.player, event.other, event.cards[0], event.cards[1]))
        elif event.kind in ("show", "declare"):
            turns[-1] = replace(turns[-1], shown=tuple(card for card in event.cards if card))
        elif event.kind == "return":
            last, returned = turns[-1], event.cards[0]
            own = last.own or (returned if returned != last.drawn else None)
            turns[-1] = replace(last, own=own, returned=returned, ended=True)
    return turns


def imagine(setup: Setup, view: View, chance: Chance) -> tuple[list[list[Card]], Sequence[Turn]]:
    """The hands that were dealt, and each turn with its cards filled in."""
    cards, turns, row = tuple(setup.cards_for(view.players)), tuple(turns_seen(view)), len(view.hand)
    own, must_declare = view.seen[view.seat].cards, tuple(_must_declare(setup, view, turns))
    deal, filled = _history(cards, view.seat, own, turns, must_declare, chance.pick(range(2**60)))
    return [list(deal[start : start + row]) for start in range(0, len(deal), row)], filled


@lru_cache(maxsize=1)  # Search asks for the same history once for each action that it tries.
def _history(
    cards: Sequence[Card],
    seat: int,
    own: Sequence[Card | None],
    turns: Sequence[Turn],
    must_declare: Sequence[bool],
    seed: int,
) -> tuple[Sequence[Card], Sequence[Turn]]:
    allowed, chance = _allowed_holders(cards, len(cards) // len(own), turns), Chance(seed)
    words = [card.word for card in cards]
    path: list[_Places] = []
    untried, tried = [_deals(cards, seat, own, chance)], set()
    while len(path) <= len(turns):
        places, depth = next(untried[-1], None), len(path)
        if places is None:
            untried.pop()
            path.pop()
            continue
        holders = tuple(places.holders[places.slots[word]] if word in places.slots else -1 for word in words)
        if (depth, holders) not in tried and _may_hold(places, holders, allowed[depth]):
            tried.add((depth, holders))
            path.append(places)
            if depth < len(turns):
                untried.append(_moves(places, turns[depth], must_declare[depth], chance))

    slots = path[-1].slots
    unseen = [card for card in cards if card.word not in slots]
    chance.shuffle(unseen)
    placed = {slots[card.word]: card for card in cards if card.word in slots}
    deal = [placed.get(slot) or unseen.pop() for slot in range(len(cards))]
    filled = [
        replace(turn, own=deal[at.pair[0]], drawn=deal[at.pair[1]], returned=deal[at.pair[not at.swapped]])
        for turn, at in zip(turns, path[1:], strict=True)
    ]
    return deal, filled


def _must_declare(setup: Setup, view: View, turns: Sequence[Turn]) -> list[bool]:
    """For each turn, whether the one cheese that was shown proves that the other card wasn't the mouse."""
    fresh_after, found = {card.number for card in setup.cards} - set(view.crossed_out), []
    for turn in reversed(turns):
        if len(turn.shown) == 2:
            fresh_after.add(turn.shown[1].number)
        found.append(setup.rules.declare == "always" and len(turn.shown) == 1 and turn.shown[0].number in fresh_after)
    return found[::-1]


def _allowed_holders(cards: Sequence[Card], players: int, turns: Sequence[Turn]) -> list[list[set[int]]]:
    """Before each turn and after the last, who may hold each card if it is to reach wherever it is seen later."""
    allowed = [[set(range(players))] * len(cards)]
    for turn in reversed(turns):
        both, before = {turn.player, turn.other}, []
        seen_at = {card.word: both for card in turn.shown}
        seen_at |= {card.word: {seat} for card, seat in ((turn.own, turn.player), (turn.drawn, turn.other)) if card}
        for card, after in zip(cards, allowed[-1], strict=True):
            may_have_moved = turn.ended and not turn.returned and after & both
            before.append(seen_at.get(card.word) or (after | both if may_have_moved else after))
        allowed.append(before)
    return allowed[::-1]


def _may_hold(places: _Places, holders: Sequence[int], allowed: Sequence[set[int]]) -> bool:
    taken = set(places.slots.values())
    with_room = {holder for slot, holder in enumerate(places.holders) if slot not in taken}
    return all(
        holder in seats if holder >= 0 else seats & with_room for holder, seats in zip(holders, allowed, strict=True)
    )


def _deals(cards: Sequence[Card], seat: int, dealt: Sequence[Card | None], chance: Chance) -> Iterator[_Places]:
    """The player's own cards are known, and the cat and the mouse are tried everywhere else."""
    row = len(dealt)
    holders = tuple(slot // row for slot in range(len(cards)))
    own = {card.word: seat * row + at for at, card in enumerate(dealt) if card}
    loose = [word for word in ("cat", "mouse") if word not in own]
    ways = list(permutations([slot for slot, holder in enumerate(holders) if holder != seat], len(loose)))
    chance.shuffle(ways)
    return (_Places(holders, own | dict(zip(loose, way, strict=True))) for way in ways)


def _moves(places: _Places, turn: Turn, must_declare: bool, chance: Chance) -> Iterator[_Places]:
    """Each way in which the turn could have gone, in a random order."""
    rows = [
        [slot for slot, holder in enumerate(places.holders) if holder == seat] for seat in (turn.player, turn.other)
    ]
    swaps = [turn.returned != turn.drawn] if turn.returned else [False, True] if turn.ended else [False]
    ways = list(product(rows[0], rows[1], swaps, permutations((0, 1), len(turn.shown))))
    chance.shuffle(ways)
    for mine, theirs, swapped, sides in ways:
        pair, slots = (mine, theirs), dict(places.slots)
        seen = [(turn.own, mine), (turn.drawn, theirs), *zip(turn.shown, (pair[side] for side in sides), strict=True)]
        if any(card and slots.setdefault(card.word, slot) != slot for card, slot in seen):
            continue
        is_one_card_twice = len(set(slots.values())) < len(slots)
        if is_one_card_twice or (slots["mouse"] in pair and (must_declare or slots["cat"] in pair)):
            continue
        holders = list(places.holders)
        if swapped:
            holders[mine], holders[theirs] = turn.other, turn.player
        yield _Places(tuple(holders), slots, pair, swapped)

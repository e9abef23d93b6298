"""Where the Cheese will be, loose or held, and what going after it is worth."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, exp, log
from typing import NamedTuple

from generator.games.hold_the_cheese.bots.worth import Worth
from generator.games.hold_the_cheese.rules.cheese import cheese_route
from generator.games.hold_the_cheese.rules.setup import Card, steps_of
from generator.games.hold_the_cheese.rules.table import Racer, Table

KEPT = 0.8
"""How much of the Cheese's points a catch is worth, since it may be stolen."""
IN_HAND = 2.0
"""A catch in this round outweighs a later one, since it makes up for whatever ground was lost over it."""
STILL_THERE = 0.85
"""The chance, each round, that nothing spoils a hunt."""
ADAPTING = 0.9
"""For each further card before a Grab, the chance that a route can be kept in step with its target."""
HOLDER_MET = 0.5
"""The chance of guessing where a holder with cards left will step."""
DECISIVE = 2.0
"""A lead of one round makes a racer's odds of winning e to this power times as good."""
_ROUNDS_AHEAD, _PATIENCE = 6, 3


def playable(racer: Racer) -> list[Card]:
    return [] if racer.resting else [card for card in racer.hand if not card.injury]


def cheese_worth(worth: Worth, table: Table, me: Racer) -> float:
    """Only winning counts, so the Cheese is worth less than its points to a racer who may well win without it."""
    points = max(0, table.rules.scoring.cheese)
    if table.finishers:
        return points

    def standing(racer: Racer) -> float:
        row = racer.row + steps_of(playable(racer)) if table.hands_are_shown else racer.row
        return worth.at(0, min(row, worth.rows), racer.injuries) + points * (racer is table.cheese.holder)

    mine, slope = standing(me), DECISIVE / worth.round
    return min(points, sum(exp(min(9, slope * (standing(racer) - mine))) for racer in table.racers) / slope)


class Gait(NamedTuple):
    """How whatever is hunted moves."""

    per_card: float
    per_round: float
    hit: float
    """The chance of guessing its next move."""


class Quarry:
    """The Cheese as one racer sees it at one moment. While hands are built, no rival's cards are looked at."""

    def __init__(self, worth: Worth, table: Table, me: Racer) -> None:
        self._worth, self._table = worth, table
        cheese, rules = table.cheese, table.rules
        self._holder, self._blind = cheese.holder, not table.hands_are_shown
        is_free = cheese.loose or not (self._holder is None or self._holder is me or self._holder.place)
        is_patient = table.round <= _PATIENCE * (1 + worth.rows / worth.pace)
        self._hope = KEPT * cheese_worth(worth, table, me) if is_free and is_patient else 0.0
        self.prize = min(IN_HAND * self._hope, KEPT * max(0, rules.scoring.cheese))
        """The points for a catch in this round."""
        if not self.prize:
            return
        self.lane, self._row = (self._holder or cheese).lane, (self._holder or cheese).row
        self._chances: dict[int, dict[int, float]] = {}
        self._waits = 0
        """The rounds after this one for which it would wait on the last row."""
        if cheese.loose and rules.cheese.at_bottom == "waits" and not table.finishers:
            leader = max((each.row for each in table.racers if each is not me), default=0)
            self._waits = max(1, round((worth.rows - leader) / worth.pace))
        # It plays a card for each of the longest hand's, which is rather longer than the usual one.
        cards = worth.hand * (1 + log(len(table.racers)) / 4) + rules.cheese.extra_cards
        if self._holder:
            self._gait = Gait(worth.card_steps, worth.pace, HOLDER_MET)
        else:
            self._gait = Gait(worth.cheese_steps, worth.cheese_steps * cards, worth.cheese_hit)
        if not self._blind:
            hands = (len(playable(each)) - rules.deck_fix.discards * each.may_fix for each in table.racers)
            cards = max(1, *hands) + rules.cheese.extra_cards
        self.ends_on = self._holder_row(worth.rows) if self._holder else self._rolled(self._gait.per_card * cards)
        """The row that it is expected on when this round ends."""
        self.lead = round(self._gait.per_card * worth.hand / 3)
        """How far ahead of it a hunter likes to begin a round."""
        self._room = min(worth.rows - self.ends_on, round(_ROUNDS_AHEAD * self._gait.per_round))
        self._is_far = self._room > self._gait.per_round
        self._room -= self._room % 6 * self._is_far  # Far from the line, near enough is good enough.

    def _rolled(self, steps: float) -> int:
        rows = [self._row, *(row for _, row in cheese_route(self._table, self._row, round(steps)))]
        return min(rows[-1], self._worth.rows + (not self._waits))

    def _holder_row(self, cards: int) -> int:
        assert self._holder
        if self._blind:
            return self._row + round(min(self._worth.pace, cards * self._gait.per_card))
        return self._row + steps_of(playable(self._holder)[:cards])

    def chances(self, turn: int) -> dict[int, float]:
        """By row, the chance that a Grab played there finds it, so many turns from now."""
        if turn not in self._chances:
            self._chances[turn] = {row: odds for row, odds in self._guess(turn).items() if row <= self._worth.rows}
        return self._chances[turn]

    def _guess(self, turn: int) -> dict[int, float]:
        if self._holder:
            is_still = not self._blind and not (turn and playable(self._holder))
            return {self._holder_row(turn): 1.0 if is_still else HOLDER_MET}
        unseen = self._table.cheese.unseen
        if turn == 0 or (self._waits and self._row == self._worth.rows):
            return {self._row: 1.0}
        if turn == 1 and unseen:
            rows: dict[int, float] = {}
            for steps, count in Counter(card.steps for card in unseen).items():
                row = self._rolled(steps)
                rows[row] = rows.get(row, 0) + count / len(unseen)
            return rows
        # A later Grab is better than its bare odds, since the route is thought out again before each card.
        row, odds = self._rolled(turn * self._gait.per_card), self._gait.hit * ADAPTING ** (turn - 1)
        return {row - 1: odds / 2, row: odds}

    def later(self, row: int, grabs: tuple[float, float]) -> float:
        """The points to be had in later rounds from this row, with so many Grabs in the next hand and each after it."""
        gap, room = self.ends_on - row, self._room
        gap += gap % 2 * self._is_far
        key = (gap, room, self._waits, self._gait, grabs)
        if (rounds := self._worth.hunts.get(key)) is None:
            rounds = self._worth.hunts[key] = self._hunt(gap, room, grabs)[::-1]
        value = 0.0
        for caught, delay in rounds:
            going_on = STILL_THERE * value - delay
            value = caught * self._hope + (1 - caught) * (going_on if going_on > 0 else 0)
        return value

    def _hunt(self, gap: float, room: float, grabs: tuple[float, float]) -> list[tuple[float, float]]:
        """For each round, the chance of a catch and the cost of keeping to its pace, from so many rows behind it."""
        worth, rounds = self._worth, []
        for ahead in range(_ROUNDS_AHEAD):
            waits, held = ahead < self._waits, grabs[ahead > 0]
            if room < 0 or (room == 0 and not waits) or gap > 3 * worth.pace:
                break
            caught = (1 - (1 - self._met(gap, room, waits)) ** ceil(held)) * held / ceil(held) if held else 0.0
            moved = min(self._gait.per_round, room if waits else 1e9)
            gained = max(0.0, min(worth.pace, gap + moved + self.lead, gap + room))
            gap, room = gap + moved - gained, room - moved
            rounds.append((caught, worth.row * (worth.pace - gained)))
        return rounds

    def _met(self, gap: float, room: float, waits: bool) -> float:
        """The chance that a Grab somewhere in a hand meets it."""
        turns, met = round(self._worth.hand) + 2, 0.0
        for turn in range(turns):
            rolled = turn * self._gait.per_card
            if (waits or rolled <= room) and 0 <= gap + min(rolled, room) <= turn * self._worth.card_steps + 0.5:
                met += 1 if rolled >= room else self._gait.hit
        return met / turns


def grabs_to_come(me: Racer, hand: float, gained: Sequence[Card] = ()) -> tuple[float, float]:
    """How many Grabs to expect in the next hand of so many cards, and in each after it, roughly."""
    unseen = [card for layer in me.unseen for card in layer]
    rest = [*me.hand, *me.played, *me.discards, *gained]
    soon, late = (len([card for card in cards if card.reach is not None]) for cards in (unseen, rest))
    if not soon + late:
        return 0.0, 0.0
    # Until this round's hand is built, its cards come first.
    skipped = 0 if me.hand or me.played else hand
    from_unseen = max(0, min(len(unseen), skipped + hand) - skipped)
    shuffled = (late + soon * min(1, skipped / max(1, len(unseen)))) / max(1, len(rest) + min(skipped, len(unseen)))
    following = soon * from_unseen / max(1, len(unseen)) + min(hand - from_unseen, len(rest) + skipped) * shuffled
    return round(4 * following) / 4, round(8 * (soon + late) * min(1, hand / (len(unseen) + len(rest)))) / 8

"""Giving each leg of a flow a kind of card.

Every leg that was seen, or that lasts until now, needs a route back through the mixes to an earlier seen leg of its
kind, and no two routes may share a leg. A route that can't get through takes another's legs, and that one starts
again. A leg costs more each time that it is fought over, so that both look elsewhere.
"""

from collections import Counter
from collections.abc import Mapping
from copy import copy
from heapq import heappop, heappush
from random import Random
from typing import Any

from generator.play.rules.redeal.flow import Flow
from generator.play.rules.redeal.legs import Leg
from generator.play.rules.running.bits import bits_of

Bans = Mapping[Leg, int]
"""The kinds that each leg can't be, as bits."""
_TRIES_OF_A_ROUTE = 12


class Routes:
    def __init__(self, flow: Flow, luck: Random) -> None:
        self._mixes, self._luck, self._allowed = flow.mixes, luck, _possible(flow)
        self._routes: dict[Leg, list[Leg]] = {}
        """By where it ends: the legs before that, of which the last was seen."""
        self._users: dict[Leg, Leg] = {}
        self.work = 0
        mixed = {leg for mix in flow.mixes for leg in mix.before}
        legs = [leg for mix in flow.mixes for leg in mix.after]
        unseen = [leg for leg in legs if leg.kind is None and leg not in mixed]
        luck.shuffle(unseen)
        self._waiting = unseen + [leg for leg in legs[::-1] if leg.kind is not None]

    def kind(self, leg: Leg) -> int:
        kind = leg.kind if leg.kind is not None else self._routes[self._users.get(leg, leg)][-1].kind
        assert kind is not None
        return kind

    def is_open(self, leg: Leg) -> bool:
        """Whether it could be of more than one kind."""
        return self._allowed[leg].bit_count() > 1

    def without(self, bans: Bans) -> "Routes":
        """A copy, which must be settled."""
        other = copy(self)
        other._allowed, other._routes, other._users = dict(self._allowed), dict(self._routes), dict(self._users)
        broken = [self._users.get(leg, leg) for leg, kinds in bans.items() if kinds >> self.kind(leg) & 1]
        other._waiting, other.work = [], 0
        for leg, kinds in bans.items():
            other._allowed[leg] &= ~kinds
        for end in dict.fromkeys(broken):
            other._drop(end)
        return other

    def allow_as(self, other: "Routes") -> None:
        """Takes back the bans that it has over and above the other's."""
        self._allowed = other._allowed

    def settle(self) -> bool:
        """Finds the routes that are missing. False if it can't, or not soon."""
        fights: Counter[Leg] = Counter()
        for _ in range(_TRIES_OF_A_ROUTE * (len(self._waiting) + 20)):
            if not self._waiting:
                break
            end = self._waiting.pop()
            if not (route := self._cheapest(end, fights)):
                return False
            fights.update(leg for leg in route if leg in self._users)
            for leg in route:
                if leg in self._users:
                    self._drop(self._users[leg])
                self._users[leg] = end
            self._routes[end] = route
        return not self._waiting

    def _drop(self, end: Leg) -> None:
        for leg in self._routes.pop(end):
            del self._users[leg]
        self._waiting.append(end)

    def _cheapest(self, end: Leg, fights: Counter[Leg]) -> list[Leg]:
        """Among those that cost alike, it wanders at random."""
        allowed, users, random = self._allowed, self._users, self._luck.random
        tried: dict[int | None, int] = {}
        ahead: list[tuple[float, int, float, int, Leg, Any]] = [(0, 0, 0, allowed[end], end, None)]
        while ahead:
            cost, depth, _, kinds, leg, trail = heappop(ahead)
            if leg.kind is not None and trail:
                route = []
                while trail:
                    route.append(leg)
                    leg, trail = trail
                return route[::-1]
            if leg.mix is None or not (kinds := kinds & ~tried.get(leg.mix, 0)):
                continue
            tried[leg.mix] = tried.get(leg.mix, 0) | kinds
            self.work += len(before := self._mixes[leg.mix].before)
            for earlier in before:
                if left := kinds & allowed[earlier]:
                    toll = (1 + fights[earlier]) * (1 + random()) if earlier in users else 0
                    heappush(ahead, (cost + toll, depth - 1, random(), left, earlier, (leg, trail)))
        return []


def _possible(flow: Flow) -> dict[Leg, int]:
    """The kinds that could reach each leg, less any whose every copy is meanwhile seen elsewhere."""
    possible = {leg: bits_of([leg.kind]) for leg in flow.first if leg.kind is not None}
    unseen: set[Leg] = set()
    lost: Counter[int] = Counter()
    for mix in flow.mixes:
        kinds = 0
        for leg in mix.before:
            kinds |= possible[leg]
        unseen.difference_update(mix.before)
        lost.update(leg.kind for leg in mix.before if leg.kind is not None)
        lost.subtract(seen := [leg.kind for leg in mix.after if leg.kind is not None])
        for leg in mix.after:
            possible[leg] = kinds if leg.kind is None else 1 << leg.kind
        unseen.update(leg for leg in mix.after if leg.kind is None)
        if all_found := bits_of(kind for kind in seen if not lost[kind]):
            for leg in unseen:
                possible[leg] &= ~all_found
    return possible

"""A player's account as a flow of cards through mixes.

Where the account doesn't say which card a step took, this takes the likeliest. A wrong guess can cost a redeal, but
can't spoil one, since each is checked by playing it.
"""

from collections.abc import Sequence

from generator.play.chance import Chance
from generator.play.rules.redeal.legs import Leg, Mix, Pile, could_be, matched, see
from generator.play.rules.redeal.searches import searching_steps
from generator.play.rules.running.events import Event
from generator.play.rules.running.state import Playing
from generator.play.rules.running.view import View


class Flow:
    def __init__(self, opening: Playing, view: View, chance: Chance) -> None:
        """`opening` is the game as far as every game goes alike."""
        self._table, self._account, self._chance = opening.table, view.account, chance
        self._seat = view.seat
        self._piles: list[Pile] = [tuple(Leg(None, self._table.kind_of[c]) for c in pile) for pile in opening.piles]
        self._named: dict[tuple[int, str], list[Leg]] = {}
        self._held: list[Leg] = []
        """Picked, and not yet used."""
        self._to_deal: list[list[Leg]] = []
        self.first = [leg for pile in self._piles for leg in pile if leg]
        self.mixes: list[Mix] = []
        self.legs_of: dict[int, Sequence[Leg]] = {}
        """By event: its cards, or their new order."""
        self.searches: set[int] = set()
        """The events whose cards the rules found by what is on them."""
        alike = len(opening.account(view.seat))
        self._tables = [self._piles[:]] * alike
        for self._at in range(alike, len(view.account)):
            self._tables.append(self._piles[:])
            self._follow(view.account[self._at])
        self._tables.append(self._piles)
        for pile, kinds in enumerate(view.piles):
            if self._order(pile) != "none":
                see(self._legs(pile), kinds)

    def lying_before(self, at: int) -> list[list[Leg]]:
        """Each pile as it was just before this event."""
        return [[leg for leg in pile if leg] for pile in self._tables[at]]

    def _legs(self, pile: int) -> list[Leg]:
        return [leg for leg in self._piles[pile] if leg]

    def _order(self, pile: int) -> str:
        return self._table.piles[pile].spec.order

    def _follow(self, event: Event) -> None:
        if event.what == "turn":
            self._held = []
        elif event.what in ("shuffle", "sort"):
            self._piles[event.target] = tuple(self._legs(event.target))
            self.legs_of[self._at] = self._mix(event.target, self._legs(event.target)[: event.value])
        elif event.cards and event.source:
            is_pick = event.what == "choose"
            legs = self.legs_of[self._at] = self._picked(event) if is_pick else self._taken(event)
            see(legs, event.cards)
            self._held = [leg for leg in self._held if leg not in legs] + legs * is_pick
            for leg in legs:
                leg.touched = self._at
            if step := self._table.rules.every_step.get(event.step):
                earlier = self._named.get((event.player, step.name), ()) if is_pick else ()
                self._named[event.player, step.name] = [leg for leg in earlier if leg in self._held] + legs
            if event.what == "move":
                self._move(legs, event)

    def _mix(self, pile: int, legs: Sequence[Leg]) -> list[Leg]:
        fresh = {leg: Leg(len(self.mixes), touched=self._at) for leg in legs}
        self.mixes.append(Mix(legs, list(fresh.values())))
        self._piles[pile] = tuple(leg and fresh.get(leg, leg) for leg in self._piles[pile])
        return list(fresh.values())

    def _move(self, legs: list[Leg], event: Event) -> None:
        table, source, target = self._table, event.source, event.target
        left = [None if leg in legs else leg for leg in self._piles[source]]
        if self._order(source) == "none" and table.viewers[target] != table.everyone and not self._was_shuffled():
            legs = [leg for leg in self._legs(source) if leg in legs]
        self._piles[source] = tuple(left if table.is_row[source] else filter(None, left))
        if event.value:
            self._piles[target] = (*legs, *self._piles[target])
        else:
            arriving = iter(legs)
            self._piles[target] = (*[leg or next(arriving, None) for leg in self._piles[target]], *arriving)

    def _was_shuffled(self) -> bool:
        event, last = self._account[self._at], self._account[self._at - 1]
        return (last.what, last.step, last.target) == ("shuffle", event.step, event.source)

    def _picked(self, event: Event) -> list[Leg]:
        legs = self._legs(event.source)
        free = [leg for leg in legs if leg not in self._held]
        if not self._table.viewers[event.source] >> event.player & 1:
            # They choose among those that they have just looked at, if any.
            looked = [leg for leg in free if self._account[max(leg.touched, 0)].what in ("look", "show")]
            latest = max((leg.touched for leg in looked), default=-1)
            free = [leg for leg in looked if leg.touched == latest] or free
        if event.value is not None and event.value.sort == "place":
            return [legs[min(event.value.value, len(legs) - 1)]]
        if event.cards == (None,) and self._table.viewers[event.source] >> self._seat & 1:
            return legs[-1:]  # It was chosen secretly, and the pile is in plain sight, so nothing is mixed.
        return self._any_of(free if len(free) >= len(event.cards) else legs, event)

    def _any_of(self, legs: list[Leg], event: Event) -> list[Leg]:
        """The event's cards could be any of these."""
        found = matched(legs, event.cards)
        if len(found) == len(event.cards):
            return found
        if len(legs) == len(event.cards) == len(found) + event.cards.count(None):
            return found + [leg for leg in legs if leg not in found]
        are_alike = len({(leg.mix, leg.kind, leg.touched) for leg in legs}) == 1
        return self._chance.sample(legs if are_alike else self._mix(event.source, legs), len(event.cards))

    def _taken(self, event: Event) -> list[Leg]:
        legs, count = self._legs(event.source), len(event.cards)
        step, is_ordered = self._table.rules.every_step[event.step], self._order(event.source) != "none"
        written = step.parts.get("source") or step.parts.get("what")
        is_bottom = written is not None and written.op == "end" and written.value == "bottom"
        from_end = legs if is_bottom else legs[::-1]
        is_counted = "count" in step.parts or ("from" in step.said and "all" not in step.said)
        is_refill = event.what == "move" and event.value and self._table.refill_of(event.target) == event.source
        if is_refill or step.word == "pass":
            taken = legs[:count]
        elif step.word == "deal":
            taken = self._dealt(from_end)
        elif named := self._by_name(event, legs):
            taken = named
        elif self._is_second_of_swap() and count + len(self._account[self._at - 1].cards) == len(legs):
            taken = legs[:count]
        elif event.step in searching_steps(self._table.rules) and count < len(legs):
            return self._found(legs, event)
        elif self._was_shuffled() or (is_ordered and is_counted and not self._is_held(legs)):
            taken = from_end[:count]
        elif count == len(legs) or (written and written.op == "end"):
            taken = legs[:count] if is_bottom else legs[-count:]
        else:
            taken = self._likeliest(legs, event)
        if len(taken) != count or not could_be(taken, event.cards):
            taken = taken if len(taken) == count and not is_ordered and count > 1 else legs
            return self._any_of(taken, event)
        if count > 1 and not is_ordered and any(kind is not None for kind in event.cards):
            return self._any_of(taken, event)  # The account gives them in no order.
        return taken

    def _is_second_of_swap(self) -> bool:
        event, last = self._account[self._at], self._account[self._at - 1]
        return last[:2] == event[:2] and (last.source, last.target) == (event.target, event.source)

    def _found(self, legs: list[Leg], event: Event) -> list[Leg]:
        self.searches.add(self._at)
        found = self._any_of(legs, event)
        for part in self._table.rules.every_step[event.step].parts.values():
            if part.op == "name":
                self._named[event.player, part.value] = found
        return found

    def _is_held(self, legs: list[Leg]) -> bool:
        return any(leg in legs for leg in self._held)

    def _by_name(self, event: Event, legs: list[Leg]) -> list[Leg]:
        parts = self._table.rules.every_step[event.step].parts
        for blank in ("count", "source", "what", "other"):
            if blank in parts and parts[blank].op == "name":
                named = [leg for leg in self._named.get((event.player, parts[blank].value), ()) if leg in legs]
                if len(named) == len(event.cards) and not (blank == "what" and self._is_second_of_swap()):
                    return named
        return []

    def _likeliest(self, legs: list[Leg], event: Event) -> list[Leg]:
        count = len(event.cards)
        held = [leg for leg in self._held if leg in legs][:count]
        if len(held) == count:
            return held
        latest = sorted(legs, key=lambda leg: leg.touched)[::-1]
        found = matched(latest, event.cards)
        return found if len(found) == count else latest[:count]

    def _dealt(self, from_end: list[Leg]) -> list[Leg]:
        """The cards go round one at a time, but each player's share is one event."""
        if not self._to_deal:
            first, shares = self._account[self._at], dict[int, int]()
            for event in self._account[self._at : self._at + self._table.players]:
                if event[:2] != first[:2] or event.source != first.source or event.target in shares:
                    break
                shares[event.target] = len(event.cards)
            self._to_deal = [from_end[seat : sum(shares.values()) : len(shares)] for seat in range(len(shares))]
        return self._to_deal.pop(0)

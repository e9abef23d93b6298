"""Where the cards lie, what the counters say, and who knows it. Each change is recorded."""

from collections.abc import Iterable, Sequence
from itertools import filterfalse
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Place
from generator.play.chance import Chance
from generator.play.rules.running.events import Fault, Halt, Record
from generator.play.rules.running.table import NOBODY, NOWHERE, Table


class Tabletop:
    """A pile is a list whose last card is its top."""

    __slots__ = (
        "actor",
        "bits",
        "chance",
        "counters",
        "faults",
        "gaps",
        "noticed",
        "owners",
        "piles",
        "records",
        "table",
        "where",
        "work",
    )
    table: Table
    chance: Chance
    piles: list[list[int]]
    bits: list[int]
    """The cards of each pile again, as bits."""
    where: list[int]
    """The pile of each card."""
    owners: list[int]
    """Who has each card, or had it last."""
    noticed: dict[int, int]
    """Who knows a card although they can't see its pile."""
    gaps: dict[int, tuple[int, ...]]
    """The empty places of each row."""
    counters: list[Any]
    records: list[Record]
    faults: tuple[Fault, ...]
    actor: int
    """Whose turn or part of the rules it is, or NOBODY."""
    work: int

    def lay_out(self, piles: Iterable[Iterable[int]]) -> None:
        """Puts every card in its place, with no record, and as if nobody had seen one move."""
        table, self.piles = self.table, list(map(list, piles))
        self.bits, self.noticed, self.gaps = [0] * len(self.piles), {}, {}
        self.where, self.owners = [NOWHERE] * (len(table.cards) + 1), [NOBODY] * (len(table.cards) + 1)
        for pile, cards in enumerate(self.piles):
            for card in cards:
                self.where[card], self.owners[card] = pile, table.owners[pile]
                self.bits[pile] |= table.bit_of[card]

    def known_to(self, card: int) -> int:
        return self.table.viewers[self.where[card]] | self.noticed.get(card, 0)

    def record(self, what: str, step: int, value: Any = None, target: int = NOWHERE, told: int = -1) -> None:
        self.records.append((what, step, self.actor, (), (), NOWHERE, target, value, told))

    def record_cards(self, what: str, step: int, cards: Sequence[int], value: Any = None, told: int = -1) -> None:
        """They all lie in one pile."""
        known = [self.known_to(card) for card in cards]
        self.records.append((what, step, self.actor, cards, known, self.where[cards[0]], NOWHERE, value, told))

    def fault(self, fault: Fault, step: int = 0) -> None:
        if all(each[:2] != fault[:2] for each in self.faults):
            self.faults += (fault,)
            self.record("fault", step, fault, told=0)

    def spend(self, work: int, place: Place) -> None:
        self.work += work
        if self.work > limits.WORK_IN_A_GAME:
            message = f"The game was still going round here after the limit of {limits.WORK_IN_A_GAME:,} small steps."
            raise Halt(Fault("endless", place, message, "See that something ends it."))

    def by_pile(self, cards: Iterable[int]) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for card in cards:
            found.setdefault(self.where[card], []).append(card)
        return found

    def move(self, cards: Sequence[int], source: int, target: int, step: int, is_under: bool = False) -> None:
        """The cards all lie in `source`, and keep their order."""
        if not (cards and source and target):
            return
        table, where, taken_from = self.table, self.where, self.piles[source]
        saw, see, owner = table.viewers[source], table.viewers[target], table.owners[target]
        if table.is_row[source]:
            self._leave_gaps(source, cards)
        bits = 0
        for card in cards:
            where[card] = target
            bits |= table.bit_of[card]
            if owner != NOBODY:
                self.owners[card] = owner
            elif not saw:
                self.owners[card] = self.actor
        if len(cards) == 1:
            taken_from.remove(card)
        elif len(cards) == len(taken_from):
            taken_from.clear()
        else:
            taken_from[:] = filterfalse(set(cards).__contains__, taken_from)
        self.bits[source] ^= bits
        self.bits[target] |= bits
        if is_under:
            self.piles[target][:0] = cards
        elif target in self.gaps:
            self._fill_gaps(target, cards)
        else:
            self.piles[target].extend(cards)
        known = self._follow(cards, saw, see) if self.noticed or saw & ~see else see
        self.records.append(("move", step, self.actor, cards, known, source, target, is_under, -1))

    def _follow(self, cards: Sequence[int], saw: int, see: int) -> list[int]:
        """Whoever knew a card still does. Gives who knows each."""
        noticed, known = self.noticed, []
        for card in cards:
            known.append(by := saw | see | noticed.pop(card, 0))
            if by != see:
                noticed[card] = by ^ see
        return known

    def _leave_gaps(self, pile: int, cards: Sequence[int]) -> None:
        row, gaps = self.piles[pile], self.gaps.get(pile, ())
        places = [place for place in range(len(row) + len(gaps)) if place not in gaps]
        self.gaps[pile] = tuple(sorted([*gaps, *(places[row.index(card)] for card in cards)]))

    def _fill_gaps(self, pile: int, cards: Sequence[int]) -> None:
        row, gaps = self.piles[pile], self.gaps.pop(pile)
        for at, card in enumerate(cards):
            row.insert(gaps[at] if at < len(gaps) else len(row), card)
        if gaps[len(cards) :]:
            self.gaps[pile] = gaps[len(cards) :]

    def shuffle(self, pile: int, step: int) -> None:
        cards = self.piles[pile]
        self.gaps.pop(pile, None)
        if len(cards) < 2:
            return
        # A face-down pile is shuffled as it would be listed, from the top, so a seed deals as a Python engine's does.
        is_face_down = not self.table.viewers[pile]
        if is_face_down:
            cards.reverse()
        self.chance.shuffle(cards)
        if is_face_down:
            cards.reverse()
        self.work += len(cards)
        self.lose_track(pile, 0)
        self.record("shuffle", step, len(cards), pile)

    def lose_track(self, pile: int, but: int) -> None:
        """Remembering is not following: only the players in `but` still know which card is which."""
        if noticed := self.noticed:
            for card in self.piles[pile]:
                if card in noticed and (kept := noticed.pop(card) & but):
                    noticed[card] = kept

    def pick_out(self, cards: Sequence[int]) -> None:
        """The rules have searched these by what is on them, which only those who know their whole pile can follow.

        It isn't recorded, since that would tell how many were found.
        """
        table = self.table
        for pile in self.by_pile(cards):
            if table.viewers[pile] != table.everyone and len(self.piles[pile]) > 1:
                following = table.everyone
                for card in self.piles[pile]:
                    following &= self.known_to(card)
                self.lose_track(pile, following)

    def show(self, cards: Sequence[int], audience: int, what: str, step: int) -> None:
        seats = tuple(seat for seat in range(self.table.players) if audience >> seat & 1)
        for pile, shown in self.by_pile(cards).items() if audience else ():
            if news := audience & ~self.table.viewers[pile]:
                self.noticed.update({card: self.noticed.get(card, 0) | news for card in shown})
            self.record_cards(what, step, shown, seats)

    def refill(self, pile: int, wanted: int, step: int) -> None:
        if len(self.piles[pile]) >= wanted or not (source := self.table.refill_of(pile)):
            return
        spare, keeping = self.piles[source], self.table.piles[pile].spec.keeping
        if cards := spare[: max(0, len(spare) - keeping)]:
            left, self.piles[pile] = self.piles[pile], []
            self.move(cards, source, pile, step, is_under=True)
            self.shuffle(pile, step)
            self.piles[pile] += left

    def from_end(self, pile: int, count: int, is_bottom: bool, step: int) -> list[int]:
        """Up to so many cards, the outermost first. From a pile with no order they come at random."""
        cards = self.piles[pile]
        if len(cards) < count:
            self.refill(pile, count, step)
            cards = self.piles[pile]
        elif len(cards) > count > 0 and self.table.has_no_order[pile]:
            self.shuffle(pile, step)
        return cards[:count] if is_bottom else cards[: -count - 1 : -1]

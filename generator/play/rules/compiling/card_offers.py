"""Offering cards. One that the player knows goes by its name, and any other by its place."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from generator.play.rules.compiling.assembler import Assembler
from generator.play.rules.compiling.batches import in_batches
from generator.play.rules.compiling.code import Sort, as_cards, keeper, singled_out
from generator.play.rules.compiling.offers import Offer, narrowing, without_conditions
from generator.play.rules.compiling.selections import Scan
from generator.play.rules.model import Step
from generator.play.rules.running.actions import Action, action
from generator.play.rules.running.bits import among, bits_of
from generator.play.rules.running.events import Fault
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NO_CARD, NOWHERE


def card_offer(asm: Assembler, step: Step, option: int, slot: int, already: int | None = None) -> Offer:
    """`already` is the slot of any cards to leave out."""
    cards = _Cards(asm, step, option, slot, already)
    return Offer(cards.actions, cards.take, Sort.CARD)


class _Cards:
    def __init__(self, asm: Assembler, step: Step, option: int, slot: int, already: int | None) -> None:
        formula, conditions = without_conditions(step.parts["source"])
        source, number, purpose = asm.scope.code(formula), step.number, step.label or "choose"
        self._step, self._table = step, asm.table
        self._is_secret = "secretly" in step.said
        self._found, self._pile = as_cards(source).run, source.run if source.sort is Sort.PILE else None
        is_in_sight = source.yours and all(
            asm.table.viewers[pile] >> seat & 1 for seat, pile in enumerate(source.yours[:-1])
        )
        self._in_sight = source.yours if is_in_sight else None
        """By player, if it is a pile that they can always see."""
        filters, reads_cards = narrowing(step, Scan.of(source, asm.scope), slot, conditions)
        self._musts = [keeper(code) for is_firm, code in filters if is_firm]
        if already is not None:
            self._musts.insert(0, lambda s, bits: bits & ~bits_of(s.names[already]))
        self._preferences = [
            (keeper(code), singled_out(code), bits_of(asm.table.cards) ^ singled_out(code))
            for is_firm, code in filters
            if not is_firm
        ]
        message = "This has a player choose by what is on cards that they can't see."
        peeking = Fault("acts-on-unseen", step.place, message, f"Have them `look at {formula.text}` first.")
        self._peeking = peeking if reads_cards or source.searched else None
        self._by_kind = [
            action(f"{purpose} {word}", "card", kind, purpose, number, option)
            for kind, word in enumerate(asm.card_words)
        ]
        self._copies = [0] * len(self._by_kind)
        for card, kind in enumerate(asm.table.kind_of):
            self._copies[kind] |= 1 << card
        self._only_copy = [bits.bit_length() - 1 if bits.bit_count() == 1 else NO_CARD for bits in self._copies]
        self._by_card = [self._by_kind[kind] for kind in asm.table.kind_of]
        self._batches = in_batches(self._by_card)
        self._by_place = cache(lambda at: action(f"{purpose} card {at + 1}", "place", at, purpose, number, option))

    def actions(self, s: Playing) -> tuple[Sequence[Action], Any]:
        """With the cards on offer: as bits if all are known, and otherwise as they lie."""
        if self._in_sight:
            bits, unseen = s.bits[self._in_sight[s.you]], None
        else:
            bits, unseen = self._looked_over(s)
        if self._musts:
            for keep in self._musts:
                bits = keep(s, bits)
        for keep, singled, others in self._preferences:
            # Among cards that it can't tell apart, or with one card left, there is nothing to prefer.
            if (bits & singled and bits & others) if singled else bits.bit_count() > 1:
                bits = keep(s, bits) or bits
        if unseen:
            return self._blind(s, unseen, bits)
        named: tuple[Action, ...] = ()
        left = bits
        while left:
            first, below, names = self._batches[left.bit_length() - 1]
            named = names(left >> first) + named
            left &= below
        return named, bits

    def _looked_over(self, s: Playing) -> tuple[int, Sequence[int] | None]:
        """The cards as bits, and again as they lie if the player doesn't know them all."""
        cards, you = tuple(self._found(s)), 1 << s.you
        s.spend(len(cards), self._step.place)
        is_seen = all(s.known_to(card) & you for card in cards)
        if self._peeking and not is_seen:
            s.fault(self._peeking, self._step.number)
            s.show(cards, you, "look", self._step.number)
        return bits_of(cards), None if is_seen or self._peeking else cards

    def _blind(self, s: Playing, cards: Sequence[int], bits: int) -> tuple[Sequence[Action], Any]:
        if self._pile and self._table.has_no_order[pile := self._pile(s)]:
            s.shuffle(pile, self._step.number)
            cards = s.piles[pile]
        cards = tuple(card for card in cards if bits >> card & 1)
        offered = [
            self._by_card[card] if s.known_to(card) >> s.you & 1 else self._by_place(at)
            for at, card in enumerate(cards)
        ]
        return list(dict.fromkeys(offered)), cards

    def take(self, s: Playing, answer: Action, offered: Any) -> int:
        is_blind = False
        if not isinstance(offered, int):
            is_blind = answer.sort == "place"
            card: int = offered[answer.value] if is_blind else self._first_known(s, offered, answer.value)
        elif (card := self._only_copy[answer.value]) == NO_CARD:
            alike = offered & self._copies[answer.value]
            card = among(s.piles[s.where[alike.bit_length() - 1]], alike)[0]
        pile = s.where[card]
        known = self._table.viewers[pile]
        if s.noticed:
            if not is_blind and len(s.piles[pile]) > 1:
                s.lose_track(pile, 1 << s.you)
            known = s.known_to(card)
        told = -1 if is_blind else known
        if self._is_secret:
            known, told = known & 1 << s.you, 1 << s.you
        s.records.append(("choose", answer.step, s.you, (card,), known, pile, NOWHERE, answer, told))
        return card

    def _first_known(self, s: Playing, cards: Sequence[int], kind: int) -> int:
        return next(card for card in cards if self._table.kind_of[card] == kind and s.known_to(card) >> s.you & 1)

"""Going through cards, players, groups or values: `where`, `with highest`, one of them, and a pile's ends."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import compress
from math import inf
from typing import Any, NamedTuple

from generator.base.diagnostics import Problem
from generator.play.rules.compiling.code import (
    BY_CARD,
    BY_GAME,
    FIXED,
    OF_CARDS,
    OF_PLAYERS,
    Code,
    Run,
    Sort,
    always_holding,
    as_cards,
    as_count,
    as_number,
    as_players,
    as_truth,
    derived,
    fixed,
    for_each_card,
    keeper,
    require_numbers,
    sort_of,
    wrong,
)
from generator.play.rules.compiling.scope import Scope, in_slot
from generator.play.rules.model import Formula
from generator.play.rules.running.bits import among, bits_of
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NO_CARD, NOBODY

Values = Callable[[Playing, Sequence[Any]], Sequence[Any]]


class Scan(NamedTuple):
    """Several things, and how to work a formula out for each."""

    things: Code
    scope: Scope
    slot: int = -1

    @classmethod
    def of(cls, code: Code, scope: Scope) -> "Scan":
        if code.sort in OF_CARDS:
            return cls(as_cards(code), scope.with_card())
        if code.sort is Sort.BLANK:
            code = fixed((), code.formula)
        slot = scope.slots.new()
        if code.sort in OF_PLAYERS:
            return cls(as_players(code), scope.giving(them=in_slot(slot, Sort.PLAYER, code.formula)), slot)
        if code.sort is Sort.GROUPS:
            return cls(code, scope.with_card().giving(group=in_slot(slot, Sort.CARDS, code.formula)), slot)
        if code.sort is Sort.LISTS:
            return cls(code, scope.giving(group=in_slot(slot, Sort.LIST, code.formula)), slot)
        if code.sort is not Sort.LIST:
            hint = "To add numbers, write + between them. For a list of dice, roll them `separately`."
            raise wrong(code, "cards, players or a list", hint if code.sort is Sort.NUMBER else "")
        run = code.run
        things = replace(code, run=lambda s: run(s) or ())
        return cls(things, scope.giving(it=in_slot(slot, entry_sort(code), code.formula)), slot)

    def values(self, code: Code) -> Values:
        if self.things.sort is Sort.CARDS:
            return for_each_card(code)
        run, slot, place, is_group = code.run, self.slot, code.formula.place, self.things.sort is Sort.GROUPS

        def values(s: Playing, things: Sequence[Any]) -> list[Any]:
            s.spend(len(things), place)
            outer, found = s.card, []
            for thing in things:
                s.names[slot] = thing
                if is_group:
                    s.card = thing[0]
                found.append(run(s))
            s.card = outer
            return found

        return values

    def keep(self, condition: Code) -> Values:
        values = self.values(as_truth(condition))
        return lambda s, things: [*compress(things, values(s, things))]

    def result(self, sort: Sort, run: Callable[[Playing], Any], *inner: Code) -> Code:
        """Going through cards takes up the card in question. Going through anything else leaves it as it was."""
        has_own_card = self.things.sort in (Sort.CARDS, Sort.GROUPS)
        outer_card = BY_CARD * (not has_own_card and any(each.depends & BY_CARD for each in inner))
        depends = self.things.depends | BY_GAME | outer_card
        return Code(sort, run, depends, self.things.formula, is_face_up=self.things.is_face_up)


def entry_sort(code: Code) -> Sort:
    """Of a list. Where its entries aren't all written, they are taken for numbers or words as they are used."""
    if code.depends == FIXED:
        return sort_of(code.fixed or ())
    lists = [value for value, _, _ in code.values or () if isinstance(value, tuple)]
    return sort_of([entry for each in lists for entry in each]) if lists else Sort.MIXED


def _searched(things: Code) -> tuple[Run, ...]:
    return things.searched or (things.run,)


def where(formula: Formula, scope: Scope) -> Code:
    scan = Scan.of(scope.code(formula.parts[0]), scope)
    return those_where(scan, scan.scope.code(formula.parts[1]))


def those_where(scan: Scan, condition: Code) -> Code:
    things = scan.things.run
    if scan.things.sort is not Sort.CARDS:
        keep = scan.keep(condition)
        code = scan.result(scan.things.sort, lambda s: keep(s, things(s)), condition)
        return replace(code, values=scan.things.values)
    keep_bits, holding = keeper(condition), always_holding(condition)
    all_bits, yours = scan.things.bits, scan.things.yours
    bits: Run | None = None
    if yours and holding is not None:
        bits = lambda s: s.bits[yours[s.you]] & holding  # noqa: E731
    elif all_bits and holding is not None:
        bits = lambda s: all_bits(s) & holding  # noqa: E731
    elif all_bits:
        bits = lambda s: keep_bits(s, all_bits(s))  # noqa: E731

    def run(s: Playing) -> list[int]:
        if yours:
            return among(s.piles[pile := yours[s.you]], keep_bits(s, s.bits[pile]))
        cards = things(s)
        return among(cards, keep_bits(s, all_bits(s) if all_bits else bits_of(cards)))

    return replace(scan.result(Sort.CARDS, run, condition), searched=_searched(scan.things), bits=bits)


def ranks(scan: Scan, ranking: Sequence[Formula]) -> tuple[list[Values], list[Code]]:
    """For each `highest` or `lowest`, numbers of which the greatest is best. A blank is worst."""
    codes = [scan.scope.code(rank.parts[0]) for rank in ranking]

    def ranked(code: Code, rank: Formula) -> Values:
        require_numbers(code)
        values = scan.values(code)
        if code.by_card and scan.things.sort is Sort.CARDS:
            worths = _worths(code.by_card, rank)
            return lambda s, cards: [worths[card] for card in cards]
        return lambda s, things: _worths(values(s, things), rank)

    return list(map(ranked, codes, ranking)), codes


def _worths(values: Sequence[float | None], rank: Formula) -> list[float]:
    sign = 1 if rank.op == "highest" else -1
    return [-inf if value is None else sign * value for value in values]


def best(formula: Formula, scope: Scope) -> Code:
    return best_of(Scan.of(scope.code(formula.parts[0]), scope), formula.parts[1:])


def best_of(scan: Scan, ranking: Sequence[Formula]) -> Code:
    """All that tie."""
    things, (measures, codes) = scan.things.run, ranks(scan, ranking)

    def run(s: Playing) -> Sequence[Any]:
        left: Sequence[Any] = things(s)
        for measure in measures:
            if len(left) > 1:
                worths = measure(s, left)
                most = max(worths)
                is_alone = worths.count(most) == 1
                left = [left[worths.index(most)]] if is_alone else _tied(left, worths, most)
        return left

    code = replace(scan.result(scan.things.sort, run, *codes), searched=_searched(scan.things))
    if len(codes) > 1 or not codes[0].by_card or code.sort is not Sort.CARDS:
        return code
    return replace(code, first=_first_best(things, _worths(codes[0].by_card, ranking[0])))


def _first_best(cards: Run, worths: Sequence[float]) -> Run:
    def first(s: Playing) -> int:
        best = NO_CARD
        for card in cards(s):  # `max` with a key takes twice as long.
            if best == NO_CARD or worths[card] > worths[best]:
                best = card
        return best

    return first


def _tied(things: Sequence[Any], worths: Sequence[float], most: float) -> list[Any]:
    return [thing for thing, worth in zip(things, worths, strict=True) if worth == most]


def one(formula: Formula, scope: Scope) -> Code:
    """Of several that would do, it is the card that was put there first, or the first player from you."""
    things = Scan.of(scope.code(formula.parts[0]), scope).things
    if things.sort not in (Sort.CARDS, Sort.PLAYERS):
        raise wrong(things, "cards")
    run, sort = things.run, Sort.CARD if things.sort is Sort.CARDS else Sort.PLAYER
    if formula.op == "one":
        return derived(things, sort, things.first or (lambda s: found[0] if (found := run(s)) else NO_CARD), BY_GAME)
    code = derived(things, sort, lambda s: s.chance.pick(sorted(found)) if (found := run(s)) else NO_CARD, BY_GAME)
    return replace(code, searched=_searched(things))


def end(formula: Formula, scope: Scope) -> Code:
    source, is_bottom, step = scope.code(formula.parts[0]), formula.value == "bottom", scope.step
    count = scope.code(formula.parts[1]) if formula.parts[1:] else fixed(1, formula)
    wanted, run, depends = as_count(count), as_cards(source).run, BY_GAME | count.depends
    require_order(source, formula)
    if source.sort is Sort.PILE and (source.spec is None or source.spec.refilled_from):
        pile = source.run

        def run(s: Playing) -> Any:
            s.refill(pile(s), wanted(s), step)
            return s.piles[pile(s)]

    if not formula.parts[1:]:
        at, yours = 0 if is_bottom else -1, source.yours
        if yours and not source.spec.refilled_from:
            card = derived(
                source, Sort.CARD, lambda s: cards[at] if (cards := s.piles[yours[s.you]]) else NO_CARD, depends
            )
            return replace(card, end=(yours, at))
        return derived(source, Sort.CARD, lambda s: cards[at] if (cards := run(s)) else NO_CARD, depends)
    if is_bottom:
        return derived(source, Sort.CARDS, lambda s: run(s)[: wanted(s)], depends)
    return derived(source, Sort.CARDS, lambda s: (cards := run(s))[max(0, len(cards) - wanted(s)) :], depends)


def require_order(source: Code, formula: Formula) -> None:
    if source.sort is Sort.PILE and source.spec and source.spec.order == "none":
        hint = (
            f"Choose a card from it, or give '{source.spec.title}' `order: stack`. If it holds one card, just name it."
        )
        raise Problem("no-order", formula.place, f"'{source.spec.title}' is kept in no order, so it has no ends.", hint)


def numbered_player(formula: Formula, scope: Scope) -> Code:
    seat = as_number(scope.code(formula.parts[0])).fixed - 1
    return fixed(seat if seat in range(scope.table.players) else NOBODY, formula, Sort.PLAYER)


def whole_set(formula: Formula, scope: Scope) -> Code:
    if all(kind.set != formula.value for kind in scope.table.rules.kinds):
        hint = "Give it to a pile, with `starts_with`."
        raise Problem("unknown-name", formula.place, f"The set '{formula.value}' isn't in play.", hint)
    cards = set(scope.table.cards_of(formula.value))
    spaces = scope.table.tracks.get(formula.value, ())

    def as_they_lie(s: Playing) -> Sequence[int]:
        """Their own order would tell which card is in which pile."""
        s.spend(len(cards), formula.place)
        return spaces or [card for pile in s.piles for card in pile if card in cards]

    bits = bits_of(cards)
    return Code(Sort.CARDS, as_they_lie, BY_GAME, formula, bits=lambda s: bits)

"""Laying an example's `start` over the table, and holding its `expect` against it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from generator.base.diagnostics import Problem, listing
from generator.play.engine.examples import Fault
from generator.play.rules.examples.example import Illegal, Path, Position, Written
from generator.play.rules.examples.nouns import (
    CardNames,
    Noun,
    counter_value,
    entries,
    is_deck,
    noun_for,
    seat_in,
    seats_in,
)
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import IN_THE_BOX, NOBODY, NOWHERE, Table
from generator.play.rules.telling.english import capitalised
from generator.play.rules.telling.names import Names


@contextmanager
def written_at(*path: str | int) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise Illegal(path, f"{problem.message} {problem.hint}".strip()) from None


def nouns_in(table: Table, section: str, written: Mapping[str, Written]) -> Iterator[tuple[Path, Noun, Written]]:
    for typed, value in written.items():
        with written_at(section, typed):
            noun = noun_for(table.rules, table.players, section, typed)
        yield (section, typed), noun, value


def lay_over(state: Playing, start: Mapping[str, Written]) -> dict[int, list[int]]:
    """Gives the cards that were written for each pile, in the order written."""
    table, names = state.table, CardNames(state.program)
    homes = {card: pile for pile, cards in enumerate(state.program.piles) for card in cards}
    laid: dict[int, list[int]] = {}
    for path, noun, value in nouns_in(table, "start", start):
        with written_at(*path):
            if noun.sort == "pile":
                laid[noun.on(table)] = []
                for at, typed in enumerate(entries(value)):
                    with written_at(*path, at):
                        _claim(state, noun.on(table), names.wanted(typed), laid, homes)
            elif noun.sort == "counter":
                state.counters[noun.on(table)] = counter_value(table, table.rules.counters[noun.name], value)
            elif noun.name == "out":
                state.still_in = tuple(seat for seat in range(table.players) if seat not in seats_in(table, value))
            elif (seat := seat_in(table, value)) != NOBODY:
                state.next_up = seat
                state.act_as(state.actor)
    where, owners = state.where, state.owners
    state.lay_out(_rearranged(state, laid, homes))
    for card in table.cards:
        if state.where[card] == where[card]:
            state.owners[card] = owners[card]
    return laid


def _claim(
    state: Playing, pile: int, wanted: Sequence[list[int]], laid: dict[int, list[int]], homes: Mapping[int, int]
) -> None:
    """A player gets their own copy, and otherwise the one that will be missed least."""
    table = state.table

    def cost(card: int) -> tuple[bool, ...]:
        is_anothers = table.owners[homes[card]] not in (NOBODY, table.owners[pile])
        lies = state.where[card]
        return is_anothers, lies != pile, lies == IN_THE_BOX, table.owners[lies] != NOBODY, bool(table.viewers[lies])

    for kinds in wanted:
        taken = {card for cards in laid.values() for card in cards}
        copies = [card for card in table.cards if table.kind_of[card] in kinds]
        if not (free := [card for card in copies if card not in taken]):
            name = state.program.card_words[kinds[0]]
            raise Problem("too-few-cards", None, f"This needs more of '{name}' than the {len(copies)} in the game.")
        laid[pile].append(min(free, key=cost))


def _rearranged(state: Playing, laid: Mapping[int, list[int]], homes: Mapping[int, int]) -> list[list[int]]:
    """A card that is pushed out stands in for one that was taken from elsewhere, or goes back where it came from."""
    table, taken = state.table, {card for cards in laid.values() for card in cards}
    piles = [[card for card in pile if card not in taken] for pile in state.piles]
    whole = [pile for pile in laid if not is_deck(table, pile)]
    spare = defaultdict(list)
    for pile in whole:
        for card in piles[pile]:
            spare[homes[card]].append(card)
        piles[pile] = list(laid[pile])
    for card in sorted(taken):
        lay, home = state.where[card], homes[card]
        if lay not in (*laid, home, IN_THE_BOX, NOWHERE):
            stand_ins = spare[home] or (piles[home] if is_deck(table, home) else [])
            piles[lay][:0] = [stand_ins.pop(0)] if stand_ins else []
    for home, cards in spare.items():
        piles[IN_THE_BOX if home in whole else home][:0] = cards
    for pile in laid.keys() - whole:
        piles[pile] += reversed(laid[pile])
    return piles


def surprises(after: Position, expect: Mapping[str, Written]) -> Iterator[Fault]:
    """Each way in which the table is otherwise than was written."""
    for path, noun, value in nouns_in(after.program.table, "expect", expect):
        with written_at(*path):
            found = _difference(after, noun, value)
        if found:
            yield Fault(path, f"{capitalised(found)}, where `expect` says {listing(entries(value), 20) or 'none'}.")


def _difference(after: Position, noun: Noun, value: Written) -> str:
    names, table = Names(after.program), after.program.table
    if noun.sort == "pile":
        return _other_cards(after, noun.on(table), value, names)
    if noun.sort == "counter":
        counter = noun.on(table)
        found, wanted = after.counters[counter], counter_value(table, table.counters[counter].spec, value)
        if isinstance(found, tuple):
            found, wanted = sorted(found, key=str), sorted(wanted, key=str)
        return "" if found == wanted else f"{names.counter(counter)} ends as {names.held(counter, found)}"
    seats, sentence = {
        "winners": (after.winners or (), "the game isn't over" if after.winners is None else "the game is won by {}"),
        "out": (tuple(seat for seat in range(table.players) if seat not in after.still_in), "it leaves {} out"),
        "turn": ((after.turn,), "the turn is with {}"),
    }[noun.name]
    return "" if seats == seats_in(table, value) else sentence.format(names.players(seats))


def _other_cards(after: Position, pile: int, value: Written, names: Names) -> str:
    cards, found = CardNames(after.program), list(after.piles[pile])
    if isinstance(value, str | int) and str(value).isdecimal() and str(value) not in cards:
        return "" if len(found) == int(value) else f"{names.pile(pile)} has {names.counted(len(found), pile)}"
    wanted = [kinds for typed in entries(value) for kinds in cards.wanted(typed)]
    if wanted and is_deck(names.table, pile):
        found, verb = found[::-1][: len(wanted)], "starts with"
    else:
        found, wanted, verb = sorted(found, key=lambda kind: after.program.card_words[kind]), wanted, "holds"
        wanted.sort(key=lambda kinds: after.program.card_words[kinds[0]])
    if len(found) == len(wanted) and all(kind in kinds for kind, kinds in zip(found, wanted, strict=True)):
        return ""
    return f"{names.pile(pile)} {verb} {names.cards(found, pile) or 'nothing'}"

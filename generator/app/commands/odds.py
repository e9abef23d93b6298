"""`odds`: exact chances, and what each deck holds. It needs no engine."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from generator.base.diagnostics import COMMAND_LINE, Problem, Report, Unusable, choices, listing
from generator.content.decks import Deck, Odds, decks_of
from generator.content.game import Game
from generator.content.names import BUILT_IN_FIELDS
from generator.content.quoting.steps import game_budget
from generator.content.quoting.templates import expression
from generator.content.quoting.values import printed, typed
from generator.play.engine.installed import find_engine
from generator.playtest.reports.odds_text import Census

MOST_KINDS, LONGEST_KIND = 20, 30
_NOT_CHARTED = {*BUILT_IN_FIELDS, "text", "image"}


class OddsQuestion(NamedTuple):
    set: str | None = None
    where: str | None = None
    draw: int | None = None
    owner: str | None = None


def all_of(conditions: Sequence[str]) -> str | None:
    """One condition that holds where they all do."""
    if len(conditions) < 2:
        return next(iter(conditions), None)
    try:
        for each in conditions:
            expression(each)  # So that a slip is quoted as it was typed.
    except Problem as problem:
        raise _wrong_call(problem) from problem
    return " and ".join(f"({each})" for each in conditions)


@game_budget()
def in_play(game: Game, players: int, report: Report) -> Game | None:
    """With only the copies that so many players use. None if the engine must say which, and finds an error."""
    needed = game.for_players(players)
    engine = find_engine(game.spec.engine) if game.spec.engine else None
    if engine is None or engine.in_play is None:
        return needed
    setup = engine.read(game, report)
    if setup is None or report.has_errors:
        return None
    copies, sets = engine.in_play(setup, players), dict(needed.sets)
    for name, each in needed.sets.items():
        if any(item.id in copies for item in game.sets[name].items):
            sets[name] = replace(each, items=tuple(replace(item, copies=copies.get(item.id, 0)) for item in each.items))
    return replace(needed, sets=sets)


@game_budget()
def chances(game: Game, asked: OddsQuestion, report: Report) -> Odds:
    assert asked.where is not None
    if asked.set is None:
        raise Unusable("unknown-name", COMMAND_LINE, "Which set?", f"Name one after the game: {listing(game.sets)}.")
    try:
        decks = decks_of(game, [asked.set])
        deck = _owned(decks, asked.owner)
        odds = Odds.of(deck.size, deck.matching(asked.where), asked.draw or 1)
        if not asked.owner and any((each.size, each.matching(asked.where)) != odds[:2] for each in decks):
            message = f"The decks of '{asked.set}' differ, so each has its own chances."
            raise Problem("decks-differ", None, message, _choosing_an_owner(decks))
    except Problem as problem:
        raise _wrong_call(problem) from problem
    if not odds.matching:
        fields = _field_counts(deck, charted_only=False)
        read = sorted(expression(asked.where).names & fields.keys())
        known = " ".join(f"The values of '{name}' are {listing(map(printed, fields[name]))}." for name in read)
        report.note("no-match", COMMAND_LINE, "No card matches.", known or "Capital letters count.")
    return odds


@game_budget()
def census(game: Game, asked: OddsQuestion, report: Report) -> list[Census]:
    """Of one set, or of every set of cards or tokens."""
    names = [name for name, each in game.sets.items() if each.spec.kind in ("card", "token") and each.count]
    found = []
    try:
        for name in [asked.set] if asked.set else names or game.sets:
            decks = decks_of(game, [name])
            deck = _owned(decks, asked.owner if asked.set or decks[0].owner else None)
            fields = _field_counts(deck)
            if not asked.owner and any(_field_counts(each) != fields for each in decks):
                message = f"The decks of '{name}' differ, and this is that of {deck.owner}."
                report.note("decks-differ", COMMAND_LINE, message, _choosing_an_owner(decks))
            draw = asked.draw if asked.draw and (asked.set or asked.draw <= deck.size) else None
            if draw:
                Odds.of(deck.size, 0, draw)
            found.append(Census(name, deck.owner, deck.size, fields, draw))
    except Problem as problem:
        raise _wrong_call(problem) from problem
    return found


def _wrong_call(problem: Problem) -> Problem:
    return problem if problem.place else Unusable(problem.code, COMMAND_LINE, problem.message, problem.hint)


def _owned(decks: list[Deck], owner: str | None) -> Deck:
    by_owner = {deck.owner: deck for deck in decks}
    if owner and owner not in by_owner:
        hint = choices(owner, by_owner) if decks[0].owner else "Only a set with for_each has owners."
        raise Problem("unknown-name", None, f"This set has no owner called '{owner}'.", hint)
    return by_owner[owner] if owner else decks[0]


def _choosing_an_owner(decks: list[Deck]) -> str:
    return f"Choose with --owner: {listing(each.owner for each in decks)}."


def _field_counts(deck: Deck, charted_only: bool = True) -> dict[str, Counter[Any]]:
    """How many cards have each value. Numbers are worth a chart, and so are a few short words that repeat."""
    fields = {}
    for name in dict.fromkeys(str(name) for item, _ in deck.cards for name in item.fields):
        written = [(item.fields.get(name, ""), item.copies) for item, _ in deck.cards]
        counts = Counter[Any]()
        for value, copies in written:
            counts[typed(value) if isinstance(value, str) else "…" * (LONGEST_KIND + 1)] += copies
        words = [value for value in counts if isinstance(value, str) and value != ""]
        is_few = len(words) <= MOST_KINDS and all(len(word) <= LONGEST_KIND and word[0] != "#" for word in words)
        is_a_name = len(words) == len(written) == deck.size > 2
        if not charted_only or (name not in _NOT_CHARTED and is_few and not is_a_name and list(counts) != [""]):
            fields[name] = counts
    return fields

"""Names: piles, counters, fields, formulas and players, and whose they are."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem
from generator.play.rules.compiling.code import (
    BY_CARD,
    BY_GAME,
    FIXED,
    HOLDS,
    OF_CARDS,
    OF_PLAYERS,
    Code,
    Run,
    Sort,
    as_card,
    as_player,
    derived,
    empty,
    fixed,
    sort_of,
    wrong,
)
from generator.play.rules.compiling.scope import Scope, in_slot
from generator.play.rules.model import Formula
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NO_CARD, NOBODY

_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
_ONLY_INSIDE = {
    "them": "Name the player, as in `each rival as victim:` and then `victim's hand`. With no name, each is `you`.",
    "it": "`it` means each card or value in turn, in a `where` or a function. Elsewhere, name things with `as`.",
    "group": "`group` means each group in turn, as in `max(groups(your hand, suit), count(group))`.",
}


def you(scope: Scope, formula: Formula) -> Code:
    return scope.given.get("you") or Code(Sort.PLAYER, lambda s: s.you, BY_GAME, formula)


def name(formula: Formula, scope: Scope) -> Code:
    word, table = formula.value, scope.table
    is_local = not scope.inside and word in scope.slots.named
    is_field = word in table.rules.field_names
    is_blank = bool(scope.inside) and word in table.rules.formulas[scope.inside[-1]][0]
    if word in scope.given and (word in _ONLY_INSIDE or not (scope.has_card and is_field)):
        return scope.given[word]
    if scope.has_card and is_field:
        spec = table.rules.piles.get(word) or table.rules.counters.get(word)
        if is_local or is_blank or word in table.rules.formulas or (spec and spec.each == "table"):
            message = f"'{word}' could mean the field of each card here, or your own '{word}'."
            raise Problem("bad-name", formula.place, message, "Rename one of them.")
        return _field(word, formula, scope)
    if is_local:
        return in_slot(*scope.slots.named[word], formula)
    if word in table.rules.formulas:
        return named_formula(formula, scope, scope.given.get("them"))
    if word in table.pile_at or word in table.counter_at:
        return _owned(word, scope.given.get("them"), formula, scope)
    if found := _built_in(word, formula, scope):
        return found
    if word in ("seat", "team") and "them" in scope.given:
        return _of_player(formula, scope.given["them"], formula, scope)
    if word in _ONLY_INSIDE:
        raise Problem("whose", formula.place, "It isn't clear who or what is meant here.", _ONLY_INSIDE[word])
    if is_field or word in ("owner", "space", "team", "seat"):
        hint = f"Say whose, as in `the {word} of this card`."
        raise Problem("whose", formula.place, f"It isn't clear whose '{word}' is meant.", hint)
    # A column with no values, or a name that only steps which are switched off would give.
    return fixed(None, formula)


def _field(word: str, formula: Formula, scope: Scope) -> Code:
    by_card = scope.table.field(word)
    kinds = [kind for kind in scope.table.rules.kinds if word in kind.fields]
    values = [(kind.fields[word], kind.places[word], f"the {word} of '{kind.name}'") for kind in kinds]
    sort = sort_of([value for value, _, _ in values])
    return Code(sort, lambda s: by_card[s.card], BY_CARD, formula, values, by_card, may_be_blank=True)


def _owned(word: str, owner: Code | None, formula: Formula, scope: Scope) -> Code:
    table, is_pile = scope.table, word in scope.table.pile_at
    at = table.pile_at[word] if is_pile else table.counter_at[word]
    spec: Any = (table.piles if is_pile else table.counters)[at[0]].spec
    which: Run
    is_yours = spec.each == "table" or (owner and owner.formula.value == "you" and "you" not in scope.given)
    if spec.each == "table":
        index, depends = at[0], FIXED
        which = lambda s: index  # noqa: E731
    elif owner is None:
        message = f"Each {spec.each} has their own '{spec.title}', so say whose."
        raise Problem("whose", formula.place, message, f"Write `your {spec.title}`, or `target's {spec.title}`.")
    else:
        depends, which = owner.depends, (lambda s: at[s.you]) if is_yours else _entry_for(owner, at)
    if is_pile:
        yours, is_face_up = at if is_yours else None, spec.seen_by == "everyone"
        return Code(Sort.PILE, which, depends, formula, spec=spec, yours=yours, is_face_up=is_face_up)
    blank = empty(sort := HOLDS[spec.holds])

    def read(s: Playing) -> Any:
        counter = at[s.you] if is_yours else which(s)
        return s.counters[counter] if counter else blank

    return Code(sort, read, depends | BY_GAME, formula, counter=which, spec=spec)


def _entry_for(player: Code, by_player: Sequence[int]) -> Run:
    seat, slot = player.run, player.slot
    return (lambda s: by_player[seat(s)]) if slot is None else lambda s: by_player[s.names[slot]]


@lru_cache(maxsize=4096)
def _from_seat(players: tuple[int, ...], first: int, direction: int, seats: int) -> tuple[int, ...]:
    return tuple(sorted(players, key=lambda seat: (seat - first) * direction % seats))


def _built_in(word: str, formula: Formula, scope: Scope) -> Code | None:
    table, you_now = scope.table, you(scope, formula).run
    team_of, seats = table.team_of, tuple(range(table.players))

    def round_the_table(s: Playing, players: tuple[int, ...]) -> tuple[int, ...]:
        return _from_seat(players, you_now(s), s.direction, len(seats))

    def others(s: Playing, is_teammate: bool | None) -> tuple[int, ...]:
        me = you_now(s)
        return tuple(p for p in s.still_in if p != me and is_teammate in (None, team_of[p] == team_of[me]))

    meanings: dict[str, tuple[Sort, Run]] = {
        "you": (Sort.PLAYER, you_now),
        "next player": (Sort.PLAYER, lambda s: s.after(you_now(s), s.direction)),
        "previous player": (Sort.PLAYER, lambda s: s.after(you_now(s), -s.direction)),
        "current player": (Sort.PLAYER, lambda s: s.turn.player if s.turn else s.next_up),
        "players": (Sort.PLAYERS, lambda s: _from_seat(s.still_in, you_now(s), s.direction, len(seats))),
        "everyone": (Sort.PLAYERS, lambda s: round_the_table(s, seats)),
        "teams": (Sort.PLAYERS, lambda s: [seat for seat in seats if team_of[seat] == seat]),
        "rivals": (Sort.PLAYERS, lambda s: round_the_table(s, others(s, False))),
        "teammates": (Sort.PLAYERS, lambda s: round_the_table(s, others(s, True))),
        "other players": (Sort.PLAYERS, lambda s: round_the_table(s, others(s, None))),
        "this card": (Sort.CARD, lambda s: s.this_card),
        "turns": (Sort.NUMBER, lambda s: s.turns),
    }
    if word in meanings:
        return Code(*meanings[word], BY_GAME, formula)
    if word == "it" and scope.has_card:
        return Code(Sort.CARD, lambda s: s.card, BY_CARD, formula)
    if word == "nobody":
        return fixed(NOBODY, formula, Sort.PLAYER)
    constants = {**_TRUTHS, "player count": table.players}
    return fixed(constants[word], formula) if word in constants else None


def of(formula: Formula, scope: Scope) -> Code:
    what, whose = formula.parts[0], scope.code(formula.parts[1])
    if what.op == "end":  # your top card of deck
        return scope.giving(them=as_player(whose)).code(what)
    if whose.counter and whose.spec.track:  # A field of a pawn is that of its space.
        spaces, position = (*scope.table.tracks[whose.spec.track], NO_CARD), whose.run
        whose = derived(whose, Sort.CARD, lambda s: spaces[position(s) - 1])
        if what.value == "space":
            return whose
    if whose.sort is Sort.BLANK:
        return whose
    if whose.sort in OF_PLAYERS:
        return _of_player(what, as_player(whose), formula, scope)
    if whose.sort not in OF_CARDS:
        raise wrong(whose, "a card or a player")
    card, rules = as_card(whose), scope.table.rules
    find = card.run
    if what.value == "owner" and "owner" not in rules.field_names:
        return derived(card, Sort.PLAYER, lambda s: s.owners[find(s)], BY_GAME)
    if what.value in rules.piles or what.value in rules.counters or what.value in scope.slots.named:
        if what.value not in rules.field_names:
            raise Problem("unknown-name", what.place, f"No card has a field '{what.text}'.", "Add it as a column.")
        inner = _field(what.value, what, scope)
    else:
        inner = scope.with_card().code(what)
    by_card, run = inner.by_card, inner.run

    def for_that_card(s: Playing) -> Any:
        outer, s.card = s.card, find(s)
        value, s.card = run(s), outer
        return value

    depends = card.depends | inner.depends & BY_GAME | BY_GAME * (not by_card)
    run_now: Run = (lambda s: by_card[find(s)]) if by_card else for_that_card
    if by_card and card.end:
        yours, at = card.end
        run_now = lambda s: by_card[cards[at] if (cards := s.piles[yours[s.you]]) else NO_CARD]  # noqa: E731
    return Code(inner.sort, run_now, depends, formula, inner.values, may_be_blank=inner.may_be_blank)


def _of_player(what: Formula, player: Code, formula: Formula, scope: Scope) -> Code:
    word, table, seat = what.value, scope.table, player.run
    if word in table.rules.formulas:
        return named_formula(what, scope, player)
    if word in table.pile_at or word in table.counter_at:
        code = _owned(word, player, formula, scope)
        if code.spec.each == "table":
            hint = f"Write `the {code.spec.title}`, or give it `each: player`."
            raise Problem("whose", formula.place, f"There is one '{code.spec.title}' for the whole table.", hint)
        return code
    if word == "team" and table.rules.teams:
        teams = [table.rules.teams[team] for team in table.team_of[:-1]] + [None]
        return derived(player, Sort.WORD, lambda s: teams[seat(s)])
    if word == "seat":
        return derived(player, Sort.NUMBER, lambda s: seat(s) + 1)
    if found := _built_in(word, what, scope.giving(you=player)):
        return replace(found, depends=found.depends | player.depends)
    hint = "Add it under `piles` or `counters`, with `each: player`."
    raise Problem("unknown-name", what.place, f"A player has no '{what.text}'.", hint)


def named_formula(formula: Formula, scope: Scope, about: Code | None) -> Code:
    """Asked about a player, its `your` means them, unless it also says `their`."""
    word = formula.value
    blanks, body = scope.table.rules.formulas[word]
    if word in scope.inside:
        raise Problem("quotes-itself", formula.place, f"The formula '{word}' uses itself.", "Work it out another way.")
    if len(scope.inside) > limits.FORMULA_NESTING:
        raise OverLimit(formula.place, f"Formulas use each other more than the limit of {limits.FORMULA_NESTING} deep.")
    if len(formula.parts) != len(blanks):
        hint = f"Write it like `{word}({', '.join(blanks)})`." if blanks else "Leave out the brackets."
        raise Problem("bad-formula", formula.place, f"The formula '{word}' has {len(blanks)} blanks to fill.", hint)
    arguments = dict(zip(blanks, map(scope.code, formula.parts), strict=True)) | ({"them": about} if about else {})
    # Each is worked out first, since the formula may go through cards or players of its own.
    slots = {blank: scope.slots.new() for blank, code in arguments.items() if code.depends != FIXED}
    given = {name: code for name, code in scope.given.items() if name in ("you", "it", "group")} | arguments
    given |= {blank: in_slot(slot, arguments[blank].sort, formula) for blank, slot in slots.items()}
    inner = replace(scope, given=given, inside=(*scope.inside, word))
    try:
        about_them = {("you" if name == "them" else name): code for name, code in given.items() if name != "you"}
        code = (replace(inner, given=about_them) if about else inner).code(body)
    except Problem as problem:
        if problem.code != "whose" or not about:
            raise
        code = inner.code(body)
    if not slots or not code.depends & BY_GAME:
        return code
    run, first = code.run, [(slot, arguments[blank].run) for blank, slot in slots.items()]

    def with_arguments(s: Playing) -> Any:
        for slot, value in first:
            s.names[slot] = value(s)
        return run(s)

    depends = code.depends | BY_CARD * any(each.depends & BY_CARD for each in arguments.values())
    return Code(code.sort, with_arguments, depends, formula, may_be_blank=code.may_be_blank, searched=code.searched)

"""The table before the first step: where the cards lie, what the counters say, and what the cards are called."""

from collections import Counter, defaultdict
from typing import Any

from generator.base.diagnostics import Problem
from generator.play.rules.compiling.code import BY_GAME, FIXED, HOLDS, Code, as_truth, empty, shown
from generator.play.rules.compiling.counters import held_as
from generator.play.rules.compiling.scope import Scope
from generator.play.rules.model import Formula, Pile
from generator.play.rules.running.table import IN_THE_BOX, Table


def known_at_once(formula: Formula, scope: Scope) -> Code:
    code = scope.code(formula)
    if code.depends & BY_GAME:
        hint = "Use only fields, figures under `rules`, and `player count`. Anything else belongs in `steps`."
        raise Problem("bad-formula", formula.place, f"'{formula.text}' isn't known before the game starts.", hint)
    return code


def _for_each_card(code: Code, table: Table) -> list[Any]:
    return [code.fixed] * len(table.cards) if code.depends == FIXED else list(code.by_card or ())


def starting_piles(scope: Scope) -> list[list[int]]:
    """The first item is on top of a face-down pile, and first in any other. A card goes to the first pile to ask."""
    table = scope.table
    piles: list[list[int]] = [[] for _ in table.piles]
    unclaimed = dict.fromkeys(sorted(set(table.cards).difference(*table.tracks.values())))
    for spec in table.rules.piles.values():
        for set_name, condition in spec.starts_with:
            cards = [card for card in table.cards_of(set_name) if card in unclaimed]
            if condition:
                holds = _for_each_card(as_truth(known_at_once(condition, scope.with_card())), table)
                cards = [card for card in cards if holds[card]]
            for card in cards:
                del unclaimed[card]
            for pile, share in _shares(spec, cards, table):
                piles[pile] += share
    piles[IN_THE_BOX] += unclaimed
    return [pile[::-1] if not viewers else pile for pile, viewers in zip(piles, table.viewers, strict=True)]


def _shares(spec: Pile, cards: list[int], table: Table) -> list[tuple[int, list[int]]]:
    """Each owner has their own cards from `for_each`, or else an equal part of the copies for a full table."""
    rules, piles = table.rules, list(dict.fromkeys(table.pile_at[spec.name][:-1]))
    most = {"table": 1, "team": len(rules.teams), "player": rules.player_counts[-1]}[spec.each]
    by_kind, shares = defaultdict(list), []
    for card in cards:
        by_kind[table.kind_of[card]].append(card)
    for number, copies in by_kind.items():
        kind = rules.kinds[number]
        if kind.group is not None and most > 1:
            shares.append((piles[kind.group] if kind.group < len(piles) else IN_THE_BOX, copies))
            continue
        each, spare = divmod(len(copies), most)
        if spare:
            message = f"'{kind.name}' has {len(copies)} copies, which {most} {spec.each}s can't share equally."
            hint = f"Each {spec.each}'s {spec.title} starts with an equal part. To share at random, `deal` from a deck."
            raise Problem("too-few-cards", kind.places.get("copies", kind.place), message, hint)
        shares += [(pile, copies[at * each : (at + 1) * each]) for at, pile in enumerate(piles)]
        shares.append((IN_THE_BOX, copies[len(piles) * each :]))
    return shares


def starting_counters(scope: Scope) -> list[Any]:
    values = []
    for spec, _, _ in scope.table.counters:
        sort = HOLDS[spec.holds]
        value = 1 if spec.track else empty(sort)
        if spec.starts_at:
            code = known_at_once(spec.starts_at, scope)
            value = Code(sort, held_as(code, sort), FIXED, code.formula).fixed
        if spec.track and value not in range(1, len(scope.table.tracks[spec.track]) + 1):
            raise Problem("bad-figure", spec.place, f"The track has no space {value}.", "Spaces are counted from 1.")
        values.append(int(value) if spec.track else value)
    return values


def card_words(scope: Scope) -> list[str]:
    """Each kind's own. Where two would share a name, they go by their ids."""
    table, rules = scope.table, scope.table.rules
    words = [kind.name for kind in rules.kinds]
    if rules.cards_called:
        called = _for_each_card(known_at_once(rules.cards_called, scope.with_card()), table)
        for card, kind in enumerate(table.kind_of):
            words[kind] = shown(called[card]).strip() or words[kind]
    keys = [kind.id.rpartition("/")[2].replace("-", " ") for kind in rules.kinds]
    words = _told_apart(words, keys, [kind.group for kind in rules.kinds])
    return _told_apart(words, [kind.id for kind in rules.kinds], [kind.group for kind in rules.kinds])


def _told_apart(words: list[str], others: list[str], groups: list[int | None]) -> list[str]:
    """Each player's own copy of a card may share its name."""
    uses = Counter(zip(map(str.lower, words), groups, strict=True))
    return [
        other if uses[word.lower(), group] > 1 else word
        for word, other, group in zip(words, others, groups, strict=True)
    ]

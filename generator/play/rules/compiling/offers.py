"""One thing that a decision offers: cards, players, values, or a named option."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Problem
from generator.play.rules.compiling.assembler import Assembler
from generator.play.rules.compiling.code import (
    BY_CARD,
    BY_GAME,
    FIXED,
    Code,
    Run,
    Sort,
    as_cards,
    as_number,
    as_truth,
    shown,
    wrong,
)
from generator.play.rules.compiling.selections import Scan, Values, entry_sort
from generator.play.rules.model import Formula, Step
from generator.play.rules.running.actions import Action, action
from generator.play.rules.running.events import Fault
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NOWHERE, mask

FILTERS = ("where", "if you can")
_FEW = 50


@dataclass
class Offer:
    actions: Callable[[Playing], tuple[Sequence[Action], Any]]
    """With whatever `take` needs to be given back."""
    take: Callable[[Playing, Action, Any], Any]
    """Records the answer, and gives the value that was chosen."""
    sort: Sort = Sort.BLANK


def _record(s: Playing, answer: Action, told: int = -1) -> None:
    s.records.append(("choose", answer.step, s.you, (), (), NOWHERE, NOWHERE, answer, told))


def named_option(text: str, step: Step, option: int, holds: Run | None = None, is_pass: bool = False) -> Offer:
    only = (action(text, "pass" if is_pass else "option", None, text, step.number, option),)
    return Offer(lambda s: (only if holds is None or holds(s) else (), None), lambda s, answer, _: _record(s, answer))


def _narrowing(asm: Assembler, step: Step, scan: Scan, slot: int, conditions: list[Formula]) -> tuple[Values, bool]:
    """Every `where` must hold, and then each `if you can` that leaves something. Also whether any reads a card."""
    filters = [(True, each) for each in (*conditions, *filter(None, [step.parts.get("filter")]))]
    filters += [(each.word == "where", each.parts["condition"]) for each in step.body if each.word in FILTERS]
    keeps, reads_cards = [], False
    for is_firm, formula in sorted(filters, key=lambda each: not each[0]):
        code = scan.scope.code(formula)
        by_name = any(part.op == "name" and part.value == step.name for part in formula.walk())
        keeps.append((is_firm, _by_name(as_truth(code), slot, scan) if by_name else scan.keep(code)))
        reads_cards |= by_name or bool(code.depends & BY_CARD)

    def narrowed(s: Playing, things: Sequence[Any]) -> Sequence[Any]:
        for is_firm, keep in keeps:
            things = keep(s, things) or (() if is_firm else things)
        return things

    return narrowed, reads_cards


def _by_name(condition: Code, slot: int, scan: Scan) -> Values:
    """In its own filters, what is being chosen already has its name."""
    holds = scan.values(condition)

    def keep(s: Playing, things: Sequence[Any]) -> list[Any]:
        return [thing for thing in things if s.names.__setitem__(slot, thing) or holds(s, [thing])[0]]

    return keep


def _without_conditions(formula: Formula) -> tuple[Formula, list[Formula]]:
    conditions: list[Formula] = []
    while formula.op == "where":
        formula, conditions = formula.parts[0], [formula.parts[1], *conditions]
    return formula, conditions


def card_offer(asm: Assembler, step: Step, option: int, slot: int, already: int | None = None) -> Offer:
    """A card that the player knows goes by its name, and any other by its place. `already` has those to leave out."""
    formula, conditions = _without_conditions(step.parts["source"])
    source, table, number, purpose = asm.scope.code(formula), asm.table, step.number, step.label or "choose"
    found, kind_of, viewers = as_cards(source).run, table.kind_of, table.viewers
    narrowed, reads_cards = _narrowing(asm, step, Scan.of(source, asm.scope), slot, conditions)
    by_kind = [
        action(f"{purpose} {word}", "card", kind, purpose, number, option) for kind, word in enumerate(asm.card_words)
    ]
    by_card, has_copies = [by_kind[kind] for kind in kind_of], len(set(kind_of)) < len(kind_of)
    pile_of = source.run if source.sort is Sort.PILE else None
    message = "This has a player choose by what is on cards that they can't see."
    peeking = Fault("acts-on-unseen", step.place, message, f"Have them `look at {formula.text}` first.")

    @cache
    def by_place(place: int) -> Action:
        return action(f"{purpose} card {place + 1}", "place", place, purpose, number, option)

    def actions(s: Playing) -> tuple[Sequence[Action], Any]:
        cards, bit = found(s), 1 << s.you
        if len(cards) > _FEW:
            s.spend(len(cards), step.place)
        if already is not None:
            cards = [card for card in cards if card not in s.names[already]]
        is_seen = (pile_of and viewers[pile_of(s)] & bit) or all(s.known_to(card) & bit for card in cards)
        if not is_seen and (reads_cards or source.is_picked):
            s.fault(peeking, number)
            s.show(tuple(cards), bit, "look", number)
        elif not is_seen:
            return unseen(s, narrowed(s, cards), bit)
        cards = sorted(narrowed(s, cards))
        offered = [by_card[card] for card in cards]
        return list(dict.fromkeys(offered)) if has_copies else offered, cards

    def unseen(s: Playing, cards: Sequence[int], bit: int) -> tuple[Sequence[Action], Any]:
        if pile_of and table.piles[pile := pile_of(s)].spec.order == "none":
            s.shuffle(pile, number)
            cards = [card for card in s.piles[pile] if card in cards]
        offered = [by_card[card] if s.known_to(card) & bit else by_place(at) for at, card in enumerate(cards)]
        return list(dict.fromkeys(offered)), tuple(cards)

    def take(s: Playing, answer: Action, cards: Sequence[int]) -> int:
        is_blind, bit = answer.sort == "place", 1 << s.you
        if is_blind:
            card: int = cards[answer.value]
        else:
            card = next(each for each in cards if kind_of[each] == answer.value and s.known_to(each) & bit)
        pile = s.where[card]
        if s.noticed and not is_blind and len(s.piles[pile]) > 1:
            s.lose_track(pile, bit)
        known = s.known_to(card)
        s.records.append(("choose", number, s.you, (card,), (known,), pile, NOWHERE, answer, -1 if is_blind else known))
        return card

    return Offer(actions, take, Sort.CARD)


def other_offer(asm: Assembler, step: Step, option: int) -> tuple[Offer, int]:
    """A player, a number or a value. Also gives the slot of its name."""
    things, conditions, field = _things(asm, step)
    scan, purpose = Scan.of(things, asm.scope), step.label or "choose"
    is_player = scan.things.sort is Sort.PLAYERS
    sort = Sort.PLAYER if is_player else entry_sort(things)
    if field:
        scan = scan._replace(scope=scan.scope.giving(**{field: scan.scope.given["it"]}))
    slot = asm.name(step, sort)
    found, (narrowed, _) = scan.things.run, _narrowing(asm, step, scan, slot, conditions)

    @cache
    def offered(value: Any) -> Action:
        text = f"player {value + 1}" if is_player else shown(value)
        return action(f"{purpose} {text}", "player" if is_player else "value", value, purpose, step.number, option)

    def actions(s: Playing) -> tuple[Sequence[Action], Any]:
        values = narrowed(s, found(s))
        if len(values) > limits.OPTIONS:
            message = f"This has more than the limit of {limits.OPTIONS:,} things to choose from."
            raise s.halt("over-limit", step.place, message, "Offer fewer.")
        s.work += len(values)
        values = sorted(values) if is_player else [each for each in values if isinstance(each, str | int | float)]
        return list(dict.fromkeys(map(offered, values))), None

    def take(s: Playing, answer: Action, _: Any) -> Any:
        _record(s, answer, mask([s.you]) if "secretly" in step.said else -1)
        return answer.value

    return Offer(actions, take, sort), slot


def _things(asm: Assembler, step: Step) -> tuple[Code, list[Formula], str]:
    """What there is to choose from, any conditions on it, and the field whose value is being chosen."""
    if step.word == "choose number":
        low, high = as_number(asm.part(step, "low")), as_number(asm.part(step, "high"))

        def numbers(s: Playing) -> range:
            first = -int(-low.run(s) // 1)
            return range(first, min(int(high.run(s) // 1), first + limits.OPTIONS) + 1)

        return Code(Sort.LIST, numbers, BY_GAME, low.formula, [((0,), step.place, "")]), [], ""
    written = step.parts.get("source") or step.parts["what"]
    formula, conditions = _without_conditions(written.parts[0] if written.op == "one" else written)
    if step.word == "choose" and formula.op == "name" and formula.value in asm.rules.field_names:
        values = tuple(dict.fromkeys(each for each in asm.table.field(formula.value) if each is not None))
        return Code(Sort.LIST, lambda s: values, FIXED, formula), conditions, formula.value
    things = asm.scope.code(formula)
    if things.sort in (Sort.CARD, Sort.CARDS, Sort.PILE):
        message = "To choose cards, say how many, and from where."
        raise Problem("bad-step", step.place, message, f"Write `choose a card from {formula.text}`.")
    if things.sort not in (Sort.PLAYERS, Sort.PLAYER, Sort.LIST):
        raise wrong(things, "players or a list", "Write it like `choose a rival`, or `choose a value from [1, 2, 5]`.")
    return things, conditions, ""

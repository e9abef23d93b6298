"""Steps that change counters, pawns and names, roll dice, and measure."""

import re
from collections.abc import Callable
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Problem
from generator.play.rules.compiling.assembler import Assembler, taken
from generator.play.rules.compiling.code import (
    OF_CARDS,
    PLAIN,
    Code,
    Run,
    Sort,
    as_card,
    as_count,
    as_number,
    as_player,
    shown,
    sort_of,
    wrong,
)
from generator.play.rules.compiling.operators import bounded
from generator.play.rules.compiling.scope import Scope
from generator.play.rules.model import Counter, Step
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NO_CARD

_SIX_SIDES = (1, 2, 3, 4, 5, 6)


def held_as(value: Code, sort: Sort) -> Run:
    """The value, as a counter of this sort holds it."""
    if sort in (Sort.NUMBER, Sort.TRUTH):
        return as_number(value).run
    if sort is Sort.PLAYER:
        return as_player(value).run
    if value.sort is not sort and not (sort in PLAIN and value.sort in PLAIN):
        raise wrong(value, sort.value)
    return value.run


def kept_within(spec: Counter, scope: Scope) -> Callable[[Playing, Any], Any]:
    if spec.track:
        length = len(scope.table.tracks[spec.track])
        if not length:
            raise Problem("too-few-cards", spec.place, f"The track of '{spec.title}' has no spaces.", "Add some.")
        return lambda s, space: (int(space) - 1) % length + 1 if spec.loops else max(1, min(int(space), length))
    if spec.holds != "number":
        return lambda s, value: value
    low, high = (as_number(scope.code(bound)).run if bound else None for bound in (spec.min, spec.max))

    def within(s: Playing, number: float) -> float:
        number = min(number, high(s)) if high else number
        return bounded(max(number, low(s)) if low else number) + 0

    return within


def _change(asm: Assembler, step: Step, what: Code, value: Run) -> None:
    if what.counter is None:
        named = asm.scope.slots.named.get(what.formula.value) if what.formula.op == "name" else None
        if named is None:
            hint = "Add it under `counters`. Cards go from pile to pile with `move`."
            raise Problem("wrong-sort", what.formula.place, f"'{what.formula.text}' isn't a counter.", hint)
        return asm.emit(lambda s: s.names.__setitem__(named[0], value(s)))
    which, within, counters, number = what.counter, kept_within(what.spec, asm.scope), asm.table.counters, step.number

    def op(s: Playing) -> None:
        if counter := which(s):
            before, after = s.counters[counter], within(s, value(s))
            s.counters[counter] = after
            s.record("count", number, (before, after), counter, counters[counter].viewers)

    return asm.emit(op)


def set_to(asm: Assembler, step: Step) -> None:
    what, value = asm.part(step, "what"), asm.part(step, "value")
    if what.counter and what.sort is Sort.NUMBER and value.sort is not Sort.NUMBER and value.sort is not Sort.TRUTH:
        holds = {Sort.WORD: "word", Sort.LIST: "list", Sort.PLAYER: "player"}.get(value.sort)
        if holds:
            raise wrong(
                value, "a number", f"To remember {value.sort.value}, give '{what.spec.title}' `holds: {holds}`."
            )
    _change(asm, step, what, held_as(value, what.sort))


def add(asm: Assembler, step: Step) -> None:
    what, value, is_adding = asm.part(step, "what"), asm.part(step, "value"), step.word == "add"
    before = what.run
    if what.sort in OF_CARDS:
        raise wrong(what, "a counter", "Cards go from pile to pile with `move`.")
    if what.sort is not Sort.LIST:
        before, amount, sign = as_number(what).run, as_number(value).run, 1 if is_adding else -1
        return _change(asm, step, what, lambda s: bounded(before(s) + sign * amount(s)))
    one = None if value.sort is Sort.LIST else held_as(value, Sort.MIXED)

    def changed(s: Playing) -> tuple[Any, ...]:
        entries, others = list(before(s)), (one(s),) if one else value.run(s) or ()
        s.spend(len(entries) * (1 + len(others)), step.place)
        for other in others:
            if is_adding and other is not None:
                entries.append(other)
            elif other in entries:
                entries.remove(other)
        return tuple(entries)

    return _change(asm, step, what, changed)


def advance(asm: Assembler, step: Step) -> None:
    pawn, distance = asm.part(step, "what"), as_number(asm.part(step, "count")).run
    if not (pawn.counter and pawn.spec.track):
        raise wrong(pawn, "a pawn", "Add it under `pawns`.")
    space, sign = pawn.run, 1 if "forward" in step.said else -1
    _change(asm, step, pawn, lambda s: space(s) + sign * distance(s))


def place_pawn(asm: Assembler, step: Step, pawn: Code) -> None:
    """`move your pawn to` the number of a space, or the space itself."""
    target = asm.part(step, "target")
    if target.sort not in OF_CARDS:
        return _change(asm, step, pawn, as_number(target).run)
    numbers = {card: number for number, card in enumerate(asm.table.tracks[pawn.spec.track], 1)}
    space, here = as_card(target).run, pawn.run
    return _change(asm, step, pawn, lambda s: numbers.get(space(s), here(s)))


def kept(value: Code) -> tuple[Sort, Run]:
    """A value as a name or a verb's blank keeps it: as it is now, whatever happens to its pile."""
    run = value.run
    if value.sort is Sort.CARD:
        cards = taken(value)
        return Sort.CARD, (lambda s: (*cards(s), NO_CARD)[0]) if value.searched and not value.is_face_up else run
    return value.sort, taken(value) if value.sort is Sort.CARDS else run


def let(asm: Assembler, step: Step) -> None:
    value = asm.part(step, "value")
    sort, run = (Sort.CARDS, taken(value)) if value.sort is Sort.PILE else kept(value)
    slot, is_plain = asm.name(step, sort), sort in PLAIN

    def op(s: Playing) -> None:
        found = run(s)
        s.names[slot] = bounded(found) if is_plain and type(found) in (int, float) else found

    asm.emit(op)


def roll(asm: Assembler, step: Step) -> None:
    """Several dice give their total, or a list if they are rolled separately or their faces are words."""
    faces = asm.rules.dice[step.parts["die"].value] if "die" in step.parts else _SIX_SIDES
    count = as_count(asm.part(step, "count")) if "count" in step.parts else None
    sort = sort_of(faces)
    is_total = sort in (Sort.NUMBER, Sort.TRUTH) and "separately" not in step.said
    slot = asm.name(step, Sort.LIST if count and not is_total else sort)

    def op(s: Playing) -> None:
        if (dice := count(s) if count else 1) > limits.DICE:
            raise s.halt(
                "over-limit", step.place, f"This rolls more than the limit of {limits.DICE} dice.", "Roll fewer."
            )
        rolled = tuple([s.chance.pick(faces) for _ in range(dice)])
        s.work += len(rolled)
        s.names[slot] = sum(filter(None, rolled)) if is_total else rolled if count else rolled[0]
        s.record("roll", step.number, rolled)

    asm.emit(op)


def say(asm: Assembler, step: Step) -> None:
    value = asm.part(step, "value")
    if value.formula.op == "constant" and (braced := re.search(r"\{([^{}]+)\}", str(value.fixed))):
        hint = f'To say a value, join it on, as in `say "It is now " & {braced[1]}`.'
        raise Problem("single-braces", step.place, f"'{braced[0]}' would be said just as it is typed.", hint)
    words = held_as(value, Sort.WORD)
    asm.emit(lambda s: s.record("say", step.number, shown(words(s))))


def measure(asm: Assembler, step: Step) -> None:
    value, name = asm.part(step, "value"), step.name.replace(" ", "_")
    if name in ("decisions", "stalled"):
        raise Problem("bad-name", step.place, f"'{name}' is measured in every game.", "Choose another name.")
    run = as_number(value).run
    asm.measures[name] = asm.measures.get(name, True) and value.sort is Sort.TRUTH

    def op(s: Playing) -> None:
        s.spend(len(s.measured) // limits.OPTIONS * limits.OPTIONS, step.place)
        s.measured += ((name, run(s) + 0),)

    asm.emit(op)

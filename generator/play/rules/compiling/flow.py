"""`if`, `repeat` and `each`."""

from generator.base import limits
from generator.base.diagnostics import Problem
from generator.play.rules.compiling.assembler import Assembler, Label, cost_of, taken
from generator.play.rules.compiling.code import FIXED, Code, Sort, as_count, as_players, as_truth, wrong
from generator.play.rules.compiling.offers import without_conditions
from generator.play.rules.compiling.selections import Scan, entry_sort
from generator.play.rules.compiling.turns import at_once, in_turn
from generator.play.rules.model import Formula, Step
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NOBODY


def branch(asm: Assembler, step: Step) -> None:
    condition = as_truth(asm.part(step, "condition"))
    if condition.depends == FIXED:
        return asm.block(step.body if condition.fixed else step.otherwise)
    holds, otherwise, end = condition.run, Label(), Label()
    asm.emit(lambda s: None if holds(s) else otherwise.at)
    asm.block(step.body)
    if step.otherwise:
        asm.jump(end)
    asm.mark(otherwise)
    asm.block(step.otherwise)
    asm.mark(end)
    return None


def repeat(asm: Assembler, step: Step) -> None:
    passes, wanted, actor, end, cost = asm.slot(), asm.slot(), asm.slot(), Label(), cost_of(step)
    count = as_count(asm.part(step, "count")) if "count" in step.parts else lambda s: NOBODY
    is_done = as_truth(asm.part(step, "condition")).run if "condition" in step.parts else lambda s: False

    def start(s: Playing) -> None:
        s.names[passes], s.names[wanted], s.names[actor] = 0, count(s), s.actor

    def again(s: Playing) -> int | None:
        if s.names[passes] == s.names[wanted] or is_done(s):
            return end.at
        s.names[passes] += 1
        s.spend(cost, step.place)
        if s.names[passes] > limits.PASSES_OF_A_LOOP:
            message = f"This was still repeating after the limit of {limits.PASSES_OF_A_LOOP:,} times."
            raise s.halt("endless", step.place, message, "See that something in it brings it to an end.")
        return None

    asm.emit(start)
    top = asm.mark()
    asm.emit(again)
    asm.loop = end, actor
    asm.block(step.body)
    asm.jump(top)
    asm.mark(end)


def stop_repeating(asm: Assembler, step: Step) -> None:
    if asm.loop is None:
        hint = (
            "It ends a `repeat` that it stands in, and not from within a turn. To end turns, write `stop taking turns`."
        )
        raise Problem("bad-step", step.place, "Nothing is repeating here.", hint)
    end, actor = asm.loop

    def op(s: Playing) -> int:
        s.act_as(s.names[actor])
        return end.at

    asm.emit(op)


def each(asm: Assembler, step: Step) -> None:
    written = step.parts.get("what") or step.parts.get("who") or Formula("name", (), "teams", "team", step.place)
    code = asm.scope.code(written.parts[0] if step.word == "each" and written.op == "one" else written)
    things = as_players(code) if step.word == "for" else Scan.of(code, asm.scope).things
    if things.sort is not Sort.PLAYERS and step.said & {"turn", "once"}:
        raise wrong(things, "players", "Only players take turns, or act at once.")
    if things.sort is not Sort.PLAYERS and not step.name:
        raise Problem("bad-step", step.place, "Each of these needs a name.", f"Write `{step.text} as one:`.")
    if step.name and step.said & {"turn", "once"}:
        raise Problem("bad-step", step.place, "Here each player is `you`, and needs no name.", "Leave out the `as`.")
    if "once" in step.said:
        at_once(asm, step, things.run)
    elif "turn" in step.said:
        in_turn(asm, step, things.run)
    else:
        _one_by_one(asm, step, things)


def _are_as_chosen(asm: Assembler, cards: Formula) -> bool:
    """Cards that a choice or a move has named have an order of their own."""
    name = without_conditions(cards)[0].value
    return any(step.name == name and step.word in ("choose cards", "move") for step in asm.rules.every_step.values())


def _one_by_one(asm: Assembler, step: Step, things: Code) -> None:
    left, actor, end, cost = asm.slot(), asm.slot(), Label(), cost_of(step)
    sorts = {Sort.PLAYERS: Sort.PLAYER, Sort.CARDS: Sort.CARD, Sort.GROUPS: Sort.CARDS, Sort.LISTS: Sort.LIST}
    found = taken(things) if things.sort is Sort.CARDS else things.run
    may_mix, viewers = things.sort is Sort.CARDS and not _are_as_chosen(asm, things.formula), asm.table.viewers
    is_hand = [has_none and viewers[at] != asm.table.everyone for at, has_none in enumerate(asm.table.has_no_order)]
    name = asm.name(step, sorts.get(things.sort) or entry_sort(things))

    def start(s: Playing) -> None:
        s.names[left], s.names[actor] = tuple(found(s)), s.actor
        s.spend(cost * len(s.names[left]), step.place)

    def next_one(s: Playing) -> int | None:
        if not s.names[left]:
            s.act_as(s.names[actor])
            return end.at
        rest, at = s.names[left], 0
        if may_mix and rest[1:] and is_hand[s.where[rest[0]]]:  # Or rivals would learn the order of its drawing.
            at = rest.index(s.chance.pick(rest))
        s.names[name], s.names[left] = rest[at], rest[:at] + rest[at + 1 :]
        if not step.name:
            s.act_as(s.names[name])
        return None

    asm.emit(start)
    top = asm.mark()
    asm.emit(next_one)
    asm.block(step.body)
    asm.jump(top)
    asm.mark(end)

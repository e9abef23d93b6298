"""Verbs, cards' effects, and the events that cards answer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Problem
from generator.play.rules.compiling.assembler import Assembler, Label, Routine
from generator.play.rules.compiling.choices import choose_several
from generator.play.rules.compiling.code import BY_GAME, Code, Run, Sort, as_card
from generator.play.rules.compiling.counters import kept
from generator.play.rules.model import Formula, Step
from generator.play.rules.reading.words import name_key
from generator.play.rules.running.state import Frame, Playing
from generator.play.rules.running.table import NO_CARD


def _enter(s: Playing, routine: Routine, resume: int, step: Step, arguments: Sequence[Any] = ()) -> int:
    depth = s.stack.depth + 1 if s.stack else 1
    if depth > limits.CALL_NESTING:
        message = f"Verbs and effects set each other off here, more than the limit of {limits.CALL_NESTING} deep."
        raise s.halt("endless", step.place, message, "See that something brings the chain to an end.")
    s.spend(routine.cost + len(s.names) // 10, step.place)
    s.stack = Frame(resume, tuple(s.names), s.this_card, s.stack, depth)
    s.names = [*arguments, *routine.slots.blank[len(arguments) :]]
    return routine.entry.at


def leave(s: Playing) -> int:
    frame = s.stack
    assert frame
    s.names, s.this_card, s.stack = list(frame.names), frame.this_card, frame.below
    return frame.resume


def unwind(s: Playing, depth: int) -> None:
    while s.stack and s.stack.depth > depth:
        leave(s)


def verb(asm: Assembler, step: Step) -> None:
    blanks, steps, _ = asm.rules.verbs[step.label]
    given = [kept(asm.part(step, blank)) for blank in step.parts]
    sorts = tuple(sort for sort, _ in given)
    routine = asm.routine((step.label, sorts), steps, zip(blanks, sorts, strict=True))
    resume, arguments = len(asm.code) + 1, [run for _, run in given]
    asm.table.entries[step.number] = len(asm.code), asm.scope.slots
    asm.emit(lambda s: _enter(s, routine, resume, step, [argument(s) for argument in arguments] if arguments else ()))


def do(asm: Assembler, step: Step) -> None:
    what = step.parts["what"]
    column = what.parts[0].value if what.op == "of" else None
    if not any(name == column for name, _ in asm.rules.effects):
        hint = "Write it like `do the effect of played`, where `effect` is a column that holds steps."
        raise Problem("bad-step", what.place, f"No card has steps under '{column or what.text}'.", hint)
    whose = asm.scope.code(what.parts[1])
    if whose.counter and whose.spec.track:
        whose = asm.scope.code(what._replace(parts=(what.parts[0]._replace(value="space"), what.parts[1])))
    _do(asm, step, str(column), as_card(whose).run)


def _do(asm: Assembler, step: Step, column: str, card: Run) -> None:
    """What a card does is plain to all, so it is shown."""
    effects = {kind: steps for (name, kind), steps in asm.rules.effects.items() if name == column}
    routines = {kind: asm.routine((column, kind), steps) for kind, steps in effects.items()}
    by_card = [*(routines.get(kind) for kind in asm.table.kind_of), None]
    resume, everyone = len(asm.code) + 1, asm.table.everyone

    def op(s: Playing) -> int | None:
        if (this := card(s)) == NO_CARD:
            return None
        if s.known_to(this) != everyone:
            s.show((this,), everyone, "show", step.number)
        if (routine := by_card[this]) is None:
            return None
        s.record_cards("do", step.number, (this,), column)
        entry, s.this_card = _enter(s, routine, resume, step), this
        return entry

    asm.emit(op)


def fire(asm: Assembler, step: Step, event: str, can_be_cancelled: bool = False) -> None:
    """Your cards that wait for this event do their `then`.

    Those in a pile that isn't face up are offered to you, and you are asked whether you have one or not.
    """
    for pile in dict.fromkeys(trigger.pile for trigger in asm.rules.triggers if trigger.event == event):
        kinds = {each.kind for each in asm.rules.triggers if (each.event, each.pile) == (event, pile)}
        cards = _waiting(asm, pile, kinds, step)
        if asm.rules.piles[pile].seen_by != "everyone":
            cards = _offered(asm, step, pile, kinds)
        _each_answers(asm, step, pile, cards, can_be_cancelled)


def _waiting(asm: Assembler, pile: str, kinds: Iterable[int], step: Step) -> Run:
    at, kind_of, wanted = asm.table.pile_at[pile], asm.table.kind_of, set(kinds)
    return lambda s: tuple([card for card in s.piles[at[s.you]] if kind_of[card] in wanted])


def _offered(asm: Assembler, step: Step, pile: str, kinds: set[int]) -> Run:
    source = Formula("name", (), "reactions", pile, step.place)
    choice = Step("choose cards", step.text, step.place, step.number, {"source": source}, frozenset(["any"]))
    with asm.at(step):
        asm.scope = asm.scope.giving(reactions=Code(Sort.CARDS, _waiting(asm, pile, kinds, step), BY_GAME, source))
        chosen = choose_several(asm, replace(choice, label="react with"), is_reaction=True)
    return lambda s: s.names[chosen]


def _each_answers(asm: Assembler, step: Step, pile: str, cards: Run, can_be_cancelled: bool) -> None:
    left, this, end, at = asm.slot(), asm.slot(), Label(), asm.table.pile_at[pile]

    def next_card(s: Playing) -> int | None:
        if not s.names[left] or (can_be_cancelled and s.is_cancelled):
            return end.at
        card, s.names[left] = s.names[left][0], s.names[left][1:]
        s.names[this] = card if s.where[card] == at[s.you] else NO_CARD  # An earlier one may have moved it.
        return None

    asm.emit(lambda s: s.names.__setitem__(left, cards(s)))
    top = asm.mark()
    asm.emit(next_card)
    _do(asm, step, "then", lambda s: s.names[this])
    asm.jump(top)
    asm.mark(end)


def announce(asm: Assembler, step: Step) -> None:
    """The steps under it happen unless a card cancels it."""
    outer, cancelled, end = asm.slot(), Label(), Label()

    def start(s: Playing) -> None:
        s.names[outer], s.is_cancelled = s.is_cancelled, False
        s.record("announce", step.number, step.label)

    def settle(s: Playing) -> int | None:
        was_cancelled, s.is_cancelled = s.is_cancelled, s.names[outer]
        return cancelled.at if was_cancelled else None

    asm.emit(start)
    fire(asm, step, name_key(step.label), can_be_cancelled=True)
    asm.emit(settle)
    asm.block(step.body)
    asm.jump(end)
    asm.mark(cancelled)
    asm.block(step.otherwise)
    asm.mark(end)


def cancel(asm: Assembler, step: Step) -> None:
    def op(s: Playing) -> None:
        s.is_cancelled = True
        s.record("cancel", step.number, step.label)

    asm.emit(op)

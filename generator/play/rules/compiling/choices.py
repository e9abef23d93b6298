"""Steps at which a player decides."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.base.diagnostics import Problem
from generator.play.rules.compiling.assembler import Assembler, Label
from generator.play.rules.compiling.card_offers import card_offer
from generator.play.rules.compiling.code import FIXED, Sort, as_count, as_truth, empty
from generator.play.rules.compiling.offers import FILTERS, Offer, named_option, other_offer
from generator.play.rules.model import Step
from generator.play.rules.running.actions import Action
from generator.play.rules.running.state import PAUSE, Op, Playing
from generator.play.rules.running.table import NOBODY

PASS, DONE = "pass", "done"


class _Option(NamedTuple):
    step: Step
    offer: Offer
    slot: int
    """Where what was chosen goes."""
    body: Sequence[Step]
    start: Label


def ask(
    asm: Assembler, step: Step, offers: Sequence[Offer], lacking: Label | None, is_out_of_turn: bool = False
) -> None:
    """Pauses for an answer. With nothing to offer it goes to `lacking`, if there is one."""
    resume, number = len(asm.code) + 1, step.number
    asm.table.entries[number] = len(asm.code), asm.scope.slots
    only = offers[0].actions if len(offers) == 1 else None

    def op(s: Playing) -> int:
        if s.you == NOBODY:
            actions: Sequence[Action] = ()
        elif only:
            actions, offered = only(s)
            s.offered = (offered,)
        else:
            actions, s.offered = _together(s, offers)
        if not actions:
            if lacking:
                return lacking.at
            hint = "Add another option or an `otherwise`, or end the choice with `if you can`."
            raise s.halt(
                "no-legal-move", step.place, f"Player {s.you + 1} must choose here, and has no legal move.", hint
            )
        if (decide := s.stand_ins[s.you]) and not s.together and (answer := decide(actions)) is not None:
            s.answer = answer
            s.decisions += 1
            return resume
        s.player, s.actions = s.you, actions
        s.asking, s.resume = number, resume
        s.must_ask = is_out_of_turn or (s.turn is not None and s.turn.player != s.you)
        return PAUSE

    asm.emit(op)


def _together(s: Playing, offers: Sequence[Offer]) -> tuple[Sequence[Action], Sequence[Any]]:
    actions: list[Action] = []
    offered = []
    for offer in offers:
        some, own = offer.actions(s)
        actions += some
        offered.append(own)
    return tuple(dict.fromkeys(actions)), offered


def _is_one_pick(asm: Assembler, step: Step) -> bool:
    if step.word != "choose cards":
        return step.word.startswith("choose") and step.word != "choose one"
    if step.said & {"any", "up"}:
        return False
    return "count" not in step.parts or ((count := asm.part(step, "count")).depends == FIXED and count.fixed == 1)


def _own_steps(step: Step) -> list[Step]:
    return [each for each in step.body if each.word not in FILTERS]


def _require_name(step: Step) -> None:
    if not step.name:
        hint = f"Write `{step.text} as chosen`, and then say what happens to it."
        raise Problem("bad-step", step.place, "What is chosen here needs a name, or no step can use it.", hint)


def _option(asm: Assembler, step: Step, number: int) -> _Option:
    if step.word == "option":
        holds = as_truth(asm.part(step, "condition")).run if "condition" in step.parts else None
        return _Option(step, named_option(step.label, step, number, holds), asm.slot(), step.body, Label())
    if not _is_one_pick(asm, step):
        hint = "Give the option a name of its own, and put this step under it."
        raise Problem("bad-step", step.place, "Among other options, a choice can be of only one thing.", hint)
    _require_name(step)
    if step.word == "choose cards":
        slot = asm.name(step, Sort.CARD)
        return _Option(step, card_offer(asm, step, number, slot), slot, _own_steps(step), Label())
    return _Option(step, *other_offer(asm, step, number), _own_steps(step), Label())


def _taking(only: _Option) -> Op:
    """With one option there is nothing to forget, and its steps come next."""
    take, slot = only.offer.take, only.slot

    def op(s: Playing) -> None:
        assert s.answer is not None
        s.names[slot] = take(s, s.answer, s.offered[0])

    return op


def _decide(asm: Assembler, step: Step, options: list[_Option], may_lack: bool, may_pass: bool) -> None:
    otherwise, end = Label(), Label()
    if may_pass:
        options.append(_Option(step, named_option(PASS, step, len(options), is_pass=True), asm.slot(), (), otherwise))
    blanks = [(option.slot, empty(option.offer.sort)) for option in options]
    takes = [(option.offer.take, option.slot, option.start) for option in options]

    def forget(s: Playing) -> None:
        for slot, blank in blanks:
            s.names[slot] = blank

    def answered(s: Playing) -> int:
        answer = s.answer
        assert answer is not None
        forget(s)
        take, slot, start = takes[answer.option]
        s.names[slot] = take(s, answer, s.offered[answer.option])
        return start.at

    may_lack = may_lack or bool(step.otherwise)
    ask(asm, step, [option.offer for option in options], otherwise if may_lack else None)
    asm.emit(answered if len(options) > 1 else _taking(options[0]))
    has_otherwise = may_lack or may_pass
    for option in options[: len(options) - may_pass]:
        asm.mark(option.start)
        with asm.at(option.step):
            asm.block(option.body)
            if has_otherwise or len(options) > 1:
                asm.jump(end)
    if has_otherwise:
        asm.mark(otherwise)
        asm.emit(forget)
        asm.block(step.otherwise)
    asm.mark(end)


def choose_one(asm: Assembler, step: Step) -> None:
    labels = [each.label.casefold() for each in step.body if each.word == "option" and not each.parts]
    for each in step.body:
        if each.word == "option" and labels.count(each.label.casefold()) > 1:
            raise Problem("duplicate-key", each.place, f"Two options are called '{each.label}'.", "Rename one.")
    options = []
    for number, each in enumerate(step.body):
        with asm.at(each):
            options.append(_option(asm, each, number))
    _decide(asm, step, options, False, False)


def choose(asm: Assembler, step: Step) -> None:
    if _is_one_pick(asm, step):
        return _decide(asm, step, [_option(asm, step, 0)], "can" in step.said, False)
    _require_name(step)
    end, otherwise = Label(), Label()
    chosen = choose_several(asm, step)
    asm.emit(lambda s: None if s.names[chosen] else otherwise.at)
    asm.block(_own_steps(step))
    asm.jump(end)
    asm.mark(otherwise)
    asm.block(step.otherwise)
    asm.mark(end)
    return None


def choose_several(asm: Assembler, step: Step, is_reaction: bool = False) -> int:
    """One card at a time, so that the choices stay few. Gives the slot of them all."""
    most = as_count(asm.part(step, "count")) if "count" in step.parts else lambda s: NOBODY
    chosen, wanted, end = asm.slot(Sort.CARDS), asm.slot(), Label()
    offers = [card_offer(asm, step, 0, asm.name(step, Sort.CARD), chosen)]
    if step.said & {"any", "up"}:
        offers.append(named_option(PASS if is_reaction else DONE, step, 1, is_pass=True))
    named = asm.name(step, Sort.CARDS)

    def start(s: Playing) -> None:
        s.names[chosen], s.names[wanted] = (), most(s)

    def answered(s: Playing) -> int:
        answer: Any = s.answer
        card = offers[answer.option].take(s, answer, s.offered[answer.option])
        if answer.option:
            return end.at
        s.names[chosen] += (card,)
        return top.at

    asm.emit(start)
    top = asm.mark()
    asm.emit(lambda s: end.at if len(s.names[chosen]) == s.names[wanted] else None)
    ask(asm, step, offers, end if "can" in step.said or step.otherwise else None, is_reaction)
    asm.emit(answered)
    asm.mark(end)
    asm.emit(lambda s: s.names.__setitem__(named, s.names[chosen]))
    return named


def may(asm: Assembler, step: Step) -> None:
    """`you may choose` offers the choices themselves. Anything else is offered in the words of its first step."""
    first, *rest = step.body
    if first.word == "choose one":
        options = [_option(asm, each, number) for number, each in enumerate(first.body)]
    elif _is_one_pick(asm, first):
        options = [_option(asm, first, 0)]
    else:
        options, rest = [_Option(step, named_option(first.text, step, 0), asm.slot(), step.body, Label())], []
    _decide(asm, step, [each._replace(body=(*each.body, *rest)) for each in options], False, True)


def stray_filter(asm: Assembler, step: Step) -> None:
    raise Problem("bad-step", step.place, "This belongs straight under a choice.", "Move it there.")

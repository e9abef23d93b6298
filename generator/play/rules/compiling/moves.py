"""Steps that move, shuffle and show cards."""

from collections.abc import Sequence

from generator.base.diagnostics import Problem, counted
from generator.play.rules.compiling.assembler import Assembler, taken
from generator.play.rules.compiling.code import (
    FIXED,
    OF_CARDS,
    Code,
    Run,
    Sort,
    as_card,
    as_cards,
    as_count,
    as_pile,
    as_players,
    fixed,
)
from generator.play.rules.compiling.counters import place_pawn
from generator.play.rules.compiling.selections import Scan, ranks, require_order
from generator.play.rules.model import Formula, Step
from generator.play.rules.running.bits import bits_of
from generator.play.rules.running.events import Fault
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NO_CARD, NOWHERE


def shuffle(asm: Assembler, step: Step) -> None:
    pile, number = as_pile(asm.part(step, "what")), step.number
    asm.emit(lambda s: s.shuffle(pile(s), number))


def sort(asm: Assembler, step: Step) -> None:
    """The best ends on top."""
    what = asm.part(step, "what")
    pile, (measures, _) = as_pile(what), ranks(Scan.of(what, asm.scope), step.parts["ranking"].parts)

    def op(s: Playing) -> None:
        cards = s.piles[which := pile(s)]
        s.spend(len(cards), step.place)
        keys = dict(zip(cards, zip(*(measure(s, cards) for measure in measures), strict=True), strict=True))
        cards.sort(key=keys.__getitem__)
        s.lose_track(which, 0)
        s.record("sort", step.number, len(cards), which)

    asm.emit(op)


def _end_of(asm: Assembler, formula: Formula) -> tuple[Code, bool]:
    """A pile, and whether its bottom is meant."""
    if formula.op != "end" or formula.parts[1:]:
        return asm.scope.code(formula), False
    require_order(pile := asm.scope.code(formula.parts[0]), formula)
    return pile, formula.value == "bottom"


def _drawn(asm: Assembler, step: Step, source: Code, is_bottom: bool, count: Run) -> Run:
    """So many cards from it, the outermost first."""
    number, may_lack = step.number, "can" in step.said

    def lacking(s: Playing, cards: Sequence[int], wanted: int) -> None:
        if len(cards) < wanted and not may_lack:
            s.fault(_too_few(asm, step, source, len(cards), wanted), number)

    def from_pile(s: Playing) -> Sequence[int]:
        pile, wanted = source.run(s), count(s)
        cards = s.from_end(pile, wanted, is_bottom, number)
        if len(cards) < wanted and pile != NOWHERE:
            lacking(s, cards, wanted)
        return cards

    def from_several(s: Playing) -> Sequence[int]:
        wanted, found = count(s), several(s)
        cards = found[:wanted] if is_bottom else found[: -wanted - 1 : -1]
        lacking(s, cards, wanted)
        if source.searched:
            s.pick_out(cards)
        return cards  # type: ignore[no-any-return]

    several = as_cards(source).run
    return from_pile if source.sort is Sort.PILE else from_several


def _too_few(asm: Assembler, step: Step, source: Code, found: int, wanted: int) -> Fault:
    sets = {name for name, _ in source.spec.starts_with} if source.spec else set()
    if any(kind.is_token and kind.set in sets for kind in asm.rules.kinds):
        message = f"Too few tokens are printed: this needs {wanted} from '{source.formula.text}', which has {found}."
        return Fault("too-few-tokens", step.place, message, "Raise their `copies`, or end this step with `if you can`.")
    message = f"'{source.formula.text}' runs out: this needs {counted(wanted, 'card')}, and it has {found}."
    hint = "Add cards, give the pile `refilled_from`, or end this step with `if you can`."
    return Fault("pile-runs-out", step.place, message, hint)


def move(asm: Assembler, step: Step) -> None:
    count = asm.part(step, "count") if "count" in step.parts else None
    if count is None and "from" in step.said and "all" not in step.said:
        count = fixed(1, step.parts["source"])
    written = step.parts["source"]
    if count is None and written.op == "end" and not written.parts[1:] and "from" not in step.said:
        count = fixed(1, written)
    source, is_bottom = _end_of(asm, written)
    if source.counter and source.spec.track:
        return place_pawn(asm, step, source)
    if count and count.sort in OF_CARDS:  # move played from your hand to the discard
        source, count = count, None
    is_one = source.sort is Sort.CARD if count is None else count.depends == FIXED and count.fixed == 1
    cards = _drawn(asm, step, source, is_bottom, as_count(count)) if count else taken(source)
    target_code, is_under = _end_of(asm, step.parts["target"])
    target, number, place = as_pile(target_code), step.number, step.place
    slot = asm.name(step, Sort.CARD if is_one else Sort.CARDS)

    whole, yours = source.run if source.sort is Sort.PILE else None, target_code.yours

    def op(s: Playing) -> None:
        moving, to = cards(s), yours[s.you] if yours else target(s)
        s.spend(len(moving), place)
        for pile, some in ((whole(s), moving),) if whole else s.by_pile(moving).items():
            s.move(_tidied(s, some, pile, to), pile, to, number, is_under)
        s.names[slot] = moving

    def op_for_one(s: Playing) -> None:
        s.names[slot] = moving = card(s) if named is None else s.names[named]
        s.move((moving,), s.where[moving], yours[s.you] if yours else target(s), number, is_under)

    card = (lambda s: (*cards(s), NO_CARD)[0]) if count or source.searched else source.run
    named = None if count else source.slot
    return asm.emit(op_for_one if is_one else op)


def _tidied(s: Playing, cards: Sequence[int], source: int, target: int) -> Sequence[int]:
    """A hand that is laid face up doesn't tell in what order it was drawn."""
    table = s.table
    return sorted(cards) if table.has_no_order[source] and table.viewers[target] == table.everyone else cards


def _each_players(asm: Assembler, step: Step) -> list[int]:
    name = step.parts["pile"]
    if name.value not in asm.rules.piles or asm.rules.piles[name.value].each == "table":
        raise Problem(
            "whose", name.place, f"'{name.text}' isn't a pile that each player has.", "Give it `each: player`."
        )
    return asm.table.pile_at[name.value]


def deal(asm: Assembler, step: Step) -> None:
    """One card at a time, starting with you."""
    (source, is_bottom), piles = _end_of(asm, step.parts["source"]), _each_players(asm, step)
    each = as_count(asm.part(step, "count")) if "count" in step.parts else lambda s: 1
    players = asm.scope.code(Formula("name", (), "players", "", step.place)).run
    wanted, everything, number = asm.slot(Sort.NUMBER), as_cards(source).run, step.number
    cards = _drawn(asm, step, source, is_bottom, lambda s: s.names[wanted])
    has_no_order = source.sort is Sort.PILE and source.spec is not None and source.spec.order == "none"

    def op(s: Playing) -> None:
        targets = list(dict.fromkeys(piles[player] for player in players(s)))
        s.names[wanted] = len(everything(s)) if "all" in step.said else each(s) * len(targets)
        if has_no_order and len(s.piles[pile := source.run(s)]) <= s.names[wanted]:
            s.shuffle(pile, number)  # Or who got which would tell in what order they were drawn.
        dealt = cards(s)
        s.spend(len(dealt), step.place)
        for first, target in enumerate(targets):
            share = dealt[first :: len(targets)]
            for pile, some in [(source.run(s), share)] if source.sort is Sort.PILE else s.by_pile(share).items():
                s.move(some, pile, target, number)

    asm.emit(op)


def swap(asm: Assembler, step: Step) -> None:
    """Two piles, or two cards, change places."""

    def side(code: Code) -> tuple[Run, Run]:
        if code.sort is Sort.PILE:
            return taken(code), code.run
        card = as_card(code)
        return taken(card), lambda s: NOWHERE

    (these, this_pile), (those, that_pile) = side(asm.part(step, "what")), side(asm.part(step, "other"))

    def op(s: Playing) -> None:
        first, second = these(s), those(s)
        here = this_pile(s) or (s.where[first[0]] if first else NOWHERE)
        there = that_pile(s) or (s.where[second[0]] if second else NOWHERE)
        if here != there:
            s.spend(len(first) + len(second), step.place)
            s.move(_tidied(s, first, here, there), here, there, step.number)
            s.move(_tidied(s, second, there, here), there, here, step.number)

    asm.emit(op)


def pass_round(asm: Assembler, step: Step) -> None:
    piles, way = _each_players(asm, step), 1 if "next" in step.said else -1

    def op(s: Playing) -> None:
        held = {player: tuple(s.piles[piles[player]]) for player in s.still_in}
        for player, cards in held.items():
            s.spend(len(cards), step.place)
            if s.where[cards[0] if cards else NO_CARD] == piles[player]:  # A team's pile is passed only once.
                s.move(cards, piles[player], piles[s.after(player, way * s.direction)], step.number)

    asm.emit(op)


def show(asm: Assembler, step: Step) -> None:
    cards, everyone = taken(asm.part(step, "what")), asm.table.everyone
    who = as_players(asm.part(step, "who")).run if "who" in step.parts else None
    asm.emit(lambda s: s.show(cards(s), bits_of(who(s)) if who else everyone, "show", step.number))


def look(asm: Assembler, step: Step) -> None:
    cards = taken(asm.part(step, "what"))
    asm.emit(lambda s: s.show(cards(s), bits_of([s.you]), "look", step.number))

"""A racer plays a card. Its effect goes on the table's agenda, and so does that of each obstacle entered, on top."""

from collections.abc import Callable

from generator.games.hold_the_cheese.rules import acts
from generator.games.hold_the_cheese.rules.decks import cures, remove_injury
from generator.games.hold_the_cheese.rules.effects import CONTACTS, MOVES, Act, Word
from generator.games.hold_the_cheese.rules.setup import Card
from generator.games.hold_the_cheese.rules.table import Racer, Table
from generator.plugin import Script

SIDEWAYS = {"left": -1, "right": 1}


def play_card(table: Table, racer: Racer, piles: list[list[Card]]) -> Script:
    """Plays the leftmost card, and all that follows from it."""
    began = (racer.lane, racer.row)
    table.entered, table.halted = [], []
    yield from use_card(table, racer, racer)
    if table.agenda:
        yield from carry_out(table, piles)
    if (racer.lane, racer.row) != began:
        table.landings.append((racer.lane, racer.row))


def carry_out(table: Table, piles: list[list[Card]]) -> Script:
    while table.agenda:
        racer, act, cause = table.agenda.pop()
        if racer in table.halted and act.word in MOVES:
            continue
        table.doing = act
        if act.word == "steps":
            yield from _take_steps(table, racer, act.amount, cause)
        elif happen := acts.WITHOUT_ASKING.get(act.word):
            happen(table, racer, act, cause)
        elif act.word == "heal":
            yield from _heal(table, racer, act, piles[racer.seat])
        elif table.has_target(racer, act):
            table.contacts += act.word in CONTACTS
            yield from _ASKING[act.word](table, racer, act, cause)
        else:
            table.note("miss", racer, act.word)


def use_card(table: Table, racer: Racer, owner: Racer) -> Script:
    table.asking, table.card, table.owner = "card", owner.hand[0], owner
    card = table.card
    use = (yield racer.seat, card.uses).removeprefix("play ")
    owner.played.append(owner.hand.pop(0))
    if table.log is not None:
        table.note("play", racer, use, cards=(card,), other=None if owner is racer else owner.seat)
    works = bool(card.effect) and table.has_target(racer, card.effect[0])
    if works:
        table.counts[f"could {card.ability}"] += 1
    if use == "steps":
        yield from _take_steps(table, racer, card.steps, "")
    elif works:
        table.counts["abilities"] += 1
        if owner is racer:
            racer.used |= {card.key}
        table.schedule(racer, card.effect, "")
    else:
        table.note("miss", racer, card.effect[0].word if card.effect else "", cards=(card,))


def _take_steps(table: Table, racer: Racer, steps: int, cause: str) -> Script:
    """Up to the first obstacle, whose effect comes before the rest."""
    while steps and not racer.place:
        table.asking, table.steps_left = "step", steps
        way = yield racer.seat, table.hill.ways[racer.lane]
        lane, row = (racer.lane, racer.row + 1) if way == "forward" else (racer.lane + SIDEWAYS[way], racer.row)
        steps -= 1
        if steps and table.obstacles[lane][row]:
            table.agenda.append((racer, Act("steps", steps), cause))
            steps = 0
        acts.enter(table, racer, lane, row, "step")


def _sideways(table: Table, racer: Racer, act: Act, cause: str) -> Script:
    if act.amount and (ways := table.hill.ways[racer.lane][1:]):
        table.asking = "side"
        table.agenda.append((racer, Act("veer", act.amount * SIDEWAYS[(yield racer.seat, ways)]), cause))


def _jump(table: Table, racer: Racer, act: Act, cause: str) -> Script:
    table.asking, jumps = "jump", table.jumps(racer.lane, racer.row, act.amount)
    acts.enter(table, racer, racer.lane, jumps[(yield racer.seat, tuple(jumps))], "jump")


def _grab(table: Table, racer: Racer, act: Act, cause: str) -> Script:
    """A rival's card may be a Grab too, and lead on to another."""
    table.asking, grabs = "grab", table.grabs(racer, act.amount)
    if rival := grabs[(yield racer.seat, tuple(grabs))]:
        table.note("grab", racer, start=racer.space, end=rival.space, other=rival.seat, cards=(rival.hand[0],))
        yield from use_card(table, racer, rival)
    else:
        acts.take_cheese(table, racer)


def _swap(table: Table, racer: Racer, act: Act, cause: str) -> Script:
    """Neither racer enters a space, so no limit is checked and no obstacle acts."""
    table.asking, rivals = "swap", table.rivals(racer, act)
    rival = rivals[(yield racer.seat, tuple(rivals))]
    table.note("swap", racer, start=racer.space, end=rival.space, other=rival.seat)
    (racer.lane, racer.row), (rival.lane, rival.row) = rival.space, racer.space


def _rival(table: Table, racer: Racer, act: Act, cause: str) -> Script:
    table.asking, rivals = "rival", table.rivals(racer, act)
    rival = rivals[(yield racer.seat, tuple(rivals))]
    table.note("pick", racer, start=racer.space, end=rival.space, other=rival.seat)
    table.schedule(rival, act.effect, cause)


def _choose(table: Table, racer: Racer, act: Act, cause: str) -> Script:
    table.asking, options = "choose", dict(act.options)
    chosen = yield racer.seat, tuple(options)
    table.note("choose", racer, chosen)
    table.schedule(racer, options[chosen], cause)


def _heal(table: Table, racer: Racer, act: Act, pile: list[Card]) -> Script:
    if act.amount and not racer.injuries:
        table.note("miss", racer, "heal")
    for _ in range(min(act.amount, racer.injuries)):
        table.asking, places = "heal", cures(racer, pile)
        remove_injury(table, racer, pile, places[(yield racer.seat, tuple(places))])


_ASKING: dict[Word, Callable[[Table, Racer, Act, str], Script]] = {
    "sideways": _sideways,
    "jump": _jump,
    "grab": _grab,
    "swap": _swap,
    "rival": _rival,
    "choose": _choose,
}

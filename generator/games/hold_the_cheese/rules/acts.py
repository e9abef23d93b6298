"""What entering a space does, and the parts of an effect that leave nothing to decide.

A `cause` is the kind of obstacle whose effect it is, or nothing for a card's.
"""

from collections.abc import Callable

from generator.games.hold_the_cheese.rules.effects import Act, Word, goes_uphill
from generator.games.hold_the_cheese.rules.hill import Space
from generator.games.hold_the_cheese.rules.table import Racer, Table
from generator.plugin import Problem, joined

MOST_OBSTACLES = 1000
"""A card that sets off more than this would never end. Going straight down the longest track sets off 150."""


def enter(table: Table, racer: Racer, lane: int, row: int, how: str) -> None:
    """Speed goes up, the limit is checked, and the obstacle's effect is the next thing to happen."""
    hill, obstacle = table.hill, table.obstacles[lane][row]
    from_lane, from_row, racer.lane, racer.row = racer.lane, racer.row, lane, row
    if how == "step" or how == "slide":
        racer.speed += 1
    if table.log is not None:
        table.note("move", racer, how, start=Space(from_lane, from_row), end=racer.space, obstacle=obstacle)
    if row > hill.rows:
        table.finishers += 1
        racer.place = table.finishers
        _rest(table, racer)
        table.note("finish", racer, end=racer.space, number=racer.place)
    elif hill.breaks_limit(from_lane, from_row, lane, row, racer.speed):
        table.counts["limits broken"] += 1
        _injure(table, racer, "limit", hill.limits[lane][row])
    if obstacle:
        table.entered.append(obstacle)
        if len(table.entered) > MOST_OBSTACLES:
            raise _endless(table)
        table.schedule(racer, table.hazards[obstacle].effect, obstacle)


def _endless(table: Table) -> Problem:
    hazards = [table.hazards[kind] for kind in sorted(set(table.entered[MOST_OBSTACLES // 2 :]))]
    hazards.sort(key=lambda hazard: (not goes_uphill(hazard.effect), hazard.place is None))
    met = joined(hazard.name for hazard in hazards)
    message = f"The effect of '{hazards[0].name}' can go on for ever: it sends a racer into {met} again and again."
    hint = "End it with {halt: true} or a choice that leads out, or have it move racers downhill only."
    return Problem("endless-effect", hazards[0].place, message, hint)


def _leave_the_rest(table: Table, racer: Racer, act: Act, cause: str) -> None:
    """A move goes one space at a time, and the rest of it waits for whatever that space does."""
    if abs(act.amount) > 1:
        table.agenda.append((racer, Act(act.word, act.amount - (1 if act.amount > 0 else -1)), cause))


def take_cheese(table: Table, racer: Racer) -> None:
    cheese, holder = table.cheese, table.cheese.holder
    table.note("catch", racer, start=racer.space, end=cheese.space, other=holder and holder.seat)
    cheese.loose, cheese.holder = False, racer


def _rest(table: Table, racer: Racer) -> None:
    racer.resting = True
    table.halted.append(racer)


def _injure(table: Table, racer: Racer, why: str, limit: int = 0) -> None:
    racer.discards.append(table.injury)
    racer.injuries += 1
    counts = table.counts
    counts["injuries"] += 1
    # An Injury removed from a deck serves as a spare again.
    counts["spares"] = max(counts["spares"], counts["injuries"] - counts["healed"])
    if 0 < racer.row <= table.hill.rows:
        table.crashes.append((racer.lane, racer.row))
    table.note("injury", racer, why, end=racer.space, number=limit, cards=(table.injury,))


def _straight(table: Table, racer: Racer, act: Act, cause: str) -> None:
    row = racer.row + (1 if act.amount > 0 else -1)
    if act.amount and row >= 0:
        _leave_the_rest(table, racer, act, cause)
        enter(table, racer, racer.lane, row, "slide" if act.word == "slide" else "roll")


def _skip(table: Table, racer: Racer, act: Act, cause: str) -> None:
    if act.amount:
        enter(table, racer, racer.lane, min(racer.row + act.amount, table.hill.rows + 1), "skip")


def _veer(table: Table, racer: Racer, act: Act, cause: str) -> None:
    lane = racer.lane + (1 if act.amount > 0 else -1)
    if 1 <= lane <= table.hill.lanes:
        _leave_the_rest(table, racer, act, cause)
        enter(table, racer, lane, racer.row, "veer")


def _speed(table: Table, racer: Racer, act: Act, cause: str) -> None:
    before, racer.speed = racer.speed, max(0, racer.speed + act.amount)
    table.note("speed", racer, end=racer.space, number=racer.speed - before)


def _discard(table: Table, racer: Racer, act: Act, cause: str) -> None:
    lost = tuple(racer.hand[: act.amount])
    del racer.hand[: len(lost)]
    racer.discards += lost
    table.note("lose", racer, end=racer.space, cards=lost)


def _injury(table: Table, racer: Racer, act: Act, cause: str) -> None:
    for _ in range(act.amount):
        _injure(table, racer, "effect")


def _halt(table: Table, racer: Racer, act: Act, cause: str) -> None:
    _rest(table, racer)
    table.note("halt" if cause else "stop", racer, end=racer.space)


WITHOUT_ASKING: dict[Word, Callable[[Table, Racer, Act, str], None]] = {
    "forward": _straight,
    "slide": _straight,
    "skip": _skip,
    "veer": _veer,
    "speed": _speed,
    "discard": _discard,
    "injury": _injury,
    "halt": _halt,
}

"""Where the card in play can take a racer, found by trying each way on a copy of all that lies face up."""

from collections import deque
from copy import deepcopy
from itertools import takewhile
from typing import Any, NamedTuple

from generator.games.hold_the_cheese.rules.effects import Act
from generator.games.hold_the_cheese.rules.events import Event
from generator.games.hold_the_cheese.rules.hill import Space
from generator.games.hold_the_cheese.rules.moving import carry_out, use_card
from generator.games.hold_the_cheese.rules.table import Racer, Table
from generator.plugin import Problem, Script

_OWN_WAY = ("step", "side", "jump", "choose")
"""The decisions that one click settles. Any other, such as whom to grab, is asked by itself."""
STEP_WAYS = ("forward", "left", "right")
_MOST_TRIES = 600


class Landing(NamedTuple):
    actions: tuple[str, ...]
    trail: tuple[Space, ...]
    racer: Racer
    """As they are afterwards."""
    is_whole: bool
    """Nothing of the card is left to decide."""
    events: tuple[Event, ...]


def landings(table: Table, seat: int) -> tuple[list[Landing], list[str]]:
    """One for each different outcome, but none that only adds Injuries to another.

    With them come the first actions of the ways that were left out, which can still be taken one action at a time.
    """
    found: dict[object, Landing] = {}
    met: set[object] = set()
    waiting: deque[tuple[str, ...]] = deque([()])
    left_out: list[tuple[str, ...]] = []
    tries = 0
    while waiting:
        actions = waiting.popleft()
        tries += 1
        after, asked, options = _tried(table, seat, actions)
        racer = after.racers[seat]
        chosen = tuple(takewhile(lambda action: action not in STEP_WAYS, actions))
        question = (asked, after.asking, options) if options else None
        outcome = chosen, question, racer.space, racer.speed, len(racer.hand), racer.resting, _rivals(after, seat)
        if not actions or (asked == seat and after.asking in _OWN_WAY and tries + len(waiting) < _MOST_TRIES):
            agenda = tuple((whom.seat, act) for whom, act, _ in after.agenda)
            if (midway := (outcome, racer.injuries, after.asking, after.steps_left, after.doing, agenda)) not in met:
                met.add(midway)
                waiting += [(*actions, option) for option in options]
            else:
                left_out.append(actions)
        elif outcome in found and found[outcome].racer.injuries <= racer.injuries:
            left_out.append(actions)
        else:
            left_out += [found[outcome].actions] if outcome in found else []
            moved = (event for event in after.log or () if event.kind == "move" and event.racer == seat)
            trail = (table.racers[seat].space, *(event.end for event in moved if event.end))
            found[outcome] = Landing(actions, trail, racer, not options, tuple(after.log or ()))
    return list(found.values()), list(dict.fromkeys(actions[0] for actions in left_out))


def _rivals(table: Table, seat: int) -> tuple[object, ...]:
    return tuple((each.space, each.speed, each.injuries, len(each.hand)) for each in table.racers if each.seat != seat)


def _tried(table: Table, seat: int, actions: tuple[str, ...]) -> tuple[Table, int | None, tuple[str, ...]]:
    """The table after these actions, with who must decide next in this turn, and among what."""
    after = _copied(table)
    script = _rest_of_turn(after, after.racers[seat])
    try:
        asked, options = next(script)
        for action in actions:
            asked, options = script.send(action)
    except (StopIteration, Problem):  # An endless effect is reported if it is really played.
        return after, None, ()
    return after, asked, tuple(options) or ("",)


def _rest_of_turn(table: Table, racer: Racer) -> Script:
    if table.asking == "fix":
        table.entered, table.halted = [], []
        yield from use_card(table, racer, racer)
    elif table.asking == "card":
        yield from use_card(table, racer, table.owner or racer)
    else:
        table.agenda.append((racer, Act("steps", table.steps_left) if table.asking == "step" else table.doing, ""))
    yield from carry_out(table, [[] for _ in table.racers])


def _copied(table: Table) -> Table:
    """It shares all that a turn can't change, and starts an empty log."""
    cards = [card for racer in table.racers for card in (*racer.hand, *racer.played, *racer.discards)]
    fixed = [table.rules, table.hazards, table.hill, table.obstacles, table.bonus, table.injury, table.card, *cards]
    fixed += [table.cheese.unseen, *(pile for racer in table.racers for pile in (racer.unseen, racer.bonus))]
    known: dict[int, Any] = {id(each): each for each in fixed}
    known |= {id(each): [] for each in (table.log, table.landings, table.crashes) if each is not None}
    copy = deepcopy(table, known)
    copy.log = []
    return copy

"""Dice as they fell, and counters as they changed."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from generator.base.colours import INK, WHITE
from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Node, Path, group
from generator.graphics.drawing.outline import circle, rectangle
from generator.graphics.text.style import TextStyle
from generator.play.rules.examples.captions import is_bookkeeping
from generator.play.rules.examples.example import Played
from generator.play.rules.figures.blocks import COLUMN_MM, RED, SMALL, below, beside, placed, plate, words, wrapped
from generator.play.rules.running.events import Event
from generator.play.rules.running.table import NOBODY
from generator.play.rules.telling.english import capitalised
from generator.play.rules.telling.names import Names
from generator.rulebook.arrows import arrow
from generator.rulebook.figures import Easel, Figure

_DIE_MM, _MOST_VALUES = 10, 5
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Their places on a grid of three by three."""


def die(easel: Easel, names: Names, step: int, face: Any, side: float = _DIE_MM) -> Figure:
    """With pips if all its faces can have them."""
    box, own = Box(0, 0, side, side), names.rules.every_step[step].parts.get("die")
    nodes: list[Node] = [Path(rectangle(box.inset(0.25), side / 5), WHITE, INK, 0.45)]
    if own is None or all(each in _PIPS for each in names.rules.dice[own.value]):
        for row, column in (divmod(int(place), 3) for place in _PIPS[face]):
            nodes.append(Path(circle(side * (0.27 + 0.23 * column), side * (0.27 + 0.23 * row), side * 0.085), INK))
    elif face is not None:
        style = TextStyle(7.5, 4, bold=True) if isinstance(face, str) else TextStyle(1.4 * side, 5, "title")
        nodes.append(easel.studio.label(names.value(face), box.inset(0.7), style))
    return Figure(group(nodes, ink="same"), box.size)


def rolls(easel: Easel, names: Names, events: Sequence[Event]) -> Figure:
    """Each player's dice in order, with the option that they chose after each."""
    thrown: list[tuple[int, Figure]] = []
    may_choose = False
    for event in events:
        if event.what == "roll":
            dice = [die(easel, names, event.step, face) for face in event.value]
            thrown.append((event.player, wrapped(dice, COLUMN_MM, 0.8)))
        elif event.what == "choose" and may_choose and event.value.sort == "option":
            option = words(easel.studio, names.own(event.value.purpose), SMALL._replace(italic=True), 20)
            thrown[-1] = thrown[-1][0], below([thrown[-1][1], option], 0.6)
        may_choose = event.what == "roll" or (may_choose and event.what not in ("choose", "turn"))
    turns = []
    for player, own in groupby(thrown, lambda each: each[0]):
        row = wrapped([figure for _, figure in own], COLUMN_MM, 3, 0)
        name = [words(easel.studio, names.seat(player), SMALL._replace(bold=True))] if player != NOBODY else []
        turns.append(below([*name, row], 0.8))
    return wrapped(turns, COLUMN_MM, 6, 0)


def values_of(played: Played, counter: int) -> list[Any]:
    changes = [event.value[1] for event in played.events if event.what == "count" and event.target == counter]
    return [value for value, _ in groupby([played.before.counters[counter], *changes])]


def counters(easel: Easel, names: Names, played: Played) -> Figure:
    """A line for each that changes or is named."""
    lines = []
    for at, (spec, _, _) in enumerate(names.table.counters):
        values = values_of(played, at)
        matters = at in played.before.named_counters or len(values) > 1
        if matters and not (spec.track or is_bookkeeping(played, names, at)):
            title = names.own(spec.title) if names.table.counters[at].owner == NOBODY else names.counter(at)
            label = words(easel.studio, capitalised(title), SMALL._replace(bold=True), 30)
            lines.append((label, beside(_changes(easel, names, at, values), 0.7)))
    left = max((label.size.width for label, _ in lines), default=0) + 2
    nodes, y = [], 0.0
    for label, changes in lines:
        nodes += [placed(label, left - 2 - label.size.width, y + (changes.size.height - label.size.height) / 2)]
        nodes += [placed(changes, left, y)]
        y += changes.size.height + 1
    return Figure(group(nodes), Size(left + max((each.size.width for _, each in lines), default=0), max(0, y - 1)))


def _changes(easel: Easel, names: Names, counter: int, values: Sequence[Any]) -> Iterator[Figure]:
    if len(values) > (_MOST_VALUES if names.table.counters[counter].spec.holds == "number" else 2):
        values = [values[0], values[-1]]
    for at, value in enumerate(values):
        if at:
            yield Figure(arrow((0.4, 1.5), (4.4, 1.5), RED, 0.6), Size(4.6, 3))
        if isinstance(value, tuple) and value:
            yield wrapped([plate(easel.studio, names.value(each), most=20) for each in value], 26, 0.4)
        elif isinstance(value, tuple):
            yield words(easel.studio, names.held(counter, value), SMALL._replace(italic=True))
        else:
            yield plate(easel.studio, names.held(counter, value), most=22)

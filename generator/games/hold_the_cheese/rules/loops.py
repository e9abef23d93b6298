"""Obstacles that send a racer uphill are tried before any race, since they can loop. Play catches any other loop."""

from generator.games.hold_the_cheese.rules.acts import enter
from generator.games.hold_the_cheese.rules.effects import goes_uphill
from generator.games.hold_the_cheese.rules.hill import Hill
from generator.games.hold_the_cheese.rules.moving import carry_out
from generator.games.hold_the_cheese.rules.schema import Track
from generator.games.hold_the_cheese.rules.setup import Setup
from generator.games.hold_the_cheese.rules.table import Table
from generator.plugin import Chance, Report

_LANES, _ROW, _FARTHEST = 3, 30, 20


def check_loops(setup: Setup, report: Report) -> None:
    """Each is entered alone, and then with each kind at each distance above it."""
    kinds = list(dict.fromkeys(obstacle.kind for obstacle in setup.obstacles))
    hill = Hill(Track(rows=2 * _ROW, lanes=((),) * _LANES))
    for kind in kinds:
        if goes_uphill(setup.hazards[kind].effect):
            with report.catching():
                for other in ("", *kinds):
                    for above in range(1, _FARTHEST + 1) if other else (1,):
                        _try(Table(setup, hill, 1, None), kind, other, above)


def _try(table: Table, kind: str, other: str, above: int) -> None:
    racer, lane, chance = table.racers[0], (_LANES + 1) // 2, Chance(above)
    table.obstacles[lane][_ROW], table.obstacles[lane][_ROW - above] = kind, other
    racer.lane, racer.row = lane, _ROW - 1
    enter(table, racer, lane, _ROW, "step")
    script = carry_out(table, [[]])
    try:
        _, actions = next(script)
        while True:
            _, actions = script.send(chance.pick(actions))
    except StopIteration:
        return

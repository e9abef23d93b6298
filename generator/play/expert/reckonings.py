"""The rules' own formulas that give a number, compiled so that they can be asked of any player at any time."""

from contextlib import suppress
from typing import Any, NamedTuple

from generator.base.diagnostics import Problem
from generator.play.rules.compiling.code import BY_GAME, Code, Run, Sort
from generator.play.rules.compiling.formulas import new_scope
from generator.play.rules.model import Formula
from generator.play.rules.running.events import Halt
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import Table

MOST_FORMULAS = 32
LARGEST = 1e9


class Reckoning(NamedTuple):
    run: Run
    names: list[Any]
    size: int

    def on(self, game: Playing, seat: int) -> float:
        game.you, game.names, game.work = seat, self.names, 0
        try:
            return float(max(-LARGEST, min(self.run(game) or 0, LARGEST)))
        except Halt:
            return 0


def reckonings(table: Table) -> tuple[Reckoning | None, list[Reckoning]]:
    """The score that decides the game; and the named formulas, with whatever `let`, `set` and `add` work out."""
    rules = table.rules
    table = Table(rules, table.players)  # Compiling adds to a table.
    written = [Formula("name", (), name, name, rules.place) for name, each in rules.formulas.items() if not each.blanks]
    for step in rules.every_step.values():
        if step.word in ("let", "set", "add", "subtract"):
            written += [part for part in step.parts.values() if any(each.op == "call" for each in part.walk())]
    found = [each for formula in written[: 4 * MOST_FORMULAS] if (each := _compiled(formula, table))]
    has_score = rules.winner is not None and rules.winner.op == "with"
    score = _compiled(rules.winner.parts[1].parts[0], table) if rules.winner and has_score else None
    return score, found[:MOST_FORMULAS]


def _compiled(formula: Formula, table: Table) -> Reckoning | None:
    """None if it makes sense only where it was written, or isn't a number that changes."""
    scope = new_scope(table).giving(them=Code(Sort.PLAYER, lambda s: s.you, BY_GAME, formula))
    with suppress(Problem):
        code = scope.code(formula)
        if code.sort in (Sort.NUMBER, Sort.TRUTH) and code.depends == BY_GAME:
            return Reckoning(code.run, list(scope.slots.blank), scope.parts_made[0])
    return None

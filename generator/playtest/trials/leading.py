"""Who would win if the game stopped now."""

from collections.abc import Callable
from functools import lru_cache

from generator.play.chance import Chance
from generator.play.rules.compiling.formulas import new_scope
from generator.play.rules.compiling.program import winner_of
from generator.play.rules.model import Rules
from generator.play.rules.running.events import Halt
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import Table


@lru_cache(maxsize=4)
def leader_finder(rules: Rules, players: int) -> Callable[[Playing], int | None]:
    """It finds nobody if sides are level, or if the game isn't won by a score."""
    if rules.winner is None or rules.winner.op != "with":
        return lambda state: None
    scope = new_scope(Table(rules, players))  # Compiling adds to a table, so the game's own is left alone.
    scores_of, best = winner_of(rules.winner, scope)[1], max if rules.winner.parts[1].op == "highest" else min

    def leader(state: Playing) -> int | None:
        twin = state.copy(Chance(0))
        twin.names = list(scope.slots.blank)
        try:
            scores = [score or 0 for score in scores_of(twin)] if scores_of else [0]
        except Halt:  # Some scores mean nothing until the end.
            return None
        ahead = [seat for seat, score in enumerate(scores) if score == best(scores)]
        is_alone = len({state.table.team_of[seat] for seat in ahead}) == 1 and len(ahead) < len(scores)
        return ahead[0] if is_alone else None

    return leader

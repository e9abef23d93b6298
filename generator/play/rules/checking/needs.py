"""`needs`: what the designer says must hold before the game can be played."""

from collections.abc import Iterator

from generator.base.diagnostics import Place, Problem, Report, listing
from generator.play.chance import Stacked
from generator.play.rules.compiling.code import as_cards, as_truth, for_each_card, shown
from generator.play.rules.compiling.formulas import new_scope
from generator.play.rules.compiling.set_up import starting_counters, starting_piles
from generator.play.rules.model import Need, Rules
from generator.play.rules.running.events import Halt
from generator.play.rules.running.state import Playing, Program
from generator.play.rules.running.table import Table


def check_needs(rules: Rules, report: Report) -> None:
    """Each is tried on the table as it is before the first step, at each number of players."""
    tables = [Table(rules, players) for players in rules.player_counts] if rules.needs else []
    untried, is_met = Report(), True
    for need in rules.needs:
        failing: dict[tuple[Place, str], list[int]] = {}
        with untried.catching(need.that.place):
            for table in tables:
                for failure in _failures(need, table):
                    failing.setdefault(failure, []).append(table.players)
        for (place, subject), counts in failing.items():
            when = f"With {listing(counts, 12)} players: "
            message = need.message or f"The rules need {need.that.text}{_figures(need, rules)}."
            hint = need.hint or f"Change it, or change what is under `needs`, on line {need.that.place.line}."
            report.error(need.code, place, when * (len(counts) < len(tables)) + subject + message, hint)
            is_met = False
    if is_met:  # A card that fails one need can make another look misspelt, and the designer's message says more.
        report.extend(untried)


def _failures(need: Need, table: Table) -> Iterator[tuple[Place, str]]:
    scope, rules = new_scope(table), table.rules
    cards = as_cards(scope.code(need.of_each)) if need.of_each else None
    holds = as_truth((scope.with_card() if cards else scope).code(need.that))
    piles, counters = starting_piles(scope), starting_counters(scope)
    state = Playing(
        Program(table, (), (), frozenset(), piles, counters, scope.slots.blank, (), frozenset(), ()), Stacked()
    )
    try:
        if cards is None and not holds.run(state):
            figures = [rules.figures[part.value].place for part in need.that.walk() if part.op == "figure"]
            yield need.place or next(iter(figures), need.that.place), ""
        elif cards:
            found = cards.run(state)
            failed = {
                table.kind_of[card]
                for card, ok in zip(found, for_each_card(holds)(state, found), strict=True)
                if not ok
            }
            for kind in map(rules.kinds.__getitem__, sorted(failed)):
                fields = [
                    kind.places[part.value]
                    for part in need.that.walk()
                    if part.op == "name" and part.value in kind.places
                ]
                yield need.place or next(iter(fields), kind.place), f"{kind.name}: "
    except Halt as halt:
        raise Problem(*halt.fault[:4]) from halt


def _figures(need: Need, rules: Rules) -> str:
    figures = {part.text: rules.figures[part.value].value for part in need.that.walk() if part.op == "figure"}
    return "".join(
        f", and {text} is {shown(value)}" for text, value in figures.items() if not isinstance(value, dict | tuple)
    )

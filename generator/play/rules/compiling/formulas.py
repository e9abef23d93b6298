"""Which file compiles each kind of formula."""

from collections.abc import Callable

from generator.play.rules.compiling import functions, nouns, operators, selections
from generator.play.rules.compiling.code import Code, fixed
from generator.play.rules.compiling.scope import Scope, Slots
from generator.play.rules.model import Formula
from generator.play.rules.running.table import Table


def _figure(formula: Formula, scope: Scope) -> Code:
    value, place = scope.table.rules.figures[formula.value]
    return fixed(value, formula, place=place)


_COMPILERS: dict[str, Callable[[Formula, Scope], Code]] = {
    "constant": lambda formula, scope: fixed(formula.value, formula),
    "figure": _figure,
    "name": nouns.name,
    "of": nouns.of,
    "call": functions.call,
    **dict.fromkeys(operators.SUMS, operators.arithmetic),
    **dict.fromkeys(operators.COMPARISONS, operators.comparison),
    "negative": operators.negative,
    "~": operators.joined,
    "in": operators.among,
    "not": operators.negation,
    "and": operators.both,
    "or": operators.either,
    "lookup": operators.lookup,
    "list": operators.listed,
    "where": selections.where,
    "with": selections.best,
    "one": selections.one,
    "random": selections.one,
    "end": selections.end,
    "player": selections.numbered_player,
    "set": selections.whole_set,
}


def new_scope(table: Table) -> Scope:
    return Scope(table, Slots(), lambda formula, scope: _COMPILERS[formula.op](formula, scope))

"""What is written in the rules and can have no effect, which is usually a slip."""

from dataclasses import replace

from generator.base.diagnostics import OverLimit, Problem, Report, choices
from generator.play.rules.checking.written import (
    effect_steps,
    formulas_of,
    formulas_of_the_table,
    gives_turns,
    names_in,
    parts_within,
    steps_within,
)
from generator.play.rules.compiling.code import Sort
from generator.play.rules.compiling.formulas import new_scope
from generator.play.rules.compiling.program import compile_rules, program_for
from generator.play.rules.compiling.scope import in_slot
from generator.play.rules.model import TURN_ENDS, TURN_STARTS, Rules, Step
from generator.play.rules.reading.words import name_key

_MOST_TRIED = 20
"""Of the verbs, and of the formulas, that nothing uses. Each is compiled by itself."""
_OF_TURNS = (TURN_STARTS, TURN_ENDS)


def check_idle(rules: Rules, report: Report) -> None:
    used = steps_within([*rules.steps, *rules.ending, *effect_steps(rules)], rules)
    _check_verbs(rules, used, report)
    _check_formulas(rules, report)
    _check_events(rules, used, report)
    _check_cancels(rules, used, report)
    _check_decks(rules, used, report)
    _check_effect_column(rules, report)


def _check_verbs(rules: Rules, used: list[Step], report: Report) -> None:
    called = {step.label for step in used if step.word == "verb"}
    for name in [name for name in rules.verbs if name not in called][:_MOST_TRIED]:
        verb, found = rules.verbs[name], Report()
        report.warning("never-used", verb.place, f"No step uses the verb '{name}'.", "Use it, or remove it.")
        compile_rules(replace(rules, steps=verb.steps, ending=()), rules.player_counts[0], found)
        # Nothing says what sort of thing would fill a blank.
        unsure = ("no-winner", "wrong-sort", "bad-step", "bad-formula") if verb.blanks else ("no-winner",)
        report.extend(each for each in found if each.code not in unsure)


def _check_formulas(rules: Rules, report: Report) -> None:
    needed = [formula for need in rules.needs for formula in (need.that, need.of_each)]
    others = filter(None, [rules.cards_called, rules.stalls_after, *needed])
    used = names_in([*formulas_of(rules.every_step.values()), *formulas_of_the_table(rules), *others], rules)
    shared = new_scope(program_for(rules, rules.player_counts[0]).table)  # One limit of parts serves them all.
    for name in [name for name in rules.formulas if name not in used][:_MOST_TRIED]:
        blanks, formula = rules.formulas[name]
        report.warning("never-used", formula.place, f"Nothing uses the formula '{name}'.", "Use it, or remove it.")
        scope = replace(shared, inside=(name,))
        try:
            scope.with_card().giving(them=in_slot(0, Sort.PLAYER, formula)).code(formula)
        except OverLimit:
            raise
        except Problem as problem:
            if problem.code not in ("whose", "bad-name") and not (blanks and problem.code == "wrong-sort"):
                report.problem(problem)


def _check_events(rules: Rules, used: list[Step], report: Report) -> None:
    events = {name_key(step.label): step.label for step in used if step.word == "announce"}
    if any(map(gives_turns, used)):
        events |= {TURN_STARTS: TURN_STARTS, TURN_ENDS: TURN_ENDS}
    for trigger in rules.triggers:
        if trigger.event not in events:
            message = f"'{rules.kinds[trigger.kind].name}' waits for '{trigger.event}', which nothing announces."
            hint = f"{choices(trigger.event, events.values())} Or add the step `announce {trigger.event}`."
            if trigger.event in _OF_TURNS:
                hint = "Turns come from `take turns` or `each player in turn`."
            report.error("never-announced", trigger.place, message, hint)


def _check_cancels(rules: Rules, used: list[Step], report: Report) -> None:
    """Only a card that answers an `announce` can cancel, by its `then` or by an effect that this sets off."""
    announced = {name_key(step.label) for step in used if step.word == "announce"}
    waiting = {each.kind for each in rules.triggers if each.event in announced or each.event not in _OF_TURNS}
    answers = steps_within([step for kind in waiting for step in rules.effects.get(("then", kind), ())], rules)
    if any(step.word == "do" for step in answers):
        answers += steps_within(effect_steps(rules), rules)
    allowed = set(answers)
    for step in used:
        if step.word == "cancel" and step not in allowed:
            hint = "It belongs in the `then` of a card whose `when` is something that a step announces."
            report.error("nothing-to-cancel", step.place, "Nothing can be cancelled here.", hint)


def _check_decks(rules: Rules, used: list[Step], report: Report) -> None:
    ordered = names_in((step.parts["what"] for step in used if step.word in ("shuffle", "sort")), rules)
    if any(blank in ordered for verb in rules.verbs.values() for blank in verb.blanks):
        ordered |= names_in(formulas_of(step for step in used if step.word == "verb"), rules)
    program = program_for(rules, rules.player_counts[-1])
    draws = [step for step in used if step.word == "deal" or (step.word == "move" and _takes_from_an_end(step))]
    drawn_from = names_in((step.parts["source"] for step in draws), rules)
    for name, pile in rules.piles.items():
        kinds = {program.table.kind_of[card] for card in program.piles[program.table.pile_at[name][0]]}
        if pile.seen_by == "nobody" and pile.order == "stack" and len(kinds) > 1 and name in drawn_from - ordered:
            message = (
                f"'{pile.title}' is face down and is never shuffled, so its cards come in the same order each game."
            )
            hint = (
                f"Add the step `shuffle {'your' if pile.each != 'table' else 'the'} {pile.title}`, or else `sort` it."
            )
            report.warning("never-shuffled", pile.place, message, hint)


def _takes_from_an_end(move: Step) -> bool:
    source = move.parts["source"]
    return source.op == "end" or ("from" in move.said and "all" not in move.said and source.op in ("name", "of"))


def _check_effect_column(rules: Rules, report: Report) -> None:
    """It may instead hold words that the steps test, as in `effect == "skip"`."""
    parts = parts_within(formulas_of(rules.every_step.values()), rules)
    tests = [part for part in parts if part.op in ("==", "!=", "in", "lookup")]
    if any(column == "effect" for column, _ in rules.effects) or "effect" in names_in(tests, rules):
        return
    if kind := next((kind for kind in rules.kinds if "effect" in kind.fields), None):
        message = "No step does the cards' `effect`, so the game is played without them."
        hint = "Add a step like `do the effect of played`. If the column is only to be printed, call it `text`."
        report.warning("never-used", kind.places["effect"], message, hint)

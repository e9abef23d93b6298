"""Steps that no playtest reached, and cards that none played.

Bots can't prove that something never happens. It is a warning where the cause is plain, and otherwise a note.
"""

from generator.base.diagnostics import Report, counted
from generator.play.faults import Replay
from generator.play.rules.checking.coverage import Coverage
from generator.play.rules.checking.written import (
    conditions_of,
    each_demand,
    formulas_of,
    is_name,
    names_in,
    steps_within,
)
from generator.play.rules.model import Formula, Kind, Step

_LAST_WORDS = ("end turn", "end game", "stop repeating", "stop turns")
_FAR = 4
"""A figure is out of reach if it is so many times what a counter ever held."""


def report_unreached(coverage: Coverage, replay: Replay, report: Report) -> None:
    rules, games = coverage.rules, counted(coverage.games, "playtest")

    def note_unused(
        code: str, about: Step | Kind, message: str, cause: str, hint: str, game: tuple[int, int] | None
    ) -> None:
        command = replay(*game or (rules.player_counts[0], 1))
        advice = hint if cause else f"It may only be rare. {hint}"
        tell = report.warning if cause else report.note
        tell(code, about.place, f"{message} {cause}".strip(), f"{advice} To see a game without it, run: {command}")

    for step, parent, before in coverage.unreached():
        nearby = before or parent
        game = coverage.reached.get(nearby.number) if nearby else None
        message = f"`{step.text}` was never reached, in {games}."
        cause = _why_unreached(step, parent, before, coverage)
        note_unused("never-reached", step, message, cause, "See what leads to it, or remove it.", game)
    for number, choices in coverage.unplayed():
        kind = rules.kinds[number]
        game = next((held[number] for held in reversed(coverage.held.values()) if number in held), None)
        message = f"'{kind.name}' was never played, in {games}."
        hint = "See what lets it be played, or give it `playtest: false`."
        note_unused("never-played", kind, message, _why_unplayed(number, choices, coverage), hint, game)


def _why_unreached(step: Step, parent: Step | None, before: Step | None, coverage: Coverage) -> str:
    if before and before.word in _LAST_WORDS:
        return f"It comes after `{before.text}`."
    gate = step if step.word == "option" else parent if parent and step in parent.body[:1] else None
    if gate and gate.word in ("if", "option") and "condition" in gate.parts:
        return _out_of_reach(each_demand(gate.parts["condition"]), None, coverage)
    return ""


def _why_unplayed(number: int, choices: list[Step], coverage: Coverage) -> str:
    rules = coverage.rules
    if coverage.is_only_boxed(number):
        return "It never leaves the box."
    causes = [_out_of_reach(conditions_of(step), rules.kinds[number], coverage) for step in choices]
    if causes and all(causes):
        return causes[0]
    done = [step for step in rules.every_step.values() if step.word == "do"]
    chosen = {step.name for step in rules.every_step.values() if step.word == "choose cards"}
    is_by_choice = names_in(formulas_of(done), rules) - rules.field_names <= chosen
    is_waiting = any(trigger.kind == number for trigger in rules.triggers)
    was_dealt = sum(number in held for held in coverage.held.values()) > 1
    if done and is_by_choice and was_dealt and not (choices or is_waiting or number in coverage.offered):
        return "No choice allows it."
    return ""


def _out_of_reach(demands: list[Formula], card: Kind | None, coverage: Coverage) -> str:
    """Says which of them compares a blank, or wants far more of a counter than it ever held."""
    rules = coverage.rules
    for demand in demands:
        if demand.op not in ("==", ">", ">=", "<", "<="):
            continue
        fields = [part.value for part in demand.parts if is_name(part, *rules.field_names) and demand.op != "=="]
        if blank := [name for name in fields if card and name not in card.fields]:
            return f"It needs {demand.text}, and its blank {blank[0]} is neither more nor less than any number."
        for held, wanted in (demand.parts, demand.parts[::-1]):
            wants_more = demand.op == "==" or (demand.op[0] == ">") == (held is demand.parts[0])
            name = (held.parts[0] if held.op == "of" else held).value
            if not (wants_more and held.op in ("name", "of") and name in rules.counters):
                continue
            highest, figure = coverage.highest[name], _figure(wanted, card, coverage)
            if figure > _FAR * highest and (highest > 0 or not _can_change(name, coverage)):
                return f"It needs {demand.text}, and '{rules.counters[name].title}' never went above {highest:g}."
    return ""


def _figure(formula: Formula, card: Kind | None, coverage: Coverage) -> float:
    value = formula.value if formula.op == "constant" else None
    if formula.op == "figure":
        value = coverage.rules.figures[formula.value].value
    elif formula.op == "name" and card:
        value = card.fields.get(formula.value)
    return value if isinstance(value, int | float) else 0


def _can_change(counter: str, coverage: Coverage) -> bool:
    rules = coverage.rules
    steps = steps_within(rules.every_step.values(), rules)
    changes = [step.parts["what"] for step in steps if step.word in ("set", "add", "subtract", "advance")]
    return counter in names_in([*changes, *formulas_of(step for step in steps if step.word == "verb")], rules)

"""Rules that read as if they were about one player, and would be played as about another."""

from collections.abc import Iterable, Iterator

from generator.base.diagnostics import Report
from generator.play.rules.checking.written import formulas_of, gives_turns, is_name, names_in, steps_within
from generator.play.rules.model import Formula, Rules, Step
from generator.play.rules.reading.vocabulary import PLAYERS

_GO_THROUGH = ("count", "sum", "max", "min", "any", "all", "different")


def check_who_is_meant(rules: Rules, report: Report) -> None:
    _check_your_for_their(rules, report)
    _check_current_player(rules, report)
    _check_finishing_order(rules, report)


def _check_your_for_their(rules: Rules, report: Report) -> None:
    """`all(players, count(your hand) == 0)` would ask about one hand, again and again."""
    written = [*formulas_of(rules.every_step.values()), *(each.formula for each in rules.formulas.values())]
    if rules.winner and rules.winner.op != "with":  # In a ranking, `your` does mean each player.
        written.append(rules.winner)
    for part in (part for formula in written for part in formula.walk()):
        goes_through = part.op in ("where", "with") or (part.op == "call" and part.value in _GO_THROUGH)
        if not goes_through or len(part.parts) < 2 or not is_name(part.parts[0], *PLAYERS):
            continue
        asked = part.parts[1:]
        inner = (each for formula in asked for each in formula.walk())
        yours = next((each for each in inner if each.op == "of" and is_name(each.parts[1], "you")), None)
        if yours and not any(_is_about_each(formula, rules) for formula in asked):
            message = f"This goes through several players, but '{yours.text}' stays the same for them all."
            report.error("whose", yours.place, message, f"For each one's own, write `their {yours.parts[0].text}`.")


def _is_about_each(formula: Formula, rules: Rules) -> bool:
    """While going through players, a name with no owner belongs to each of them."""
    if formula.op == "of":
        what, owner = formula.parts
        return any(_is_about_each(part, rules) for part in (owner, *(what.parts if what.op == "call" else ())))
    if formula.op in ("name", "call") and formula.value in rules.formulas:
        return True
    if formula.op == "name":
        spec = rules.piles.get(formula.value) or rules.counters.get(formula.value)
        return spec.each != "table" if spec else formula.value in ("them", "seat", "team")
    return any(_is_about_each(part, rules) for part in formula.parts)


def _with_the_same_you(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        if step.word not in ("for", "each", "turns"):
            yield from _with_the_same_you((*step.body, *step.otherwise))


def _check_current_player(rules: Rules, report: Report) -> None:
    """In a turn within a turn, such as a chance to challenge, it reads as the player of the outer one."""
    outer = filter(gives_turns, rules.every_step.values())
    inner = dict.fromkeys(step for turns in outer for step in steps_within(turns.body, rules) if gives_turns(step))
    for turns in inner:
        for formula in formulas_of(_with_the_same_you(turns.body)):
            if found := next((part for part in formula.walk() if is_name(part, "current player")), None):
                message = f"'{turns.text}' gives turns of its own, so the current player here is always you."
                hint = "Before that step, write `let asker be you`, and use `asker` here. Or else write `you`."
                report.error("whose", found.place, message, hint)


def _check_finishing_order(rules: Rules, report: Report) -> None:
    """Where players score as they go out, the one who is left would win, whatever the scores."""
    winner, steps = rules.winner, rules.every_step.values()
    if not winner or winner.op != "with" or not any(map(_goes_on_until_one_is_left, rules.steps)):
        return
    if any(step.word == "bring back" for step in steps):
        return
    compared = names_in(winner.parts[1:], rules) & set(rules.counters)
    for block in (block for step in steps for block in (step.body, step.otherwise)):
        leaving = {step.parts["who"].value for step in block if step.word == "knock out"}
        changed = [step.parts["what"] for step in block if step.word in ("set", "add")]
        owned = [what.parts for what in changed if what.op == "of"]
        if any(counter.value in compared and owner.value in leaving for counter, owner in owned):
            message = "Those who are knocked out can't win, so the last player left would win, whatever the scores."
            hint = "Add `bring back everyone` after the turns. For the last one to win, write `winner: the players`."
            report.error("no-winner", winner.place, message, hint)
            return


def _goes_on_until_one_is_left(step: Step) -> bool:
    condition = step.parts.get("condition")
    if step.word != "turns" or not condition or condition.op not in ("==", "<=", "<"):
        return False
    counted, limit = condition.parts
    is_players = counted.value == "count" and len(counted.parts) == 1 and is_name(counted.parts[0], "players")
    return is_players and limit.value == (2 if condition.op == "<" else 1)

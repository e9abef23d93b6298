"""A formula as a clause that is true or false."""

import re
from typing import TYPE_CHECKING

from generator.play.rules.checking.written import is_name
from generator.play.rules.model import Formula
from generator.play.rules.telling.english import with_article
from generator.play.rules.wording.lexicon import chained, in_a_row

if TYPE_CHECKING:
    from generator.play.rules.wording.things import Things

_RELATIONS = {"==": "", "!=": "not ", "<": "less than ", "<=": "at most ", ">": "more than ", ">=": "at least "}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_PLURAL = re.compile(r"(your|their|its|the|.*’s) \w*[^su]s")
_HOW_MANY = _RELATIONS | {"==": "exactly ", "!=": "not exactly ", "<": "fewer than "}


def is_about_name(test: Formula) -> bool:
    return test.op == "==" and is_name(test.parts[0], "name") and test.parts[1].op in ("constant", "name")


def _is(subject: str, is_denied: bool = False) -> str:
    subject = "they" if subject == "them" else subject
    is_plural = subject in ("you", "they") or _PLURAL.fullmatch(subject)
    return f"{subject} {'are' if is_plural else 'is'}{' not' * is_denied}"


def holds(say: "Things", formula: Formula, is_denied: bool = False) -> str:
    op, parts = formula.op, formula.parts
    if op == "not":
        return holds(say, parts[0], not is_denied)
    if op in ("and", "or"):
        open_parts = [each for each in chained(formula) if say.lexicon.truth(each) is not (op == "and")] or parts
        clauses = [(holds(say, each, is_denied), each.op in ("and", "or")) for each in open_parts]
        joint = "and" if (op == "and") != is_denied else "or"
        return f" {joint} ".join(f"({words})" if is_mixed else words for words, is_mixed in clauses)
    if op in _RELATIONS:
        return _comparison(say, _OPPOSITES[op] if is_denied else op, *parts)
    if op == "in":
        return f"{_is(say(parts[0]), is_denied)} {_among(say, parts[1])}"
    if op == "call" and formula.value == "any" and parts:
        return _how_many(say, "==" if is_denied else ">", formula, 0)
    if op == "call" and formula.value == "all" and len(parts) == 2:
        inner = holds(say.over(parts[0]), parts[1])
        return f"{'it is not so that, ' * is_denied}for all the {say.kind_of(parts[0])}, {inner}"
    if op == "call" and formula.value in ("any", "all"):  # The rules report it, if it is ever used.
        return formula.text
    if say.lexicon.is_condition(formula):
        return _named(say, formula, is_denied)
    if say.lexicon.is_pile(formula):
        return f"{_is(say(formula), not is_denied)} empty"
    if is_name(formula, *say.lexicon.counters) and formula.value in say.lexicon.shared:
        return f"“{formula.value}” {'does not apply' if is_denied else 'applies'}"
    if say.lexicon.is_players(formula) and formula.op == "name":
        return f"there is {'no' if is_denied else 'any'} {formula.value}"
    return f"{_is(say(formula), not is_denied)} {'nobody' if say.lexicon.is_players(formula) else 'nothing'}"


def _among(say: "Things", several: Formula) -> str:
    if is_name(several, "players"):
        return "still in"
    if several.op == "list":
        return in_a_row(map(say, several.parts), "or")
    return f"{'in' if say.lexicon.is_pile(several) else 'among'} {say(several)}"


def _comparison(say: "Things", op: str, left: Formula, right: Formula) -> str:
    if (left.op, left.value) == ("call", "count") and left.parts and (number := say.lexicon.number(right)) is not None:
        return _how_many(say, op, left, number)
    return f"{_is(say(left))} {_RELATIONS[op]}{say(right)}"


def _how_many(say: "Things", op: str, counting: Formula, number: float) -> str:
    things, tests = counting.parts[0], counting.parts[1:]
    is_none, is_some = (op, number) in (("==", 0), ("<", 1)), (op, number) in ((">", 0), (">=", 1), ("!=", 0))
    if (is_none or is_some) and say.lexicon.is_pile(things) and not tests:
        return f"{_is(say(things), is_some)} empty"
    if is_name(things, "players") and not tests and (op, number) in (("==", 1), ("<=", 1)):
        return "only one player is left"
    if is_none or is_some:
        one = say.kind_of(things, True, tests)
        first, space, rest = one.partition(" ")
        return f"there is no {one}" if is_none else f"there is {with_article(first, is_unique=False)}{space}{rest}"
    return f"there {'is' if number == 1 else 'are'} {_HOW_MANY[op]}{number:g} {say.kind_of(things, number == 1, tests)}"


def _named(say: "Things", formula: Formula, is_denied: bool) -> str:
    """A condition that the designer has named, such as `costly` or `has a herd`."""
    what, who = (formula.parts[0], say(formula.parts[1])) if formula.op == "of" else (formula, say.subject)
    if formula.op != "of" and who == "it" and not say.lexicon.is_of_a_card(what):
        who = "you"
    if formula.op != "of" and who == "you" and not say.lexicon.is_personal(what):
        return f"“{say.bare(what).strip('“”')}” {'does not apply' if is_denied else 'applies'}"
    verb, _, rest = what.text.split("(")[0].removeprefix("the ").partition(" ")
    given = f" ({in_a_row(map(say, what.parts))})" if what.parts else ""
    if verb == "can":
        return f"{_is(who).rpartition(' ')[0]} {'cannot' if is_denied else 'can'} {rest}{given}"
    if verb == "has":
        subject, verb = _is(who).rsplit(" ", 1)
        forms = ("have", "do not have") if verb == "are" else ("has", "does not have")
        return f"{subject} {forms[is_denied]} {rest}{given}"
    return f"{_is(who, is_denied)} “{rest if verb == 'is' else what.value}”{given}"


def that(say: "Things", formula: Formula, is_one: bool) -> str:
    """What follows a noun to narrow it, as in "whose suit is hearts"."""
    if formula.op == "and":
        return " and ".join(that(say, each, is_one) for each in chained(formula))
    if formula.op == "name" and say.subject == "it" and say(formula).startswith("its "):
        return f"with any {formula.value}"
    if is_about_name(formula):
        return f"named {say(formula.parts[1])}"
    words = holds(say, formula)
    first, _, rest = words.partition(" ")
    is_one_clause = not any(part.op in ("and", "or") for part in formula.walk())
    if is_one_clause and first == "there" and " in their " in words:
        return f"with {rest.partition(' ')[2]}"
    if is_one_clause and first in ("its", "their"):
        return f"whose {rest}"
    if is_one_clause and first in ("it", "they"):
        verb, _, rest = rest.partition(" ")
        forms = next((pair for pair in (("are", "is"), ("have", "has"), ("do", "does")) if verb in pair), (verb, verb))
        return f"{'that' if first == 'it' else 'who'} {forms[is_one]} {rest}"
    return f"for {'which' if say.subject == 'it' else 'whom'} {words}"

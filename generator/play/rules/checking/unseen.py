"""What a player may choose, and whether they are asked, must never depend on what they can't see."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Report
from generator.play.rules.checking.written import is_choice
from generator.play.rules.model import BOX, Formula, Rules, Step

_SCANS = ("count", "sum", "max", "min", "any", "all", "different", "groups", "runs")
_RIVALS = "rivals"


class _Spot(NamedTuple):
    """A pile or a counter. Its owner goes by the words that found them."""

    name: str
    owner: str


class _Value(NamedTuple):
    reads: frozenset[_Spot] = frozenset()
    """Counters, and piles whose cards it reads. Anyone may count a pile."""
    lies_in: frozenset[_Spot] | None = None
    """For cards."""
    who: str = ""
    """For players."""


@dataclass(frozen=True)
class _Where:
    you: str = "you"
    them: str = ""
    card: _Value | None = None
    names: dict[str, _Value] = field(default_factory=dict)
    guards: tuple[tuple[Formula, frozenset[_Spot]], ...] = ()
    """The conditions that lead here, with what they read."""
    inside: tuple[str, ...] = ()
    """Verbs and named formulas."""


def check_unseen(rules: Rules, report: Report) -> None:
    walk = _Walk(rules, report)
    for steps in (rules.steps, rules.ending, *rules.effects.values()):
        walk.seen = set()
        walk.block(steps, _Where())


class _Walk:
    """Where it can't tell, it takes a card for seen. A game in progress still notices a choice of unseen cards."""

    def __init__(self, rules: Rules, report: Report) -> None:
        self.rules, self.report, self.work = rules, report, 0
        self.seen: set[str] = set()
        """The piles that have been looked at or shown."""

    def block(self, steps: Iterable[Step], where: _Where) -> None:
        for step in steps:
            self.work += 1
            if self.work < limits.COMPILED_PARTS:
                where = self._step(step, where)

    def _step(self, step: Step, where: _Where) -> _Where:
        if is_choice(step) or step.word == "option":
            self._choice(step, where)
            return where
        values = {blank: self._value(formula, where) for blank, formula in step.parts.items()}
        what = values.get("what") or values.get("who") or values.get("value") or _Value()
        piles, inner = {spot.name for spot in what.lies_in or ()}, where
        if step.word in ("look", "show"):
            self.seen |= piles
        elif step.word == "do":
            self.seen |= {spot.name for spot in what.reads}
        elif step.word == "shuffle":
            self.seen -= piles
        elif step.word == "move":
            return self._move(step, values, where)
        elif step.word == "verb" and step.label not in where.inside and len(where.inside) < limits.FORMULA_NESTING:
            verb = self.rules.verbs[step.label]
            names = dict(zip(verb.blanks, values.values(), strict=True))
            self.block(verb.steps, replace(where, names=names, inside=(*where.inside, step.label)))
        elif step.word in ("if", "repeat") and "condition" in values:
            inner = replace(where, guards=(*where.guards, (step.parts["condition"], values["condition"].reads)))
        elif step.word in ("for", "each", "turns") and not step.name:
            inner = replace(where, you=what.who if step.word == "for" else f"each at {step.number}")
        if step.name and step.word != "measure":
            where.names[step.name] = what._replace(who=what.who or step.name) if step.word != "roll" else _Value()
        self.block(step.body, inner)
        self.block(step.otherwise, inner)
        return where

    def _move(self, step: Step, values: dict[str, _Value], where: _Where) -> _Where:
        source, target = (values[blank].lies_in or frozenset() for blank in ("source", "target"))
        stays_hidden = self._hidden(source, where) and self._hidden(target, where)
        moved = _Value(lies_in=target if stays_hidden else frozenset())
        for blank, part in step.parts.items():
            if blank != "target" and part.op == "name" and part.value in where.names and values[blank].lies_in:
                where.names[part.value] = moved
        if step.name:
            where.names[step.name] = moved
        # Cards that are handed over tell what a condition found.
        told = frozenset() if stays_hidden else source
        return replace(where, guards=tuple((formula, reads - told) for formula, reads in where.guards))

    def _choice(self, step: Step, where: _Where) -> None:
        for condition, reads in where.guards:
            self._refuse(condition, reads, where, f"Whether a player is asked to choose, on line {step.place.line},")
        where = replace(where, guards=())
        written = step.parts.get("source") or step.parts.get("what")
        things = self._value(written, where) if written else _Value()
        if step.name:
            who = f"{things.who} as {step.name}"
            where.names[step.name] = _Value(lies_in=things.lies_in, who=who)
        filters = [each.parts["condition"] for each in step.body if each.word in ("where", "if you can")]
        for formula in (*step.parts.values(), *filters):
            is_filter = formula in filters or formula is step.parts.get("filter")
            value = self._value(formula, _among(things, where) if is_filter else where)
            self._refuse(formula, value.reads, where, "What a player may choose here")
        self.block(step.body, where)
        self.block(step.otherwise, where)

    def _refuse(self, formula: Formula, reads: frozenset[_Spot], where: _Where, subject: str) -> None:
        for spot in self._hidden(reads, where)[:1]:
            if counter := self.rules.counters.get(spot.name):
                hidden, cure = f"'{counter.title}'", "Let them see it, with `seen_by`"
            else:
                hidden, cure = f"cards in '{spot.name}'", "Have them `look at` those cards first, or `show` them"
            message = f"{subject} depends on {hidden}, which they can't see."
            hint = f"{cure}. Or let them choose freely, and test it afterwards with `if`."
            self.report.error("acts-on-unseen", formula.place, message, hint)

    def _hidden(self, spots: Iterable[_Spot], where: _Where) -> list[_Spot]:
        return sorted(spot for spot in spots if spot.name not in self.seen and not self._can_see(spot, where.you))

    def _can_see(self, spot: _Spot, you: str) -> bool:
        spec = self.rules.piles.get(spot.name) or self.rules.counters.get(spot.name)
        if spec is None or spec.seen_by in ("everyone", "nobody"):
            return spec is not None and spec.seen_by == "everyone"
        if spec.seen_by == "others":
            return spot.owner != you
        if spec.seen_by == "team" or spec.each == "team":
            return spot.owner == you or not spot.owner.startswith(_RIVALS)
        return spot.owner in (you, "current player")

    def _value(self, formula: Formula, where: _Where) -> _Value:
        self.work += 1
        op, parts = formula.op, formula.parts
        if self.work > limits.COMPILED_PARTS:
            return _Value()
        if op == "name" or (op == "call" and formula.value in self.rules.formulas):
            return self._named(formula, where)
        if op == "set":
            return _Value(lies_in=frozenset())
        if op == "of":
            whose = self._value(parts[1], where)
            what = self._value(parts[0], _among(whose, where))
            return what._replace(reads=what.reads | whose.reads, who=formula.text.casefold())
        if not parts:
            return _Value()
        first = self._value(parts[0], where)
        is_scan = op in ("where", "with") or (op == "call" and formula.value in _SCANS)
        values = [first, *(self._value(part, _among(first, where) if is_scan else where) for part in parts[1:])]
        reads = frozenset(spot for value in values for spot in value.reads)
        if op in ("where", "with", "one", "random", "end", "+", "-") or formula.value in ("groups", "runs"):
            more = values[-1].lies_in if op == "+" else None
            return _Value(reads, first.lies_in | more if more and first.lies_in else first.lies_in, first.who)
        return _Value(reads, who=formula.text.casefold())

    def _named(self, formula: Formula, where: _Where) -> _Value:
        name, rules = formula.value, self.rules
        if where.card and name in rules.field_names:
            return _Value(where.card.lies_in or frozenset())
        if name in where.names:
            return where.names[name]
        if name in rules.formulas and name not in where.inside and len(where.inside) < 2 * limits.FORMULA_NESTING:
            blanks, body = rules.formulas[name]
            names = {blank: self._value(part, where) for blank, part in zip(blanks, formula.parts, strict=False)}
            says_their = any(part.op == "name" and part.value == "them" for part in body.walk())
            you = where.you if says_their else where.them or where.you
            return self._value(body, replace(where, you=you, names=names, inside=(*where.inside, name)))
        spot = frozenset([_Spot(name, where.them or where.you)])
        if name in rules.piles or name == BOX:
            return _Value(lies_in=spot)
        if name in rules.counters:
            return _Value(spot)
        if name in ("it", "group") and where.card:
            return where.card
        if name == "this card":
            return _Value(lies_in=frozenset())
        return _Value(who={"you": where.you, "them": where.them}.get(name, name))


def _among(things: _Value, where: _Where) -> _Where:
    """For a formula that is asked of each of these."""
    return replace(where, card=things) if things.lies_in is not None else replace(where, them=things.who or where.them)

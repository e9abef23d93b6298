"""What to call the things that `as` and `let` name. Where it is plain which is meant, the name isn't printed."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.play.rules.model import Step
from generator.play.rules.wording.lexicon import Lexicon


class Naming(NamedTuple):
    usual: dict[Step, str]
    """What later steps call the result of each step, where its name can go unsaid."""
    needed: set[str]
    """The names that must be printed, since something else has come between."""


def _usual(step: Step, lexicon: Lexicon) -> str:
    count = step.parts.get("count")
    is_one = not step.said & {"any", "up", "all"} and (count is None or lexicon.number(count) == 1)
    what = step.parts.get("what") or step.parts.get("value")
    if step.word == "choose cards":
        return "the chosen card" if is_one else "the chosen cards"
    if step.word == "choose" and what:
        return "the chosen player" if lexicon.is_players(what) else f"the chosen {what.text.split()[-1]}"
    if step.word == "move":
        return "that card" if is_one and "from" in step.said else "those cards"
    if what and (step.word == "each" or (step.word == "let" and what.op in ("one", "random"))):
        return "that player" if lexicon.is_players(what) else "that card" if lexicon.is_cards(what) else "that one"
    return "the roll" if step.word == "roll" else step.word.replace("choose", "the chosen") * ("choose " in step.word)


def naming(steps: Iterable[Step], lexicon: Lexicon) -> Naming:
    found, latest, called = Naming({}, set()), dict[str, str](), dict[str, str]()
    for step in (inner for each in steps for inner in each.walk() if inner.word != "measure"):
        for part in (part for formula in step.parts.values() for part in formula.walk()):
            if part.op == "name" and part.value in called and latest[called[part.value]] != part.value:
                found.needed.add(part.value)
        if step.word in ("set", "add", "subtract") and step.parts["what"].value in called:
            found.needed.add(step.parts["what"].value)
        if step.word == "move" and "from" in step.said:
            latest["that card"] = ""
        if step.name:
            usual = found.usual[step] = _usual(step, lexicon)
            if not usual or called.get(step.name, usual) != usual:
                found.needed.add(step.name)
            called[step.name], latest[usual] = usual, step.name
    return found

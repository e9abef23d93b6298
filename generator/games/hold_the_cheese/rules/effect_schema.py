"""An item's `effect` list, as it is written."""

import re
from typing import Annotated, Any, get_args

from pydantic import ConfigDict, Field

from generator.games.hold_the_cheese.rules.effects import ANY_DISTANCE, Act, Effect, Word, every_act
from generator.plugin import Item, Problem, Report, Schema, listing, validate

MOST_ACTS = 50
Amount = Annotated[int, Field(ge=0, le=20)]
Signed = Annotated[int, Field(ge=-20, le=20)]
Distance = Annotated[int, Field(ge=0, le=ANY_DISTANCE)]
_FOR_THE_CHEESE = ("forward", "slide", "skip")
_AMOUNT = r"[\s:=]*([-+−]?\s*\d+|true|yes)"
_WORD = f"({'|'.join(get_args(Word))})"


class RivalEntry(Schema):
    within: Distance = ANY_DISTANCE
    effect: tuple["EffectEntry", ...]


class EffectEntry(Schema):
    steps: Amount | None = None
    forward: Signed | None = None
    slide: Signed | None = None
    skip: Amount | None = None
    sideways: Amount | None = None
    jump: Amount | None = None
    grab: Amount | None = None
    swap: Distance | bool | None = None
    speed: Signed | None = None
    discard: Amount | None = None
    injury: Amount | None = None
    heal: Amount | None = None
    halt: bool | None = None
    choose: dict[str, tuple["EffectEntry", ...]] | None = None
    rival: RivalEntry | None = None
    cheese: tuple["EffectEntry", ...] | None = None


class EffectField(Schema):
    model_config = ConfigDict(extra="ignore")

    effect: tuple[EffectEntry, ...]


Path = tuple[str | int, ...]


def has_effect(item: Item, report: Report, has_usual: bool) -> bool:
    """Text, or a list of texts, is an ordinary field that a layout may print, unless it may be meant for play.

    An item that plays by a usual effect may describe it with a label, such as "Slide 2".
    """
    written = item.fields.get("effect")
    if isinstance(written, list) and any(isinstance(entry, dict) for entry in written):
        return True
    is_label = has_usual and isinstance(written, str) and written[:1].isupper()
    if not is_label and _looks_playable(written):
        message = f"The effect of '{item.name}' is not a list of words with amounts, so it can't be played."
        hint = "Write it like effect: [{speed: -3}, {halt: true}]. If it is only to be printed, rename the field."
        report.error("effect-not-played", item.place("effect"), message, hint)
    return False


def _looks_playable(written: object) -> bool:
    """Such as `[speed -3]`, `[halt]`, `{forward: 2}` or `speed -3`, and not a sentence."""
    if isinstance(written, list | dict):
        entries = [str(entry).lower().strip(" []'") for entry in written]
        return any(re.fullmatch(f"{_WORD}({_AMOUNT})?|[a-z]+{_AMOUNT}", entry) for entry in entries)
    entries = [entry.strip(" []{}") for entry in re.split("[,;\n]", str(written).lower())]
    return any(re.fullmatch(f"halt|{_WORD}{_AMOUNT}", entry) for entry in entries)


def read_effect(item: Item, report: Report, is_obstacle: bool = False) -> Effect | None:
    """None after reporting what is wrong with it."""
    if field := validate(EffectField, item.fields, report):
        with report.catching():
            effect = _effect(item, field.effect, ("effect",), is_obstacle)
            if sum(1 for _ in every_act(effect)) > MOST_ACTS:
                raise _fault(item, ("effect",), f"has more than the limit of {MOST_ACTS} entries", "Shorten it.")
            return effect
    return None


def _fault(item: Item, path: Path, what: str, hint: str) -> Problem:
    return Problem("bad-effect", item.place(*path), f"The effect of '{item.name}' {what}.", hint)


def _effect(item: Item, entries: tuple[EffectEntry, ...], path: Path, may_move_cheese: bool = False) -> Effect:
    acts = []
    for number, entry in enumerate(entries):
        given: dict[Any, Any] = {word: amount for word, amount in entry if amount is not None}
        if len(given) != 1:
            what = f"has {listing(given) or 'no word with an amount'} in one entry"
            hint = "Give each word an entry of its own, in the order that they happen: [{forward: 2}, {injury: 1}]."
            raise _fault(item, (*path, number), what, hint)
        ((word, amount),) = given.items()
        if word == "cheese" and not may_move_cheese:
            hint = "Only an obstacle acts on the Cheese. Put `cheese` directly in its list."
            raise _fault(item, (*path, number), "can't move the Cheese here", hint)
        if amount is not False:
            acts.append(_act(item, word, amount, (*path, number, word)))
    return tuple(acts)


def _act(item: Item, word: Word, amount: Any, path: Path) -> Act:
    if word == "choose":
        # An option's name is a decision of the worked examples, which are in lower case with commas between.
        options = {
            " ".join(name.lower().replace(",", " ").split()): _effect(item, entries, (*path, name))
            for name, entries in amount.items()
        }
        if len(options) < max(2, len(amount)) or "" in options:
            hint = "Write it like choose: {wade: [{speed: 2}], wait: [{halt: true}]}."
            raise _fault(item, path, "needs two or more options to choose from, each with a name of its own", hint)
        return Act(word, options=tuple(options.items()))
    if word == "rival":
        return Act(word, amount.within, _effect(item, amount.effect, (*path, "effect")))
    if word == "cheese":
        effect = _effect(item, amount, path)
        if any(act.word not in _FOR_THE_CHEESE or act.amount < 0 for act in effect):
            hint = f"It only goes down its lane. Choose from: {listing(_FOR_THE_CHEESE)}."
            raise _fault(item, path, "asks for something that the Cheese can't do", hint)
        return Act(word, effect=effect)
    return Act(word) if word == "halt" else Act(word, ANY_DISTANCE if amount is True else amount)

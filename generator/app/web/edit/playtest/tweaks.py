"""What a tweak may change: the game's own figures, and the numbers on its cards."""

import re
from collections.abc import Iterator
from typing import Any

from generator.app.web.edit.reading import Reading, written_row
from generator.app.web.routes import Refusal
from generator.content.game import Item, ItemSet
from generator.content.shared_values import Route
from generator.content.tree import Map, Scalar, Seq, Tree
from generator.play.rules.reading.words import name_key

_NUMBER = re.compile(r"[+-]?\d{1,9}(\.\d{1,9})?")
_SWITCH = ("true", "false", "yes", "no")
_UNSAYABLE = re.compile("[.=]")  # They would end a setting's key.


def subjects(reading: Reading) -> list[dict[str, Any]]:
    """The figures, and then each card that is played. Each has values, whose keys are those of `--vs`."""
    game, rules = reading.game, reading.rules
    figures = [each for group in ("rules", "values") for each in _figures((group,), game.tree.get(group))]
    if rules:
        read = list(map(_spelt, rules.figures))
        figures = [each for each in figures if any(_spelt(each[0][: len(at)]) == at for at in read)]
    found = {"": {"group": "", "label": "The rules", "values": [_value(*each, skip=1) for each in figures]}}
    played = {kind.id for kind in rules.kinds} if rules else None
    used = set(map(name_key, rules.fields_used)) if rules else None
    for item_set in game.sets.values():
        for item in item_set.items:
            is_played = item.playtest and (played is None or item.id in played or not item.copies)
            if is_played and written_row(item_set, item) is not None:
                subject = {"group": item_set.title, "label": item.name, "values": _numbers(item_set, item, used)}
                found.setdefault(f"{item_set.name}/{item.key}", subject)
    return [{"key": key, **each} for key, each in found.items() if each["values"]]


def chosen_tweaks(reading: Reading, sent: object) -> dict[str, str]:
    """Each as a setting, with the same in words."""
    offered = {value["key"]: (each, value) for each in subjects(reading) for value in each["values"]}
    if not (isinstance(sent, dict) and sent and sent.keys() <= offered.keys()):
        raise Refusal("Choose what to change.")
    chosen = {}
    for key, typed in sent.items():
        (subject, value), text = offered[key], str(typed).strip()
        label = f"{subject['label']}, {value['label']}"
        if not (text in _SWITCH if value["isSwitch"] else _NUMBER.fullmatch(text)):
            raise Refusal(f"{label}: give a number to try.")
        if text == value["value"]:
            raise Refusal(f"{label} is {text} already. Give it another value to try.")
        chosen[f"{key}={text}"] = f"{label}: {value['value']} → {text}"
    return chosen


def _spelt(path: Route) -> list[str]:
    return [name_key(str(step)) for step in path]


def _figures(path: Route, tree: Tree | None) -> Iterator[tuple[Route, str]]:
    if isinstance(tree, Map):
        for key, value in tree.items():
            yield from () if _UNSAYABLE.search(key) else _figures((*path, str(key)), value)
    elif isinstance(tree, Seq):
        for at, value in enumerate(tree):
            yield from _figures((*path, at), value) if isinstance(value, Scalar) else ()
    elif tree is not None and (_NUMBER.fullmatch(tree) or tree.lower() in _SWITCH):
        yield path, str(tree).lower()


def _numbers(item_set: ItemSet, item: Item, used: set[str] | None) -> list[dict[str, Any]]:
    path = ("sets", item_set.name, "items", item.key)
    fields = [name for name in item.fields if name != "copies" and (used is None or name_key(name) in used)]
    found = [each for name in fields for each in _figures((*path, str(name)), item.fields[name])]
    return [_value(*each, skip=len(path)) for each in [((*path, "copies"), str(item.copies)), *found]]


def _value(path: Route, value: str, skip: int) -> dict[str, Any]:
    steps = [f"no. {step + 1}" if isinstance(step, int) else step for step in path[skip:]]
    label = ", ".join(steps).replace("_", " ")
    return {"key": ".".join(map(str, path)), "label": label, "value": value, "isSwitch": value in _SWITCH}

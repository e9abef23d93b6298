"""`rules` may hold the figures of invented cards and obstacles. Any other new key there is a slip."""

import re
from collections.abc import Iterator
from copy import copy
from typing import Any

from generator.games.hold_the_cheese.rules.schema import Rules, RulesKey
from generator.plugin import Game, Report, choices, read_settings


def read_rules(game: Game, report: Report) -> Rules | None:
    """A key is the designer's own if it is named after a card or an obstacle, or if a set quotes it."""
    tree: Any = copy(game.tree)
    if isinstance(rules := tree.get("rules"), dict) and (
        own := [key for key in rules if key not in Rules.model_fields]
    ):
        sets = [game.sets[name] for name in ("starting-deck", "bonus", "obstacles") if name in game.sets]
        items = [item for each in sets for item in each.items]
        named = {_plain(name) for item in items for name in (item.key, item.fields.get("ability", ""))}
        quoted = {_plain(word) for word in _quoted_words(tree.get("sets"))}
        tree["rules"] = copy(rules)
        for key in own:
            if _plain(key) in named | quoted:
                _check_settings(key, tree["rules"].pop(key), quoted, report)
    found = read_settings(RulesKey, tree, report)
    return found.rules if found else None


def _check_settings(key: str, figures: Any, quoted: set[str], report: Report) -> None:
    """A name that --set added has no line, and if nothing quotes it then it would change nothing."""
    for name in figures if isinstance(figures, dict) else ():
        if name.place.line is None and _plain(name) not in quoted:
            hint = choices(name, (other for other in figures if other != name))
            report.error("unknown-key", name.place, f"'rules.{key}' has no '{name}' to set.", hint)


def _plain(name: object) -> str:
    return re.sub(r"[- ]", "_", str(name).lower())


def _quoted_words(tree: object) -> Iterator[str]:
    if isinstance(tree, dict | list):
        for value in tree.values() if isinstance(tree, dict) else tree:
            yield from _quoted_words(value)
    elif isinstance(tree, str):
        yield from re.findall(r"\w+", " ".join(re.findall(r"\brules[.\[][^}|%\s]*", tree)))

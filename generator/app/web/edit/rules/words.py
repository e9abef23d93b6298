"""What the editor offers to complete: the language's own words, and the game's."""

import json
from functools import cache
from typing import Any

from generator.base.resources import TEMPLATES
from generator.content.game import Game
from generator.content.tree import Map
from generator.play.rules.model import BOX
from generator.play.rules.reading.formulas import FUNCTIONS
from generator.play.rules.reading.sentences import SENTENCES
from generator.play.rules.reading.vocabulary import NOUNS, ONE_PLAYER, PROPERTIES

_SPECS = {"play": "PlaySpec", "piles": "PileSpec", "counters": "CounterSpec", "pawns": "PawnSpec", "needs": "NeedSpec"}
_DECLARED = {"piles": "pile", "counters": "counter", "pawns": "pawn", "dice": "die", "formulas": "formula"}


def _word(text: str, kind: str, **more: object) -> dict[str, Any]:
    return {"text": text, "kind": kind, **more}


@cache
def language() -> dict[str, Any]:
    """The keys come from the schema, which is made from keys.py with its docstrings."""
    specs = json.loads((TEMPLATES / "schemas/game.json").read_text(encoding="utf-8"))["definitions"]
    keys = {
        holder: [
            _word(key, each.get("description", ""), values=_values(each))
            for key, each in specs[spec]["properties"].items()
        ]
        for holder, spec in _SPECS.items()
    }
    nouns = sorted({*NOUNS, *ONE_PLAYER, *PROPERTIES, "highest", "lowest"})
    return {
        "steps": [_word(each.example, "step") for each in SENTENCES],
        "keys": keys,
        "words": [*(_word(f"{each}(", "function") for each in FUNCTIONS), *(_word(each, "") for each in nouns)],
    }


def _values(schema: dict[str, Any]) -> list[str]:
    if schema.get("type") == "boolean":
        return ["true", "false"]
    return [*schema.get("enum", ()), *(value for each in schema.get("anyOf", ()) for value in _values(each))]


def own_names(game: Game) -> list[dict[str, Any]]:
    """From the tree and not from the rules, which a half-typed step makes unreadable."""
    play = _entries(game.tree, "play")
    names = [
        _word(name, kind, isOwned=isinstance(spec, Map) and "each" in spec)
        for key, kind in _DECLARED.items()
        for name, spec in _entries(play, key).items()
    ]
    names += [_word(BOX, "pile"), *(_word(name, "verb") for name in _entries(play, "verbs"))]
    names += [_word(f"{key}.{name}", "figure") for key in ("rules", "values") for name in _entries(game.tree, key)]
    columns = {name for each in game.sets.values() for name in each.field_names}
    return [*names, *(_word(name, "column") for name in sorted(columns)), *(_word(name, "set") for name in game.sets)]


def _entries(holder: dict[Any, Any], key: str) -> dict[Any, Any]:
    found = holder.get(key)
    return found if isinstance(found, Map) else {}

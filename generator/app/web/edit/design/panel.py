"""The panel's fields, worked out from the keys of the layout language, so that a new key needs nothing here."""

from functools import cache

from generator.base.diagnostics import Problem
from generator.layout.key_readers import OneOf
from generator.layout.keys import BOX_KEYS, INHERITED, KEYS, LAYOUT_KEYS, SORTS, STRUCTURE_KEYS, Key
from generator.layout.paint.compound import PARTS


def takes(key: Key, text: str) -> bool:
    try:
        key.parse(text)
    except Problem:
        return False
    return True


def _described(name: str, key: Key, has_parts: bool = False) -> dict[str, object]:
    """What sort of value it takes is found by trying some."""
    choices = list(key.parse.names) if isinstance(key.parse, OneOf) else []
    samples = {"words": "any words at all", "colour": "#123456", "flag": "true", "number": "1", "count": "3"}
    kind = "choice" if choices else next((kind for kind, text in samples.items() if takes(key, text)), "words")
    parts = PARTS.get(name, {}) if has_parts else {}
    return {
        "kind": kind.replace("count", "number"),
        "step": 1 if takes(key, "3") else 0.1,
        "choices": ["true", "false"] if kind == "flag" else choices,
        "meaning": key.meaning,
        "sorts": key.applies_to,
        "parts": {part: _described(part, each) for part, each in parts.items()},
    }


@cache
def panel_keys() -> dict[str, object]:
    keys = {name: _described(name, key, True) for name, key in KEYS.items()}
    keys |= {name: _described(name, Key(str, STRUCTURE_KEYS[name])) for name in ("when", "repeat")}
    keys["background"] = keys["fill"] | {"meaning": LAYOUT_KEYS["background"]}
    box = {name: _described(name, key) for name, key in BOX_KEYS.items()}
    return {"keys": keys, "box": box, "sorts": SORTS, "inherited": INHERITED}

"""The values that a kit was made from, kept so that a reprint can say "reach: 2 → 3"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from generator.base import limits
from generator.content.game import Game
from generator.content.tree import Map, Seq, Tree
from generator.graphics.drawing.nodes import words_in
from generator.printing.pieces.parts import Component, Part

_NOT_RULES = ("format", "version", "engine", "sets", "checks", "examples")
_NOT_WORDING = ("id", "copies")
_FEW_WORDS = 3
_WORD = re.compile(r"\w+")


def game_values(game: Game) -> dict[str, str]:
    """Such as rules.hand_size."""
    found = _flat({key: value for key, value in game.tree.items() if key not in _NOT_RULES})
    return dict(islice(found, limits.RECORDED_VALUES))


def item_fields(components: Sequence[Component]) -> Iterator[dict[str, str] | None]:
    """For each in turn, until the allowance is spent."""
    room = limits.RECORDED_CHARACTERS
    for component in components:
        fields = _fields(component.part) if room > 0 else {}
        room -= sum(map(len, fields)) + sum(map(len, fields.values()))
        yield fields if room > 0 else None


def _fields(part: Part) -> dict[str, str]:
    """Kits are sent round, so a long text that isn't on the part, such as a designer's note, is not kept."""
    fields = dict(_flat({key: value for key, value in part.item.fields.items() if key not in _NOT_WORDING}))
    text = " ".join(["", *words_in(part.front.drawing), *(words_in(part.back.drawing) if part.back else ()), ""])
    long = {
        key: words
        for key, value in fields.items()
        if f" {value} " not in text and len(words := _WORD.findall(value.casefold())) > _FEW_WORDS
    }
    if long:
        shown = set(_WORD.findall(text.casefold()))
        for key, words in long.items():
            if 2 * sum(word in shown for word in words) <= len(words):
                del fields[key]
    return fields


def _flat(tree: Mapping[str, Tree], prefix: str = "") -> Iterator[tuple[str, str]]:
    """A list of plain values is one value. Other lists are left out, since their entries have no names."""
    for key, value in tree.items():
        if isinstance(value, Map):
            yield from _flat(value, f"{prefix}{key}.")
        elif not isinstance(value, Seq):
            yield _short(prefix + key), _short(value)
        elif all(isinstance(entry, str) for entry in value):
            yield _short(prefix + key), _short(", ".join(map(str, value)))


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limits.RECORDED_LENGTH else f"{text[: limits.RECORDED_LENGTH - 1]}…"

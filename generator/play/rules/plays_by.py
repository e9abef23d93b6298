"""All that a game with rules plays by, for a saved game to sum.

Saved games outlive releases, so this goes by what the designer wrote, and never by how we read or compile it.
A change to what it gives needs a new format in `saved_games.py`, which still sums the old way for old files.
"""

import re
from collections.abc import Mapping
from typing import Any

from generator.content.game import Game, ItemSet
from generator.content.tree import Map, Seq, Tree, as_written
from generator.play.rules.model import Rules

_WORDS = re.compile(r""""[^"]*"|(?<!\w)'[^']*'|[^\W_]+(?:\.\d+)?|[^\s_]""")
_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
_SAID = re.compile(r'\bsay\s+"[^"]*"')
_ARTICLES = ("the", "a", "an")
_WORDS_OF_A_NEED = ("message", "hint", "code", "at")
_ONLY_CHECKED_OR_SHOWN = ("tokens", "pieces", "board")


def gist(play: Map) -> dict[str, Any]:
    """The rules without their comments, spacing, capitals, articles and messages, or what they `say`."""
    found = {str(key): _steps(as_written(value)) for key, value in play.items()}
    for key in ("piles", "counters", "pawns", "formulas", "verbs", "dice", "needs"):
        if isinstance(section := play.get(key), Map):
            entries = [(_text(name), _settings(section.get(name))) for name in {*section.blanks} - {*section}]
            written = [(_text(name), _settings(value, key)) for name, value in section.items()]
            # A card starts in the first pile that asks for it. No other order matters.
            found[key] = written if key == "piles" else sorted(entries + written, key=lambda pair: pair[0])
        elif isinstance(section, Seq):
            found[key] = [_settings(each, key) for each in section]
    return found


def plays_by(game: Game, rules: Rules) -> dict[str, object]:
    """By the name that a message gives to each part that can change."""
    play = game.tree["play"]
    assert isinstance(play, Map)
    found: dict[str, object] = {"play": {key: value for key, value in gist(play).items() if key != "needs"}}
    found |= {".".join(path): _value(figure.value) for path, figure in rules.figures.items()}
    if any(item_set.spec.kind == "die" for item_set in game.sets.values()):
        found["play.dice"] = {name: list(map(str, faces)) for name, faces in rules.dice.items()}
    played = {kind.id for kind in rules.kinds}
    for name, item_set in game.sets.items():
        if items := _items(item_set, played, rules):
            found[f"sets.{name}"] = items
    return found


def _items(item_set: ItemSet, played: set[str], rules: Rules) -> list[object]:
    """In order, since a seed shuffles them from it. A card's name counts only if the rules read it."""
    groups = list(dict.fromkeys(item.group for item in item_set.items))
    found: list[object] = []
    for item in item_set.items:
        if item.id in played:
            read = {_text(key): _steps(as_written(item.fields[key])) for key in rules.fields_used if key in item.fields}
            found.append([item.copies, item.min_players, groups.index(item.group), read])
    return found


def _settings(written: Tree | None, section: str = "") -> Any:
    if not isinstance(written, Map) or section == "verbs":
        return _steps(as_written(written)) if written else None
    left_out = _WORDS_OF_A_NEED if section == "needs" else _ONLY_CHECKED_OR_SHOWN
    return {str(key): _steps(as_written(value)) for key, value in written.items() if key not in left_out}


def _steps(written: Tree) -> Any:
    if isinstance(written, Seq):
        return [_steps(each) for each in written]
    if isinstance(written, Map):
        return [[_text(key), _steps(value)] for key, value in written.items()]
    return _text(written)


def _text(written: str) -> str:
    lines = _SAID.sub("say", str(written).casefold().translate(_QUOTES)).strip().splitlines()
    words = ([word for word in _WORDS.findall(line.rstrip(". ")) if word not in _ARTICLES] for line in lines)
    # The letter A, as a rank, is no article.
    return " ; ".join(" ".join(line) for line in words) or " ".join(lines)


def _value(figure: Any) -> Any:
    if isinstance(figure, Mapping):
        return {str(key).casefold(): _value(each) for key, each in figure.items()}
    return [_value(each) for each in figure] if isinstance(figure, tuple) else str(figure).casefold()

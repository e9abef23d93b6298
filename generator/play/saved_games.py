"""A finished game as a file: `play` makes it, and `replay --saved` reads it."""

import json
import shlex
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from generator.base.diagnostics import Place, Problem, listing
from generator.play.copying import copy_game
from generator.play.loading import Loaded
from generator.play.playing import play_of
from generator.play.protocol import Result
from generator.play.sitting import Sitting, transcript_of

_FORMAT = 3
_FIRST_WITH_LUCK_APART = 3
_ALSO_SUMMED = {1: ("effect",)}
"""By format, the item fields that went into its checksums whether or not the engine listed them."""
_WORDS_AND_LOOKS = {"name", "text", "image", "icon", "colour", "front", "back"}
_MOST_BYTES = 8 * 1024 * 1024  # Several times what the longest game allowed would need.
_DAMAGED_HINT = "Give a file from the button “Save this game” of `cheesepress play`, just as it was saved."


class SavedGame(BaseModel, strict=True):
    format: int
    title: str
    engine: str
    settings: list[str]
    rules: dict[str, str]
    seed: int
    seats: list[str]
    actions: list[str]
    winners: list[int]


class Replayed(NamedTuple):
    saved: SavedGame
    events: list[Any]
    decisions: list[tuple[int, str]]
    result: Result


def _checksum(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


def rules_of(loaded: Loaded, file_format: int = _FORMAT) -> dict[str, str]:
    """A checksum of each key and set that the engine plays by. Wording, art and layouts are left out.

    An engine that doesn't list its `fields` may read any other field.
    """
    game, engine = loaded.game, loaded.engine
    assert engine
    if engine.plays_by:
        return {name: _checksum(value) for name, value in engine.plays_by(game, loaded.setup).items()}
    keys = [key for key in (engine.schema.model_fields if engine.schema else ["rules"]) if key != "examples"]
    rules = {key: _checksum(game.tree[key]) for key in keys if key in game.tree}
    for name, item_set in game.sets.items():
        fields = {*engine.fields, *_ALSO_SUMMED.get(file_format, ())}
        may_read_any = not engine.fields and file_format > 1
        if may_read_any:
            fields = set(item_set.field_names - _WORDS_AND_LOOKS)
        read = [{key: item.fields[key] for key in fields if key in item.fields} for item in item_set.items]
        if any(read) or (may_read_any and item_set.spec.kind in ("card", "token")):
            counts = [(item.id, item.copies, item.playtest, item.min_players) for item in item_set.items]
            rules[f"sets.{name}"] = _checksum([counts, read])
    return rules


def saved_bytes(loaded: Loaded, settings: Sequence[str], sitting: Sitting) -> bytes:
    saved = SavedGame(
        format=_FORMAT,
        title=str(loaded.game.title),
        engine=str(loaded.game.spec.engine),
        settings=list(settings),
        rules=rules_of(loaded),
        seed=sitting.seed,
        seats=list(sitting.seats),
        actions=[str(action) for action in sitting.transcript().actions],
        winners=list(sitting.result().winners),
    ).model_dump()
    return json.dumps({**saved, "checksum": _checksum(saved)}, indent=1).encode()


def play_saved(loaded: Loaded, path: Path) -> Replayed:
    """Raises a Problem unless it is whole, and goes under these rules just as it went then."""
    place = Place(str(path))
    saved = _read(path, place)
    _require_same_rules(loaded, saved, place)
    events: list[Any] = []
    decisions: list[tuple[int, str]] = []
    deal = transcript_of(len(saved.seats), saved.seed)._replace(has_luck_apart=saved.format >= _FIRST_WITH_LUCK_APART)
    state = copy_game(play_of(loaded), loaded.setup, deal, events)
    for number, action in enumerate(saved.actions, 1):
        if state.over or action not in state.actions:
            raise _other_rules(saved, place, f"its decision {number}, '{action}', isn't allowed under these")
        decisions.append((state.player, action))
        state.apply(action)
    result = state.result() if state.over else Result(stalled=True)
    if list(result.winners) != saved.winners:
        raise _other_rules(saved, place, "it ends differently under these")
    return Replayed(saved, events, decisions, result)


def _read(path: Path, place: Place) -> SavedGame:
    damaged = Problem("bad-saved-game", place, "This isn't a saved game, or it is damaged.", _DAMAGED_HINT)
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES)
    try:
        written = json.loads(data)
    except (ValueError, RecursionError):
        raise damaged from None
    if not isinstance(written, Mapping) or "checksum" not in written:
        raise damaged
    if isinstance(written.get("format"), int) and written["format"] > _FORMAT:
        raise Problem("unknown-format", place, "This file is from a newer cheesepress.", "Upgrade cheesepress.")
    try:
        saved = SavedGame.model_validate(written)
    except ValidationError:
        raise damaged from None
    if written["checksum"] != _checksum(saved.model_dump()):
        raise damaged
    return saved


def _require_same_rules(loaded: Loaded, saved: SavedGame, place: Place) -> None:
    game, rules = loaded.game, rules_of(loaded, saved.format)
    if saved.engine != game.spec.engine:
        message = f"This is a game of {saved.title}, and not of {game.title}."
        raise Problem("other-rules", place, message, "Name the game that it was played with.")
    if differing := [key for key in rules | saved.rules if rules.get(key) != saved.rules.get(key)]:
        raise _other_rules(saved, place, f"{listing(f'`{key}`' for key in differing)} has changed")
    if len(saved.seats) not in game.player_counts:
        raise _other_rules(saved, place, f"these don't allow {len(saved.seats)} players")


def _other_rules(saved: SavedGame, place: Place, why: str) -> Problem:
    tweaks = " ".join(f"--set {shlex.quote(setting)}" for setting in saved.settings)
    hint = f"Replay it with the game's files as they were then, and with {tweaks or 'no --set'}."
    return Problem("other-rules", place, f"This game was played under other rules: {why}.", hint)
